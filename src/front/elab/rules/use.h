// In a program that is compiled whole, a top-level `use "file";` stands for the file's text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "front/elab/rules/rule_context.h"

namespace simile::elab {

// The path, if `decs` is nothing but a call of the library's `use` on a string constant.
std::optional<std::string> used_file(RuleContext& cx, Items<syntax::DecId> decs);

// Elaborates that file here, and brings its bindings into scope. `code` is the unit's declarations.
void splice(RuleContext& cx, const std::string& path, Span span, std::vector<core::DecId>& code);

}  // namespace simile::elab
