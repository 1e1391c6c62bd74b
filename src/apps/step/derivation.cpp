// `--format=trace`: only the targets, joined by `==>`.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "apps/step/constants.h"
#include "apps/step/grid.h"

namespace simile::step {
namespace {

constexpr std::string_view kArrow = "==> ";
constexpr std::string_view kUnderArrow = "    ";

// What the targets do not show of the step between two rows, as a comment. Either may be null.
std::string comment_on(const Trace& trace, const Row* before, const Row* after, std::size_t width) {
  std::vector<std::string> effects;
  if (before != nullptr && !before->output.empty())
    effects.push_back("prints " + spell_bytes(before->output));
  for (const std::size_t cell : after != nullptr ? after->store : std::vector<std::size_t>()) {
    if (before == nullptr || std::ranges::count(before->store, cell) == 0)
      effects.push_back(trace.facts[cell].render(width));
  }
  return effects.empty() ? "" : fmt::format("(* {} *)", fmt::join(effects, ", "));
}

// A target that needs several lines leaves out the code that an earlier one has shown.
std::string shown_target(const Row& row, std::size_t width) {
  const std::string whole = row.target.render(width);
  const bool fits = whole.find('\n') == std::string::npos;
  return fits || !row.short_target ? whole : row.short_target->render(width);
}

}  // namespace

std::string derivation(const Trace& trace, const Terminal& terminal) {
  const std::size_t width = terminal.width - kArrow.size();
  std::string out;
  const auto add = [&](std::string_view margin, const std::string& text) {
    const std::string plain = terminal.has_colour ? text : without_marks(text);
    for (const Line& line : fit(plain, width, terminal.has_colour)) {
      out.append(std::exchange(margin, kUnderArrow)).append(line.text) += '\n';
    }
  };
  const Row* before = nullptr;
  for (const Row& row : trace.rows) {
    std::string text = shown_target(row, width);
    if (const std::string comment = comment_on(trace, before, &row, width); !comment.empty()) {
      const std::string beside = "   " + comment;
      text += pretty::end_column(without_marks(text)) + display_width(beside) <= width
                  ? beside
                  : '\n' + comment;
    }
    add(before == nullptr ? kUnderArrow : kArrow, text);
    before = &row;
  }
  // A step that exits has no row after it.
  add(kUnderArrow, comment_on(trace, before, nullptr, width));
  return out;
}

}  // namespace simile::step
