// The part of libffi's interface that Simile uses. WebAssembly cannot make up a call, so a function
// is called at the type that runtime::exact_type_at gives, whatever the caller describes.
#pragma once

// NOLINTBEGIN
struct ffi_type {};
inline ffi_type ffi_type_void, ffi_type_float, ffi_type_double, ffi_type_sint32, ffi_type_uint32,
    ffi_type_sint64, ffi_type_uint64;

struct ffi_cif {
  unsigned nargs;
};

#define FFI_DEFAULT_ABI 0
#define FFI_FN(function) (function)

inline void ffi_prep_cif(ffi_cif* call, int, unsigned count, ffi_type*, ffi_type**) {
  call->nargs = count;
}

// The result and each argument are whole words.
void ffi_call(ffi_cif* call, void* function, void* result, void** arguments);
// NOLINTEND
