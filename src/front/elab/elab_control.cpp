// Expressions that bind, choose, loop or raise (Definition rules 4 and 10 to 14).
#include <fmt/core.h>

#include "front/elab/checker.h"
#include "front/elab/type_printer.h"

namespace simile::elab {

namespace exp = syntax::exp;
using syntax::ExpId;

core::ExpId Checker::elab_expecting(Ty type, ExpId id, Site site) {
  const TypedExp exp = elab_exp(id);
  expect(type, exp.type, exp.span, site);
  return exp.id;
}

// The part of an expression that gives its result, which is the part to mark in a message.
Span Checker::result_span(ExpId id) const {
  while (true) {
    const syntax::Exp& exp = tree_.exps[id];
    if (const auto* let = std::get_if<exp::Let>(&exp.node)) {
      id = let->body;
    } else if (const auto* sequence = std::get_if<exp::Sequence>(&exp.node)) {
      id = sequence->steps.back();
    } else {
      return exp.span;
    }
  }
}

Checker::TypedExp Checker::elab(const exp::Sequence& exp, Span span) {
  SmallVector<core::ExpId> steps;
  Ty type{};
  for (const ExpId id : exp.steps) {
    const TypedExp step = elab_exp(id);
    steps.push_back(step.id);
    type = step.type;
  }
  return make_exp(core::exp::Sequence{keep_code(steps)}, type, span);
}

// Rule 4.
Checker::TypedExp Checker::elab(const exp::Let& exp, Span span) {
  const Mark mark = scope_.mark();
  const std::size_t first_dec = code_.size();
  const Time start = types_.tick();
  const std::size_t names_before = program_.types.names.size();
  elab_decs(exp.decs);
  const bool declares_types = program_.types.names.size() != names_before;
  const TypedExp body = elab_exp(exp.body);
  const Ty type =
      declares_types ? without_local_types(body.type, start, result_span(exp.body)) : body.type;
  scope_.pop_to(mark);
  const core::exp::Let node{keep_code(std::span(code_).subspan(first_dec)), body.id};
  code_.resize(first_dec);
  return make_exp(node, type, span);
}

// A `let` cannot return a type that it declares. This catches the result; unification catches
// escapes through an outer unknown, as in `r := [Red]`.
Ty Checker::without_local_types(Ty type, Time since, Span span) {
  for (const Ty part : types_.parts({&type, 1}, since)) {
    if (types_.kind(part) != TyKind::Named || types_[types_.name_of(part)].time < since) continue;
    const std::string name = quote(text(program_.types.names[types_.name_of(part)].name));
    const Span declared = types_[types_.name_of(part)].declared;
    report({.code = Code::EscapingType,
            .message = fmt::format("type {} escapes its `let`", name),
            .primary = {span, "this has type " + quote(TypePrinter(context_, this).show(type))},
            .related = {{declared, name + " exists only inside the `let`"}},
            .hint = "move the datatype declaration outside the `let`"});
    return TypeGraph::error();
  }
  return type;
}

Checker::TypedExp Checker::elab(const exp::Logical& exp, Span span) {
  SmallVector<core::ExpId> operands;
  for (const ExpId id : exp.operands)
    operands.push_back(elab_expecting(builtins_.boolean, id, Site::Operand));
  if (exp.is_andalso)
    return make_exp(core::exp::AndAlso{keep_code(operands)}, builtins_.boolean, span);
  return make_exp(core::exp::OrElse{keep_code(operands)}, builtins_.boolean, span);
}

// Rule 10.
Checker::TypedExp Checker::elab(const exp::Handle& exp, Span span) {
  const TypedExp body = elab_exp(exp.body);
  const TypedMatch match = elab_match(exp.rules, MatchKind::Handle, span, builtins_.exn, {});
  const bool fits = expect(body.type, match.result, result_span(exp.rules[0].body), Site::Handled,
                           result_span(exp.body));
  return make_exp(core::exp::Handle{body.id, match.rules}, fits ? body.type : TypeGraph::error(),
                  span);
}

// Rule 11.
Checker::TypedExp Checker::elab(const exp::Raise& exp, Span span) {
  const core::ExpId exception = elab_expecting(builtins_.exn, exp.exception, Site::Raised);
  return make_exp(core::exp::Raise{exception}, types_.unknown(), span);
}

Checker::TypedExp Checker::elab(const exp::If& exp, Span span) {
  Ty type = kNone<Ty>;
  Span reason;
  const auto elab_branch = [&](ExpId id) {
    const TypedExp branch = elab_exp(id);
    if (type == kNone<Ty>) type = branch.type;
    if (types_.is_undecided(type) || reason.begin == 0) reason = result_span(id);
    if (!expect(type, branch.type, result_span(id), Site::Branches, reason))
      type = TypeGraph::error();
    return branch.id;
  };
  SmallVector<core::exp::Arm> arms;
  for (const exp::Arm& arm : exp.arms) {
    arms.push_back(
        {elab_expecting(builtins_.boolean, arm.condition, Site::Condition), elab_branch(arm.body)});
  }
  const core::ExpId otherwise = elab_branch(exp.otherwise);
  return make_exp(core::exp::If{keep_code(arms), otherwise}, type, span);
}

Checker::TypedExp Checker::elab(const exp::While& exp, Span span) {
  const core::exp::While node{elab_expecting(builtins_.boolean, exp.condition, Site::Condition),
                              elab_exp(exp.body).id};
  return make_exp(node, builtins_.unit, span);
}

Checker::TypedExp Checker::elab(const exp::Case& exp, Span span) {
  const TypedExp subject = elab_exp(exp.subject);
  const TypedMatch match = elab_match(exp.rules, MatchKind::Case, span, subject.type, subject.span);
  return make_exp(core::exp::Case{subject.id, match.rules}, match.result, span);
}

// Rule 12.
Checker::TypedExp Checker::elab(const exp::Fn& exp, Span span) {
  const Ty argument = types_.unknown();
  const TypedMatch match = elab_match(exp.rules, MatchKind::Case, span, argument, {});
  return make_exp(core::exp::Fn{match.rules}, types_.arrow(argument, match.result), span,
                  Form::Value);
}

// Rules 13 and 14.
Checker::TypedMatch Checker::elab_match(Items<syntax::Rule> rules, MatchKind kind, Span span,
                                        Ty argument, Span subject) {
  const bool may_swallow = span.end == unparenthesised_match_.end;
  const Span outer_match = unparenthesised_match_;
  SmallVector<core::Rule> code;
  SmallVector<MatchRow> rows;
  Ty result = kNone<Ty>;
  Span reason;
  for (const syntax::Rule& rule : rules) {
    const Mark mark = scope_.mark();
    const TypedPat pat = elab_whole_pat(rule.pat, mark);
    const bool is_first = rows.empty();
    const Site site = kind == MatchKind::Handle ? Site::HandlerPattern
                      : is_first                ? Site::Subject
                                                : Site::RulePatterns;
    rule_may_be_swallowed_ = may_swallow && !is_first;
    if (!expect(argument, pat.type, pat.span, site,
                site == Site::RulePatterns ? rows[0].span : subject)) {
      argument = TypeGraph::error();
    }
    rule_may_be_swallowed_ = false;
    unparenthesised_match_ = tree_.exps[rule.body].span;
    const TypedExp body = elab_exp(rule.body);
    if (is_first) result = body.type;
    if (is_first || types_.is_undecided(result)) reason = result_span(rule.body);
    if (!expect(result, body.type, result_span(rule.body), Site::RuleResults, reason))
      result = TypeGraph::error();
    scope_.pop_to(mark);
    rows.push_back({program_.arena.copy(std::array{pat.id}), pat.span});
    code.push_back({rows.back().pats, body.id});
  }
  unparenthesised_match_ = outer_match;
  check_match_later(kind, {span.begin, subject.end != 0 ? subject.end : rows[0].span.end}, rows,
                    may_swallow);
  return {keep_code(code), result};
}

void Checker::check_match_later(MatchKind kind, Span span, std::span<const MatchRow> rows,
                                bool may_swallow) {
  if (!mode_.warns || (rows.size() == 1 && is_plainly_irrefutable(program_, rows[0].pats))) return;
  matches_.push_back({kind, span, {rows.begin(), rows.end()}, may_swallow});
}

}  // namespace simile::elab
