// Code that a whole program shares: the ways into and out of C, and the slow paths.
#pragma once

#include "back/emit/listing.h"

namespace simile::emit {

// Any but Stub::Compile.
void write_stub(Listing& out, Stub stub);

// The rest are for the JIT. Stub::Compile calls the C function `compile(context, number)`, and goes
// on to the address that this returns.
void write_compile_stub(Listing& out, abi::Word compile, abi::Word context);
// Each of these takes at most lir::kFunctionAlignment bytes. The first has the function compiled.
// The second points the closure that was called at the function's code, and goes on to that.
void write_stand_in(Listing& out, ssa::FunctionId function);
void write_forwarder(Listing& out, ssa::FunctionId function);

}  // namespace simile::emit
