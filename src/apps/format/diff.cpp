// The two texts have the same visible characters, so counting those pairs up their lines in linear
// time, with no search for a longest common subsequence.
#include "apps/format/diff.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

namespace simile::format {
namespace {

constexpr std::size_t kContext = 3;

struct Line {
  std::string_view text;       // With its newline.
  std::size_t visible_before;  // How many visible characters the earlier lines hold,
  std::size_t visible_after;   // and those with this one.
};
using Lines = std::vector<Line>;

struct Range {
  std::size_t begin;
  std::size_t end;
};
struct Change {
  Range removed;
  Range added;
};

Lines split_lines(std::string_view text) {
  Lines lines;
  for (std::size_t visible = 0; !text.empty(); visible = lines.back().visible_after) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size()) + 1);
    const auto count = std::ranges::count_if(line, [](unsigned char c) { return c > ' '; });
    lines.push_back({line, visible, visible + count});
    text.remove_prefix(line.size());
  }
  return lines;
}

std::vector<Change> find_changes(const Lines& before, const Lines& after) {
  std::vector<Change> changes;
  for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
    const bool has_both = i < before.size() && j < after.size();
    if (has_both && before[i].visible_before == after[j].visible_before &&
        before[i].text == after[j].text) {
      ++i;
      ++j;
      continue;
    }
    if (changes.empty() || changes.back().removed.end != i || changes.back().added.end != j) {
      changes.push_back({{i, i}, {j, j}});
    }
    if (has_both ? before[i].visible_after <= after[j].visible_after : i < before.size()) {
      changes.back().removed.end = ++i;
    } else {
      changes.back().added.end = ++j;
    }
  }
  return changes;
}

void append_lines(std::string& diff, char mark, const Lines& lines, Range range) {
  for (std::size_t i = range.begin; i < range.end; ++i) {
    diff.append(1, mark).append(lines[i].text);
    if (!diff.ends_with('\n')) diff += "\n\\ No newline at end of file\n";
  }
}

std::string show(Range range) {
  const std::size_t count = range.end - range.begin;
  return fmt::format("{},{}", range.begin + (count == 0 ? 0 : 1), count);
}

void append_hunk(std::string& diff, const Lines& before, const Lines& after,
                 std::span<const Change> changes) {
  const Change first = changes.front();
  const Change last = changes.back();
  const std::size_t above = std::min(kContext, first.removed.begin);
  const std::size_t below = std::min(kContext, before.size() - last.removed.end);
  diff +=
      fmt::format("@@ -{} +{} @@\n", show({first.removed.begin - above, last.removed.end + below}),
                  show({first.added.begin - above, last.added.end + below}));
  std::size_t shown = first.removed.begin - above;
  for (const Change& change : changes) {
    append_lines(diff, ' ', before, {shown, change.removed.begin});
    append_lines(diff, '-', before, change.removed);
    append_lines(diff, '+', after, change.added);
    shown = change.removed.end;
  }
  append_lines(diff, ' ', before, {shown, shown + below});
}

}  // namespace

std::string unified_diff(std::string_view name, std::string_view before, std::string_view after) {
  const Lines old_lines = split_lines(before);
  const Lines new_lines = split_lines(after);
  const std::vector<Change> changes = find_changes(old_lines, new_lines);
  const auto are_apart = [](const Change& left, const Change& right) {
    return right.removed.begin - left.removed.end > 2 * kContext;
  };
  std::string diff = fmt::format("--- {0}\t(as it is)\n+++ {0}\t(formatted)\n", name);
  for (auto first = changes.begin(); first != changes.end();) {
    auto end = std::adjacent_find(first, changes.end(), are_apart);
    if (end != changes.end()) ++end;
    append_hunk(diff, old_lines, new_lines, {first, end});
    first = end;
  }
  return diff;
}

}  // namespace simile::format
