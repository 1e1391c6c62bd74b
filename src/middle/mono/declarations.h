// Declarations and matches, and the variables that they bind.
#pragma once

#include <functional>

#include "middle/mono/context.h"
#include "middle/mono/match.h"

namespace simile::mono {

enum class Level : std::uint8_t {
  Local,
  Top,
  Library,  // At top level, and evaluated only if the program reaches it.
};

// The exception's name, and the description of its argument.
Emitter::Tag tag_fields(Context& cx, core::VarId tag);

// Deals with a declaration that needs no code where it stands, and returns false for any other.
bool declare_template(Context& cx, core::DecId id, Level level);
void declaration(Context& cx, core::DecId id);  // A local one.
// Binds the pattern's variables to the parts of the expression's value, or raises Bind.
void evaluate(Context& cx, core::PatId id, core::ExpId exp);

// Calls `body` for each rule that can match. If none does, it raises `failure`.
void match(Context& cx, std::span<const Typed> subjects, std::span<const core::Rule> rules,
           Value failure, const std::function<void(const core::Rule&)>& body,
           bool is_handler = false);

}  // namespace simile::mono
