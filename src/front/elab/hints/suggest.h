// Hints for names that are not bound.
#pragma once

#include <span>
#include <string>

#include "front/elab/context.h"

namespace simile::elab {

bool is_symbolic(std::string_view name);
bool is_lower_case(std::string_view name);  // Only its first letter counts.
// Whether it is an operator or a keyword of another language, such as `&&`.
bool is_foreign_syntax(std::string_view name);

// Each returns an empty string if it has nothing to offer.
std::string_view closest_name(const Context& context, Key wanted, std::span<const Entry> entries);
std::string suggest_name(Context& context, Key wanted, std::span<const Entry> in_scope);
// `path` is the structure's name and a dot.
std::string suggest_member(const Context& context, Key wanted, std::span<const Entry> members,
                           const std::string& path);

}  // namespace simile::elab
