// `val` declarations (Definition rules 15, 25 and 26), and expressions at the top level.
#include <algorithm>
#include <array>

#include "front/elab/hints/spans.h"
#include "front/elab/rules/closure.h"
#include "front/elab/rules/dec.h"
#include "front/elab/rules/exp.h"
#include "front/elab/rules/infix.h"
#include "front/elab/rules/lazy.h"
#include "front/elab/rules/pat.h"
#include "front/elab/rules/type.h"

namespace simile::elab {
namespace {

// Rule 25. The pattern's variables are those in scope from `variables` on.
void elab_binding(RuleContext& cx, const TypedPat& pat, const TypedExp& exp, Mark variables,
                  Time start) {
  if (cx.mode.warns && !is_plainly_irrefutable(cx.shared.program, {&pat.id, 1})) {
    const MatchRow row{cx.shared.program.arena.copy(std::array{pat.id}), pat.span};
    cx.deferred.add_match(MatchKind::Bind, pat.span, {&row, 1});
  }
  const core::DecId dec = cx.code.declare({core::dec::Val{{}, pat.id, exp.id}});
  if (exp.form == Form::Expansive) {
    restrict_binding(cx, exp, variables, start);
  } else {
    generalise(cx, dec, {&pat.type, 1}, variables, start);
  }
}

// Only variables, wildcards and annotations can match a function. All its variables stand for one
// Core variable.
void bind_recursive(RuleContext& cx, syntax::PatId id, core::dec::Function& function, Ty type,
                    Mark dec_mark) {
  const syntax::Pat& pat = cx.tree.pats[id];
  const auto* ident = std::get_if<syntax::Ident>(&pat.node);
  if (ident != nullptr && !ident->name.is_long()) {
    if (infix_status(cx, *ident) != kNone<Fixity>) report_missing_operand(cx, pat.span, true);
    bind_function(cx, ident->name, function, type, dec_mark);
  } else if (const auto* paren = std::get_if<syntax::pat::Paren>(&pat.node)) {
    bind_recursive(cx, paren->inner, function, type, dec_mark);
  } else if (const auto* typed = std::get_if<syntax::pat::Typed>(&pat.node)) {
    bind_recursive(cx, typed->inner, function, type, dec_mark);
    expect(cx, elab_type(cx, typed->type), type, pat.span, Site::Annotation,
           cx.tree.types[typed->type].span);
  } else if (const auto* layered = std::get_if<syntax::pat::Layered>(&pat.node)) {
    bind_recursive(cx, layered->variable, function, type, dec_mark);
    bind_recursive(cx, layered->inner, function, type, dec_mark);
  } else if (!std::holds_alternative<syntax::pat::Wildcard>(pat.node)) {
    cx.report({.code = Code::BadRecursion,
               .message = "`val rec` can only define a function",
               .primary = {pat.span, "this pattern cannot match one"}});
    elab_whole_pat(cx, id, dec_mark);
  }
}

// The right side of a binding. That of `val lazy` is a suspension, which it does not yet evaluate.
TypedExp elab_right_side(RuleContext& cx, const syntax::ValBind& binding) {
  const TypedExp exp = elab_exp(cx, binding.exp);
  if (!binding.is_lazy) return exp;
  const Ty wanted = suspension_type(cx, cx.types.unknown());
  if (!expect(cx, wanted, exp.type, exp.span, Site::Binding, cx.tree.pats[binding.pat].span))
    return error_exp(exp.span);
  return suspend_forcing(cx, exp);
}

// Core has only recursive functions. So each variable of `val rec lazy` starts as an empty
// suspension, which gets its contents once the functions are declared. Nothing is polymorphic.
void declare_lazy_recursion(RuleContext& cx, Items<syntax::ValBind> bindings,
                            std::span<const core::dec::Function> all, Tys types) {
  SmallVector<core::dec::Function> functions;
  SmallVector<core::ExpId> definitions;
  const Span span = cx.nesting.dec;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!bindings[i].is_lazy) {
      functions.push_back(all[i]);
      continue;
    }
    const TypedExp empty = call_suspension(cx, "undefined", tuple_exp(cx, {}, span));
    cx.types.unify(empty.type, types[i], span);
    const TypedPat pat = cx.code.pat(core::pat::Bind{all[i].var}, types[i], span);
    cx.code.declare({core::dec::Val{{}, pat.id, empty.id}});
    const std::array operands{
        cx.code.exp(core::exp::Variable{all[i].var, {}}, types[i], unspelt(span)),
        TypedExp{all[i].fn, types[i], span}};
    definitions.push_back(call_suspension(cx, "define", tuple_exp(cx, operands, span)).id);
  }
  if (!functions.empty()) cx.code.declare({core::dec::Rec{{}, cx.code.keep(functions)}});
  for (const core::ExpId definition : definitions)
    cx.code.declare({core::dec::Val{{}, tuple_pat(cx, {}, span).id, definition}});
}

// Rule 26.
void elab_recursive(RuleContext& cx, Items<syntax::ValBind> bindings, Mark dec_mark, Time start) {
  const Mark variables = cx.scope.mark();
  SmallVector<core::dec::Function> functions;
  SmallVector<Ty> types;
  for (const syntax::ValBind& binding : bindings) {
    types.push_back(cx.types.unknown());
    core::dec::Function function{kNone<core::VarId>};
    bind_recursive(cx, binding.pat, function, types.back(), dec_mark);
    if (function.var == kNone<core::VarId>)
      function.var = cx.code.variable(cx.builtins.it, types.back());
    functions.push_back(function);
  }
  for (std::size_t i = 0; i < bindings.size(); ++i) {
    const syntax::Exp* bare = &cx.tree.exps[bindings[i].exp];
    while (true) {
      const auto* paren = std::get_if<syntax::exp::Paren>(&bare->node);
      const auto* typed = std::get_if<syntax::exp::Typed>(&bare->node);
      if (paren == nullptr && typed == nullptr) break;
      bare = &cx.tree.exps[paren != nullptr ? paren->inner : typed->inner];
    }
    const TypedExp exp = elab_right_side(cx, bindings[i]);
    functions[i].fn = exp.id;
    if (bindings[i].is_lazy || std::holds_alternative<syntax::exp::Fn>(bare->node)) {
      expect(cx, types[i], exp.type, exp.span, Site::Recursion, cx.tree.pats[bindings[i].pat].span);
    } else {
      cx.report({.code = Code::BadRecursion,
                 .message = "`val rec` can only define a function",
                 .primary = {exp.span, "this must be written with `fn`"}});
    }
  }
  if (std::ranges::any_of(bindings, &syntax::ValBind::is_lazy)) {
    declare_lazy_recursion(cx, bindings, functions, types);
    return restrict_binding(cx, error_exp(cx.nesting.dec), variables, start);
  }
  generalise(cx, cx.code.declare({core::dec::Rec{{}, cx.code.keep(functions)}}), types, variables,
             start);
}

}  // namespace

void elab_dec(RuleContext& cx, const syntax::dec::Val& dec) {
  if (dec.bindings.size() == 1 && explain_val_function(cx, dec.bindings[0])) return;
  const ValueDec value_dec(cx, dec.variables);
  const Time start = value_dec.start();
  const auto first_recursive =
      std::ranges::find(dec.bindings, true, &syntax::ValBind::is_recursive);
  const Items<syntax::ValBind> plain(dec.bindings.begin(), first_recursive);
  // The plain expressions come first, since they must not see the variables of this declaration.
  SmallVector<TypedExp> exps;
  for (const syntax::ValBind& binding : plain) exps.push_back(elab_right_side(cx, binding));
  const Mark mark = cx.scope.mark();
  if (plain.size() != dec.bindings.size())
    elab_recursive(cx, dec.bindings.subspan(plain.size()), mark, start);
  for (std::size_t i = 0; i < plain.size(); ++i) {
    const Mark variables = cx.scope.mark();
    const TypedPat pat = elab_whole_pat(cx, plain[i].pat, mark);
    if (!cx.types.unify(pat.type, exps[i].type, syntax::join(pat.span, exps[i].span))) {
      report_mismatch(cx, pat.type, exps[i].type, result_span(cx.tree, plain[i].exp), Site::Binding,
                      pat.span);
    }
    elab_binding(cx, pat, exps[i], variables, start);
  }
}

void elab_dec(RuleContext& cx, const syntax::dec::Expression& dec) {
  const ValueDec value_dec(cx, dec.variables);
  const TypedExp exp = elab_exp(cx, dec.exp);
  const Span span = cx.nesting.dec;
  const Mark variables = cx.scope.mark();
  const TypedPat it = variable_pat(cx, {cx.builtins.it, kNone<syntax::PathId>, span});
  cx.types.unify(it.type, exp.type, span);
  elab_binding(cx, it, exp, variables, value_dec.start());
}

}  // namespace simile::elab
