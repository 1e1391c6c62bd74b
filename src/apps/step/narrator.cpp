#include "apps/step/narrator.h"

#include <fmt/format.h>

#include <algorithm>

#include "apps/step/constants.h"
#include "apps/step/printer.h"

namespace simile::step {
namespace {

namespace exp = core::exp;
using FrameKind = Frame::Kind;

constexpr std::size_t kMaxCode = 48;
constexpr std::size_t kMaxBindings = 12;

// The primitive that a function is, or that is all of its body.
std::optional<Prim> primitive_of(const Code& code, core::ExpId id) {
  if (const auto* fn = code.find<exp::Fn>(id)) {
    const auto* apply = code.find<exp::Apply>(fn->rules[0].body);
    if (apply != nullptr && fn->rules[0].pats.size() == 1) id = apply->function;
  }
  const auto* primitive = code.find<exp::Primitive>(id);
  return primitive == nullptr ? std::nullopt : std::optional(primitive->prim);
}

}  // namespace

void Narrator::say(std::string_view words) {
  if (sentence_.empty() || sentence_.back().is_code) sentence_.emplace_back();
  sentence_.back().text += words;
}

void Narrator::say_code(std::string code) {
  sentence_.push_back({abridged(std::move(code), kMaxCode), true});
}

std::string Narrator::text_of(const Term& term) {
  names_.settle();
  if (term.kind == Term::Kind::Name) return names_.text(term.name);
  return without_marks(one_line(print(term, names_, fixities_)));
}

void Narrator::step(const Step& step) {
  const State& state = machine_.state();
  switch (step.kind) {
    case Step::Kind::Replace:
      say("Replace ");
      say(reader_.focus_alone());
      say(" with ");
      return say(step.replaced->value);
    case Step::Kind::Call: return call(step);
    case Step::Kind::Library: return library(step);
    case Step::Kind::Select: say("Select "); return say(state.stack.back().value);
    case Step::Kind::Unroll: return say("Unroll the loop once");
    case Step::Kind::Unwind:
      return say(step.base > 1 ? "Abandon the work inside the nearest handler"
                               : "There is no handler, so abandon all the work");
    case Step::Kind::Catch:
      if (!step.choice.matched)
        return say("No rule of the handler matches, so the exception goes on");
      rule(step.choice, nullptr);
      say("Handle the exception");
      return remember(step.choice);
    case Step::Kind::Pass: return pass(step);
  }
}

void Narrator::call(const Step& step) {
  const bool is_named = code_.name_of(step.function.exp()) != kNone<core::VarId>;
  const Term name = is_named ? reader_.value(step.function) : Term();
  if (!step.choice.matched) {
    say(is_named ? "No clause of " : "No rule");
    if (is_named) say(name);
    say(" matches, so raise ");
    return say_code("Match");
  }
  if (step.choice.rules.size() > 1) rule(step.choice, is_named ? &name : nullptr);
  say(is_named ? "Substitute " : "Apply the function");
  if (is_named) say(name);
  remember(step.choice);
}

void Narrator::rule(const Choice& choice, const Term* function) {
  say(fmt::format("{} {}, ", function != nullptr ? "Clause" : "Rule", choice.index + 1));
  say(reader_.pattern_of(choice, function));
  say(", matches. ");
}

void Narrator::library(const Step& step) {
  const State& state = machine_.state();
  const Frame& frame = state.stack[step.base];
  const bool starts = frame.kind == FrameKind::Call;
  if (starts && cell_operation(step.function)) return;
  Term function = reader_.value(frame.value);
  if (starts && code_.find<exp::Primitive>(step.function.exp()) != nullptr) {
    say("Compute ");
    return say(Term::of(Term::Kind::Apply, std::move(function), reader_.value(state.value)));
  }
  const Term* head = &function;
  while (head->kind == Term::Kind::Apply) head = head->parts.data();
  if (step.is_over) {
    say("Take all the steps of ");
  } else if (state.mode == State::Mode::Raise) {
    say("Pass the exception to ");
  } else if (starts || state.stack.back().awaits_thunk()) {
    say("Apply the library's ");
  } else {
    say("Return ");
    say(state.value);
    say(" to ");
  }
  say(*head);
}

bool Narrator::cell_operation(const Value& function) {
  const std::optional<Prim> prim = primitive_of(code_, function.exp());
  const Value& argument = machine_.state().value.resolved();
  if (prim == Prim::RefNew) {
    makes_cell_ = true;
    say("Put ");
    say(argument);
  } else if (prim == Prim::RefGet) {
    say("Read ");
    say(argument);
  } else if (prim == Prim::RefSet && argument.is(Value::Kind::Record)) {
    say("Store ");
    say(argument.fields()[1]);
    say(" in ");
    say(argument.fields()[0]);
  }
  return !sentence_.empty();
}

void Narrator::leaves_library(Observer::Departure departure, const Value& value,
                              std::string_view output) {
  const bool returns = departure == Observer::Departure::Returns;
  if (makes_cell_ && returns) {
    say(" in a new cell, ");
    say(value);
  }
  if (!output.empty()) {
    say(", which prints ");
    say_code(spell_bytes(output.substr(0, 4 * kMaxCode)));
  }
  if (returns) return;
  say(output.empty() ? ", which " : " and ");
  say(departure == Observer::Departure::Raises ? "raises " : "calls ");
  say(value);
}

void Narrator::pass(const Step& step) {
  const State& state = machine_.state();
  const Frame& frame = state.stack.back();
  const bool is_true = machine_.constants().is_true(state.value);
  switch (frame.kind) {
    case FrameKind::Case:
      if (!step.choice.matched) {
        say("No rule matches, so raise ");
        return say_code("Match");
      }
      rule(step.choice, nullptr);
      say("Take it");
      return remember(step.choice);
    case FrameKind::If:
    case FrameKind::WhileTest:
      say(is_true ? "The condition is true, so take the " : "The condition is false, so take the ");
      say_code(is_true ? "then" : "else");
      return say(" branch");
    case FrameKind::Logical:
      say(is_true ? "The left side is true, " : "The left side is false, ");
      return say(is_true == (code_.find<exp::AndAlso>(frame.exp) != nullptr)
                     ? "so the right side decides"
                     : "so skip the right side");
    case FrameKind::Let: return declare(frame, step.choice);
    case FrameKind::Handle: return say("Nothing was raised, so drop the handler");
    default: say("Discard "); return say(state.value);
  }
}

void Narrator::declare(const Frame& frame, const Choice& choice) {
  const auto& dec = code_.program.decs[code_.as<exp::Let>(frame.exp).decs[frame.index]].node;
  is_declaration_ = true;
  remember(choice);
  if (!choice.matched) {
    say("The pattern does not match, so raise ");
    say_code("Bind");
  } else if (bindings_.empty()) {
    say("Discard ");
    say(machine_.state().value);
  } else if (std::holds_alternative<core::dec::Exception>(dec)) {
    say("Make a new exception, ");
  } else {
    say(bindings_[0].value.empty()  ? "Remember the definition of "
        : code_.subject.substitutes ? "Substitute, where "
                                    : "Remember that ");
  }
}

void Narrator::remember(const Choice& choice) {
  for (const Binding* binding = choice.env; binding != choice.outer; binding = binding->outer) {
    const core::VarId var = binding->var();
    const bool is_tag = binding->value.is(Value::Kind::Tag);
    const bool is_defined = is_tag || code_.definition_of(var) != kNone<core::ExpId>;
    bindings_.push_back(
        {{Entity::Kind::Object, is_tag ? binding->value.object->serial : binding->serial},
         std::string(code_.subject.symbols.text(code_.program.vars[var].name)),
         is_defined ? "" : text_of(reader_.value(binding->value))});
  }
  std::ranges::reverse(bindings_);
}

void Narrator::say_bindings(const Names& next) {
  if (!is_declaration_) say(code_.subject.substitutes ? ", where " : ", and remember that ");
  for (std::size_t i = 0; i < bindings_.size(); ++i) {
    if (i == kMaxBindings) return say(", and so on");
    if (i != 0) say(i + 1 == bindings_.size() ? " and " : ", ");
    const NewBinding& binding = bindings_[i];
    const std::string name = next.text(binding.entity);
    say_code(binding.spelling);
    if (!name.empty() && name != binding.spelling) {
      say(" (renamed ");
      say_code(name);
      say(")");
    }
    if (binding.value.empty()) continue;
    say(" is ");
    say_code(binding.value);
  }
}

Sentence Narrator::finish(const Names& next) {
  if (!bindings_.empty()) say_bindings(next);
  say(".");
  return std::move(sentence_);
}

}  // namespace simile::step
