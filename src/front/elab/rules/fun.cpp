// `fun` declarations (Definition appendix A, figure 17, and rule 26).
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "front/elab/hints/spans.h"
#include "front/elab/rules/closure.h"
#include "front/elab/rules/dec.h"
#include "front/elab/rules/exp.h"
#include "front/elab/rules/infix.h"
#include "front/elab/rules/lazy.h"
#include "front/elab/rules/pat.h"
#include "front/elab/rules/type.h"

namespace simile::elab {

using syntax::PatId;

namespace {

// The part of a clause before its `=`.
struct ClauseHead {
  Name name;
  Items<PatId> infix;  // The three atoms of `left name right`, or none.
  Items<PatId> curried;
  Span span;

  std::size_t arity() const { return curried.size() + (infix.empty() ? 0 : 1); }
};

// A head has one of three forms: `x op y`, `(x op y) z ...` and `f x ...`.
std::optional<ClauseHead> clause_head(RuleContext& cx, const syntax::Clause& clause) {
  const Items<PatId> atoms = clause.atoms;
  const Span span = syntax::join(cx.tree.pats[atoms.front()].span, cx.tree.pats[atoms.back()].span);
  const auto is_infix = [&](PatId atom) {
    return infix_status(cx, cx.tree.pats, atom) != kNone<Fixity>;
  };
  const auto name_at = [&](PatId atom) {
    return std::get<syntax::Ident>(cx.tree.pats[atom].node).name;
  };
  const auto fail = [&](std::string message, Span place, Hint hint) {
    cx.report({.code = Code::BadClause,
               .message = std::move(message),
               .primary = {place},
               .hint = std::move(hint)});
    return std::nullopt;
  };
  if (atoms.size() == 3 && is_infix(atoms[1]))
    return ClauseHead{name_at(atoms[1]), atoms, {}, span};
  if (const auto stray = std::ranges::find_if(atoms, is_infix); stray != atoms.end()) {
    const Span place = cx.tree.pats[*stray].span;
    if (cx.tree.text(place) == "-" && stray != atoms.begin())
      return fail("`-` cannot stand in a pattern", place,
                  {"a negative number is written `~1`", replace_with(place, "~")});
    return fail(
        "the infix operator " + cx.quoted(place) + " cannot stand here", place,
        stray == atoms.begin()
            ? fmt::format("write `fun op {0} (x, y)` or `fun x {0} y`", cx.tree.text(place))
            : fmt::format("an argument needs parentheses, as in `(x {} y)`", cx.tree.text(place)));
  }
  const syntax::Pat& first = cx.tree.pats[atoms[0]];
  if (const auto* paren = std::get_if<syntax::pat::Paren>(&first.node)) {
    const auto* flat = std::get_if<syntax::pat::Flat>(&cx.tree.pats[paren->inner].node);
    if (flat != nullptr && flat->atoms.size() == 3 && is_infix(flat->atoms[1])) {
      return ClauseHead{name_at(flat->atoms[1]), flat->atoms, atoms.subspan(1), span};
    }
  }
  if (!std::holds_alternative<syntax::Ident>(first.node) || name_at(atoms[0]).is_long()) {
    return fail("a clause must start with the function's name", first.span, "");
  }
  if (atoms.size() == 1) {
    return fail("the function " + cx.quoted(span) + " needs an argument", span,
                fmt::format("write `fun {0} () = ...`, or `val {0} = ...` for a value",
                            cx.tree.text(span)));
  }
  return ClauseHead{name_at(atoms[0]), {}, atoms.subspan(1), span};
}

// Appends the heads of a function's clauses, up to the first that is wrong.
bool clause_heads(RuleContext& cx, const syntax::FunBind& binding, SmallVector<ClauseHead>& heads) {
  const std::size_t first_index = heads.size();
  for (const syntax::Clause& clause : binding.clauses) {
    const std::optional<ClauseHead> head = clause_head(cx, clause);
    if (!head) return false;
    heads.push_back(*head);
    const ClauseHead& first = heads[first_index];
    if (head->name.symbol != first.name.symbol) {
      cx.report({.code = Code::BadClause,
                 .message = "the clauses of a function must all have its name",
                 .primary = {head->name.span, "this is " + cx.quoted(head->name.span)},
                 .related = {{first.name.span, "the first is " + cx.quoted(first.name.span)}},
                 .hint = cx.text(head->name.symbol) == "-"
                             ? Hint("a negative number is written `~1`",
                                    replace_with(head->name.span, "~"))
                             : Hint()});
      return false;
    }
    if (head->arity() != first.arity()) {
      cx.report({.code = Code::BadClause,
                 .message = "the clauses of a function must all take as many arguments",
                 .primary = {head->span, fmt::format("this takes {}", head->arity())},
                 .related = {{first.span, fmt::format("the first takes {}", first.arity())}},
                 .hint = "a constructor and its argument need parentheses, as in `f (SOME x)`"});
      return false;
    }
  }
  return true;
}

// The function has just been bound.
void record_later_names(RuleContext& cx, std::span<const ClauseHead> heads, Ty type) {
  const Entry function = cx.scope[cx.scope.mark() - 1];
  for (const ClauseHead& head : heads) {
    cx.recorder.name(head.name.span, 0, function, Role::Repeats);
    cx.recorder.type(head.name.span, type);
  }
}

// Returns the function's result type.
Ty elab_parameters(RuleContext& cx, const ClauseHead& head, const ClauseHead& first, Ty type,
                   SmallVector<core::PatId>& pats) {
  const Mark mark = cx.scope.mark();
  const auto add = [&](const TypedPat& pat) {
    const std::size_t after = head.arity() - pats.size();
    const Span reason = &head == &first ? Span()
                        : after <= first.curried.size()
                            ? cx.tree.pats[first.curried.last(after)[0]].span
                            : first.span;
    const Ty arrow = cx.types.resolve(type);
    type = cx.types.operand(arrow, 1);
    expect(cx, cx.types.operand(arrow, 0), pat.type, pat.span, Site::ClausePatterns, reason);
    pats.push_back(pat.id);
  };
  if (!head.infix.empty()) {
    const std::array operands{elab_whole_pat(cx, head.infix[0], mark),
                              elab_whole_pat(cx, head.infix[2], mark)};
    add(tuple_pat(cx, operands, syntax::join(operands[0].span, operands[1].span)));
  }
  for (const PatId atom : head.curried) add(elab_whole_pat(cx, atom, mark));
  return type;
}

core::ExpId elab_clauses(RuleContext& cx, const syntax::FunBind& binding,
                         std::span<const ClauseHead> heads, Ty type) {
  const Items<syntax::Clause> clauses = binding.clauses;
  SmallVector<core::Rule> rules;
  SmallVector<MatchRow> rows;
  Span reason;
  bool results_agree = true;
  for (std::size_t i = 0; i < clauses.size(); ++i) {
    const syntax::Clause& clause = clauses[i];
    const Mark mark = cx.scope.mark();
    SmallVector<core::PatId> pats;
    const Ty result = elab_parameters(cx, heads[i], heads[0], type, pats);
    cx.recorder.scope_after(heads[i].span);
    const bool is_annotated = clause.result != kNone<syntax::TyId>;
    if (is_annotated) {
      const Span annotation = cx.tree.types[clause.result].span;
      results_agree &=
          expect(cx, result, elab_type(cx, clause.result), annotation, Site::ClauseResults, reason);
      reason = annotation;
    }
    const TypedExp body = elab_exp(cx, clause.body);
    const Span place = result_span(cx.tree, clause.body);
    if (cx.types.is_undecided(result)) reason = place;
    results_agree =
        results_agree && expect(cx, result, body.type, place,
                                is_annotated ? Site::Annotation : Site::ClauseResults, reason);
    cx.scope.pop_to(mark);
    cx.recorder.scope_after(cx.tree.exps[clause.body].span);
    rows.push_back({cx.shared.program.arena.copy(pats), heads[i].span});
    rules.push_back({rows.back().pats, body.id});
  }
  cx.deferred.add_match(MatchKind::Clauses, heads[0].name.span, rows);
  const Span span = syntax::join(heads[0].span, cx.tree.exps[clauses.back().body].span);
  if (binding.is_lazy) return lazy_function(cx, rules, type, span);
  return cx.code.exp(core::exp::Fn{cx.code.keep(rules)}, type, span).id;
}

// While a clause is half written, an editor still needs the names in all of them.
void elab_clauses_apart(RuleContext& cx, const syntax::FunBind& binding) {
  for (const syntax::Clause& clause : binding.clauses) {
    const Mark mark = cx.scope.mark();
    for (const PatId atom : clause.atoms.subspan(1)) elab_whole_pat(cx, atom, mark);
    elab_exp(cx, clause.body);
    cx.scope.pop_to(mark);
  }
}

}  // namespace

void elab_dec(RuleContext& cx, const syntax::dec::Fun& dec) {
  const ValueDec value_dec(cx, dec.variables);
  const Mark mark = cx.scope.mark();
  SmallVector<ClauseHead> heads;
  SmallVector<std::size_t> first_heads;
  SmallVector<core::dec::Function> functions;
  SmallVector<Ty> types;
  for (const syntax::FunBind& binding : dec.bindings) {
    const std::size_t first = heads.size();
    const bool is_sound = clause_heads(cx, binding, heads);
    Ty type = is_sound ? cx.types.unknown() : TypeGraph::error();
    if (is_sound && binding.is_lazy) type = suspension_type(cx, type);
    for (std::size_t i = 0; is_sound && i < heads[first].arity(); ++i)
      type = cx.types.arrow(cx.types.unknown(), type);
    core::dec::Function function{kNone<core::VarId>};
    const auto* guess = std::get_if<syntax::Ident>(&cx.tree.pats[binding.clauses[0].atoms[0]].node);
    if (heads.size() > first) {
      bind_function(cx, heads[first].name, function, type, mark);
      if (cx.finds_unused) {
        cx.shared.usage.set_clauses(
            heads[first].name.span.begin,
            syntax::join(heads[first].span, cx.tree.exps[binding.clauses.back().body].span));
      }
      record_later_names(cx, std::span(heads).subspan(first + 1), type);
    } else if (guess != nullptr && !guess->name.is_missing()) {
      cx.scope.bind(make_entry(guess->name.symbol, cx.envs.values.add({{{}, type}})));
    }
    first_heads.push_back(first);
    functions.push_back(function);
    types.push_back(type);
  }
  for (std::size_t i = 0; i < functions.size(); ++i) {
    const syntax::FunBind& binding = dec.bindings[i];
    if (types[i] == TypeGraph::error()) {
      if (cx.tree.is_damaged(cx.nesting.dec.begin)) elab_clauses_apart(cx, binding);
      continue;
    }
    functions[i].fn =
        elab_clauses(cx, binding, {&heads[first_heads[i]], binding.clauses.size()}, types[i]);
  }
  generalise(cx, cx.code.declare({core::dec::Rec{{}, cx.code.keep(functions)}}), types, mark,
             value_dec.start());
}

}  // namespace simile::elab
