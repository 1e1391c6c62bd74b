// What is in scope at a place in the source.
#pragma once

#include <map>
#include <memory>

#include "front/elab/interactive.h"
#include "front/elab/scope/scope_frame.h"
#include "front/model/file.h"

namespace simile::model {

// A frame like the one that elaboration had there, for finding names and for a TypePrinter. Frames
// share one stack, so end them in the reverse of the order in which they were made.
std::unique_ptr<elab::ScopeFrame> scope_at(elab::Context& context, const File& file,
                                           std::uint32_t position);

// The names that are infix there.
std::map<Symbol, elab::Infix> infixes_at(elab::Context& context, const File& file,
                                         std::uint32_t position);

}  // namespace simile::model
