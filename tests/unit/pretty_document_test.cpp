#include <gtest/gtest.h>

#include "support/pretty.h"

namespace simile::pretty {
namespace {

Document call(bool fills) {
  Document doc;
  {
    const auto group = doc.group();
    doc.text("f (");
    const auto arguments = doc.align();
    for (const char* argument : {"one,", "two,"}) {
      doc.text(argument);
      fills ? doc.fill() : doc.line();
    }
    doc.text("three");
  }
  doc.text(");");
  return doc;
}

TEST(Document, AGroupCountsWhatFollowsItOnTheLine) {
  EXPECT_EQ(call(false).render(20), "f (one, two, three);");
  EXPECT_EQ(call(false).render(19), "f (one,\n   two,\n   three);");
}

TEST(Document, FillBreaksOnlyWhereItMust) {
  EXPECT_EQ(call(true).render(19), "f (one, two,\n   three);");
}

TEST(Document, ANewlineBreaksTheGroupsAroundItAndLeavesNoSpaces) {
  Document doc;
  {
    const auto group = doc.group();
    const auto body = doc.indent(2);
    doc.text("a");
    doc.line();
    doc.if_broken("| ");
    doc.text("b ");
    doc.newline();
    doc.newline();
    const auto inner = doc.group();
    doc.text("c");
    doc.line();
    doc.if_flat("d");
  }
  EXPECT_EQ(doc.render(80), "a\n  | b\n\n  c d");
}

TEST(Document, WidthCountsCodePointsAndNotMarkup) {
  Document doc;
  {
    const auto group = doc.group();
    doc.markup("<b>");
    doc.text("\xC3\xA9");
    doc.line();
    doc.text("x");
  }
  EXPECT_EQ(doc.render(3), "<b>\xC3\xA9 x");
}

}  // namespace
}  // namespace simile::pretty
