#include <gtest/gtest.h>

#include "support/render.h"

namespace simile {
namespace {

// Reports `count` errors, retracts the first ten, and returns the note on the last that is left.
std::string note_after_retracting(Diagnostics diagnostics, std::uint32_t count) {
  for (std::uint32_t at = 1; at <= count; ++at) diagnostics.report({Code::Syntax, "", {{at, at}}});
  diagnostics.retract_errors(0, [](const Diagnostic& each) { return each.primary.span.end <= 10; });
  return diagnostics.take().back().note;
}

TEST(Diagnostics, RetractingErrorsLeavesTheCountOfThoseNotShown) {
  EXPECT_EQ(note_after_retracting({}, Diagnostics::kMaxKept + 5), "5 more errors are not shown");
  Diagnostics unlimited;
  unlimited.keep_all();
  EXPECT_EQ(note_after_retracting(unlimited, Diagnostics::kMaxKept + 5), "");
}

TEST(Diagnostics, AQuotationIsCutBetweenCharacters) {
  const std::string start(399, 'x');
  EXPECT_EQ(quote(start + "\xC3\xA9"), '`' + start + "...`");
}

TEST(Diagnostics, AnExcerptShowsOnlyWellFormedCharacters) {
  Sources sources;
  // These are an overlong escape, a surrogate, a code past the last, and a letter.
  const SourceFile& file =
      sources.add("a.sml", "x \xE0\x80\x9B \xED\xA0\x80 \xF4\x90\x80\x80 \xC3\xA9");
  const Diagnostic diagnostic{Code::Syntax, "wrong", {{file.base, file.base + 1}}};
  EXPECT_EQ(render_text(diagnostic, sources, /*colour=*/false),
            "a.sml:1:1: error: wrong [syntax]\n1 | x ??? ??? ???? \xC3\xA9\n  | ^\n");
}

}  // namespace
}  // namespace simile
