#include <gtest/gtest.h>

#include "support/render.h"

namespace simile {
namespace {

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
