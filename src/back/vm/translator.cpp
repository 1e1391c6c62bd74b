// Code is written in the bytecode's order, leaving out what nothing reaches once jumps to jumps are
// followed. A test is joined with its branch, and a loop's test is repeated at its foot.
#include "back/vm/translator.h"

#include <algorithm>

namespace simile::vm {
namespace {

using bytecode::Op;

constexpr std::uint32_t kMostSkipped = 64;  // The limit also ends a cycle of jumps.
constexpr std::uint32_t kLongestRepeated = 5;
constexpr std::size_t kMostCasesInTurn = 2;

}  // namespace

Translator::Translator(Program& program, const bytecode::Function& function)
    : program_(program),
      code_(program.code),
      function_(function),
      frame_(program.module, function),
      addresses_(function.code.size()) {}

void Translator::run() {
  pending_.push(resolve(0));
  while (!pending_.empty()) {
    const Point point = pending_.top();
    pending_.pop();
    if (addresses_[point] == 0) translate_from(point);
  }
  for (const auto& [link, point] : jumps_) set_word(link, addresses_[point]);
  for (const auto& [failure, links] : failures_) {
    for (Cell* const link : links) set_word(link, code_.here());
    add_origin(failure.second);
    code_.add(Opcode::RaiseK, failure.first);
  }
}

// Translates from `start` to the end of its block.
void Translator::translate_from(Point start) {
  if (!is_repeating_) addresses_[start] = code_.here();
  for (at_ = start;; ++at_) {
    if (at_ != start && instr().op == Op::Label) return go_to(resolve(at_));
    const bool is_last =
        ends_block(instr().op) || (feeds_next_test() && function_.code[at_ + 1].op == Op::Branch);
    scratches_ = 0;
    translate_instr();
    if (is_last) return;
  }
}

void Translator::translate_instr() {
  using enum Op;
  if (const std::optional<Binary> test = as_test()) {
    if (!feeds_next_test()) return add_binary(result(), *test);
    ++at_;
    return translate_test(*test);
  }
  if (const std::optional<Binary> binary = as_binary()) {
    add_binary(result(), *binary);
    if (is_checked(instr().op)) refer_to_failure(program_.module.overflow);
    return;
  }
  // clang-format off
  switch (instr().op) {
    case Move: case Bitcast: case Convert: case Extend: case Sqrt: return translate_conversion();
    case Tag: case Length: case Get: case GetElement: case Peek: return load(result(), access());
    case Set: case SetElement: case Poke: return store(operands().back(), access());
    case GetGlobal: return code_.add(Opcode::GetGlobal, result(), program_.global(operands()[0].value));
    case SetGlobal: return translate_set_global();
    case New: return translate_new();
    case NewSequence: return translate_new_sequence();
    case Poll: return add_safepoint(Opcode::Poll, code_.here());
    case Call: case Apply: case TryCall: case TryApply: return translate_call();
    case CallC: case CopyElements: return translate_call_c();
    case TailCall: case TailApply: return translate_tail_call();
    case Return: return translate_return();
    case Catch: return code_.add(Opcode::Catch, frame_.handler_record(), result());
    case Origin: return add_origin(instr().place);
    case Raise: return add_with_value(Opcode::Raise, operands()[0]);
    case Check: case Branch: return translate_test({Opcode::Above, operands()[0], number(0)});
    case Jump: return go_to(target(operands()[0]));
    case Switch: return translate_switch();
    case Unreachable: return code_.add(Opcode::Unreachable);
    default: return;  // A label, or a `touch`, which has done its work on the frame.
  }
  // clang-format on
}

bool Translator::vanishes(Point point) const {
  const bytecode::Instr& instr = function_.code[point];
  if (!is_copy(instr)) return instr.op == Op::Label;
  const Operand& from = function_.operands_of(instr)[0];
  return from.is_register() && frame_.slot(from) == frame_.slot(function_.results_of(instr)[0]);
}

// The first instruction from here on that does any work.
Translator::Point Translator::resolve(Point point) const {
  for (std::uint32_t skipped = 0; skipped < kMostSkipped; ++skipped) {
    const bytecode::Instr& instr = function_.code[point];
    if (instr.op == Op::Jump) {
      point = frame_.point_of(function_.operands_of(instr)[0]);
    } else if (vanishes(point)) {
      ++point;
    } else {
      break;
    }
  }
  return point;
}

void Translator::refer_to(Point point) {
  jumps_.emplace_back(code_.append_link(), point);
  if (addresses_[point] == 0) pending_.push(point);
}

// Ends a run of code.
void Translator::go_to(Point point) {
  while (!pending_.empty() && addresses_[pending_.top()] != 0) pending_.pop();
  if (addresses_[point] == 0 && (pending_.empty() || point <= pending_.top())) {
    pending_.push(point);
  } else if (!is_repeating_ && is_worth_repeating(point)) {
    is_repeating_ = true;
    translate_from(point);
    is_repeating_ = false;
  } else {
    code_.add(Opcode::Jump);
    refer_to(point);
  }
}

bool Translator::is_worth_repeating(Point point) const {
  for (Point at = point; at < point + kLongestRepeated; ++at) {
    const bytecode::Instr& instr = function_.code[at];
    if (instr.op == Op::Label || instr.operand_count > kLongestRepeated) return false;
    if (ends_block(instr.op)) return true;
  }
  return false;
}

bool Translator::feeds_next_test() const {
  if (instr().result_count != 1) return false;
  const bytecode::Instr& next = function_.code[at_ + 1];
  if (next.op != Op::Branch && next.op != Op::Check) return false;
  const Operand& condition = function_.operands_of(next)[0];
  return condition.is_register() && condition.value == function_.results_of(instr())[0].value &&
         !frame_.is_live(condition, bytecode::running(at_ + 1)) && as_test();
}

// Writes a conditional jump without its target, which the caller appends.
void Translator::add_test(Binary test, int when) {
  add_with_value(test.family + when, test.b, in_slot(test.a));
}

void Translator::translate_test(const Binary& test) {
  if (instr().op == Op::Check) {
    add_test(test, kUnless);
    return refer_to_failure(operands()[1]);
  }
  const Point yes = target(operands()[1]);
  const Point no = target(operands()[2]);
  const auto rank = [this](Point point) { return std::pair(addresses_[point] != 0, point); };
  const bool goes_on_to_yes = rank(yes) < rank(no);
  add_test(test, goes_on_to_yes ? kUnless : kIf);
  refer_to(goes_on_to_yes ? no : yes);
  go_to(goes_on_to_yes ? yes : no);
}

void Translator::refer_to_failure(const Operand& exception) {
  failures_[{program_.bits_of(exception), instr().place}].push_back(code_.append_link());
}

void Translator::add_origin(std::uint32_t place) {
  code_.add(Opcode::Origin, frame_.size());
  const abi::Frame frame{.words = static_cast<std::uint32_t>(frame_.size() - 1)};
  program_.add_call_site(code_.here(), program_.add_frame(frame, {}), place);
}

void Translator::translate_switch() {
  std::vector<Case> cases;
  for (std::size_t i = 2; i < operands().size(); i += 2) {
    cases.push_back({operands()[i].value, target(operands()[i + 1])});
  }
  std::ranges::sort(cases, {}, &Case::value);
  select_case(in_slot(operands()[0]), cases, target(operands()[1]));
}

// A binary search, down to runs that are dense enough for a table.
void Translator::select_case(Slot key, std::span<const Case> cases, Point otherwise) {
  if (cases.size() <= kMostCasesInTurn) {
    for (const Case each : cases) {
      code_.add(Opcode::IfEqualK, key, each.value);
      refer_to(each.target);
    }
    code_.add(Opcode::Jump);
    return refer_to(otherwise);
  }
  const Word lowest = cases.front().value;
  if (const Word spread = cases.back().value - lowest; spread <= 8 * cases.size()) {
    code_.add(Opcode::Switch, key, lowest, static_cast<Cell>(spread + 1));
    for (Word value = lowest; !cases.empty(); ++value) {
      refer_to(cases[0].value == value ? cases[0].target : otherwise);
      if (cases[0].value == value) cases = cases.subspan(1);
    }
    return refer_to(otherwise);
  }
  const std::size_t half = cases.size() / 2;
  code_.add(Opcode::UnlessBelowK, key, cases[half].value);
  Cell* const upper = code_.append_link();
  select_case(key, cases.first(half), otherwise);
  set_word(upper, code_.here());
  select_case(key, cases.subspan(half), otherwise);
}

}  // namespace simile::vm
