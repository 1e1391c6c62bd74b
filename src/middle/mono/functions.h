// Functions: workers, which take every curried argument at once, and the closures that wrap them.
#pragma once

#include "middle/mono/context.h"

namespace simile::mono {

Worker& declare_worker(Context& cx, std::string_view name, core::ExpId fn, lambda::ScopeId scope);
void define_worker(Context& cx, const Worker& worker, core::ExpId fn);

// The closure of a worker that has been given `count` arguments, which were passed as `held`.
Value partial_application(Context& cx, Worker& worker, std::size_t count,
                          std::span<const Value> held);

}  // namespace simile::mono
