// Declarations of types and exceptions (Definition rules 16 to 20 and 27 to 31), which also serve
// for the specifications of datatypes (rules 71, 72, 81 and 82).
#include <algorithm>

#include "front/elab/checker.h"
#include "front/syntax/lexer.h"

namespace simile::elab {

struct Checker::Datatype {
  const syntax::DatatypeBind* binding;
  TyNameId name;
  TyStrId id;
  Tys parameters;
  std::vector<Ty> arguments;  // Of each constructor, or kNone.
};

// Rule 16.
void Checker::elab(const syntax::dec::Type& dec, Span /*span*/) {
  elab_abbreviations(dec.bindings, scope_.mark(), false);
}

void Checker::elab_abbreviations(Items<syntax::TypeBind> bindings, Mark since, bool is_withtype) {
  SmallVector<Entry> entries;
  for (const syntax::TypeBind& binding : bindings) {
    const TyStr type{elab_type_function(binding), {}, binding.name.span};
    entries.push_back(make_entry(binding.name.symbol, envs_.types.add(type)));
    if (is_withtype) earlier_withtypes_.push_back(entries.back());
  }
  earlier_withtypes_.clear();
  for (std::size_t i = 0; i < bindings.size(); ++i) bind_once(bindings[i].name, entries[i], since);
}

// Rules 17 and 28.
void Checker::elab(const syntax::Datatypes& dec, Span /*span*/) {
  const Mark since = duplicates_since();
  const Time start = types_.tick();
  std::vector<Datatype> datatypes;
  for (const syntax::DatatypeBind& binding : dec.bindings) {
    const TyNameId name = new_type_name(
        binding.name.symbol, {.arity = static_cast<std::uint32_t>(binding.parameters.size()),
                              .equality = Equality::IfArguments,
                              .is_specified = in_signature(),
                              .is_datatype = true,
                              .declared = binding.name.span});
    const TyStrId id = envs_.types.add({{name}, {}, binding.name.span});
    bind_once(binding.name, make_entry(binding.name.symbol, id), since);
    datatypes.push_back({&binding, name, id});
  }
  if (in_signature() && !dec.withtypes.empty() && !tree_.language.signature_withtype) {
    report(syntax::disabled_extension("`withtype` specifications", dec.withtypes[0].name.span));
  }
  elab_abbreviations(dec.withtypes, since, true);
  for (Datatype& datatype : datatypes) elab_constructors(datatype);
  maximise_equality(datatypes, start);
  if (!type_variables_.empty()) capture_type_variables(datatypes, start);
  for (const Datatype& datatype : datatypes) bind_constructors(datatype, since);
}

// Rule 29.
void Checker::elab_constructors(Datatype& datatype) {
  const std::size_t outer = type_variables_.size();
  datatype.parameters = bind_type_parameters(datatype.binding->parameters);
  for (const syntax::ConBind& constructor : datatype.binding->constructors) {
    const bool is_nullary = constructor.argument == kNone<syntax::TyId>;
    datatype.arguments.push_back(is_nullary ? kNone<Ty> : elab_type(constructor.argument));
  }
  type_variables_.resize(outer);
}

// Definition §4.9: as many of the names as possible admit equality.
void Checker::maximise_equality(std::span<const Datatype> datatypes, Time start) {
  const auto admits = [&](Ty argument) {
    if (argument == kNone<Ty>) return true;
    if (in_signature()) argument = types_.realise(types_.new_walk(0), argument);
    return types_.admits_equality(argument, start);
  };
  for (bool changed = true; changed;) {
    changed = false;
    for (const Datatype& datatype : datatypes) {
      if (types_[datatype.name].equality == Equality::Never ||
          std::ranges::all_of(datatype.arguments, admits))
        continue;
      types_[datatype.name].equality = Equality::Never;
      changed = datatypes.size() > 1;
    }
  }
}

// In Core, the datatypes take the enclosing type variables that they mention as more parameters.
void Checker::capture_type_variables(std::span<const Datatype> datatypes, Time start) {
  std::vector<Ty> arguments;
  for (const Datatype& datatype : datatypes) {
    std::ranges::remove_copy(datatype.arguments, std::back_inserter(arguments), kNone<Ty>);
  }
  std::vector<Ty> captured;
  for (const Ty part : types_.parts(arguments, 0)) {
    if (types_.kind(part) == TyKind::Rigid && types_[part].time < start) captured.push_back(part);
    if (types_.kind(part) != TyKind::Named) continue;
    std::ranges::copy(types_[types_.name_of(part)].captured, std::back_inserter(captured));
  }
  std::ranges::sort(captured);
  captured.erase(std::unique(captured.begin(), captured.end()), captured.end());
  for (const Datatype& datatype : datatypes)
    types_[datatype.name].captured = envs_.arena.copy(captured);
}

void Checker::bind_constructors(const Datatype& datatype, Mark since) {
  context_.core_types.set_parameters(datatype.name, datatype.parameters);
  const Ty result = types_.named(datatype.name, datatype.parameters);
  SmallVector<Entry> entries;
  for (const syntax::ConBind& constructor : datatype.binding->constructors) {
    const Name& name = constructor.name;
    const Ty argument = datatype.arguments[entries.size()];
    const bool is_nullary = argument == kNone<Ty>;
    // Where no code is made, Core's constructors serve only to check matches.
    const Ty in_core =
        is_nullary || (mode_.makes_code && !in_signature()) ? argument : builtins_.unit;
    const Value value{
        .scheme = {datatype.parameters, is_nullary ? result : types_.arrow(argument, result)},
        .declared = name.span,
        .id = index_of(context_.core_types.add_constructor(name.symbol, datatype.name, in_core)),
        .target = Value::Target::Constructor,
        .status = Status::Constructor};
    check_bindable(name, Status::Constructor);
    entries.push_back(make_entry(name.symbol, envs_.values.add(value)));
    bind_once(name, entries.back(), since);
  }
  envs_.types[datatype.id].constructors = envs_.arena.copy(entries);
}

// Rule 18.
void Checker::elab(const syntax::Replication& dec, Span /*span*/) {
  const Mark since = duplicates_since();
  const TyStrId original = lookup_type(dec.original);
  TyStr type = envs_.types[original];
  type.declared = dec.name.span;
  bind_once(dec.name, make_entry(dec.name.symbol, envs_.types.add(type)), since);
  for (const Entry& constructor : type.constructors) bind_once(dec.name, constructor, since);
  if (original == builtins_.unknown_type) open(builtins_.unknown_env);
}

// Rule 19.
void Checker::elab(const syntax::dec::Abstype& dec, Span span) {
  const Mark mark = scope_.mark();
  const Time start = types_.tick();
  elab(dec.datatypes, span);
  const std::vector<Entry> declared = scope_.visible_since(mark);
  const Mark body_mark = scope_.mark();
  elab_decs(dec.body);
  const std::vector<Entry> body = scope_.visible_since(body_mark);
  scope_.pop_to(mark);
  for (const Entry& entry : declared) {
    if (space_of(entry.key) != Space::Type) continue;
    TyStr type = envs_.types[TyStrId{entry.id}];
    if (!std::exchange(type.constructors, {}).empty()) {
      TypeName& name = types_[type.function.name];
      name.is_abstype = true;
      name.had_equality = std::exchange(name.equality, Equality::Never) != Equality::Never;
    }
    scope_.bind({entry.key, index_of(envs_.types.add(type))});
  }
  for (const Entry& entry : body) {
    scope_.bind(entry);
    if (space_of(entry.key) != Space::Value) continue;
    types_.admit_abstypes(envs_.values[ValueId{entry.id}].scheme.parameters, start);
  }
}

// Rules 20, 30 and 31.
void Checker::elab(const syntax::dec::Exception& dec, Span /*span*/) {
  SmallVector<ValueId> ids;
  for (const syntax::ExceptionBind& binding : dec.bindings) {
    check_bindable(binding.name, Status::Exception);
    if (binding.original.symbol == kNone<Symbol>) {
      ids.push_back(new_exception(binding.name, binding.argument));
      emit({core::dec::Exception{core::VarId{envs_.values[ids.back()].id}}});
      continue;
    }
    const auto original = lookup<ValueId>(binding.original);
    const bool is_exception =
        original != kNone<ValueId> && envs_.values[original].status == Status::Exception;
    if (original != kNone<ValueId> && original != builtins_.unknown_value && !is_exception) {
      report({.code = Code::Unbound,
              .message = quoted(binding.original.span) + " is not an exception constructor",
              .primary = {binding.original.span}});
    }
    Value value =
        envs_.values[is_exception ? original : new_exception(binding.name, kNone<syntax::TyId>)];
    if (!is_exception) value.scheme.body = TypeGraph::error();
    value.declared = binding.name.span;
    ids.push_back(envs_.values.add(value));
  }
  const Mark mark = scope_.mark();
  for (std::size_t i = 0; i < ids.size(); ++i) {
    bind_once(dec.bindings[i].name, make_entry(dec.bindings[i].name.symbol, ids[i]), mark);
  }
}

ValueId Checker::new_exception(const Name& name, syntax::TyId argument) {
  const std::size_t outer = type_variables_.size();
  const Ty type = argument == kNone<syntax::TyId>
                      ? builtins_.exn
                      : types_.arrow(elab_type(argument), builtins_.exn);
  type_variables_.resize(outer);
  return envs_.values.add({.scheme = {{}, type},
                           .declared = name.span,
                           .id = index_of(program_.vars.add({name.symbol, provisional(type)})),
                           .target = Value::Target::Exception,
                           .status = Status::Exception});
}

}  // namespace simile::elab
