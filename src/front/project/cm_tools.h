// The members of a .cm file that a lexer or parser generator turns into Standard ML.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "front/project/planner.h"

namespace simile::project::cm {

struct Tool;

// Finds the generator for a class in lower case, such as `mllex`, or for a suffix, such as `.lex`.
// Returns null if there is none.
const Tool* find_tool(std::string_view name);

// Brings the files made from `input` up to date, beside it, and returns their paths. If it cannot,
// it reports that at `input.span` and returns none.
std::vector<std::string> generate(const Tool& tool, const Text& input, Planner& planner);

}  // namespace simile::project::cm
