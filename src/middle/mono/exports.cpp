// The values that pass through an exported function (abi/export.h).
#include <string>

#include "abi/export.h"
#include "abi/object.h"
#include "middle/mono/emitter.h"
#include "middle/ssa/c_signature.h"

namespace simile::mono {

using core::TyNameKind;

bool Emitter::has_contents(Type type) {
  return types.is(type, TyNameKind::Array) || types.is(type, TyNameKind::Vector) ||
         types.is(type, TyNameKind::Ref);
}

Rep Emitter::rep_in_c(Type type) {
  if (is_bool(type)) return Rep::W32;
  const Few<Rep>& leaves = types.representation(type).leaves;
  if (leaves.size() == 0) return Rep::Void;
  return leaves[0] == Rep::Ptr ? Rep::W64 : leaves[0];
}

std::vector<Type> Emitter::c_parameters(Type argument) {
  if (!types.is_record(argument)) return {argument};
  std::vector<Type> parameters;
  for (std::size_t i = 0; i < types.operand_count(argument); ++i) {
    parameters.push_back(types.operand(argument, i));
  }
  return parameters;
}

Value Emitter::from_bits(Value bits, ssa::Type pointer) {
  return code().cast(code().emit(Op::Bitcast, Rep::Ptr, {bits}), pointer);
}

Value Emitter::from_c(Value value, Type type) {
  if (is_bool(type)) return from_c_bool(value);
  const ssa::Type leaf = types.leaves(type)[0];
  if (has_contents(type)) return call_runtime("simile_object_with", leaf, {value}, true);
  return leaf.is_pointer() ? from_bits(value, leaf) : value;
}

// The type is that of the `_export`, or the pair of functions that `_symbol alloc` gives.
void Emitter::declare_export(std::string_view name, Type type) {
  std::string symbol(abi::kExportPrefix);
  const auto spell = [&](Type part) { symbol += ssa::c_letter_of(rep_in_c(part)); };
  if (!types.is_record(type)) {
    const Type function = types.operand(type, 0);
    spell(types.operand(function, 1));
    for (const Type parameter : c_parameters(types.operand(function, 0))) spell(parameter);
  }
  call_runtime(symbol.append("_").append(name), Rep::Void, {});
}

Leaves Emitter::read_arguments(Value slots, Type argument) {
  Values fields;
  for (const Type parameter : c_parameters(argument)) {
    const Value offset = number(Rep::W64, fields.size() * sizeof(abi::Word));
    fields.push_back(
        from_c(code().emit(Op::Peek, rep_in_c(parameter), {slots, offset}), parameter));
  }
  return types.is_record(argument) ? assemble(argument, fields) : Leaves(fields);
}

void Emitter::write_result(Value slots, Value result, Type type) {
  if (is_bool(type)) {
    result = code().emit(Op::Resize, Rep::W32, {result});
  } else if (has_contents(type)) {
    result = call_runtime("simile_contents_of", Rep::W64, {result}, /*is_pure=*/true);
  } else if (code().rep_of(result) == Rep::Ptr) {
    result = code().emit(Op::Bitcast, Rep::W64, {result});
  }
  code().emit(Op::Poke, Rep::Void, {slots, number(Rep::W64, 0), result});
}

}  // namespace simile::mono
