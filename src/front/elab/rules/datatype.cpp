// Declarations of types and datatypes (Definition rules 16 to 19 and 27 to 29).
#include "front/elab/rules/datatype.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "front/elab/rules/dec.h"
#include "front/elab/rules/lazy.h"
#include "front/elab/rules/type.h"
#include "front/syntax/lexer.h"

namespace simile::elab {
namespace {

struct Datatype {
  const syntax::DatatypeBind* binding;
  TyNameId name;
  TyStrId id;
  Tys parameters;
  std::vector<Ty> arguments;  // Each constructor's argument type, or kNone.
};

// The user's `type count = int` is worth keeping for messages. The library's `Int.int` is not, and
// nor is a binding such as `type t = A.t`, which only passes a name on.
TypeFn abbreviation(RuleContext& cx, const syntax::TypeBind& binding) {
  const TypeFn function = elab_type_function(cx, binding);
  const bool is_synonym = function.is_name() && is_users(binding.name.span.begin) &&
                          cx.types.core_name(function.name).name != binding.name.symbol;
  return is_synonym ? cx.types.synonym(function.name) : function;
}

void elab_abbreviations(RuleContext& cx, Items<syntax::TypeBind> bindings, BindingGroup group,
                        bool is_withtype) {
  SmallVector<Entry> entries;
  for (const syntax::TypeBind& binding : bindings) {
    const TyStr type{abbreviation(cx, binding), {}, binding.name.span};
    entries.push_back(make_entry(binding.name.symbol, cx.envs.types.add(type)));
    if (is_withtype) cx.type_scope.add_withtype(entries.back());
  }
  cx.type_scope.end_withtype();
  for (std::size_t i = 0; i < bindings.size(); ++i)
    bind_once(cx, bindings[i].name, entries[i], group);
}

// Rule 29.
void elab_constructors(RuleContext& cx, Datatype& datatype) {
  const std::size_t outer = cx.type_scope.mark();
  datatype.parameters = bind_type_parameters(cx, datatype.binding->parameters);
  for (const syntax::ConBind& constructor : datatype.binding->constructors) {
    const bool is_nullary = constructor.argument == kNone<syntax::TyId>;
    datatype.arguments.push_back(is_nullary ? kNone<Ty> : elab_type(cx, constructor.argument));
  }
  cx.type_scope.pop_to(outer);
}

void decide_equality(RuleContext& cx, std::span<const Datatype> datatypes, Time start,
                     BindingGroup group) {
  SmallVector<TyNameId> names;
  for (const Datatype& datatype : datatypes) {
    SmallVector<Ty> contents;
    for (const Ty argument : datatype.arguments) {
      if (argument == kNone<Ty>) continue;
      contents.push_back(group.is_signature ? cx.types.realise(cx.types.new_walk(0), argument)
                                            : argument);
    }
    cx.types[datatype.name].contents = cx.envs.arena.copy(contents);
    names.push_back(datatype.name);
  }
  cx.types.maximise_equality(names, start);
}

// In Core, the datatypes take the enclosing type variables that they mention as more parameters.
void capture_type_variables(RuleContext& cx, std::span<const Datatype> datatypes, Time start) {
  std::vector<Ty> arguments;
  for (const Datatype& datatype : datatypes) {
    std::ranges::copy(cx.types[datatype.name].contents, std::back_inserter(arguments));
  }
  std::vector<Ty> captured;
  for (const Ty part : cx.types.parts(arguments, 0)) {
    if (cx.types.kind(part) == TyKind::Rigid && cx.types[part].time < start)
      captured.push_back(part);
    if (cx.types.kind(part) != TyKind::Named) continue;
    std::ranges::copy(cx.types[cx.types.name_of(part)].captured, std::back_inserter(captured));
  }
  std::ranges::sort(captured);
  captured.erase(std::unique(captured.begin(), captured.end()), captured.end());
  for (const Datatype& datatype : datatypes)
    cx.types[datatype.name].captured = cx.envs.arena.copy(captured);
}

// The library's `datatype 'a susp = $ of ...` says how a suspension is held. Wherever that datatype
// is replicated, its constructor has the type that programs know instead.
void disguise_suspension(RuleContext& cx, const Datatype& datatype, Ty result, Entry& constructor) {
  Value value = cx.envs.values[ValueId{constructor.id}];
  value.scheme.body = cx.types.arrow(datatype.parameters[0], result);
  value.target = Value::Target::Suspension;
  constructor.id = index_of(cx.envs.values.add(value));
}

// Binds `t` to `t! susp`.
void bind_lazy_type(RuleContext& cx, const syntax::DatatypeBind& binding, TyNameId contents,
                    BindingGroup group) {
  const Tys parameters = cx.types.new_parameters(binding.parameters.size());
  const Ty type = suspension_type(cx, cx.types.named(contents, parameters));
  const TyStrId id = cx.envs.types.add(
      {{.keeps_alias = true, .scheme = {parameters, type}}, {}, binding.name.span});
  bind_once(cx, binding.name, make_entry(binding.name.symbol, id), group);
}

void bind_constructors(RuleContext& cx, const Datatype& datatype, BindingGroup group) {
  cx.shared.core_types.set_parameters(datatype.name, datatype.parameters);
  const bool is_lazy = datatype.binding->is_lazy;
  const Ty plain = cx.types.named(datatype.name, datatype.parameters);
  const Ty result = is_lazy ? suspension_type(cx, plain) : plain;
  SmallVector<Entry> entries;
  for (const syntax::ConBind& constructor : datatype.binding->constructors) {
    const Name& name = constructor.name;
    const Ty argument = datatype.arguments[entries.size()];
    const bool is_nullary = argument == kNone<Ty>;
    // Where no code is made, Core's constructors serve only to check matches.
    const Ty in_core =
        is_nullary || (cx.mode.makes_code && !group.is_signature) ? argument : cx.builtins.unit;
    const Value value{
        .scheme = {datatype.parameters, is_nullary ? result : cx.types.arrow(argument, result)},
        .declared = name.span,
        .id = index_of(cx.shared.core_types.add_constructor(name.symbol, datatype.name, in_core)),
        .target = is_lazy ? Value::Target::Lazy : Value::Target::Constructor,
        .status = Status::Constructor};
    check_bindable(cx, name, Status::Constructor);
    entries.push_back(make_entry(name.symbol, cx.envs.values.add(value)));
    bind_once(cx, name, entries.back(), group);
    if (cx.mode.is_library && cx.text(name.symbol) == "$")
      disguise_suspension(cx, datatype, result, entries.back());
  }
  cx.envs.types[datatype.id].constructors = cx.envs.arena.copy(entries);
}

}  // namespace

void elab_datatypes(RuleContext& cx, const syntax::Datatypes& dec, BindingGroup group) {
  const Time start = cx.types.tick();
  std::vector<Datatype> datatypes;
  for (const syntax::DatatypeBind& binding : dec.bindings) {
    const Symbol symbol =
        binding.is_lazy ? cx.shared.symbols.intern(std::string(cx.text(binding.name.symbol)) + '!')
                        : binding.name.symbol;
    const TyNameId name =
        cx.type_names.make(symbol, {.arity = static_cast<std::uint32_t>(binding.parameters.size()),
                                    .is_specified = group.is_signature,
                                    .is_datatype = true,
                                    .declared = binding.name.span});
    const TyStrId id = cx.envs.types.add({{name}, {}, binding.name.span});
    bind_once(cx, binding.name, make_entry(symbol, id), group);
    if (binding.is_lazy) bind_lazy_type(cx, binding, name, group);
    datatypes.push_back({&binding, name, id});
  }
  if (group.is_signature && !dec.withtypes.empty() && !cx.tree.language.signature_withtype) {
    cx.report(syntax::disabled_extension("`withtype` specifications", dec.withtypes[0].name.span));
  }
  elab_abbreviations(cx, dec.withtypes, group, true);
  for (Datatype& datatype : datatypes) elab_constructors(cx, datatype);
  decide_equality(cx, datatypes, start, group);
  if (cx.type_scope.has_variables()) capture_type_variables(cx, datatypes, start);
  for (const Datatype& datatype : datatypes) bind_constructors(cx, datatype, group);
}

void elab_replication(RuleContext& cx, const syntax::Replication& dec, BindingGroup group) {
  const TyStrId original = lookup_type(cx, dec.original);
  TyStr type = cx.envs.types[original];
  type.declared = dec.name.span;
  bind_once(cx, dec.name, make_entry(dec.name.symbol, cx.envs.types.add(type)), group);
  for (const Entry& constructor : type.constructors) bind_once(cx, dec.name, constructor, group);
  if (original == cx.builtins.unknown_type) cx.scope.open(cx.builtins.unknown_env);
}

// Rule 16.
void elab_dec(RuleContext& cx, const syntax::dec::Type& dec) {
  elab_abbreviations(cx, dec.bindings, {cx.scope.mark()}, false);
}

void elab_dec(RuleContext& cx, const syntax::Datatypes& dec) {
  elab_datatypes(cx, dec, {cx.scope.mark()});
}

void elab_dec(RuleContext& cx, const syntax::Replication& dec) {
  elab_replication(cx, dec, {cx.scope.mark()});
}

// Rule 19.
void elab_dec(RuleContext& cx, const syntax::dec::Abstype& dec) {
  const Mark mark = cx.scope.mark();
  const Time start = cx.types.tick();
  elab_dec(cx, dec.datatypes);
  const std::vector<Entry> declared = cx.scope.visible_since(mark);
  const Mark body_mark = cx.scope.mark();
  elab_decs(cx, dec.body);
  const std::vector<Entry> body = cx.scope.visible_since(body_mark);
  cx.scope.pop_to(mark);
  for (const Entry& entry : declared) {
    if (space_of(entry.key) != Space::Type) continue;
    TyStr type = cx.envs.types[TyStrId{entry.id}];
    if (!std::exchange(type.constructors, {}).empty()) {
      TypeName& name = cx.types[type.function.name];
      name.is_abstype = true;
      name.contents = {};
      name.had_equality = std::exchange(name.equality, Equality::Never) != Equality::Never;
    }
    cx.scope.bind({entry.key, index_of(cx.envs.types.add(type))});
  }
  for (const Entry& entry : body) {
    cx.scope.bind(entry);
    if (space_of(entry.key) != Space::Value) continue;
    cx.types.admit_abstypes(cx.envs.values[ValueId{entry.id}].scheme.parameters, start);
  }
}

}  // namespace simile::elab
