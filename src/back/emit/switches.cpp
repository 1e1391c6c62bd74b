#include "back/emit/switches.h"

#include <algorithm>
#include <array>
#include <utility>

namespace simile::emit {
namespace {

constexpr std::size_t kMostTests = 4;
constexpr std::uint64_t kEntriesPerCase = 6;
// A table's first value becomes part of a displacement.
constexpr std::uint64_t kFurthestTable = 1U << 27U;

// Part of a Switch, whose value is known to lie from `low` to `high`.
struct Search {
  std::span<const Case> cases;
  std::uint64_t low;
  std::uint64_t high;
  Label next;  // What follows its code.
};

class SwitchWriter {
 public:
  SwitchWriter(Listing& out, const Instruction& instruction, Label otherwise)
      : out_(out),
        key_(instruction.first),
        temporary_(instruction.result),
        size_(instruction.size),
        is_exhaustive_(instruction.detail != 0),
        otherwise_(otherwise) {}

  void write(const Search& search) {
    const std::span<const Case> cases = search.cases;
    if (cases.size() <= kMostTests) return write_tests(search);
    if (cases.back().value - cases.front().value < kEntriesPerCase * cases.size() &&
        cases.front().value + kFurthestTable < 2 * kFurthestTable) {
      return write_table(search);
    }
    const std::size_t half = cases.size() / 2;
    const std::uint64_t pivot = cases[half].value;
    const Label lower = out_.new_label();
    out_.add(test(Condition::Below, pivot, lower));
    write({cases.subspan(half), pivot, search.high, lower});
    out_.bind(lower);
    write({cases.first(half), search.low, pivot - 1, search.next});
  }

 private:
  void write_table(const Search& search) {
    std::uint64_t first = search.cases.front().value;
    const std::uint64_t last = search.cases.back().value;
    if (first <= kEntriesPerCase) first = 0;  // A few more entries save the subtraction.
    const auto bias = static_cast<std::int64_t>(-first);
    if (!is_exhaustive_ && (search.low < first || search.high > last)) {
      if (first != 0) out_.add(Op::Add, temporary_, key_, immediate(bias));
      out_.jump_if(first != 0 ? reg(temporary_) : key_, Condition::Above,
                   immediate(static_cast<std::int64_t>(last - first)), otherwise_);
    }
    const Label table = out_.new_label();
    out_.move(temporary_, address(table));
    out_.add(Op::Add, temporary_, reg(temporary_),
             lir::indexed(temporary_, key_.base, 3, bias * kWord));
    out_.jump(reg(temporary_));
    out_.in(Part::Tables, [&] {
      out_.add({.op = Op::Table, .target = table});
      for (const Case entry : search.cases) {
        for (; first++ != entry.value;) out_.add({.op = Op::Entry, .target = otherwise_});
        out_.add({.op = Op::Entry, .target = entry.target});
      }
    });
  }

  // The test of the block that follows comes last, so that it can fall through.
  void write_tests(const Search& search) {
    std::array<Case, kMostTests> cases{};
    std::size_t count = search.cases.size();
    std::ranges::copy(search.cases, cases.begin());
    out_.next = search.next;
    const auto follows = [&](const Case& entry) { return entry.target == search.next; };
    auto* const end = cases.begin() + count;
    auto* const follower = std::find_if(cases.begin(), end, follows);
    if (follower != end) std::rotate(follower, follower + 1, end);

    bool is_exhaustive = is_exhaustive_ || search.high - search.low == count - 1;
    if (!is_exhaustive && count > 1 && search.cases.back().value - search.low == count - 1) {
      // One test sends away all other values.
      out_.add(test(Condition::Above, search.cases.back().value, otherwise_));
      is_exhaustive = true;
    }
    const Label otherwise = is_exhaustive ? cases[--count].target : otherwise_;
    if (count == 0) return out_.go_to(otherwise);
    for (const Case entry : std::span(cases).first(count - 1)) {
      out_.add(test(Condition::Equal, entry.value, entry.target));
    }
    const Case last = cases[count - 1];
    out_.branch(test(Condition::Equal, last.value, last.target), last.target, otherwise);
  }

  Instruction test(Condition condition, std::uint64_t value, Label target) {
    Operand limit = immediate(size_ == kWord ? static_cast<std::int64_t>(value)
                                             : static_cast<std::int32_t>(value));
    if (!lir::fits_int32(limit.value)) out_.move(temporary_, std::exchange(limit, reg(temporary_)));
    return {.op = Op::Compare,
            .size = size_,
            .use = lir::Use::Branch,
            .condition = condition,
            .target = target,
            .first = key_,
            .second = limit};
  }

  Listing& out_;
  Operand key_;
  Reg temporary_;
  std::uint8_t size_;
  bool is_exhaustive_;
  Label otherwise_;
};

}  // namespace

void write_switch(Listing& out, const Instruction& instruction, std::span<const Case> cases,
                  Label otherwise) {
  if (cases.empty()) return out.go_to(otherwise);
  const std::uint64_t highest = instruction.size == kWord ? UINT64_MAX : UINT32_MAX;
  SwitchWriter(out, instruction, otherwise).write({cases, 0, highest, out.next});
}

}  // namespace simile::emit
