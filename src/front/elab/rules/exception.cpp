// Declarations of exceptions (Definition rules 20, 30 and 31).
#include "front/elab/rules/datatype.h"
#include "front/elab/rules/dec.h"
#include "front/elab/rules/type.h"

namespace simile::elab {
namespace {

// Rule 31: `exception name = original`.
ValueId rename_exception(RuleContext& cx, const syntax::ExceptionBind& binding) {
  const auto original = lookup<ValueId>(cx, binding.original);
  const bool is_exception =
      original != kNone<ValueId> && cx.envs.values[original].status == Status::Exception;
  if (original != kNone<ValueId> && original != cx.builtins.unknown_value && !is_exception) {
    cx.report({.code = Code::Unbound,
               .message = cx.quoted(binding.original.span) + " is not an exception constructor",
               .primary = {binding.original.span}});
  }
  Value value =
      cx.envs
          .values[is_exception ? original : new_exception(cx, binding.name, kNone<syntax::TyId>)];
  if (!is_exception) value.scheme.body = TypeGraph::error();
  value.declared = binding.name.span;
  return cx.envs.values.add(value);
}

}  // namespace

ValueId new_exception(RuleContext& cx, const Name& name, syntax::TyId argument) {
  const std::size_t outer = cx.type_scope.mark();
  const Ty type = argument == kNone<syntax::TyId>
                      ? cx.builtins.exn
                      : cx.types.arrow(elab_type(cx, argument), cx.builtins.exn);
  cx.type_scope.pop_to(outer);
  return cx.envs.values.add({.scheme = {{}, type},
                             .declared = name.span,
                             .id = index_of(cx.code.variable(name.symbol, type)),
                             .target = Value::Target::Exception,
                             .status = Status::Exception});
}

// Rules 20 and 30.
void elab_dec(RuleContext& cx, const syntax::dec::Exception& dec) {
  bind_together(cx, dec.bindings, [&](const syntax::ExceptionBind& binding) {
    check_bindable(cx, binding.name, Status::Exception);
    if (binding.original.symbol != kNone<Symbol>) return rename_exception(cx, binding);
    const ValueId id = new_exception(cx, binding.name, binding.argument);
    cx.code.declare({core::dec::Exception{core::VarId{cx.envs.values[id].id}}});
    return id;
  });
}

}  // namespace simile::elab
