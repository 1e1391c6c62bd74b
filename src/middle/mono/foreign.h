// Calls between ML and C, and how values are converted on the way (abi/export.h).
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "middle/mono/emitter.h"
#include "middle/mono/import_check.h"

namespace simile::mono {

// `fields` are those of the argument. Throws LimitError if C cannot take it or give the result.
Leaves call_import(Emitter& emitter, ImportCheck check, std::string_view name, Type type,
                   std::span<const Value> fields);

// The type is that of the `_export`, or the pair of functions that `_symbol alloc` gives. Adds the
// import that stands for it to `declared`. Throws ForeignError if C cannot spell the name, or if
// `declared` has it at another type.
void declare_export(Emitter& emitter, std::string_view name, Type type, Span where,
                    std::vector<std::string>& declared);
// A call from C leaves its arguments in `slots`, a word each, and takes its result from the first.
Leaves read_arguments(Emitter& emitter, Value slots, Type argument);
void write_result(Emitter& emitter, Value slots, Value result, Type type);

// C holds a boolean in an `int`.
Value from_c_bool(Emitter& emitter, Value value);
Value to_c_bool(Emitter& emitter, Value truth);
Value pointer_from_bits(Emitter& emitter, Value bits, ssa::Type pointer);

}  // namespace simile::mono
