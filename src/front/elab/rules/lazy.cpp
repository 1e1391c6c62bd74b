#include "front/elab/rules/lazy.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "front/elab/rules/exp.h"
#include "front/elab/rules/names.h"
#include "front/elab/rules/pat.h"
#include "front/elab/rules/type.h"

namespace simile::elab {
namespace {

// A new variable, and the one use of it.
struct Parameter {
  TypedPat pat;
  TypedExp use;
};

Parameter new_parameter(RuleContext& cx, std::string_view name, Ty type, Span span) {
  const core::VarId var = cx.code.variable(cx.shared.symbols.intern(name), type);
  return {cx.code.pat(core::pat::Bind{var}, type, span),
          cx.code.exp(core::exp::Variable{var, {}}, type, unspelt(span), Form::Value)};
}

TypedExp function_of(RuleContext& cx, const TypedPat& parameter, const TypedExp& body) {
  const core::Rule rule{cx.code.keep(std::array{parameter.id}), body.id};
  return cx.code.exp(core::exp::Fn{cx.code.keep(std::array{rule})},
                     cx.types.arrow(parameter.type, body.type), body.span, Form::Value);
}

TypedExp suspend(RuleContext& cx, const TypedExp& exp) {
  return call_suspension(cx, "delay", function_of(cx, tuple_pat(cx, {}, exp.span), exp));
}

// Puts a constructor's argument, which is evaluated now, in a suspension of the type `result`.
TypedExp construct_ready(RuleContext& cx, core::ExpId constructor, const TypedExp& argument,
                         Ty result, Span span) {
  const Ty contents = contents_of(cx, result);
  return call_suspension(cx, "ready",
                         cx.code.exp(core::exp::Apply{constructor, argument.id}, contents, span));
}

// The Core constructor inside `fn x => ready (constructor x)`.
core::ExpId constructor_in(const RuleContext& cx, core::ExpId function) {
  if (!cx.mode.makes_code) return function;
  const auto& exps = cx.shared.program.exps;
  const core::ExpId body = std::get<core::exp::Fn>(exps[function].node).rules[0].body;
  const core::ExpId contents = std::get<core::exp::Apply>(exps[body].node).argument;
  return std::get<core::exp::Apply>(exps[contents].node).function;
}

core::PatId clause_pattern(RuleContext& cx, const core::Rule& clause, Span span) {
  if (clause.pats.size() == 1) return clause.pats[0];
  SmallVector<TypedPat> parts;
  for (const core::PatId pat : clause.pats)
    parts.push_back({pat, inferred(cx.shared.program.pats[pat].type), span});
  return tuple_pat(cx, parts, span).id;
}

}  // namespace

Ty suspension_type(RuleContext& cx, Ty contents) {
  const TyStrId susp{library_member(cx.shared, "Suspension", "susp", Space::Type)};
  return cx.types.named(cx.envs.types[susp].function.name, {&contents, 1});
}

Ty contents_of(RuleContext& cx, Ty suspension) {
  const Ty type = reveal(cx.types, suspension);
  const bool is_sound = cx.types.kind(type) == TyKind::Named && cx.types[type].count == 1;
  return is_sound ? cx.types.operand(type, 0) : TypeGraph::error();
}

TypedExp call_suspension(RuleContext& cx, std::string_view function, const TypedExp& argument) {
  const ValueId id{library_member(cx.shared, "Suspension", function, Space::Value)};
  TypedExp result{};
  apply_function(cx, use_value(cx, id, unspelt(argument.span)), argument, argument.span, result);
  return result;
}

TypedExp suspend_forcing(RuleContext& cx, const TypedExp& exp) {
  return suspend(cx, call_suspension(cx, "force", exp));
}

TypedExp use_lazy_constructor(RuleContext& cx, Value value, Ty type, Span span) {
  type = cx.types.resolve(type);
  if (type == TypeGraph::error()) return error_exp(span);
  const auto constructor = [&](Ty of) {
    return cx.code.exp(core::exp::Constructor{core::ConId{value.id}}, of, span);
  };
  if (cx.types.kind(type) != TyKind::Arrow) {
    const Ty contents = contents_of(cx, type);
    return {call_suspension(cx, "ready", constructor(contents)).id, type, span, Form::Value};
  }
  const Parameter x = new_parameter(cx, "x", cx.types.operand(type, 0), span);
  const Ty result = cx.types.resolve(cx.types.operand(type, 1));
  // A signature's `val` makes it an ordinary function.
  const auto form = [&](Form own) { return value.status == Status::Variable ? Form::Value : own; };
  if (value.target == Value::Target::Suspension)
    return {function_of(cx, x.pat, suspend(cx, x.use)).id, type, span, form(Form::Suspension)};
  const TypedExp plain = constructor(cx.types.arrow(x.use.type, contents_of(cx, result)));
  const TypedExp body = construct_ready(cx, plain.id, x.use, result, span);
  return {function_of(cx, x.pat, body).id, type, span, form(Form::LazyConstructor)};
}

TypedExp apply_lazy_constructor(RuleContext& cx, const TypedExp& function, TypedExp argument,
                                Span span) {
  const Ty type = cx.types.operand(cx.types.resolve(function.type), 1);
  argument.span = span;
  const TypedExp result =
      function.form == Form::Suspension
          ? suspend(cx, argument)
          : construct_ready(cx, constructor_in(cx, function.id), argument, type, span);
  return {result.id, type, span, std::min(argument.form, Form::Value)};
}

core::ExpId lazy_function(RuleContext& cx, std::span<const core::Rule> clauses, Ty type,
                          Span span) {
  SmallVector<core::PatId> parameters;
  SmallVector<TypedExp> uses;
  Ty result = type;
  const std::size_t arity = clauses[0].pats.size();
  for (std::size_t i = 0; i < arity; ++i) {
    const Ty arrow = cx.types.resolve(result);
    const Parameter x = new_parameter(cx, arity == 1 ? "x" : fmt::format("x{}", i + 1),
                                      cx.types.operand(arrow, 0), span);
    parameters.push_back(x.pat.id);
    uses.push_back(x.use);
    result = cx.types.operand(arrow, 1);
  }
  SmallVector<core::Rule> rules;
  for (const core::Rule& clause : clauses)
    rules.push_back({cx.code.keep(std::array{clause_pattern(cx, clause, span)}), clause.body});
  const TypedExp subject = arity == 1 ? uses[0] : tuple_exp(cx, uses, span);
  const TypedExp match =
      cx.code.exp(core::exp::Case{subject.id, cx.code.keep(rules)}, result, span);
  const core::Rule rule{cx.code.keep(parameters), suspend_forcing(cx, match).id};
  return cx.code.exp(core::exp::Fn{cx.code.keep(std::array{rule})}, type, span).id;
}

}  // namespace simile::elab
