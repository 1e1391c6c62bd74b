#include "apps/simplify/evaluator.h"

#include <algorithm>

namespace simile::simplify {
namespace {

// The terms that a call may visit. Once a draft has spent its spare fuel, each gets the least.
constexpr int kMostFuel = 20'000;
constexpr int kLeastFuel = 50;

std::string label_of(const Term& field, std::size_t index) {
  return field.label.empty() ? std::to_string(index + 1) : std::string(field.label);
}

}  // namespace

Outcome Evaluator::evaluate(TermId id) {
  if (frame_ != nullptr) return --fuel_ < 0 ? Outcome{} : visit(id);
  if (!known_[id]) {
    known_[id].emplace();  // A recursive call may lead back here.
    known_[id] = visit(id);
  }
  return *known_[id];
}

Outcome Evaluator::visit(TermId id) {
  const Term& term = draft_[id];
  const std::vector<TermId>& parts = term.parts;
  switch (term.kind) {
    case Kind::Literal: return {read_literal(draft_.text(term.span), draft_.scalar_type(id)), true};
    case Kind::Name: return visit_name(term);
    case Kind::Selector:
    case Kind::Fn: return {nullptr, true};
    case Kind::Record: return visit_record(term);
    case Kind::List: return visit_list(term);
    case Kind::Paren:
    case Kind::Typed: return evaluate(parts[0]);
    case Kind::Apply:
    case Kind::Infix: return visit_call(id);
    case Kind::AndAlso: return visit_choice(parts[0], parts[1], kNone<TermId>);
    case Kind::OrElse: return visit_choice(parts[0], kNone<TermId>, parts[1]);
    case Kind::If: return visit_choice(parts[0], parts[1], parts[2]);
    case Kind::Case: return visit_case(term);
    case Kind::Let: return visit_let(term);
    case Kind::Wildcard:
    case Kind::Layered:
    case Kind::Rule:
    case Kind::Val:
    case Kind::Fun:
    case Kind::Declaration:
    case Kind::Other: break;
  }
  return {};
}

Outcome Evaluator::visit_name(const Term& name) {
  if (name.role == Role::Constructor) return {construct(name.name), true};
  if (frame_ != nullptr && frame_->contains(name.binder)) return {frame_->at(name.binder), true};
  const Variable& variable = draft_.variable(name.binder);
  if (variable.pattern != kNone<TermId> && constants_.try_emplace(name.binder).second) {
    Bindings* const frame = std::exchange(frame_, nullptr);
    const int fuel = fuel_;
    const Value value = evaluate(variable.value).value;
    target_ = &constants_;
    match(variable.pattern, value);
    target_ = nullptr;
    frame_ = frame;
    fuel_ = fuel;
  }
  const auto found = constants_.find(name.binder);
  return {found == constants_.end() ? nullptr : found->second, true};
}

Outcome Evaluator::visit_record(const Term& record) {
  Shape shape{Shape::Kind::Record};
  bool is_pure = true;
  for (const TermId part : record.parts) {
    Outcome field = evaluate(part);
    is_pure &= field.is_pure;
    shape.fields.emplace_back(label_of(draft_[part], shape.fields.size()), std::move(field.value));
  }
  return {make(std::move(shape)), is_pure};
}

Outcome Evaluator::visit_list(const Term& list) {
  Outcome rest{construct("nil"), true};
  for (auto part = list.parts.rbegin(); part != list.parts.rend(); ++part) {
    const Outcome element = evaluate(*part);
    rest = {construct("::", make_pair(element.value, rest.value)), element.is_pure && rest.is_pure};
  }
  return rest;
}

// A missing branch gives the condition's own value.
Outcome Evaluator::visit_choice(TermId condition, TermId if_true, TermId if_false) {
  const Outcome test = evaluate(condition);
  const auto branch = [&](TermId id) { return id == kNone<TermId> ? test : evaluate(id); };
  if (!test.is_pure) return {};
  if (const std::optional<bool> truth = truth_of(test.value))
    return branch(*truth ? if_true : if_false);
  return {nullptr, frame_ == nullptr && branch(if_true).is_pure && branch(if_false).is_pure};
}

Outcome Evaluator::visit_case(const Term& term) {
  const Outcome subject = evaluate(term.parts[0]);
  if (!subject.is_pure) return {};
  target_ = frame_;
  const std::optional<TermId> rule = choose(std::span(term.parts).subspan(1), {&subject.value, 1});
  target_ = nullptr;
  return rule ? evaluate(draft_[*rule].parts.back()) : Outcome{};
}

Outcome Evaluator::visit_let(const Term& let) {
  for (const TermId id : std::span(let.parts).first(let.parts.size() - 1)) {
    const Term& dec = draft_[id];
    if (dec.kind == Kind::Declaration) return {};
    for (std::size_t i = 0; dec.kind == Kind::Val && i < dec.parts.size(); i += 2) {
      const Outcome bound = evaluate(dec.parts[i + 1]);
      target_ = frame_;
      const Match fit = match(dec.parts[i], bound.value);
      target_ = nullptr;
      if (!bound.is_pure || fit != Match::Always) return {};
    }
  }
  return evaluate(let.parts.back());
}

Call Evaluator::call_at(TermId id) const {
  if (draft_[id].kind == Kind::Infix) return {draft_[id].parts[1], {id}};
  Call call{id};
  for (; draft_[call.callee].kind == Kind::Apply;
       call.callee = draft_.bare(draft_[call.callee].parts[0]))
    call.arguments.push_back(draft_[call.callee].parts[1]);
  std::ranges::reverse(call.arguments);
  return call;
}

Outcome Evaluator::evaluate_argument(TermId call, TermId argument) {
  if (argument != call) return evaluate(argument);
  const Outcome left = evaluate(draft_[call].parts[0]);
  const Outcome right = evaluate(draft_[call].parts[2]);
  return {make_pair(left.value, right.value), left.is_pure && right.is_pure};
}

TermId Evaluator::function_of(const Call& call) const {
  TermId function = call.callee;
  if (draft_[function].kind == Kind::Name) {
    const Variable& variable = draft_.variable(draft_[function].binder);
    if (variable.value == kNone<TermId>) return kNone<TermId>;
    function = draft_.bare(variable.value);
  }
  const Term& term = draft_[function];
  const bool fits =
      term.kind == Kind::Fn && draft_[term.parts[0]].parts.size() == call.arguments.size() + 1;
  return fits ? function : kNone<TermId>;
}

Outcome Evaluator::visit_call(TermId id) {
  const Call call = call_at(id);
  std::vector<Value> values;
  bool is_pure = true;
  for (const TermId argument : call.arguments) {
    const Outcome outcome = evaluate_argument(id, argument);
    values.push_back(outcome.value);
    is_pure &= outcome.is_pure;
  }
  if (const TermId function = function_of(call); function != kNone<TermId>)
    return is_pure ? enter(function, values) : Outcome{};
  const Term& callee = draft_[call.callee];
  if (values.size() != 1) return {};
  if (callee.kind == Kind::Selector) return {field_of(values[0], callee.name), is_pure};
  if (callee.role == Role::Constructor) return {construct(callee.name, values[0]), is_pure};
  if (callee.standard == Operator::None) return {};
  const ScalarType type = draft_.scalar_type(id);
  const Value result = compute(callee.standard, values[0], type);
  return {result, is_pure && (result != nullptr || is_total(callee.standard, type))};
}

Outcome Evaluator::enter(TermId function, std::span<const Value> arguments) {
  Bindings frame;
  Bindings* const caller = std::exchange(frame_, &frame);
  const int fuel = std::clamp(spare_fuel_, kLeastFuel, kMostFuel);
  if (caller == nullptr) fuel_ = fuel;
  target_ = frame_;
  const std::optional<TermId> rule = choose(draft_[function].parts, arguments);
  target_ = nullptr;
  const Outcome outcome = rule ? evaluate(draft_[*rule].parts.back()) : Outcome{};
  frame_ = caller;
  if (caller == nullptr) spare_fuel_ = std::max(0, spare_fuel_ - (fuel - fuel_));
  return outcome.is_pure ? outcome : Outcome{};
}

std::optional<TermId> Evaluator::choose(std::span<const TermId> rules,
                                        std::span<const Value> values) {
  for (const TermId rule : rules) {
    Match fit = Match::Always;
    for (std::size_t i = 0; i < values.size(); ++i)
      fit = std::min(fit, match(draft_[rule].parts[i], values[i]));
    if (fit != Match::Never) return fit == Match::Always ? std::optional(rule) : std::nullopt;
  }
  return std::nullopt;
}

Match Evaluator::match_constructor(const Term& name, const Value& value) {
  if (value == nullptr || name.role != Role::Constructor) return Match::Perhaps;
  return value->text == name.name ? Match::Always : Match::Never;
}

Match Evaluator::match_list(const Term& pattern, Value value) {
  Match fit = Match::Always;
  for (const TermId element : pattern.parts) {
    if (value == nullptr) break;
    if (value->text == "nil") return Match::Never;
    fit = std::min(fit, match(element, field_of(value->argument, "1")));
    value = field_of(value->argument, "2");
  }
  return std::min(fit, value == nullptr       ? Match::Perhaps
                       : value->text == "nil" ? Match::Always
                                              : Match::Never);
}

Match Evaluator::match(TermId pattern, const Value& value) {
  const TermId id = draft_.bare(pattern);
  const Term& term = draft_[id];
  const std::vector<TermId>& parts = term.parts;
  if (term.kind == Kind::Wildcard) return Match::Always;
  if (term.kind == Kind::List) return match_list(term, value);
  if (term.kind == Kind::Layered) return std::min(match(parts[0], value), match(parts[1], value));
  if (term.kind == Kind::Name) {
    if (term.role != Role::Variable) return match_constructor(term, value);
    if (target_ != nullptr) (*target_)[term.binder] = value;
    return Match::Always;
  }
  if (term.kind == Kind::Literal) {
    const Value constant = read_literal(draft_.text(term.span), draft_.scalar_type(id));
    const std::optional<bool> is_equal =
        truth_of(compute(Operator::Equal, make_pair(constant, value), {}));
    return !is_equal ? Match::Perhaps : *is_equal ? Match::Always : Match::Never;
  }
  if (term.kind == Kind::Record) {
    Match fit = Match::Always;
    for (std::size_t i = 0; i < parts.size(); ++i)
      fit = std::min(fit, match(parts[i], field_of(value, label_of(draft_[parts[i]], i))));
    return fit;
  }
  if (term.kind == Kind::Other) return Match::Perhaps;
  const Match head = match_constructor(draft_[parts[term.kind == Kind::Infix ? 1 : 0]], value);
  if (head != Match::Always) return head;
  if (term.kind == Kind::Apply) return match(parts[1], value->argument);
  return std::min(match(parts[0], field_of(value->argument, "1")),
                  match(parts[2], field_of(value->argument, "2")));
}

}  // namespace simile::simplify
