#include "apps/step/matching.h"

#include <algorithm>

#include "apps/step/arithmetic.h"
#include "apps/step/suspensions.h"

namespace simile::step {

namespace pat = core::pat;
using core::PatId;

std::optional<Choice> Matcher::choose(std::span<const core::Rule> rules,
                                      std::span<const Value> arguments, Binding* env) {
  for (std::size_t index = 0; index < rules.size(); ++index) {
    Binding* inner = env;
    Fit fit = Fit::Yes;
    for (std::size_t i = 0; i < arguments.size() && fit == Fit::Yes; ++i) {
      fit = match(rules[index].pats[i], arguments[i], inner);
    }
    if (fit == Fit::NeedsThunk) return std::nullopt;
    if (fit == Fit::Yes) return Choice{rules, index, env, inner, true};
  }
  return Choice{rules, 0, env, env, false};
}

Fit Matcher::match(PatId id, const Value& given, Binding*& env) {
  if (id == kNone<PatId>) return Fit::Yes;
  const core::Pat& pattern = program_.pats[id];
  const Value& value = given.resolved();
  if (const auto* bind = std::get_if<pat::Bind>(&pattern.node)) {
    env = heap_.binding(Binding::key_of(bind->var), value, env);
    return match(bind->inner, value, env);
  }
  if (value.is(Value::Kind::Thunk) && !std::holds_alternative<pat::Wildcard>(pattern.node)) {
    needed_thunk_ = value;
    return Fit::NeedsThunk;
  }
  const auto match_argument = [&](bool is_same, PatId argument) {
    if (!is_same) return Fit::No;
    return argument == kNone<PatId> ? Fit::Yes : match(argument, value.fields().back(), env);
  };
  return std::visit(
      Overloaded{[](const pat::Wildcard&) { return Fit::Yes; },
                 [](const pat::Bind&) { return Fit::Yes; },
                 [&](const core::Literal&) {
                   const Value& constant = constants_.of(id);
                   return compare(Prim::Equal, constant, value) ? Fit::Yes : Fit::No;
                 },
                 [&](const pat::Construct& node) {
                   return match_argument(value.id == index_of(node.con), node.argument);
                 },
                 [&](const pat::Exception& node) {
                   const Object* tag = globals_.find(node.tag, env)->value.object;
                   return match_argument(value.fields()[0].object == tag, node.argument);
                 },
                 [&](const pat::Ref& node) {
                   return node.forces ? match_forced(node.contents, value, env)
                                      : match_argument(true, node.contents);
                 },
                 [&](const pat::Record& node) { return match_record(node, value, env); },
                 [&](const pat::List& node) { return match_list(node.elements, value, env); },
                 [&](const pat::Vector& node) {
                   Fit fit = value.id == node.elements.size() ? Fit::Yes : Fit::No;
                   for (std::size_t i = 0; i < value.id && fit == Fit::Yes; ++i) {
                     fit = match(node.elements[i], value.element(i), env);
                   }
                   return fit;
                 },
                 [&](const pat::Or& node) {
                   Binding* outer = env;
                   Fit fit = Fit::No;
                   for (std::size_t i = 0; i < node.alternatives.size() && fit == Fit::No; ++i) {
                     env = outer;
                     fit = match(node.alternatives[i], value, env);
                   }
                   return fit;
                 }},
      pattern.node);
}

Fit Matcher::match_forced(PatId id, const Value& suspension, Binding*& env) {
  const Value& cell = cell_of(suspension);
  if (is_forced(program_, cell)) return match(id, held_in(cell), env);
  needed_thunk_ = cell;
  return Fit::NeedsThunk;
}

Fit Matcher::match_record(const pat::Record& pat, const Value& record, Binding*& env) {
  Fit fit = Fit::Yes;
  for (std::size_t i = 0; i < pat.fields.size() && fit == Fit::Yes; ++i) {
    fit = match(pat.fields[i].pat,
                record.fields()[place_of(program_, pat.fields[i].label, record, i)], env);
  }
  return fit;
}

Fit Matcher::match_list(std::span<const PatId> elements, Value list, Binding*& env) {
  const auto is_known = [&](Value& value) {
    value = needed_thunk_ = value.resolved();
    return !value.is(Value::Kind::Thunk);
  };
  for (const PatId element : elements) {
    if (constants_.is_nil(list)) return Fit::No;
    Value cell = list.fields()[0];
    if (!is_known(cell)) return Fit::NeedsThunk;
    if (const Fit fit = match(element, cell.fields()[0], env); fit != Fit::Yes) return fit;
    list = cell.fields()[1];
    if (!is_known(list)) return Fit::NeedsThunk;
  }
  return constants_.is_nil(list) ? Fit::Yes : Fit::No;
}

std::size_t place_of(const core::Program& program, Symbol label, const Value& record,
                     std::size_t guess) {
  const std::span<const Symbol> labels = program.types[core::TypeId{record.id}].labels;
  return labels[guess] == label ? guess : std::ranges::find(labels, label) - labels.begin();
}

}  // namespace simile::step
