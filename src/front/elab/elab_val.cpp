// `val` declarations and closure (Definition rules 15, 25 and 26, and §4.6 to §4.8).
#include <algorithm>

#include "front/elab/checker.h"

namespace simile::elab {

// Brings into scope the type variables that the declaration binds, explicitly or not.
Time Checker::enter_value_dec(const syntax::TypeVariables& variables) {
  const Time start = types_.tick();
  ++value_depth_;
  for (const Name& name : variables.declared) {
    if (find_type_variable(name.symbol) == kNone<Ty>) continue;
    report({.code = Code::TypeVariableScope,
            .message = quoted(name.span) + " is already bound by an enclosing declaration",
            .primary = {name.span},
            .hint = "choose another name, or leave it out to mean the outer one"});
  }
  bind_type_parameters(variables.declared);
  for (const Name& name : variables.unguarded) {
    if (find_type_variable(name.symbol) == kNone<Ty>) bind_type_variable(name.symbol);
  }
  return start;
}

void Checker::elab(const syntax::dec::Val& dec, Span /*span*/) {
  if (dec.bindings.size() == 1 && explain_val_function(dec.bindings[0])) return;
  const std::size_t outer_variables = type_variables_.size();
  const Time start = enter_value_dec(dec.variables);
  const auto first_recursive =
      std::ranges::find(dec.bindings, true, &syntax::ValBind::is_recursive);
  const Items<syntax::ValBind> plain(dec.bindings.begin(), first_recursive);
  // In this order, no expression sees a variable that it must not.
  SmallVector<TypedExp> exps;
  for (const syntax::ValBind& binding : plain) exps.push_back(elab_exp(binding.exp));
  const Mark mark = scope_.mark();
  if (plain.size() != dec.bindings.size())
    elab_recursive(dec.bindings.subspan(plain.size()), mark, start);
  for (std::size_t i = 0; i < plain.size(); ++i) {
    const Mark variables = scope_.mark();
    const TypedPat pat = elab_whole_pat(plain[i].pat, mark);
    if (!types_.unify(pat.type, exps[i].type, syntax::join(pat.span, exps[i].span))) {
      report_mismatch(pat.type, exps[i].type, result_span(plain[i].exp), Site::Binding, pat.span);
    }
    elab_binding(pat, exps[i], variables, start);
  }
  type_variables_.resize(outer_variables);
  --value_depth_;
}

void Checker::elab(const syntax::dec::Expression& dec, Span span) {
  const Time start = enter_value_dec(dec.variables);
  const TypedExp exp = elab_exp(dec.exp);
  pat_mark_ = scope_.mark();
  const TypedPat it = bind_variable({builtins_.it, kNone<syntax::PathId>, span});
  types_.unify(it.type, exp.type, span);
  elab_binding(it, exp, pat_mark_, start);
  type_variables_.clear();
  --value_depth_;
}

// Rule 25. The pattern's variables are those in scope from `variables` on.
void Checker::elab_binding(const TypedPat& pat, const TypedExp& exp, Mark variables, Time start) {
  if (mode_.warns && !is_plainly_irrefutable(program_, {&pat.id, 1})) {
    const MatchRow row{program_.arena.copy(std::array{pat.id}), pat.span};
    check_match_later(MatchKind::Bind, pat.span, {&row, 1});
  }
  const core::DecId dec = emit({core::dec::Val{{}, pat.id, exp.id}});
  if (exp.form == Form::Expansive) {
    restrict_binding(exp, variables, start);
  } else {
    generalise(dec, {&pat.type, 1}, variables, start);
  }
}

// The value restriction.
void Checker::restrict_binding(const TypedExp& exp, Mark variables, Time start) {
  for (Mark place = variables; place < scope_.mark(); ++place) {
    Value& value = envs_.values[ValueId{scope_[place].id}];
    for (const Ty part : types_.parts({&value.scheme.body, 1}, start)) {
      const TyNode& node = types_[part];
      value.is_restricted |= node.kind == TyKind::Unknown && node.classes == 0;
      if (node.kind != TyKind::Rigid) continue;
      const Symbol variable{node.first};
      report(
          {.code = Code::ValueRestriction,
           .message = quoted(value.declared) + " cannot be polymorphic in " +
                      (variable == kNone<Symbol> ? "its type variable" : quote(text(variable))),
           .primary = {exp.span, "this must be run to get its value"},
           .hint =
               "only a value can be polymorphic: if this is a function, write `fun f x = ... x`"});
      value.scheme.body = TypeGraph::error();
      break;
    }
    const Symbol name = symbol_of(scope_[place].key);
    if (value.is_restricted && value_depth_ == 1 && mode_.warns && name != builtins_.it) {
      context_.undetermined.push_back(
          {{name, kNone<syntax::PathId>, value.declared}, value.scheme.body});
    }
  }
}

// Each variable takes all of its declaration's parameters, as Core wants.
void Checker::generalise(core::DecId dec, Tys types, Mark variables, Time start) {
  const Tys parameters = types_.generalise(types, start);
  if (parameters.empty()) return;
  SmallVector<core::VarId> bound;
  for (Mark place = variables; place < scope_.mark(); ++place) {
    Value& value = envs_.values[ValueId{scope_[place].id}];
    value.scheme.parameters = value.arguments = parameters;
    bound.push_back(core::VarId{value.id});
  }
  if (mode_.makes_code) context_.core_types.quantify(dec, bound, parameters);
}

// Rule 26.
void Checker::elab_recursive(Items<syntax::ValBind> bindings, Mark dec_mark, Time start) {
  const Mark variables = scope_.mark();
  SmallVector<core::dec::Function> functions;
  SmallVector<Ty> types;
  for (const syntax::ValBind& binding : bindings) {
    types.push_back(types_.unknown());
    core::dec::Function function{kNone<core::VarId>};
    bind_recursive(binding.pat, function, types.back(), dec_mark);
    if (function.var == kNone<core::VarId>)
      function.var = program_.vars.add({builtins_.it, provisional(types.back())});
    functions.push_back(function);
  }
  for (std::size_t i = 0; i < bindings.size(); ++i) {
    const syntax::Exp* bare = &tree_.exps[bindings[i].exp];
    while (true) {
      const auto* paren = std::get_if<syntax::exp::Paren>(&bare->node);
      const auto* typed = std::get_if<syntax::exp::Typed>(&bare->node);
      if (paren == nullptr && typed == nullptr) break;
      bare = &tree_.exps[paren != nullptr ? paren->inner : typed->inner];
    }
    const TypedExp exp = elab_exp(bindings[i].exp);
    functions[i].fn = exp.id;
    if (std::holds_alternative<syntax::exp::Fn>(bare->node)) {
      expect(types[i], exp.type, exp.span, Site::Recursion, tree_.pats[bindings[i].pat].span);
    } else {
      report({.code = Code::BadRecursion,
              .message = "`val rec` can only define a function",
              .primary = {exp.span, "this must be written with `fn`"}});
    }
  }
  generalise(emit({core::dec::Rec{{}, keep_code(functions)}}), types, variables, start);
}

// Only variables, wildcards and annotations can match a function. All the variables name one Var.
void Checker::bind_recursive(syntax::PatId id, core::dec::Function& function, Ty type,
                             Mark dec_mark) {
  const syntax::Pat& pat = tree_.pats[id];
  const auto* ident = std::get_if<syntax::Ident>(&pat.node);
  if (ident != nullptr && !ident->name.is_long()) {
    if (infix_status(*ident) != kNone<Fixity>) report_missing_operand(pat.span, true);
    bind_function(ident->name, function, type, dec_mark);
  } else if (const auto* paren = std::get_if<syntax::pat::Paren>(&pat.node)) {
    bind_recursive(paren->inner, function, type, dec_mark);
  } else if (const auto* typed = std::get_if<syntax::pat::Typed>(&pat.node)) {
    bind_recursive(typed->inner, function, type, dec_mark);
    expect(elab_type(typed->type), type, pat.span, Site::Annotation, tree_.types[typed->type].span);
  } else if (const auto* layered = std::get_if<syntax::pat::Layered>(&pat.node)) {
    bind_recursive(layered->variable, function, type, dec_mark);
    bind_recursive(layered->inner, function, type, dec_mark);
  } else if (!std::holds_alternative<syntax::pat::Wildcard>(pat.node)) {
    report({.code = Code::BadRecursion,
            .message = "`val rec` can only define a function",
            .primary = {pat.span, "this pattern cannot match one"}});
    elab_whole_pat(id, dec_mark);
  }
}

void Checker::bind_function(const Name& name, core::dec::Function& function, Ty type,
                            Mark dec_mark) {
  check_bindable(name, Status::Variable);
  if (function.var == kNone<core::VarId>)
    function.var = program_.vars.add({name.symbol, provisional(type)});
  const ValueId id =
      envs_.values.add({.scheme = {{}, type}, .declared = name.span, .id = index_of(function.var)});
  bind_once(name, make_entry(name.symbol, id), dec_mark);
  if (!records(name.span)) return;
  record(name.span, id);
  record(name.span, type);
}

}  // namespace simile::elab
