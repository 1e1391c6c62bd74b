// Diagnostics as text.
#pragma once

#include <string>

#include "support/diagnostic.h"
#include "support/sources.h"

namespace simile {

// Gives `file:line:col: error: message [code]`, and then the marked lines, the note and the hint.
std::string render_text(const Diagnostic& diagnostic, const Sources& sources, bool colour);

// Gives one JSON object, on one line. Both renderings end in a newline.
std::string render_json(const Diagnostic& diagnostic, const Sources& sources);

}  // namespace simile
