// Calls, and the instructions that end blocks.
#include <array>

#include "back/lower/context.h"
#include "support/limit_error.h"

namespace simile::lower {
namespace {

constexpr std::size_t kMostResultsToRepeat = 4;

// Hands out the places of a call's arguments or results, in order.
struct Places {
  const lir::Convention& convention;
  lir::ArgumentRegisters registers;
  std::size_t integers = 0;
  std::size_t reals = 0;
  std::size_t spilled = 0;

  Operand next(Rep rep) {
    const std::span<const lir::Reg> choices = is_real(rep) ? registers.reals : registers.integers;
    std::size_t& taken = is_real(rep) ? reals : integers;
    if (taken < choices.size()) return lir::reg(choices[taken++]);
    if (spilled == abi::kMaxSpilledArguments) {
      throw LimitError({}, "a function has too many arguments");
    }
    return convention.spilled_argument(spilled++);
  }
};

VReg receive_in(Context& cx, lir::Reg fixed, Rep rep) {
  Draft arrival({Lir::Receive});
  arrival.registers.fixed_result = fixed;
  return cx.out.add_with_result(arrival, kind_of(rep));
}

VReg transferable(Context& cx, Value value) {
  if (!ssa::is_constant(value)) return in_register(cx, value);
  return cx.out.constant_argument(constant_operand(cx, value));
}

// Sends Context::arguments to their places.
Places pass(Context& cx, Draft& call, lir::ArgumentRegisters registers) {
  Places places{cx.convention, registers};
  for (const Argument argument : cx.arguments) {
    const Operand place = places.next(argument.rep);
    if (place.is(Operand::Kind::Register)) {
      cx.out.add_transfer(call, argument.value, place.base);
    } else if (regalloc::is_constant(argument.value)) {
      const std::uint32_t index = index_of(argument.value) - regalloc::kConstantBit;
      cx.out.add(Draft({Lir::Store}, {cx.out.function.constants[index]}, {place}));
    } else {
      cx.out.store({place}, argument.value, kWord);
    }
  }
  return places;
}

// Any way of passing Context::arguments to other ML code.
void transfer(Context& cx, Lir op, Operand target) {
  regalloc::Traits traits = regalloc::kCalls;
  if (op == Lir::CallMl || op == Lir::TryCall) traits |= regalloc::kSafepoint;
  if (op == Lir::TryCall || (op == Lir::CallMl && cx.convention.least_frame != 0)) {
    traits |= regalloc::kNeedsFrame;
  }
  if (op == Lir::TailCall || op == Lir::LastCall || op == Lir::Return) traits |= regalloc::kLeaves;
  Draft call({op}, {}, {target}, traits);
  pass(cx, call, cx.convention.ml);
  cx.out.add(call);
}

void transfer_operands(Context& cx, Value value, Lir op) {
  gather(cx, cx.body->operands(value));
  const ssa::Instr& instr = cx.instr_of(value);
  Operand target;
  if (names_function(instr.op)) target = lir::address(instr.function());
  if (applies_closure(instr.op)) target = cx.convention.closure_code();
  transfer(cx, op, target);
}

bool only_returns(const Context& cx, ssa::BlockId id) {
  const ssa::Block& block = cx.body->blocks[id];
  const ssa::Instr& last = cx.instr_of(block.last());
  return block.body().empty() && last.op == Op::Return &&
         last.operand_count <= kMostResultsToRepeat;
}

// Returning at once saves the jump, and keeps a path that has no frame from joining one that has.
void return_from(Context& cx, ssa::BlockId id, std::span<const Value> arguments) {
  const ssa::Block& block = cx.body->blocks[id];
  std::array<Value, kMostResultsToRepeat> results{};
  std::size_t count = 0;
  for (const Value result : cx.body->operands(block.last())) {
    const std::uint32_t param = index_of(result) - block.first;
    results[count++] = param < block.param_count ? arguments[param] : result;
  }
  gather(cx, std::span(results).first(count));
  transfer(cx, Lir::Return, {});
}

void lower_switch(Context& cx, Value key) {
  const std::span<const ssa::Edge> edges = cx.body->edges(cx.block);
  const ssa::Block& otherwise = cx.body->blocks[edges.back().target];
  const bool is_exhaustive =
      otherwise.body().empty() && cx.instr_of(otherwise.last()).op == Op::Unreachable;
  std::vector<std::uint64_t>& cases = cx.out.function.cases;
  const auto detail = static_cast<std::uint8_t>(is_exhaustive);
  cx.out.add_with_result(Draft({.op = Lir::Switch, .size = cx.size_of(key), .detail = detail},
                               from(in_register(cx, key)), {immediate(std::ssize(cases))}));
  for (const ssa::Edge& edge : edges.first(edges.size() - 1)) cases.push_back(edge.value);
  for (const ssa::Edge& edge : edges) go_to(cx, edge.target, Arrival::Plain);
}

}  // namespace

// Takes a function's parameters or a call's results: first those in registers, before anything
// can overwrite them.
void receive(Context& cx, IdRange<Value> values) {
  for (const Operand::Kind kind : {Operand::Kind::Register, Operand::Kind::Memory}) {
    Places places{cx.convention, cx.convention.ml};
    for (const Value value : values) {
      const Rep rep = cx.rep_of(value);
      const Operand place = places.next(rep);
      if (!place.is(kind) || cx.plan.timing(value) == Timing::Never) continue;
      cx.vregs[value] = kind == Operand::Kind::Register
                            ? receive_in(cx, place.base, rep)
                            : cx.out.unary(Lir::Move, kWord, {place}, kind_of(rep));
    }
    if (places.spilled == 0) return;
  }
}

void gather(Context& cx, std::span<const Value> values) {
  cx.arguments.clear();
  for (const Value value : values)
    cx.arguments.push_back({transferable(cx, value), cx.rep_of(value)});
}

void lower_call(Context& cx, Value call) {
  transfer_operands(cx, call, Lir::CallMl);
  receive(cx, ssa::results_of(*cx.body, cx.block, call));
}

VReg lower_call_c(Context& cx, Value call) {
  const ssa::ImportId id = cx.instr_of(call).import();
  const ssa::Import& import = cx.program[id];
  cx.arguments.clear();
  std::uint64_t payloads = import.payload_arguments;
  for (const Value argument : cx.body->operands(call)) {
    if ((payloads & 1U) != 0) {
      const Source payload = field_address(cx, argument, abi::kPayloadOffset);
      cx.arguments.push_back({cx.out.unary(Lir::AddressOf, kWord, payload), Rep::W64});
    } else {
      cx.arguments.push_back({transferable(cx, argument), cx.rep_of(argument)});
    }
    payloads >>= 1U;
  }
  call_c(cx, import.name == ssa::Import::kIndirect ? lir::Symbol() : id, import.is_pure);

  const Rep rep = cx.rep_of(call);
  if (rep == Rep::Void) return kNoVReg;
  if (is_real(rep)) return receive_in(cx, cx.convention.ml.reals[0], rep);
  const VReg result = receive_in(cx, cx.convention.first_argument(), rep);
  if (lir::bytes_of(rep) == kWord) return result;
  return cx.out.unary(Lir::Move, lir::bytes_of(rep), from(result));  // C may leave the rest set.
}

// Without a symbol, the first argument is the address to call.
void call_c(Context& cx, lir::Symbol function, bool is_pure) {
  const lir::Convention& convention = cx.convention;
  regalloc::Traits traits = regalloc::kCalls | (is_pure ? 0 : regalloc::kSafepoint);
  if (convention.least_frame != 0) traits |= regalloc::kNeedsFrame;
  Draft call({is_pure ? Lir::CallPureC : Lir::CallC}, {}, {lir::memory(function)}, traits);
  if (!function.exists()) {
    call.instruction.second = lir::reg(convention.callee);
    cx.out.add_transfer(call, cx.arguments[0].value, convention.callee);
    cx.arguments.erase(cx.arguments.begin());
  }
  const Places places = pass(cx, call, convention.c);
  if (convention.real_count != kNoReg) {
    const VReg count = cx.out.constant_argument(immediate(static_cast<std::int64_t>(places.reals)));
    cx.out.add_transfer(call, count, convention.real_count);
  }
  if (places.spilled != 0) {
    call.instruction.first = immediate(static_cast<std::int64_t>(places.spilled));
  }
  cx.out.add(call);
}

void go_to(Context& cx, ssa::BlockId target, Arrival arrival) {
  cx.out.function.flow.successor_pool.push_back(id_at<regalloc::BlockId>(index_of(target)));
  cx.arrivals[target] = arrival;
}

void jump_with_arguments(Context& cx, ssa::BlockId target) {
  Draft jump({Lir::Goto}, {}, {}, regalloc::kJumps);
  for (const Argument argument : cx.arguments) cx.out.add_transfer(jump, argument.value, kNoReg);
  cx.out.add(jump);
  go_to(cx, target, Arrival::Plain);
}

void lower_end(Context& cx) {
  const Value last = cx.body->blocks[cx.block].last();
  const Op op = cx.instr_of(last).op;
  const std::span<const ssa::Edge> edges = cx.body->edges(cx.block);
  if (op == Op::Jump) {
    const std::span<const Value> arguments = cx.body->operands(last);
    if (only_returns(cx, edges[0].target)) return return_from(cx, edges[0].target, arguments);
    gather(cx, arguments);
    jump_with_arguments(cx, edges[0].target);
  } else if (op == Op::Branch) {
    lower_branch(cx, last);
  } else if (op == Op::Switch) {
    lower_switch(cx, cx.operand(last, 0));
  } else if (has(op, ssa::kTries)) {
    transfer_operands(cx, last, Lir::TryCall);
    cx.out.function.has_handler = true;
    go_to(cx, edges[0].target, Arrival::Results);
    go_to(cx, edges[1].target, Arrival::Exception);
  } else if (op == Op::TailCall || op == Op::TailApply) {
    transfer_operands(cx, last, cx.plan.keeps_caller(last) ? Lir::LastCall : Lir::TailCall);
  } else if (op == Op::Unreachable) {
    cx.out.add(Draft({Lir::Unreachable}));
  } else {
    transfer_operands(cx, last, op == Op::Return ? Lir::Return : Lir::Raise);
  }
}

}  // namespace simile::lower
