#include "front/elab/rules/closure.h"

#include "front/elab/rules/type.h"

namespace simile::elab {

ValueDec::ValueDec(RuleContext& cx, const syntax::TypeVariables& variables)
    : cx_(cx), outer_variables_(cx.type_scope.mark()), start_(cx.types.tick()) {
  ++cx.nesting.value_decs;
  for (const Name& name : variables.declared) {
    if (cx.type_scope.find_variable(name.symbol) == kNone<Ty>) continue;
    cx.report({.code = Code::TypeVariableScope,
               .message = cx.quoted(name.span) + " is already bound by an enclosing declaration",
               .primary = {name.span},
               .hint = "choose another name, or leave it out to mean the outer one"});
  }
  bind_type_parameters(cx, variables.declared);
  for (const Name& name : variables.unguarded) {
    if (cx.type_scope.find_variable(name.symbol) == kNone<Ty>)
      cx.type_scope.bind_variable(name.symbol);
  }
}

ValueDec::~ValueDec() {
  cx_.type_scope.pop_to(outer_variables_);
  --cx_.nesting.value_decs;
}

void generalise(RuleContext& cx, core::DecId dec, Tys types, Mark variables, Time start) {
  const Tys parameters = cx.types.generalise(types, start);
  if (parameters.empty()) return;
  SmallVector<core::VarId> bound;
  for (Mark place = variables; place < cx.scope.mark(); ++place) {
    Value& value = cx.envs.values[ValueId{cx.scope[place].id}];
    value.scheme.parameters = value.arguments = parameters;
    bound.push_back(core::VarId{value.id});
  }
  if (cx.mode.makes_code) cx.shared.core_types.quantify(dec, bound, parameters);
}

void restrict_binding(RuleContext& cx, const TypedExp& exp, Mark variables, Time start) {
  for (Mark place = variables; place < cx.scope.mark(); ++place) {
    Value& value = cx.envs.values[ValueId{cx.scope[place].id}];
    for (const Ty part : cx.types.parts({&value.scheme.body, 1}, start)) {
      const TyNode& node = cx.types[part];
      value.is_restricted |= node.kind == TyKind::Unknown && node.classes == 0;
      if (node.kind != TyKind::Rigid) continue;
      const Symbol variable{node.first};
      cx.report(
          {.code = Code::ValueRestriction,
           .message = cx.quoted(value.declared) + " cannot be polymorphic in " +
                      (variable == kNone<Symbol> ? "its type variable" : quote(cx.text(variable))),
           .primary = {exp.span, "this must be run to get its value"},
           .hint =
               "only a value can be polymorphic: if this is a function, write `fun f x = ... x`"});
      value.scheme.body = TypeGraph::error();
      break;
    }
    const Symbol name = symbol_of(cx.scope[place].key);
    if (value.is_restricted && cx.nesting.value_decs == 1 && cx.mode.warns &&
        name != cx.builtins.it) {
      cx.shared.undetermined.push_back(
          {{name, kNone<syntax::PathId>, value.declared}, value.scheme.body});
    }
  }
}

void bind_function(RuleContext& cx, const Name& name, core::dec::Function& function, Ty type,
                   Mark dec_mark) {
  check_bindable(cx, name, Status::Variable);
  if (function.var == kNone<core::VarId>) function.var = cx.code.variable(name.symbol, type);
  const ValueId id = cx.envs.values.add(
      {.scheme = {{}, type}, .declared = name.span, .id = index_of(function.var)});
  check_not_constructor(cx, name);
  bind_once(cx, name, make_entry(name.symbol, id), {dec_mark});
  cx.recorder.type(name.span, type);
}

}  // namespace simile::elab
