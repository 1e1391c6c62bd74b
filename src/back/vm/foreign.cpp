#include "back/vm/foreign.h"

#include <algorithm>

#include "runtime/control/failure.h"
#include "runtime/control/imports.h"
#include "support/small_vector.h"

namespace simile::vm {
namespace {

using bytecode::Parameter;
using bytecode::Type;

// An integer is passed as its whole slot, since C may take a `bool` as an `int`.
ffi_type* ffi_type_of(Type type) {
  switch (type) {
    case Type::Void: return &ffi_type_void;
    case Type::F32: return &ffi_type_float;
    case Type::F64: return &ffi_type_double;
    case Type::W8:
    case Type::W16:
    case Type::W32:
    case Type::W64:
    case Type::Ptr: break;
  }
  return &ffi_type_uint64;
}

void* find_function(const std::string& symbol) {
  void* const address = runtime::resolve_import(symbol.c_str());
  if (address == nullptr) runtime::fail("cannot find the C function `%s`", symbol.c_str());
  return address;
}

}  // namespace

Foreign::Foreign(const bytecode::Import& import) : result_mask(bytecode::mask_of(import.result)) {
  const bool is_direct = import.symbol != bytecode::Import::kIndirect;
  if (is_direct) address = find_function(import.symbol);
  const auto params = std::span(import.params).subspan(is_direct ? 0 : 1);
  const auto is_word = [](Parameter param) { return !is_real(param.type); };
  const auto is_double = [](Parameter param) { return param.type == Type::F64; };
  if (is_direct && params.size() <= kMaxWords && std::ranges::all_of(params, is_word) &&
      !is_real(import.result)) {
    opcode = Opcode::CallWords;
  } else if (is_direct && params.size() <= kMaxReals && std::ranges::all_of(params, is_double) &&
             import.result == Type::F64) {
    opcode = Opcode::CallReals;
  } else {
    for (const Parameter param : params) types.push_back(ffi_type_of(param.type));
    ffi_prep_cif(&interface, FFI_DEFAULT_ABI, types.size(), ffi_type_of(import.result),
                 types.data());
  }
}

// On a little-endian host, a narrow value lies at the start of its slot.
Word call_with_ffi(const Foreign& callee, Word* frame) {
  void* const address =
      callee.address != nullptr ? callee.address : reinterpret_cast<void*>(*--frame);
  SmallVector<void*, 16> arguments;
  for (std::uint32_t i = 0; i < callee.types.size(); ++i) arguments.push_back(frame + nth_slot(i));
  Word result = 0;
  ffi_call(&callee.interface, FFI_FN(address), &result, arguments.data());
  return result & callee.result_mask;
}

}  // namespace simile::vm
