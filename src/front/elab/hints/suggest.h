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

// Each returns something empty if it has nothing to offer.
std::string_view closest_name(const Context& context, Key wanted, std::span<const Entry> entries);
// The fixes of these two replace `span`.
Hint suggest_name(Context& context, Key wanted, Span span, std::span<const Entry> in_scope);
// `path` is the structure's name and a dot.
Hint suggest_member(const Context& context, Key wanted, Span span, std::span<const Entry> members,
                    const std::string& path);

}  // namespace simile::elab
