// Selection of calls, and of the instructions that end blocks.
#include "back/x64/convention.h"
#include "back/x64/selector.h"
#include "support/limit_error.h"

namespace simile::x64 {
namespace {

constexpr std::size_t kMostResultsToRepeat = 4;

bool is_direct(ssa::Op op) {
  return op == ssa::Op::Call || op == ssa::Op::TailCall || op == ssa::Op::TryCall;
}

}  // namespace

using enum Mnemonic;
using lir::Timing;
using regalloc::kNoVReg;
using regalloc::VReg;
using ssa::Op;
using ssa::Rep;

Operand Selector::Places::next(Rep rep) {
  if (is_real(rep) && reals < real_registers) return reg(xmm(static_cast<unsigned>(reals++)));
  if (!is_real(rep) && integers < integer_registers.size())
    return reg(integer_registers[integers++]);
  if (spilled == abi::kMaxSpilledArguments)
    throw LimitError({}, "a function has too many arguments");
  return state::spilled_argument(spilled++);
}

// Takes a function's parameters or a call's results: first those in registers, before anything
// can overwrite them.
void Selector::receive(IdRange<Value> values) {
  for (const Operand::Kind kind : {Operand::Kind::Register, Operand::Kind::Memory}) {
    Places places{kArgumentRegisters, kArgumentRegisters.size()};
    for (const Value value : values) {
      const Rep rep = rep_of(value);
      const Operand place = places.next(rep);
      if (!place.is(kind) || plan_.timing(value) == Timing::Never) continue;
      vregs_[value] = kind == Operand::Kind::Register ? receive_in(place.base, rep)
                                                      : load({place}, lir::kWordBytes, rep);
    }
    if (places.spilled == 0) return;
  }
}

VReg Selector::receive_in(Reg fixed, Rep rep) {
  return add_with_result({{Form::Nothing}, {.fixed_result = fixed}}, kind_of(rep));
}

// Constants go straight to where they are wanted.
VReg Selector::transferable(Value value) {
  if (!ssa::is_constant(value) || program_.constant(value).kind == ssa::ConstantKind::Code) {
    return in_register(value);
  }
  return constant_argument(data_.bits_of(value));
}

VReg Selector::constant_argument(std::uint64_t bits) {
  out_.function.constants.push_back(bits);
  return id_at<VReg>((out_.function.constants.size() - 1) | regalloc::kConstantBit);
}

void Selector::gather(std::span<const Value> values) {
  arguments_.clear();
  for (const Value value : values) arguments_.push_back({transferable(value), rep_of(value)});
}

// Sends `arguments_` to their places.
Selector::Places Selector::pass(Draft& call, Places places) {
  for (const Argument argument : arguments_) {
    const Operand place = places.next(argument.rep);
    if (place.is(Operand::Kind::Register)) {
      add_transfer(call, argument.value, place.base);
    } else if (regalloc::is_constant(argument.value)) {
      const std::uint32_t index = index_of(argument.value) - regalloc::kConstantBit;
      store_number({place}, out_.function.constants[index], lir::kWordBytes);
    } else {
      add(draft({Form::Update, is_real(argument.rep) ? MovReal : Mov}, argument.value, {place}, 0));
    }
  }
  return places;
}

void Selector::add_transfer(Draft& draft, VReg value, Reg to) {
  std::vector<regalloc::Transfer>& pool = out_.function.transfer_pool;
  if (draft.instr.transfer_count++ == 0) {
    draft.instr.first_transfer = static_cast<std::uint32_t>(pool.size());
  }
  pool.push_back({value, to});
}

// Any way of passing the operands to other ML code.
void Selector::select_transfer(Value value, Form form) {
  gather(body_->operands(value));
  const ssa::Instr& instr = instr_of(value);
  transfer(form, is_direct(instr.op) ? label(lir::label_of(instr.function())) : kClosureCode);
  if (form != Form::Call) return;
  IdRange<Value> results{index_of(value) + 1, index_of(value) + 1};
  while (instr_of(id_at<Value>(results.last)).op == Op::Result) ++results.last;
  receive(results);
}

void Selector::transfer(Form form, Operand target) {
  Draft call{{.form = form, .second = target}, {.traits = regalloc::kCalls}};
  if (form == Form::Call) call.instr.traits |= regalloc::kSafepoint;
  if (form == Form::TryCall) call.instr.traits |= regalloc::kSafepoint | regalloc::kNeedsFrame;
  if (form == Form::TailCall || form == Form::LastCall || form == Form::Return)
    call.instr.traits |= regalloc::kLeaves;
  pass(call, {kArgumentRegisters, kArgumentRegisters.size()});
  add(call);
}

VReg Selector::select_call_c(Value value) {
  const ssa::Import& import = program_[instr_of(value).import()];
  arguments_.clear();
  std::uint64_t payloads = import.payload_arguments;
  for (const Value argument : body_->operands(value)) {
    if ((payloads & 1U) != 0) {
      const Source payload = field_address(argument, abi::kPayloadOffset);
      arguments_.push_back({unary(Lea, lir::kWordBytes, payload), Rep::W64});
    } else {
      arguments_.push_back({transferable(argument), rep_of(argument)});
    }
    payloads >>= 1U;
  }
  call_c(import.name, import.is_pure);

  const Rep rep = rep_of(value);
  if (rep == Rep::Void) return kNoVReg;
  const VReg result = receive_in(is_real(rep) ? kXmm0 : kRax, rep);
  const bool is_narrow = !is_real(rep) && lir::bytes_of(rep) < lir::kWordBytes;
  return is_narrow ? load(from(result), lir::bytes_of(rep), rep) : result;
}

// System V ABI, section 3.2.3. In case the function is variadic, rax counts the real registers.
void Selector::call_c(std::string_view name, bool is_pure) {
  Draft call{{.form = Form::CallPureC, .second = reg(kCallScratch)}, {.traits = regalloc::kCalls}};
  if (name == ssa::Import::kIndirect) {
    add_transfer(call, arguments_[0].value, kCallScratch);
    arguments_.erase(arguments_.begin());
  } else {
    call.operation.second = absolute(data_.import(name));
  }
  const Places places = pass(call, {kCArgumentRegisters, kCRealArgumentCount});
  add_transfer(call, constant_argument(places.reals), kRax);
  if (!is_pure || places.spilled != 0) {
    call.operation.form = Form::CallC;
    call.operation.constant = immediate(static_cast<std::int64_t>(places.spilled));
    call.instr.traits |= regalloc::kSafepoint;
  }
  add(call);
}

bool Selector::only_returns(ssa::BlockId id) const {
  const ssa::Block& block = body_->blocks[id];
  const ssa::Instr& last = instr_of(block.last());
  return block.body().empty() && last.op == Op::Return &&
         last.operand_count <= kMostResultsToRepeat;
}

// Returning at once saves the jump, and keeps a path that has no frame from joining one that has.
void Selector::return_from(ssa::BlockId id, std::span<const Value> arguments) {
  const ssa::Block& block = body_->blocks[id];
  returned_.clear();
  for (const Value result : body_->operands(block.last())) {
    const std::uint32_t param = index_of(result) - block.first;
    returned_.push_back(param < block.param_count ? arguments[param] : result);
  }
  gather(returned_);
  transfer(Form::Return, {});
}

void Selector::go_to(ssa::BlockId target, Arrival arrival) {
  out_.function.successor_pool.push_back(id_at<regalloc::BlockId>(index_of(target)));
  arrivals_[target] = arrival;
}

void Selector::jump_with_arguments(ssa::BlockId target) {
  Draft jump{{Form::Nothing}, {.traits = regalloc::kJumps}};
  for (const Argument argument : arguments_) add_transfer(jump, argument.value, kNoReg);
  add(jump);
  go_to(target, Arrival::Plain);
}

void Selector::select_origin() {
  add({{Form::Origin}, {.result = is_users(position_) ? kNoVReg : new_vreg(Kind::Integer)}});
}

void Selector::select_end(ssa::BlockId block) {
  const Value last = body_->blocks[block].last();
  const Op op = instr_of(last).op;
  const std::span<const ssa::Edge> edges = body_->edges(block);
  if (op == Op::Jump) {
    if (only_returns(edges[0].target)) return return_from(edges[0].target, body_->operands(last));
    gather(body_->operands(last));
    jump_with_arguments(edges[0].target);
  } else if (op == Op::Branch) {
    if (selects_by_moves(block)) return select_moves(block);
    select_branch(last);
    for (const ssa::Edge& edge : edges) go_to(edge.target, Arrival::Plain);
  } else if (op == Op::Switch) {
    const Operation operation{.form = Form::Switch, .size = size_of(rep_of(operand(last, 0)))};
    add_with_result(draft(operation, in_register(operand(last, 0)), {}, 0), Kind::Integer);
    for (const ssa::Edge& edge : edges) go_to(edge.target, Arrival::Plain);
  } else if (op == Op::TryCall || op == Op::TryApply) {
    select_transfer(last, Form::TryCall);
    out_.has_handler = true;
    go_to(edges[0].target, Arrival::Results);
    go_to(edges[1].target, Arrival::Exception);
  } else if (op == Op::TailCall || op == Op::TailApply) {
    select_transfer(last, plan_.keeps_caller(last) ? Form::LastCall : Form::TailCall);
  } else if (op == Op::Unreachable) {
    add({{Form::Unreachable}});
  } else {
    select_transfer(last, op == Op::Return ? Form::Return : Form::Raise);
  }
}

}  // namespace simile::x64
