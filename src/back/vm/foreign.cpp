#include "back/vm/foreign.h"

#include <algorithm>
#include <map>
#include <string>

#include "back/bytecode/ssa_types.h"
#include "middle/ssa/c_signature.h"
#include "runtime/control/failure.h"
#include "runtime/control/import_check.h"
#include "runtime/control/imports.h"
#include "runtime/os/exact_type.h"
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

std::string signature_of(const bytecode::Import& import) {
  std::string signature(1, ssa::c_letter_of(rep_of(import.result)));
  for (const Parameter param : import.params) signature += ssa::c_letter_of(rep_of(param.type));
  return signature;
}

}  // namespace

Foreign::Foreign(const bytecode::Import& import) : result_mask(bytecode::mask_of(import.result)) {
  const bool is_direct = import.symbol != bytecode::Import::kIndirect;
  if (is_direct) address = find_function(import.symbol);
  const auto params = std::span(import.params).subspan(is_direct ? 0 : 1);
  const auto is_word = [](Parameter param) { return !is_real(param.type); };
  const auto is_double = [](Parameter param) { return param.type == Type::F64; };
  if (const runtime::TypedFunction* const own = runtime::find_runtime_function(import.symbol)) {
    // These functions walk the frames that an exception has left, which a call would overwrite.
    opcode =
        import.symbol.starts_with("simile_note_caught") ? Opcode::CallInPlace : Opcode::CallTyped;
    caller = own->type->caller;
  } else if (const runtime::FunctionType* const exact = runtime::exact_type_at(address)) {
    opcode = Opcode::CallTyped;
    caller = exact->caller;
  } else if (is_direct && params.size() <= kMaxWords && std::ranges::all_of(params, is_word) &&
             !is_real(import.result)) {
    // This may pass more arguments than the function takes, as Opcode::CallReals may.
    static_assert(kMaxWords == 6);
    opcode = Opcode::CallTyped;
    caller = runtime::call_as<Word, Word, Word, Word, Word, Word, Word>;
  } else if (is_direct && params.size() <= kMaxReals && std::ranges::all_of(params, is_double) &&
             import.result == Type::F64) {
    opcode = Opcode::CallReals;
  } else {
    for (const Parameter param : params) types.push_back(ffi_type_of(param.type));
    ffi_prep_cif(&interface, FFI_DEFAULT_ABI, types.size(), ffi_type_of(import.result),
                 types.data());
  }
}

void check_runtime_calls(const bytecode::Module& module, std::size_t first) {
  std::map<Word, std::string> faults;  // By import. One that nothing calls does no harm.
  for (std::size_t i = first; i < module.imports.size(); ++i) {
    const bytecode::Import& import = module.imports[i];
    if (auto fault = runtime::find_wrong_type(import.symbol, signature_of(import))) {
      faults.emplace(i, std::move(*fault));
    }
  }
  if (faults.empty()) return;
  for (const bytecode::Function& function : module.functions) {
    for (const bytecode::Instr& instr : function.code) {
      if (instr.op != bytecode::Op::CallC) continue;
      const auto fault = faults.find(function.operands_of(instr)[0].value);
      if (fault == faults.end()) continue;
      runtime::fail("in `%s`, %s", function.name.c_str(), fault->second.c_str());
    }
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
