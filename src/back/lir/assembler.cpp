#include "back/lir/assembler.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "support/limit_error.h"

namespace simile::lir {
namespace {

using MarkKind = Assembler::Mark::Kind;

// Widening one jump can push another out of range. Real code settles in a few rounds.
constexpr unsigned kMaxRounds = 12;
constexpr std::uint32_t kCacheLine = 64;
constexpr std::uint32_t kMaxLoopPadding = 40;

std::uint8_t padding(std::uint32_t offset, std::uint32_t alignment) {
  return static_cast<std::uint8_t>(-offset & (alignment - 1));
}

}  // namespace

void Assembler::assemble(std::span<const Instruction> listing, std::uint32_t label_count,
                         Code& code) {
  fixed_size_ = 0;
  marks_.clear();
  lines_.clear();
  offsets_.assign(label_count, 0);
  alignment_ = kFunctionAlignment;
  stretches_.clear();
  stretch_ = {};
  start_stretch();
  target_.write(listing, *this);
  if (!literals_.empty()) write_literals();
  room();

  lay_out();
  widen_jumps(false);
  std::uint32_t size = 0;
  unsigned round = 0;
  do {  // At least once more, since loops are padded by the size that they had.
    size = lay_out();
  } while (widen_jumps(++round >= kMaxRounds));
  if (size > target_.reach) throw LimitError({}, "the program has too much code");

  code.alignment = alignment_;
  code.bytes.resize(size);
  code.relocations.clear();
  code.call_sites.clear();
  std::uint8_t* out = code.bytes.data();
  std::uint32_t copied = 0;
  for (const Mark& mark : marks_) {
    write(mark, code);
    if (mark.size == 0) continue;
    out = std::copy(&fixed_[copied], &fixed_[mark.fixed], out) + mark.size;
    copied = mark.fixed;
  }
  std::copy(&fixed_[copied], &fixed_[fixed_size_], out);
  write_stretches(code);
}

void Assembler::start_stretch() {
  stretch_.offset = fixed_size_;
  stretches_.emplace_back(stretch_, marks_.size());
}

void Assembler::write_stretches(Code& code) const {
  code.stretches.clear();
  const auto first =
      std::ranges::find_if(stretches_, [](const auto& each) { return each.first.position != 0; });
  for (auto [stretch, marks] : stretches_) {
    // The code that opens the frame belongs to the first line that the function has.
    if (stretch.position == 0 && first != stretches_.end())
      stretch.position = first->first.position;
    if (marks != 0) {
      const Mark& last = marks_[marks - 1];
      stretch.offset += last.offset + last.size - last.fixed;
    }
    if (!code.stretches.empty() && code.stretches.back().offset == stretch.offset)
      code.stretches.pop_back();
    if (stretch.offset != code.bytes.size()) code.stretches.push_back(stretch);
  }
}

void Assembler::add(Mark mark) {
  mark.fixed = fixed_size_;
  mark.position = current_->position;
  marks_.push_back(mark);
}

void Assembler::add_jump(JumpForm form, Label target) {
  const auto size = static_cast<std::uint8_t>(target_.jump_size(form, 0));
  add({.kind = MarkKind::Jump, .size = size, .symbol = target, .number = form});
}

void Assembler::add_reference(Symbol symbol, std::int64_t addend, std::size_t back) {
  add({.kind = MarkKind::Reference,
       .back = static_cast<std::uint8_t>(back),
       .takes_address = current_->op != Op::Call && current_->op != Op::Jump,
       .symbol = symbol,
       .number = static_cast<std::uint32_t>(addend)});
}

void Assembler::add_line(std::string text) {
  add({.kind = MarkKind::Line, .number = static_cast<std::uint32_t>(lines_.size())});
  lines_.push_back(std::move(text));
}

std::string Assembler::spell_address(Symbol symbol, std::int64_t offset) const {
  return offset == 0 ? spell(symbol) : fmt::format("{}{:+}", spell(symbol), offset);
}

void Assembler::obey(const Instruction& directive) {
  const Symbol target = directive.target;
  if (directive.op == Op::Bind) {
    bind(target.label());
  } else if (directive.op == Op::AlignLoop) {
    add({.kind = MarkKind::Loop, .symbol = target});
  } else if (directive.op == Op::CallSite) {
    add({.kind = MarkKind::CallSite, .number = static_cast<std::uint32_t>(directive.second.value)});
  } else if (directive.op == Op::Unwind) {
    stretch_.unwind = {static_cast<FrameBase>(directive.detail),
                       static_cast<std::uint32_t>(directive.second.value)};
    start_stretch();
  } else if (directive.op == Op::Table) {
    add({.kind = MarkKind::Align, .number = kWord});
    bind(table_ = target.label());
  } else {
    add({.kind = MarkKind::Entry, .size = kWord, .symbol = target, .number = index_of(table_)});
  }
}

Label Assembler::literal(std::uint64_t bits, std::uint8_t size) {
  const auto [known, is_new] = latest_literals_.try_emplace(bits);
  if (is_new || literals_[known->second].size < size) {
    known->second = literals_.size();
    literals_.push_back({bits, size, new_label()});
  }
  return literals_[known->second].label;
}

void Assembler::write_literals() {
  for (const Literal& literal : literals_) {
    add({.kind = MarkKind::Align, .number = literal.size});
    bind(literal.label);
    const std::array<std::uint64_t, 2> words{literal.bits, 0};
    std::memcpy(room(), words.data(), sizeof words);
    advance(literal.size);
    if (spell)
      add_line(fmt::format(".quad {:#x}{}", literal.bits, literal.size > kWord ? ", 0" : ""));
    latest_literals_.erase(literal.bits);
  }
  literals_.clear();
}

// Returns the size of the code.
std::uint32_t Assembler::lay_out() {
  std::uint32_t total = 0;
  for (Mark& mark : marks_) {
    const std::uint32_t offset = mark.fixed + total;
    if (mark.kind == MarkKind::Label) offsets_[mark.symbol.label()] = offset;
    if (mark.kind == MarkKind::Align) mark.size = padding(offset, mark.number);
    if (mark.kind == MarkKind::Loop) mark.size = loop_padding(mark, offset);
    mark.offset = offset;
    total += mark.size;
  }
  return fixed_size_ + total;
}

// Processors fetch a cache line at a time, so a short loop should touch as few as it can. Its size
// is that of the previous round.
std::uint8_t Assembler::loop_padding(const Mark& mark, std::uint32_t offset) {
  const std::uint32_t loop_end = offsets_[mark.symbol.label()];
  const std::uint32_t size = loop_end - (mark.offset + mark.size);
  if (loop_end == 0 || size > 4 * kCacheLine) return 0;
  alignment_ = kCacheLine;
  const std::uint8_t room = padding(offset, kCacheLine);
  const bool saves_line = (size - 1) % kCacheLine >= room;
  return saves_line && room <= kMaxLoopPadding ? room : 0;
}

// Lengthens each jump that cannot reach its target, or `all` of them. Returns whether any grew.
bool Assembler::widen_jumps(bool all) {
  bool changed = false;
  for (Mark& mark : marks_) {
    if (mark.kind != MarkKind::Jump) continue;
    const std::uint32_t size = target_.jump_size(mark.number, all ? target_.reach : distance(mark));
    if (size <= mark.size) continue;
    mark.size = static_cast<std::uint8_t>(size);
    changed = true;
  }
  return changed;
}

void Assembler::write(const Mark& mark, Code& code) const {
  const std::span bytes(code.bytes.data() + mark.offset, mark.size);
  switch (mark.kind) {
    case MarkKind::Label:
    case MarkKind::Line: return;
    case MarkKind::Jump: return target_.write_jump(mark.number, distance(mark), bytes);
    case MarkKind::Loop:
    case MarkKind::Align: return target_.write_padding(bytes);
    case MarkKind::Entry: {
      const std::int64_t entry =
          std::int64_t{offsets_[mark.symbol.label()]} - offsets_[id_at<Label>(mark.number)];
      std::memcpy(bytes.data(), &entry, sizeof entry);
      return;
    }
    case MarkKind::Reference: {
      const bool is_local = mark.symbol.is(Symbol::Kind::Label);
      const std::uint32_t addend = mark.number + (is_local ? offsets_[mark.symbol.label()] : 0);
      return code.relocations.push_back({mark.offset - mark.back, mark.symbol,
                                         static_cast<std::int32_t>(addend), mark.takes_address});
    }
    case MarkKind::CallSite:
      return code.call_sites.push_back({mark.offset, mark.number, mark.position});
  }
}

}  // namespace simile::lir
