#include "back/emit/listing.h"

#include <bit>

namespace simile::emit {

void Listing::start(lir::Code& code) {
  code_ = &code;
  code.frames.clear();
  code.slot_trees.clear();
  for (Written& part : parts_) {
    part.instructions.clear();
    part.unwind.reset();
  }
  unwind = {};
  position = label_count = 0;
  next = kNone<Label>;
}

std::span<const Instruction> Listing::finish() {
  std::vector<Instruction>& all = parts_[0].instructions;
  for (const auto& part : std::span(parts_).subspan(1))
    all.insert(all.end(), part.instructions.begin(), part.instructions.end());
  return all;
}

void Listing::note_unwind(Written& part) const {
  part.unwind = unwind;
  part.instructions.push_back({.op = Op::Unwind,
                               .detail = static_cast<std::uint8_t>(unwind.base),
                               .second = immediate(unwind.words)});
}

FrameId Listing::add_frame(abi::Frame frame, std::span<const std::uint32_t> pointer_slots) {
  std::vector<std::uint32_t>& frames = code_->frames;
  const auto id = id_at<FrameId>(frames.size());
  frame.pointer_count = static_cast<std::uint32_t>(pointer_slots.size());
  const auto words = std::bit_cast<std::array<std::uint32_t, sizeof frame / 4>>(frame);
  frames.insert(frames.end(), words.begin(), words.end());
  frames.insert(frames.end(), pointer_slots.begin(), pointer_slots.end());
  return id;
}

std::uint32_t Listing::add_slot_tree(std::span<const std::uint32_t> words) {
  std::vector<std::uint32_t>& trees = code_->slot_trees;
  const auto name = static_cast<std::uint32_t>(sizeof(std::uint32_t) * (trees.size() + 1));
  trees.insert(trees.end(), words.begin(), words.end());
  return name;
}

void Listing::jump_if(Operand first, Condition condition, Operand second, Label target,
                      std::uint8_t size) {
  add({.op = Op::Compare,
       .size = size,
       .use = lir::Use::Branch,
       .condition = condition,
       .target = target,
       .first = first,
       .second = second});
}

void Listing::branch(Instruction test, Label if_true, Label if_false) {
  if (if_true == next) {
    std::swap(if_true, if_false);
    test.condition = negated(test.condition);
  }
  test.use = lir::Use::Branch;
  test.target = if_true;
  if (if_true != if_false || test.result != kNoReg) add(test);
  go_to(if_false);
}

// A huge frame is touched on the way down, so that it cannot step over the stack's guard.
void Listing::open_frame(std::uint32_t words) {
  constexpr std::int64_t kProbeInterval = abi::kStackGuardBytes / 2 / kWord;
  for (std::int64_t depth = kProbeInterval; depth <= words; depth += kProbeInterval) {
    store(stack_word(-depth), reg(convention.context));
  }
  if (words == 0) return;
  add({.op = Op::OpenFrame, .second = immediate(words)});
  unwind.words = words;
}

void Listing::close_frame(std::uint32_t words) {
  if (words == 0) return;
  add({.op = Op::CloseFrame, .second = immediate(words)});
  unwind = {};
}

void Listing::raise() {
  move(convention.stack, SIMILE_STATE(*this, handler));
  unwind = {lir::FrameBase::None};
  jump(stack_word(1));
}

}  // namespace simile::emit
