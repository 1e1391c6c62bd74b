// `fun` declarations (Definition appendix A, figure 17, and rule 26).
#include <fmt/core.h>

#include <algorithm>

#include "front/elab/checker.h"

namespace simile::elab {

using syntax::PatId;

void Checker::elab(const syntax::dec::Fun& dec, Span /*span*/) {
  const std::size_t outer_variables = type_variables_.size();
  const Time start = enter_value_dec(dec.variables);
  const Mark mark = scope_.mark();
  SmallVector<ClauseHead> heads;
  SmallVector<std::size_t> first_heads;
  SmallVector<core::dec::Function> functions;
  SmallVector<Ty> types;
  for (const syntax::FunBind& binding : dec.bindings) {
    const std::size_t first = heads.size();
    const bool is_sound = clause_heads(binding, heads);
    Ty type = is_sound ? types_.unknown() : TypeGraph::error();
    for (std::size_t i = 0; is_sound && i < heads[first].arity(); ++i)
      type = types_.arrow(types_.unknown(), type);
    core::dec::Function function{kNone<core::VarId>};
    const auto* guess = std::get_if<syntax::Ident>(&tree_.pats[binding.clauses[0].atoms[0]].node);
    if (heads.size() > first) {
      bind_function(heads[first].name, function, type, mark);
    } else if (guess != nullptr) {
      scope_.bind(make_entry(guess->name.symbol, envs_.values.add({{{}, type}})));
    }
    first_heads.push_back(first);
    functions.push_back(function);
    types.push_back(type);
  }
  for (std::size_t i = 0; i < functions.size(); ++i) {
    if (types[i] == TypeGraph::error()) continue;
    const Items<syntax::Clause> clauses = dec.bindings[i].clauses;
    functions[i].fn = elab_clauses(clauses, {&heads[first_heads[i]], clauses.size()}, types[i]);
  }
  generalise(emit({core::dec::Rec{{}, keep_code(functions)}}), types, mark, start);
  type_variables_.resize(outer_variables);
  --value_depth_;
}

// The three forms: `x op y`, `(x op y) z ...` and `f x ...`.
std::optional<Checker::ClauseHead> Checker::clause_head(const syntax::Clause& clause) {
  const Items<PatId> atoms = clause.atoms;
  const Span span = syntax::join(tree_.pats[atoms.front()].span, tree_.pats[atoms.back()].span);
  const auto is_infix = [&](PatId atom) { return infix_status(tree_.pats, atom) != kNone<Fixity>; };
  const auto name_at = [&](PatId atom) {
    return std::get<syntax::Ident>(tree_.pats[atom].node).name;
  };
  const auto fail = [&](std::string message, Span place, std::string hint) {
    report({.code = Code::BadClause,
            .message = std::move(message),
            .primary = {place},
            .hint = std::move(hint)});
    return std::nullopt;
  };
  if (atoms.size() == 3 && is_infix(atoms[1]))
    return ClauseHead{name_at(atoms[1]), atoms, {}, span};
  if (const auto stray = std::ranges::find_if(atoms, is_infix); stray != atoms.end()) {
    const Span place = tree_.pats[*stray].span;
    if (tree_.text(place) == "-" && stray != atoms.begin())
      return fail("`-` cannot stand in a pattern", place, "a negative number is written `~1`");
    return fail(
        "the infix operator " + quoted(place) + " cannot stand here", place,
        stray == atoms.begin()
            ? fmt::format("write `fun op {0} (x, y)` or `fun x {0} y`", tree_.text(place))
            : fmt::format("an argument needs parentheses, as in `(x {} y)`", tree_.text(place)));
  }
  const syntax::Pat& first = tree_.pats[atoms[0]];
  if (const auto* paren = std::get_if<syntax::pat::Paren>(&first.node)) {
    const auto* flat = std::get_if<syntax::pat::Flat>(&tree_.pats[paren->inner].node);
    if (flat != nullptr && flat->atoms.size() == 3 && is_infix(flat->atoms[1])) {
      return ClauseHead{name_at(flat->atoms[1]), flat->atoms, atoms.subspan(1), span};
    }
  }
  if (!std::holds_alternative<syntax::Ident>(first.node) || name_at(atoms[0]).is_long()) {
    return fail("a clause must start with the function's name", first.span, "");
  }
  if (atoms.size() == 1) {
    return fail(
        "the function " + quoted(span) + " needs an argument", span,
        fmt::format("write `fun {0} () = ...`, or `val {0} = ...` for a value", tree_.text(span)));
  }
  return ClauseHead{name_at(atoms[0]), {}, atoms.subspan(1), span};
}

// Appends the heads of a function's clauses, up to the first that is wrong.
bool Checker::clause_heads(const syntax::FunBind& binding, SmallVector<ClauseHead>& heads) {
  const std::size_t first_index = heads.size();
  for (const syntax::Clause& clause : binding.clauses) {
    const std::optional<ClauseHead> head = clause_head(clause);
    if (!head) return false;
    heads.push_back(*head);
    const ClauseHead& first = heads[first_index];
    if (head->name.symbol != first.name.symbol) {
      report({.code = Code::BadClause,
              .message = "the clauses of a function must all have its name",
              .primary = {head->name.span, "this is " + quoted(head->name.span)},
              .related = {{first.name.span, "the first is " + quoted(first.name.span)}},
              .hint = text(head->name.symbol) == "-" ? "a negative number is written `~1`" : ""});
      return false;
    }
    if (head->arity() != first.arity()) {
      report({.code = Code::BadClause,
              .message = "the clauses of a function must all take as many arguments",
              .primary = {head->span, fmt::format("this takes {}", head->arity())},
              .related = {{first.span, fmt::format("the first takes {}", first.arity())}},
              .hint = "a constructor and its argument need parentheses, as in `f (SOME x)`"});
      return false;
    }
  }
  return true;
}

core::ExpId Checker::elab_clauses(Items<syntax::Clause> clauses, std::span<const ClauseHead> heads,
                                  Ty type) {
  SmallVector<core::Rule> rules;
  SmallVector<MatchRow> rows;
  Span reason;
  bool results_agree = true;
  for (std::size_t i = 0; i < clauses.size(); ++i) {
    const syntax::Clause& clause = clauses[i];
    const Mark mark = scope_.mark();
    SmallVector<core::PatId> pats;
    const Ty result = elab_parameters(heads[i], heads[0], type, pats);
    const bool is_annotated = clause.result != kNone<syntax::TyId>;
    if (is_annotated) {
      const Span annotation = tree_.types[clause.result].span;
      results_agree &=
          expect(result, elab_type(clause.result), annotation, Site::ClauseResults, reason);
      reason = annotation;
    }
    const TypedExp body = elab_exp(clause.body);
    const Span place = result_span(clause.body);
    if (types_.is_undecided(result)) reason = place;
    results_agree =
        results_agree && expect(result, body.type, place,
                                is_annotated ? Site::Annotation : Site::ClauseResults, reason);
    scope_.pop_to(mark);
    rows.push_back({program_.arena.copy(pats), heads[i].span});
    rules.push_back({rows.back().pats, body.id});
  }
  check_match_later(MatchKind::Clauses, heads[0].name.span, rows);
  const Span span = syntax::join(heads[0].span, tree_.exps[clauses.back().body].span);
  return make_exp(core::exp::Fn{keep_code(rules)}, type, span).id;
}

// Returns the function's result type.
Ty Checker::elab_parameters(const ClauseHead& head, const ClauseHead& first, Ty type,
                            SmallVector<core::PatId>& pats) {
  const Mark mark = scope_.mark();
  const auto add = [&](const TypedPat& pat) {
    const std::size_t after = head.arity() - pats.size();
    const Span reason = &head == &first ? Span()
                        : after <= first.curried.size()
                            ? tree_.pats[first.curried.last(after)[0]].span
                            : first.span;
    const Ty arrow = types_.resolve(type);
    type = types_.operand(arrow, 1);
    expect(types_.operand(arrow, 0), pat.type, pat.span, Site::ClausePatterns, reason);
    pats.push_back(pat.id);
  };
  if (!head.infix.empty()) {
    const std::array operands{elab_whole_pat(head.infix[0], mark),
                              elab_whole_pat(head.infix[2], mark)};
    add(tuple_pat(operands, syntax::join(operands[0].span, operands[1].span)));
  }
  for (const PatId atom : head.curried) add(elab_whole_pat(atom, mark));
  return type;
}

}  // namespace simile::elab
