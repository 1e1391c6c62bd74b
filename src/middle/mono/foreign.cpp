#include "middle/mono/foreign.h"

#include <algorithm>
#include <array>
#include <string>

#include "abi/export.h"
#include "abi/object.h"
#include "middle/mono/integers.h"
#include "middle/ssa/c_signature.h"
#include "support/limit_error.h"

namespace simile::mono {
namespace {

using core::TyNameKind;

constexpr std::size_t kMaxCArguments = 64;
// These are called often and do little, and a pure call is the quicker kind.
constexpr std::array<std::string_view, 3> kPureImports{"simile_buffer_append", "simile_find_byte",
                                                       "simile_is_stack"};

// Whether C is given the address of the object's contents.
bool has_contents(const Types& types, Type type) {
  return types.is(type, TyNameKind::Array) || types.is(type, TyNameKind::Vector) ||
         types.is(type, TyNameKind::Ref);
}

Rep rep_in_c(Types& types, Type type) {
  if (types.is_bool(type)) return Rep::W32;
  const Few<Rep>& leaves = types.representation(type).leaves;
  if (leaves.size() == 0) return Rep::Void;
  return leaves[0] == Rep::Ptr ? Rep::W64 : leaves[0];
}

std::vector<Type> c_parameters(const Types& types, Type argument) {
  if (!types.is_record(argument)) return {argument};
  std::vector<Type> parameters;
  for (std::size_t i = 0; i < types.operand_count(argument); ++i) {
    parameters.push_back(types.operand(argument, i));
  }
  return parameters;
}

Value from_c(Emitter& emitter, Value value, Type type) {
  if (emitter.types.is_bool(type)) return from_c_bool(emitter, value);
  const ssa::Type leaf = emitter.types.leaves(type)[0];
  if (has_contents(emitter.types, type))
    return emitter.call_runtime("simile_object_with", leaf, {value}, /*is_pure=*/true);
  return leaf.is_pointer() ? pointer_from_bits(emitter, value, leaf) : value;
}

}  // namespace

Value from_c_bool(Emitter& emitter, Value value) {
  ssa::Builder& code = emitter.code();
  return code.negation(code.test(Op::Equal, value, emitter.number(Rep::W32, 0)));
}

Value to_c_bool(Emitter& emitter, Value truth) {
  return emitter.code().emit(Op::Resize, Rep::W32, {truth});
}

Value pointer_from_bits(Emitter& emitter, Value bits, ssa::Type pointer) {
  return emitter.code().cast(emitter.code().emit(Op::Bitcast, Rep::Ptr, {bits}), pointer);
}

// The import `*` takes an address and then a function's whole argument.
Leaves call_import(Emitter& emitter, ImportCheck check, std::string_view name, Type type,
                   std::span<const Value> fields) {
  Types& types = emitter.types;
  ssa::Builder& code = emitter.code();
  Type from = types.operand(type, 0);
  const Type to = types.operand(type, 1);
  Values arguments;
  Values inner_fields;
  if (name == ssa::Import::kIndirect) {
    arguments.push_back(fields[0]);
    from = types.operand(from, 1);
    fields = fields.subspan(1);
    if (types.is_record(from)) {
      emitter.spread(Leaves(fields), from, inner_fields);
      fields = inner_fields;
    }
  }
  const Span here{code.position, code.position + 1};
  const auto refuse = [&] {
    throw LimitError(here, "the type of `" + std::string(name) + "` has no counterpart in C");
  };
  ssa::Import import{.name = name, .is_pure = std::ranges::count(kPureImports, name) > 0};
  const std::vector<Type> params = c_parameters(types, from);
  for (std::size_t i = 0; i < params.size(); ++i) {
    const Type param = params[i];
    if (types.leaves(param).size() != 1 || arguments.size() == kMaxCArguments) refuse();
    Value argument = fields[i];
    if (has_contents(types, param)) {
      import.payload_arguments |= std::uint64_t{1} << arguments.size();
    } else if (types.is(param, TyNameKind::Int) && types.name(param).bits < 32) {
      argument = Integers(emitter, param).widen(argument, true);
    }
    arguments.push_back(argument);
  }
  const Few<ssa::Type>& results = types.leaves(to);
  if (results.size() > 1) refuse();
  const bool is_converted = types.is_bool(to) || has_contents(types, to);
  const ssa::Type returned = is_converted || results.size() == 0 ? rep_in_c(types, to) : results[0];
  std::string signature(1, ssa::c_letter_of(returned.rep()));
  for (const Value argument : arguments) signature += ssa::c_letter_of(code.rep_of(argument));
  check(name, signature, here);
  const Value result = code.emit(
      {.op = Op::CallC, .type = returned, .ref = index_of(emitter.program.intern(import))},
      arguments);
  if (is_converted) return from_c(emitter, result, to);
  return returned == Rep::Void ? Leaves() : Leaves(result);
}

void declare_export(Emitter& emitter, std::string_view name, Type type, Span where,
                    std::vector<std::string>& declared) {
  if (!abi::is_c_name(name))
    throw ForeignError(where, "cannot export `" + std::string(name) + "`: that is no name in C");
  Types& types = emitter.types;
  std::string symbol(abi::kExportPrefix);
  const auto spell = [&](Type part) { symbol += ssa::c_letter_of(rep_in_c(types, part)); };
  if (!types.is_record(type)) {
    const Type function = types.operand(type, 0);
    spell(types.operand(function, 1));
    for (const Type parameter : c_parameters(types, types.operand(function, 0))) spell(parameter);
  }
  symbol.append("_").append(name);
  const auto earlier = std::ranges::find(declared, name, [](std::string_view other) {
    return other.substr(other.find('_', abi::kExportPrefix.size()) + 1);
  });
  if (earlier == declared.end()) {
    declared.push_back(symbol);
  } else if (*earlier != symbol) {
    throw ForeignError(where, '`' + std::string(name) + "` is exported at two different types");
  }
  emitter.call_runtime(symbol, Rep::Void, {});
}

Leaves read_arguments(Emitter& emitter, Value slots, Type argument) {
  Types& types = emitter.types;
  Values fields;
  for (const Type parameter : c_parameters(types, argument)) {
    const Value offset = emitter.number(Rep::W64, fields.size() * sizeof(abi::Word));
    const Value passed = emitter.code().emit(Op::Peek, rep_in_c(types, parameter), {slots, offset});
    fields.push_back(from_c(emitter, passed, parameter));
  }
  return types.is_record(argument) ? emitter.assemble(argument, fields) : Leaves(fields);
}

void write_result(Emitter& emitter, Value slots, Value result, Type type) {
  ssa::Builder& code = emitter.code();
  if (emitter.types.is_bool(type)) {
    result = to_c_bool(emitter, result);
  } else if (has_contents(emitter.types, type)) {
    result = emitter.call_runtime("simile_contents_of", Rep::W64, {result}, /*is_pure=*/true);
  } else if (code.rep_of(result) == Rep::Ptr) {
    result = code.emit(Op::Bitcast, Rep::W64, {result});
  }
  code.emit(Op::Poke, Rep::Void, {slots, emitter.number(Rep::W64, 0), result});
}

}  // namespace simile::mono
