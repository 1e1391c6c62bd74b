// What the fuzzers of the front end share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "front/syntax/language.h"
#include "support/diagnostic.h"
#include "support/render.h"
#include "support/sources.h"
#include "support/symbol.h"

namespace simile::fuzz {

class SourceInput {
 public:
  // The length chooses the dialect, so that any source file serves as a seed.
  SourceInput(const std::uint8_t* data, std::size_t size)
      : file(sources.add("input.sml", std::string(data, data + size))) {
    if (size % 8 == 0) language.forbid_extensions();
    if (size % 8 != 1) return;
    language.do_declarations = language.extended_numbers = language.line_comments = true;
    language.optional_bars = language.optional_semicolons = language.record_punning = true;
  }

  // Each must have a place in the source, and render both ways.
  void check_diagnostics() {
    for (const Diagnostic& diagnostic : diagnostics.take()) {
      if (sources.file_at(diagnostic.primary.span.begin) != &file) std::abort();
      render_text(diagnostic, sources, true);
      render_json(diagnostic, sources);
    }
  }

  Sources sources;
  Symbols symbols;
  Diagnostics diagnostics;
  syntax::Language language;
  const SourceFile& file;
};

}  // namespace simile::fuzz
