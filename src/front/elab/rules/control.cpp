// Expressions that bind, choose, loop or raise (Definition rules 4 and 10 to 14).
#include <fmt/format.h>

#include <array>

#include "front/elab/hints/spans.h"
#include "front/elab/rules/dec.h"
#include "front/elab/rules/exp.h"
#include "front/elab/rules/pat.h"

namespace simile::elab {

namespace exp = syntax::exp;
using syntax::ExpId;

namespace {

struct TypedMatch {
  std::span<const core::Rule> rules;
  Ty result;
};

// Rules 13 and 14.
TypedMatch elab_match(RuleContext& cx, Items<syntax::Rule> rules, MatchKind kind, Span span,
                      Ty argument, Span subject) {
  // A match that ends the body of an outer rule takes the rules that follow for its own.
  const bool may_swallow = span.end == cx.nesting.rule_body.end;
  const Span outer_body = cx.nesting.rule_body;
  SmallVector<core::Rule> code;
  SmallVector<MatchRow> rows;
  Ty result = kNone<Ty>;
  Span reason;
  for (const syntax::Rule& rule : rules) {
    const Mark mark = cx.scope.mark();
    const TypedPat pat = elab_whole_pat(cx, rule.pat, mark);
    const bool is_first = rows.empty();
    const Site site = kind == MatchKind::Handle ? Site::HandlerPattern
                      : is_first                ? Site::Subject
                                                : Site::RulePatterns;
    if (!cx.types.unify(argument, pat.type, pat.span)) {
      report_mismatch(cx, argument, pat.type, pat.span, site,
                      site == Site::RulePatterns ? rows[0].span : subject,
                      may_swallow && !is_first ? kSwallowedRuleHint : "");
      argument = TypeGraph::error();
    }
    cx.nesting.rule_body = cx.tree.exps[rule.body].span;
    cx.recorder.scope_after(pat.span);
    const TypedExp body = elab_exp(cx, rule.body);
    if (is_first) result = body.type;
    if (is_first || cx.types.is_undecided(result)) reason = result_span(cx.tree, rule.body);
    if (!expect(cx, result, body.type, result_span(cx.tree, rule.body), Site::RuleResults, reason))
      result = TypeGraph::error();
    cx.scope.pop_to(mark);
    cx.recorder.scope_after(cx.tree.exps[rule.body].span);
    rows.push_back({cx.shared.program.arena.copy(std::array{pat.id}), pat.span});
    code.push_back({rows.back().pats, body.id});
  }
  cx.nesting.rule_body = outer_body;
  cx.deferred.add_match(kind, {span.begin, subject.end != 0 ? subject.end : rows[0].span.end}, rows,
                        may_swallow);
  return {cx.code.keep(code), result};
}

core::ExpId elab_expecting(RuleContext& cx, Ty type, ExpId id, Site site) {
  const TypedExp exp = elab_exp(cx, id);
  expect(cx, type, exp.type, exp.span, site);
  return exp.id;
}

// A `let` cannot return a type that it declares. This catches the result; unification catches
// escapes through an outer unknown, as in `r := [Red]`.
Ty without_local_types(RuleContext& cx, Ty type, Time since, Span span) {
  for (const Ty part : cx.types.parts({&type, 1}, since)) {
    if (cx.types.kind(part) != TyKind::Named || cx.types[cx.types.name_of(part)].time < since)
      continue;
    const std::string name = quote(cx.text(cx.types.core_name(part).name));
    const Span declared = cx.types[cx.types.name_of(part)].declared;
    cx.report({.code = Code::EscapingType,
               .message = fmt::format("type {} escapes its `let`", name),
               .primary = {span, "this has type " + quote(cx.show(type))},
               .related = {{declared, name + " exists only inside the `let`"}},
               .hint = "move the datatype declaration outside the `let`"});
    return TypeGraph::error();
  }
  return type;
}

}  // namespace

TypedExp elab_exp(RuleContext& cx, const exp::Sequence& exp, Span span) {
  SmallVector<core::ExpId> steps;
  Ty type{};
  for (const ExpId id : exp.steps) {
    const TypedExp step = elab_exp(cx, id);
    steps.push_back(step.id);
    if (steps.size() != exp.steps.size()) cx.deferred.add_discarded(step.type, step.span);
    type = step.type;
  }
  return cx.code.exp(core::exp::Sequence{cx.code.keep(steps)}, type, span);
}

// Rule 4.
TypedExp elab_exp(RuleContext& cx, const exp::Let& exp, Span span) {
  const Mark mark = cx.scope.mark();
  const std::size_t first_dec = cx.code.mark();
  const Time start = cx.types.tick();
  const std::size_t names_before = cx.shared.program.types.names.size();
  elab_decs(cx, exp.decs);
  const bool declares_types = cx.shared.program.types.names.size() != names_before;
  const TypedExp body = elab_exp(cx, exp.body);
  const Ty type = declares_types
                      ? without_local_types(cx, body.type, start, result_span(cx.tree, exp.body))
                      : body.type;
  cx.scope.pop_to(mark);
  cx.recorder.scope_after(span);
  return cx.code.exp(core::exp::Let{cx.code.take_since(first_dec), body.id}, type, span);
}

TypedExp elab_exp(RuleContext& cx, const exp::Logical& exp, Span span) {
  SmallVector<core::ExpId> operands;
  for (const ExpId id : exp.operands)
    operands.push_back(elab_expecting(cx, cx.builtins.boolean, id, Site::Operand));
  if (exp.is_andalso)
    return cx.code.exp(core::exp::AndAlso{cx.code.keep(operands)}, cx.builtins.boolean, span);
  return cx.code.exp(core::exp::OrElse{cx.code.keep(operands)}, cx.builtins.boolean, span);
}

// Rule 10.
TypedExp elab_exp(RuleContext& cx, const exp::Handle& exp, Span span) {
  const TypedExp body = elab_exp(cx, exp.body);
  const TypedMatch match = elab_match(cx, exp.rules, MatchKind::Handle, span, cx.builtins.exn, {});
  const bool fits = expect(cx, body.type, match.result, result_span(cx.tree, exp.rules[0].body),
                           Site::Handled, result_span(cx.tree, exp.body));
  return cx.code.exp(core::exp::Handle{body.id, match.rules}, fits ? body.type : TypeGraph::error(),
                     span);
}

// Rule 11.
TypedExp elab_exp(RuleContext& cx, const exp::Raise& exp, Span span) {
  const core::ExpId exception = elab_expecting(cx, cx.builtins.exn, exp.exception, Site::Raised);
  return cx.code.exp(core::exp::Raise{exception}, cx.types.unknown(), span);
}

TypedExp elab_exp(RuleContext& cx, const exp::If& exp, Span span) {
  Ty type = kNone<Ty>;
  Span reason;
  const auto elab_branch = [&](ExpId id) {
    const TypedExp branch = elab_exp(cx, id);
    if (type == kNone<Ty>) type = branch.type;
    if (cx.types.is_undecided(type) || reason.begin == 0) reason = result_span(cx.tree, id);
    if (!expect(cx, type, branch.type, result_span(cx.tree, id), Site::Branches, reason))
      type = TypeGraph::error();
    return branch.id;
  };
  SmallVector<core::exp::Arm> arms;
  for (const exp::Arm& arm : exp.arms) {
    arms.push_back({elab_expecting(cx, cx.builtins.boolean, arm.condition, Site::Condition),
                    elab_branch(arm.body)});
  }
  const core::ExpId otherwise = elab_branch(exp.otherwise);
  return cx.code.exp(core::exp::If{cx.code.keep(arms), otherwise}, type, span);
}

TypedExp elab_exp(RuleContext& cx, const exp::While& exp, Span span) {
  const core::exp::While node{
      elab_expecting(cx, cx.builtins.boolean, exp.condition, Site::Condition),
      elab_exp(cx, exp.body).id};
  return cx.code.exp(node, cx.builtins.unit, span);
}

TypedExp elab_exp(RuleContext& cx, const exp::Case& exp, Span span) {
  const TypedExp subject = elab_exp(cx, exp.subject);
  const TypedMatch match =
      elab_match(cx, exp.rules, MatchKind::Case, span, subject.type, subject.span);
  return cx.code.exp(core::exp::Case{subject.id, match.rules}, match.result, span);
}

// Rule 12.
TypedExp elab_exp(RuleContext& cx, const exp::Fn& exp, Span span) {
  const Ty argument = cx.types.unknown();
  const TypedMatch match = elab_match(cx, exp.rules, MatchKind::Case, span, argument, {});
  return cx.code.exp(core::exp::Fn{match.rules}, cx.types.arrow(argument, match.result), span,
                     Form::Value);
}

}  // namespace simile::elab
