#include "back/x64/emitter.h"

#include <algorithm>

#include "back/lir/slot_tree.h"
#include "back/x64/convention.h"

namespace simile::x64 {
namespace {

constexpr std::int64_t kProbeInterval = 4096;  // No guard is smaller than a page.
constexpr std::int64_t kMostProbesInLine = 4;
constexpr std::uint32_t kLongestRepeatedHeader = 8;

}  // namespace

using enum Mnemonic;
using regalloc::Place;
using regalloc::StepKind;

void Emitter::emit(const ssa::Body& body, const Allocated& input, Listing& out) {
  body_ = &body;
  input_ = input;
  function_ = &input.selection->function;
  out_ = &out;
  slow_paths_.clear();
  failures_.clear();
  slot_trees_.clear();
  probe_ = kNone<Label>;
  first_label_ = assembler_.new_labels(function_->blocks.size());
  frame_words_ = input.frame_words();
  order_.arrange(input);
  const std::span<const BlockId> blocks = order_.blocks();
  Repeated loop;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    if (input.flow->is_header(blocks[i])) loop = repeated_part(i);
    next_ = i + 1 < blocks.size() ? label_of(blocks[i + 1]) : kNone<Label>;
    if (i == loop.first) out.add(AlignLoop, label(loop.end));
    out.bind(label_of(blocks[i]));
    emit_block(blocks[i]);
    if (i == loop.last) out.bind(loop.end);
  }
  out.append(slow_paths_);
}

// Only innermost loops are worth aligning.
Emitter::Repeated Emitter::repeated_part(std::size_t position) {
  const regalloc::Flow& flow = *input_.flow;
  const std::span<const BlockId> blocks = order_.blocks();
  const BlockId header = blocks[position];
  std::size_t last = position;
  for (std::size_t i = position + 1; i < blocks.size(); last = i++) {
    if (flow.is_header(blocks[i]) && flow.parent_of(blocks[i]) == header) return {};
    if (flow.loop_of(blocks[i]) != header || function_->blocks[blocks[i]].is_cold) break;
  }
  const bool is_rotated = position < last && is_repeated_at_latch(header) &&
                          (leaves_loop(header, 0) || leaves_loop(header, 1));
  return {is_rotated ? position + 1 : position, last, assembler_.new_label()};
}

// Repeating a loop's test at its end rotates the loop: the test's branch is then the only one.
bool Emitter::is_repeated_at_latch(BlockId header) const {
  const regalloc::StepRange steps = input_.allocation->blocks[header].body;
  return steps.end - steps.first <= kLongestRepeatedHeader &&
         input_.last_operation(header).form == Form::Branch;
}

bool Emitter::leaves_loop(BlockId block, std::size_t edge) const {
  return input_.flow->loop_of(function_->successors(block)[edge]) != input_.flow->loop_of(block);
}

void Emitter::emit_block(BlockId block) {
  block_ = block;
  emit_steps(input_.allocation->blocks[block].body);
  if (!function_->last(block).has(regalloc::kJumps)) return;
  emit_steps(input_.allocation->blocks[block].edge);
  const BlockId target = order_.destination(function_->successors(block)[0]);
  if (target <= block && !function_->blocks[block].is_cold && is_repeated_at_latch(target)) {
    return emit_block(target);
  }
  go_to(label_of(target));
}

void Emitter::emit_steps(regalloc::StepRange range) {
  for (const Step& step : input_.allocation->steps(range)) {
    switch (step.kind) {
      case StepKind::Instr: emit_operation(step); break;
      case StepKind::Move: emit_move(step.to, step.from); break;
      case StepKind::Swap: out_->add(Xchg, place(step.to), place(step.from)); break;
      case StepKind::OpenFrame: open_frame(); break;
      case StepKind::CloseFrame:
        if (frame_words_ != 0) out_->add(Add, reg(kRsp), immediate(frame_words_ * kWord));
        break;
    }
  }
}

void Emitter::emit_move(Place to, Place from) {
  if (from.is_constant()) {
    const auto bits = static_cast<std::int64_t>(function_->constants[from.constant_index()]);
    if (to.is_register()) return emit_constant(to.reg(), bits);
    if (fits_int32(bits)) return out_->mov(place(to), immediate(bits));
    out_->add(Push, absolute(data_.literal(static_cast<std::uint64_t>(bits))));
    out_->add(Pop, place(to));
  } else if (to.is_register() && from.is_register()) {
    move_register(to.reg(), from.reg());
  } else if (to.is_slot() && from.is_slot()) {
    out_->add(Push, place(from));  // Both take their address while rsp is as usual.
    out_->add(Pop, place(to));
  } else {
    const Reg moved = to.is_register() ? to.reg() : from.reg();
    out_->add(is_xmm(moved) ? MovReal : Mov, place(to), place(from));
  }
}

void Emitter::emit_constant(Reg to, std::int64_t bits) {
  if (bits == 0) return out_->add(is_xmm(to) ? Xorps : Xor, reg(to), reg(to), 4);
  if (!is_xmm(to)) return out_->mov(reg(to), immediate(bits));
  out_->add(MovReal, reg(to), absolute(data_.literal(static_cast<std::uint64_t>(bits))));
}

void Emitter::move_register(Reg to, Reg from) {
  if (to == from) return;
  if (is_xmm(to)) return out_->add(is_xmm(from) ? Movaps : BitsToReal, reg(to), reg(from));
  out_->add(is_xmm(from) ? RealToBits : Mov, reg(to), reg(from));
}

// It leaves the flags alone. A huge frame's probes are written once, however many paths open it.
void Emitter::open_frame() {
  const std::int64_t size = frame_words_ * kWord;
  if (size <= kMostProbesInLine * kProbeInterval) {
    probe_frame(*out_);
  } else {
    if (probe_ == kNone<Label>) {
      probe_ = assembler_.new_label();
      slow_paths_.bind(probe_);
      probe_frame(slow_paths_);
      slow_paths_.add(Ret);
    }
    out_->add(Call, label(probe_));
  }
  if (size != 0) out_->add(Lea, reg(kRsp), memory(kRsp, -size));
}

// Touches each page of the frame in turn, so that it cannot step over the stack's guard.
void Emitter::probe_frame(Listing& out) const {
  for (std::int64_t depth = kProbeInterval; depth <= frame_words_ * kWord;
       depth += kProbeInterval) {
    out.mov(memory(kRsp, -depth), reg(kRax), 4);
  }
}

void Emitter::note_position(Listing& out, std::uint32_t position) const {
  if (notes_positions_ && position != 0) out.add(Source, immediate(position));
}

Operand Emitter::place(Place place) const {
  return place.is_register() ? reg(place.reg()) : memory(kRsp, slot_of(place.value()) * kWord);
}

std::uint32_t Emitter::slot_of(regalloc::VReg value) const {
  return input_.allocation->slots[value] + input_.first_slot();
}

lir::Address Emitter::frame_at(const Step& step) {
  const regalloc::Safepoint& safepoint = input_.allocation->safepoints[step.safepoint];
  pointer_slots_.clear();
  for (const regalloc::VReg value : input_.allocation->spilled_pointers(safepoint)) {
    pointer_slots_.push_back(slot_of(value));
  }
  std::ranges::sort(pointer_slots_);
  const lir::Address tree = lir::write_slot_tree(
      input_.allocation->sets, safepoint.shared, slot_trees_,
      [&](std::uint32_t member) {
        const auto value = id_at<regalloc::VReg>(member);
        const bool is_pointer = function_->kinds[value] == regalloc::Kind::Pointer;
        return is_pointer ? std::optional(slot_of(value)) : std::nullopt;
      },
      [&](std::span<const std::uint32_t> words) { return data_.slot_tree(words); });
  const abi::Frame frame{.words = safepoint.has_frame ? frame_words_ : 0,
                         .extra = static_cast<abi::Offset>(tree),
                         .pointer_registers = safepoint.registers};
  return data_.frame(frame, pointer_slots_);
}

Label Emitter::label_of(BlockId block) const {
  return id_at<Label>(index_of(first_label_) + index_of(order_.destination(block)));
}

void Emitter::go_to(Label target) {
  if (target != next_) out_->jump(target);
}

// Unordered operands set the parity flag, and the zero flag too.
void Emitter::jump_if(Condition condition, Label target) {
  if (condition == Condition::RealNotEqual) {
    out_->jump_if(Condition::NotEqual, target);
    out_->jump_if(Condition::Parity, target);
  } else if (condition == Condition::RealEqual) {
    const Label unordered = assembler_.new_label();
    out_->jump_if(Condition::Parity, unordered);
    out_->jump_if(Condition::Equal, target);
    out_->bind(unordered);
  } else {
    out_->jump_if(condition, target);
  }
}

void Emitter::emit_branch(Condition condition) {
  const bool is_unlikely =
      leaves_loop(block_, 0) || function_->blocks[function_->successors(block_)[0]].is_cold;
  if (is_unlikely) return branch(negated(condition), successor(1), successor(0));
  branch(condition, successor(0), successor(1));
}

// If neither follows, reaching the second takes two jumps.
void Emitter::branch(Condition condition, Label if_true, Label if_false) {
  if (if_true == next_) {
    std::swap(if_true, if_false);
    condition = negated(condition);
  }
  if (if_true != if_false) jump_if(condition, if_true);
  go_to(if_false);
}

}  // namespace simile::x64
