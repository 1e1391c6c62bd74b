// driver/loaded_c.cpp defines exact_type_at, since it knows every function that can be found.
#include "runtime/os/exact_type.h"

#include <ffi.h>

#include <vector>

#include "runtime/control/failure.h"

void ffi_call(ffi_cif* call, void* function, void* result, void** arguments) {
  using namespace simile;
  const runtime::FunctionType* const type = runtime::exact_type_at(function);
  if (type == nullptr) runtime::fail("a web page cannot call C at that address");
  std::vector<abi::Word> words;
  for (unsigned i = call->nargs; i-- > 0;) words.push_back(*static_cast<abi::Word*>(arguments[i]));
  *static_cast<abi::Word*>(result) = type->caller(function, words.data() + words.size());
}
