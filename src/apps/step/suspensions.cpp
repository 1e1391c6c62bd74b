#include "apps/step/suspensions.h"

namespace simile::step {

HiddenCall hidden_call(const Code& code, core::ExpId exp) {
  const auto* apply = exp == kNone<core::ExpId> ? nullptr : code.find<core::exp::Apply>(exp);
  const auto* use = apply == nullptr ? nullptr : code.find<core::exp::Variable>(apply->function);
  if (use == nullptr || code[apply->function].span.begin != code[apply->function].span.end)
    return HiddenCall::None;
  const std::string_view name = code.subject.symbols.text(code.program.vars[use->var].name);
  if (name == "delay") return HiddenCall::Delay;
  if (name == "ready") return HiddenCall::Ready;
  return name == "undefined" ? HiddenCall::Undefined : HiddenCall::None;
}

bool is_suspension(const Code& code, core::TyNameId type) {
  const core::Types& types = code.program.types;
  const core::ConId first = types.names[type].constructors[0];
  return code.is_private(type) && code.subject.symbols.text(types.constructors[first].name) == "$";
}

bool is_of_lazy_datatype(const core::Program& program, const Symbols& symbols, core::ConId con) {
  const core::TyNameId type = program.types.constructors[con].datatype;
  return symbols.text(program.types.names[type].name).ends_with('!');
}

core::ConId forced_constructor(const core::Program& program, const Value& cell) {
  const core::Con& present = program.types.constructors[core::ConId{cell.fields()[0].id}];
  return program.types.names[present.datatype].constructors[0];
}

bool is_forced(const core::Program& program, const Value& cell) {
  return cell.fields()[0].id == index_of(forced_constructor(program, cell));
}

core::ExpId suspended_code(const Code& code, const Value& cell) {
  const Value& function = held_in(cell);
  if (!function.is(Value::Kind::Function) || !code.is_visible(function.exp()))
    return kNone<core::ExpId>;
  const auto* fn = code.find<core::exp::Fn>(function.exp());
  const bool takes_unit =
      fn != nullptr && fn->rules[0].pats.size() == 1 &&
      std::holds_alternative<core::pat::Record>(code.program.pats[fn->rules[0].pats[0]].node);
  return takes_unit ? fn->rules[0].body : kNone<core::ExpId>;
}

}  // namespace simile::step
