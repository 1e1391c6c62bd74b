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

// Returns the sources that the tool makes from `input`, a member of `description`. ML-Lex's and
// ML-Yacc's are made in memory, and an outside tool's are brought up to date beside the input. A
// failure is reported, and leaves the result empty or with a null.
std::vector<const SourceFile*> generate(const Tool& tool, const Text& input,
                                        const SourceFile& description, Planner& planner);

}  // namespace simile::project::cm
