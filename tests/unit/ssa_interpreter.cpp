#include "ssa_interpreter.h"

#include "support/internal_error.h"

namespace simile::ssa {
namespace {

__extension__ using Exact = __int128;
constexpr int kMaxTurns = 5;

std::uint64_t cut(Exact number, Rep rep) {
  return static_cast<std::uint64_t>(number & ((Exact{1} << bits_of(rep)) - 1));
}

Exact with_sign(std::uint64_t bits, Rep rep) {
  return bits >> (bits_of(rep) - 1) == 0 ? Exact{bits} : bits - (Exact{1} << bits_of(rep));
}

}  // namespace

Outcome compute(Op op, Rep from, Rep to, std::uint64_t a, std::uint64_t b) {
  const Exact x = with_sign(a, from);
  const Exact y = with_sign(b, from);
  const auto result = [&](Exact number) { return Outcome{.bits = cut(number, to)}; };
  const auto truth = [](bool is_true) { return Outcome{.bits = is_true ? 1U : 0U}; };
  const auto fits = [&](Exact number) { return with_sign(cut(number, from), from) == number; };
  if (const Forms* forms = forms_of(op)) {
    const Exact exact = forms->wrapping == Op::Add   ? x + y
                        : forms->wrapping == Op::Sub ? x - y
                                                     : x * y;
    if (op == forms->overflows) return truth(!fits(exact));
    return op == forms->checked && !fits(exact) ? Outcome{Ending::Overflows} : result(exact);
  }
  const bool is_signed = op == Op::SignedQuot || op == Op::SignedRem;
  if (is_division(op) && (b == 0 || (is_signed && !fits(x / y)))) return {Ending::Undefined};
  const std::uint64_t count = b % bits_of(from);
  switch (op) {
    case Op::SignedQuot: return result(x / y);
    case Op::SignedRem: return result(x % y);
    case Op::UnsignedQuot: return result(a / b);
    case Op::UnsignedRem: return result(a % b);
    case Op::And: return result(a & b);
    case Op::Or: return result(a | b);
    case Op::Xor: return result(a ^ b);
    case Op::ShiftLeft: return result(a << count);
    case Op::ShiftRight: return result(a >> count);
    case Op::ShiftRightSigned: return result(x >> count);
    case Op::Equal: return truth(a == b);
    case Op::Less: return truth(x < y);
    case Op::Below: return truth(a < b);
    case Op::Resize: return result(a);
    case Op::SignExtend: return result(x);
    default: internal_error("compute", "not an instruction on integers");
  }
}

std::vector<std::uint64_t> boundaries(Rep rep) {
  const Exact top = Exact{1} << (bits_of(rep) - 1);
  std::vector<std::uint64_t> numbers;
  for (const Exact number :
       {Exact{0}, Exact{1}, Exact{2}, Exact{3}, Exact{-1}, Exact{-2}, top - 1, top, top + 1,
        top / 2, Exact{bits_of(rep) - 1}, Exact{bits_of(rep)}, Exact{255}, Exact{256}})
    numbers.push_back(cut(number, rep));
  return numbers;
}

Outcome Interpreter::run(std::vector<std::uint64_t> arguments,
                         const std::function<void(BlockId)>& at_end_of_block) {
  BlockId block{0};
  for (int turns = 0; turns < kMaxTurns;) {
    for (std::size_t i = 0; i < arguments.size(); ++i)
      bits_[body_.blocks[block].params()[i]] = arguments[i];
    for (const Value value : body_.blocks[block].body()) {
      const Instr& instr = body_.instrs[value];
      if (instr.op == Op::Origin) continue;
      const std::span<const Value> operands = body_.operands(instr);
      const Outcome outcome = compute(instr.op, program_.rep_of(body_, operands[0]), instr.rep(),
                                      bits(operands[0]), bits(operands.back()));
      if (outcome.ending != Ending::Returns) return outcome;
      bits_[value] = outcome.bits;
    }
    if (at_end_of_block) at_end_of_block(block);
    const Instr& end = body_.last(block);
    if (end.op == Op::Return) return {.bits = bits(body_.operands(end)[0])};
    if (end.op == Op::Raise) return {Ending::Overflows};
    if (end.op == Op::Unreachable) return {Ending::Undefined};
    arguments.clear();
    for (const Value operand : body_.operands(end)) arguments.push_back(bits(operand));
    const bool takes_second = end.op == Op::Branch && arguments[0] == 0;
    if (end.op == Op::Branch) arguments.clear();
    const BlockId target = body_.edges(block)[takes_second ? 1 : 0].target;
    if (target <= block) ++turns;
    block = target;
  }
  return {Ending::GoesOn};
}

}  // namespace simile::ssa
