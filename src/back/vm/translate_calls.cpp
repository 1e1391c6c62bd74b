// Calls and returns. The first result goes to the slot that the call names, and any others through
// abi::State::spilled_arguments.
#include "back/bytecode/parallel_move.h"
#include "back/lir/slot_tree.h"
#include "back/vm/translator.h"

namespace simile::vm {
namespace {

using bytecode::Op;

}  // namespace

void Translator::describe_frame(Word return_address) {
  const bytecode::LivePointers& pointers = frame_.pointers(at_);
  pointer_slots_.clear();
  for (const std::uint32_t reg : pointers.listed) pointer_slots_.push_back(frame_.slot_number(reg));
  const std::uint32_t tree = lir::write_slot_tree(
      frame_.sets(), pointers.shared, slot_trees_,
      [&](std::uint32_t reg) {
        const bool is_pointer = function_.registers[reg].type == bytecode::Type::Ptr;
        return is_pointer ? std::optional(frame_.slot_number(reg)) : std::nullopt;
      },
      [&](std::span<const std::uint32_t> words) { return program_.add_slot_tree(words); });
  const abi::Frame frame{.words = static_cast<std::uint32_t>(frame_.size() - 1),
                         .extra = static_cast<abi::Offset>(tree)};
  program_.add_call_site(return_address, program_.add_frame(frame, pointer_slots_), instr().place);
}

void Translator::end_call(Slot to) {
  code_.append(frame_.size());
  code_.append(to);
  describe_frame(code_.here());
}

void Translator::call_c(const Foreign& callee, Slot to) {
  code_.add(callee.opcode, reinterpret_cast<Word>(&callee));
  end_call(to);
}

void Translator::translate_call() {
  const Op op = instr().op;
  const bool is_direct = op == Op::Call || op == Op::TryCall;
  const Operands arguments = arguments_of(function_, instr());
  const Operands results = function_.results_of(instr());
  for (std::uint32_t i = is_direct ? 0 : 1; i < arguments.size(); ++i) {
    move(frame_.argument(i), arguments[i]);
  }
  if (is_try(op)) {
    code_.add(Opcode::PushHandler, frame_.handler_record());
    refer_to(target(operands()[0]));
  }
  if (is_direct) {
    code_.add(Opcode::Call);
    program_.link(code_.append_link(), operands()[is_try(op) ? 1 : 0].value);
  } else {
    code_.add(Opcode::Apply, in_slot(arguments[0]));
  }
  end_call(results.empty() ? frame_.ignored_result() : result());
  if (is_try(op)) code_.add(Opcode::PopHandler, frame_.handler_record());
  for (std::size_t i = 1; i < results.size(); ++i) {
    code_.add(Opcode::GetResult, frame_.slot(results[i]), static_cast<Cell>(i));
  }
}

void Translator::translate_call_c() {
  const bool is_import = instr().op == Op::CallC;
  const std::size_t import = operands()[0].value;
  const Operands arguments = arguments_of(function_, instr());
  for (std::uint32_t i = 0; i < arguments.size(); ++i) {
    if (is_import && program_.module.imports[import].params[i].is_payload) {
      add_binary(frame_.argument(i), {Opcode::Add64, arguments[i], number(abi::kPayloadOffset)});
    } else {
      move(frame_.argument(i), arguments[i]);
    }
  }
  call_c(is_import ? program_.import(import) : program_.copy_elements,
         instr().result_count == 0 ? frame_.ignored_result() : result());
}

void Translator::translate_tail_call() {
  const Operands arguments = arguments_of(function_, instr());
  std::vector<bytecode::Transfer> transfers;
  for (std::uint32_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].is_register()) transfers.push_back({nth_slot(i), frame_.slot(arguments[i])});
  }
  const auto copy = [this](std::int64_t to, std::int64_t from) {
    code_.add(Opcode::Move, static_cast<Slot>(to), static_cast<Slot>(from));
    return to;
  };
  bytecode::sequence_moves(transfers, copy,
                           [&](std::int64_t saved) { return copy(frame_.scratch(0), saved); });
  for (std::uint32_t i = 0; i < arguments.size(); ++i) {
    if (!arguments[i].is_register()) move(nth_slot(i), arguments[i]);
  }
  if (instr().op == Op::TailApply) return code_.add(Opcode::TailApply);
  code_.add(Opcode::Jump);
  program_.link(code_.append_link(), operands()[0].value);
}

void Translator::translate_return() {
  const Operands results = operands();
  for (std::size_t i = 1; i < results.size(); ++i) {
    scratches_ = 0;
    code_.add(Opcode::SetResult, in_slot(results[i]), static_cast<Cell>(i));
  }
  add_with_value(Opcode::Return, results.empty() ? number(0) : results[0]);
}

}  // namespace simile::vm
