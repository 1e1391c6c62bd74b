#include "back/emit/emitter.h"

#include <algorithm>

#include "back/lir/slot_tree.h"
#include "support/internal_error.h"
#include "support/span.h"

namespace simile::emit {
namespace {

constexpr std::uint32_t kLongestRepeatedHeader = 8;
constexpr std::size_t kFailuresSearched = 8;

}  // namespace

void Emitter::emit(const Allocated& input) {
  input_ = input;
  flow_ = &input.function->flow;
  failures_.clear();
  slot_trees_.clear();
  first_label_ = out_.new_labels(flow_->blocks.size());
  order_.arrange(input);
  const std::span<const BlockId> blocks = order_.blocks();
  Repeated loop;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    if (input.flow->is_header(blocks[i])) loop = repeated_part(i);
    out_.next = i + 1 < blocks.size() ? label_of(blocks[i + 1]) : kNone<Label>;
    if (i == loop.first) out_.add({.op = Op::AlignLoop, .target = loop.end});
    out_.bind(label_of(blocks[i]));
    emit_block(blocks[i]);
    if (i == loop.last) out_.bind(loop.end);
  }
}

// Only innermost loops are worth aligning.
Emitter::Repeated Emitter::repeated_part(std::size_t position) {
  const regalloc::Flow& flow = *input_.flow;
  const std::span<const BlockId> blocks = order_.blocks();
  const BlockId header = blocks[position];
  std::size_t last = position;
  for (std::size_t i = position + 1; i < blocks.size(); last = i++) {
    if (flow.is_header(blocks[i]) && flow.parent_of(blocks[i]) == header) return {};
    if (flow.loop_of(blocks[i]) != header || flow_->blocks[blocks[i]].is_cold) break;
  }
  const bool is_rotated = position < last && is_repeated_at_latch(header) &&
                          (leaves_loop(header, 0) || leaves_loop(header, 1));
  return {is_rotated ? position + 1 : position, last, out_.new_label()};
}

// Repeating a loop's test at its end rotates the loop: the test's branch is then the only one.
bool Emitter::is_repeated_at_latch(BlockId header) const {
  const regalloc::StepRange steps = input_.allocation->blocks[header].body;
  return steps.end - steps.first <= kLongestRepeatedHeader &&
         input_.function->last(header).use == lir::Use::Branch;
}

bool Emitter::leaves_loop(BlockId block, std::size_t edge) const {
  return input_.flow->loop_of(flow_->successors(block)[edge]) != input_.flow->loop_of(block);
}

void Emitter::emit_block(BlockId block) {
  block_ = block;
  out_.unwind = {.words =
                     input_.allocation->blocks[block].starts_with_frame ? input_.frame_words : 0};
  emit_steps(input_.allocation->blocks[block].body);
  if (!flow_->last(block).has(regalloc::kJumps)) return;
  emit_steps(input_.allocation->blocks[block].edge);
  const BlockId target = order_.destination(flow_->successors(block)[0]);
  if (target <= block && !flow_->blocks[block].is_cold && is_repeated_at_latch(target)) {
    return emit_block(target);
  }
  out_.go_to(label_of(target));
}

void Emitter::emit_steps(regalloc::StepRange range) {
  using enum regalloc::StepKind;
  for (const Step& step : input_.allocation->steps(range)) {
    switch (step.kind) {
      case Instr: {
        const Instruction instruction = with_registers(step);
        if (needs_no_code(instruction.op)) break;
        out_.position = instruction.position;
        if (level_of(instruction.op) == lir::Level::Primitive) {
          emit_primitive(instruction, step);
        } else {
          emit_compound(instruction, step);
        }
        break;
      }
      case Move:
        if (step.to.is_register()) out_.move(step.to.reg(), operand_of(step.from));
        if (step.to.is_slot()) out_.store(operand_of(step.to), operand_of(step.from));
        break;
      case Swap: out_.add(Op::Swap, kNoReg, operand_of(step.to), operand_of(step.from)); break;
      case OpenFrame: out_.open_frame(input_.frame_words); break;
      case CloseFrame: out_.close_frame(input_.frame_words); break;
    }
  }
}

Instruction Emitter::with_registers(const Step& step) const {
  Instruction instruction = input_.function->instructions[step.instr];
  const auto [plain, base, index] = step.operands;
  if (step.result != kNoReg) instruction.result = step.result;
  if (plain != kNoReg) instruction.first.base = plain;
  Operand& flexible = instruction.flexible();
  if (base == regalloc::kInSlot) {
    flexible = operand_of(step.from);
  } else {
    if (base != kNoReg) flexible.base = base;
    flexible.index = index;
  }
  return instruction;
}

void Emitter::emit_primitive(Instruction instruction, const Step& step) {
  if (instruction.use == lir::Use::Branch) {
    const bool is_unlikely =
        leaves_loop(block_, 0) || flow_->blocks[flow_->successors(block_)[0]].is_cold;
    if (!is_unlikely) return out_.branch(instruction, successor(0), successor(1));
    instruction.condition = negated(instruction.condition);
    return out_.branch(instruction, successor(1), successor(0));
  }
  if (instruction.use == lir::Use::Check) {
    instruction.use = lir::Use::Branch;
    instruction.condition = negated(instruction.condition);
    instruction.target = failure(instruction.target, step);
  }
  out_.add(instruction);
}

void Emitter::emit_compound(const Instruction& instruction, const Step& step) {
  switch (instruction.op) {
    case Op::StorePointer: return write_store_pointer(out_, instruction, borrowed_words(step));
    case Op::Switch: return emit_switch(instruction);
    case Op::CheckLimit: return write_limit_check(out_, site_at(step));
    case Op::NewSequence: return write_new_sequence(out_, instruction, site_at(step));
    case Op::NewLarge: return write_new_large(out_, instruction, site_at(step));
    case Op::CallMl: return call_from(out_, site_at(step), instruction.second);
    case Op::TryCall:
      write_try_call(out_, instruction, site_at(step), successor(1));
      return out_.go_to(successor(0));
    case Op::Landing: return unlink_handler(out_);
    case Op::TailCall: return out_.jump(instruction.second);
    case Op::LastCall:
      call_from(out_, site_at(step), instruction.second);
      return out_.add({Op::Return});
    case Op::CallC:
    case Op::CallPureC: return write_call_c(out_, instruction, site_at(step));
    case Op::Origin: return write_origin(out_, instruction.result, site_at(step));
    case Op::Raise: return out_.raise();
    case Op::Unreachable: return out_.jump(address(Stub::Unreachable));
    default: internal_error("emit", "this instruction has no expansion");
  }
}

void Emitter::emit_switch(const Instruction& instruction) {
  const std::size_t count = flow_->successors(block_).size() - 1;
  cases_.clear();
  for (std::size_t i = 0; i < count; ++i) {
    cases_.push_back({input_.function->cases[instruction.second.value + i], successor(i)});
  }
  write_switch(out_, instruction, cases_, successor(count));
}

// The slow path that raises for a check. Neighbours that would be alike share one.
Label Emitter::failure(lir::Symbol exception, const Step& step) {
  const Failure wanted{exception, is_users(out_.position) ? out_.position : 0, step.has_frame};
  for (const auto& [known, start] :
       std::span(failures_).last(std::min(failures_.size(), kFailuresSearched))) {
    if (known == wanted) return start;
  }
  const Label start = failures_.emplace_back(wanted, out_.new_label()).second;
  out_.in(Part::SlowPaths, [&] {
    const Site site = site_at(step);
    out_.bind(start);
    out_.move(out_.convention.first_argument(), address(exception));
    out_.open_frame(site.borrowed_words);
    out_.call(address(Stub::Raise));
    out_.call_site(site.frame);
  });
  return start;
}

Site Emitter::site_at(const Step& step) {
  abi::Frame frame{.words = step.has_frame ? input_.frame_words : borrowed_words(step)};
  pointer_slots_.clear();
  if (flow_->instrs[step.instr].has(regalloc::kSafepoint)) {
    const regalloc::Safepoint& safepoint = input_.allocation->safepoints[step.safepoint];
    for (const regalloc::VReg value : input_.allocation->spilled_pointers(safepoint)) {
      pointer_slots_.push_back(input_.slot_of(value));
    }
    std::ranges::sort(pointer_slots_);
    frame.pointer_registers = static_cast<std::uint32_t>(safepoint.registers);
    frame.extra = static_cast<abi::Offset>(lir::write_slot_tree(
        input_.allocation->sets, safepoint.shared, slot_trees_,
        [&](std::uint32_t member) {
          const auto value = id_at<regalloc::VReg>(member);
          const bool is_pointer = flow_->kinds[value] == regalloc::Kind::Pointer;
          return is_pointer ? std::optional(input_.slot_of(value)) : std::nullopt;
        },
        [&](std::span<const std::uint32_t> words) { return out_.add_slot_tree(words); }));
  }
  return {out_.add_frame(frame, pointer_slots_), borrowed_words(step)};
}

Operand Emitter::operand_of(regalloc::Place place) const {
  if (place.is_constant()) return input_.function->constants[place.constant_index()];
  return place.is_register() ? reg(place.reg()) : out_.stack_word(input_.slot_of(place.value()));
}

Label Emitter::label_of(BlockId block) const {
  return id_at<Label>(index_of(first_label_) + index_of(order_.destination(block)));
}

}  // namespace simile::emit
