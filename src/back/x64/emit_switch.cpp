// A Switch is a binary search whose leaves are jump tables or a few tests.
#include <algorithm>
#include <array>
#include <utility>

#include "back/x64/emitter.h"

namespace simile::x64 {
namespace {

constexpr std::size_t kMostTests = 4;
constexpr std::uint64_t kEntriesPerCase = 6;

}  // namespace

using enum Mnemonic;

void Emitter::emit_switch(const Operation& operation, const Step& step) {
  const ssa::Body& body = *body_;
  const std::span<const ssa::Edge> edges = body.edges(id_at<ssa::BlockId>(index_of(block_)));
  const ssa::Block& otherwise = body.blocks[edges.back().target];
  key_ = {.value = step.operands[0],
          .temporary = step.result,
          .size = operation.size,
          .otherwise = successor(edges.size() - 1),
          .is_exhaustive =
              otherwise.body().empty() && body.instrs[otherwise.last()].op == ssa::Op::Unreachable};
  cases_.clear();
  for (std::size_t i = 0; i + 1 < edges.size(); ++i)
    cases_.push_back({edges[i].value, successor(i)});
  if (cases_.empty()) return go_to(key_.otherwise);
  emit_search({cases_, 0, operation.size == 8 ? UINT64_MAX : UINT32_MAX, true});
}

void Emitter::emit_search(const Search& search) {
  const std::span<const Case> cases = search.cases;
  if (cases.size() <= kMostTests) return emit_tests(search);
  if (cases.back().value - cases.front().value < kEntriesPerCase * cases.size()) {
    return emit_table(search);
  }
  const std::size_t half = cases.size() / 2;
  const std::uint64_t pivot = cases[half].value;
  const Label lower = assembler_.new_label();
  compare_key(pivot);
  out_->jump_if(Condition::Below, lower);
  emit_search({cases.subspan(half), pivot, search.high, false});
  out_->bind(lower);
  emit_search({cases.first(half), search.low, pivot - 1, search.is_last});
}

void Emitter::emit_table(const Search& search) {
  std::uint64_t first = search.cases.front().value;
  const std::uint64_t last = search.cases.back().value;
  if (first <= kEntriesPerCase) first = 0;  // A few more entries save the subtraction.
  table_.assign(last - first + 1, key_.otherwise);
  for (const Case entry : search.cases) table_[entry.value - first] = entry.target;

  Reg index = key_.value;
  if (first != 0) {
    index = key_.temporary;
    emit_constant(index, static_cast<std::int64_t>(-first));
    out_->add(Add, reg(index), reg(key_.value));
  }
  if (!key_.is_exhaustive && (search.low < first || search.high > last)) {
    const Operand highest = immediate(static_cast<std::int64_t>(last - first));
    out_->jump_if(reg(index), Condition::Above, highest, key_.otherwise);
  }
  out_->add(Jump, indexed(kNoReg, index, 3, data_.jump_table(table_)));
}

// The test of the block that follows comes last, so that it can fall through.
void Emitter::emit_tests(const Search& search) {
  std::array<Case, kMostTests> cases{};
  std::size_t count = search.cases.size();
  std::ranges::copy(search.cases, cases.begin());
  const Label next = std::exchange(next_, search.is_last ? next_ : kNone<Label>);
  const auto follows = [&](const Case& entry) { return entry.target == next_; };
  auto* const follower = std::find_if(cases.begin(), cases.begin() + count, follows);
  if (follower != cases.begin() + count) std::rotate(follower, follower + 1, cases.begin() + count);

  bool is_exhaustive = key_.is_exhaustive || search.high - search.low == count - 1;
  if (!is_exhaustive && count > 1 && search.cases.back().value - search.low == count - 1) {
    compare_key(search.cases.back().value);  // One test sends away all other values.
    out_->jump_if(Condition::Above, key_.otherwise);
    is_exhaustive = true;
  }
  const Label otherwise = is_exhaustive ? cases[--count].target : key_.otherwise;
  if (count == 0) go_to(otherwise);
  for (std::size_t i = 0; i < count; ++i) {
    compare_key(cases[i].value);
    if (i + 1 < count) out_->jump_if(Condition::Equal, cases[i].target);
    if (i + 1 == count) branch(Condition::Equal, cases[i].target, otherwise);
  }
  next_ = next;
}

void Emitter::compare_key(std::uint64_t value) {
  const std::int64_t bits =
      key_.size == 8 ? static_cast<std::int64_t>(value) : static_cast<std::int32_t>(value);
  if (bits == 0) return out_->add(Test, reg(key_.value), reg(key_.value), key_.size);
  if (fits_int32(bits)) return out_->add(Cmp, reg(key_.value), immediate(bits), key_.size);
  emit_constant(key_.temporary, bits);
  out_->add(Cmp, reg(key_.value), reg(key_.temporary));
}

}  // namespace simile::x64
