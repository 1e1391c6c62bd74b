// Traces as GitHub's Markdown.
#include <fmt/format.h>

#include <algorithm>

#include "apps/step/constants.h"
#include "apps/step/formats.h"

namespace simile::step {
namespace {

// More backquotes than any run in the text.
std::string fence_for(std::string_view text, std::size_t least) {
  std::string fence(least, '`');
  while (text.find(fence) != std::string_view::npos) fence += '`';
  return fence;
}

// For a table's cell. Spaces at its ends stay outside.
std::string code(std::string_view text, std::string_view emphasis = "") {
  const std::size_t begin = text.find_first_not_of(' ');
  if (begin == std::string_view::npos) return std::string(text);
  const std::size_t end = text.find_last_not_of(' ') + 1;
  const std::string fence = fence_for(text, 1);
  std::string inside;
  for (const char c : text.substr(begin, end - begin)) inside += c == '|' ? "\\|" : std::string{c};
  if (fence.size() > 1) inside = ' ' + inside + ' ';
  return fmt::format("{0}{1}{2}{3}{2}{1}{4}", text.substr(0, begin), emphasis, fence, inside,
                     text.substr(end));
}

std::string highlighted(std::string_view text) {
  std::string out;
  for (bool is_on = false;; is_on = !is_on) {
    const std::size_t mark = text.find(is_on ? kHighlightOff : kHighlightOn);
    out += code(text.substr(0, mark), is_on ? "**" : "");
    if (mark == std::string_view::npos) return out;
    text.remove_prefix(mark + 1);
  }
}

std::string facts(const Trace& trace, const Row& row) {
  std::string out;
  for (const auto* indices : {&row.used, &row.store}) {
    for (const std::size_t index : *indices) {
      out += (out.empty() ? "" : "<br>") + code(one_line(trace.facts[index]));
    }
  }
  return out;
}

}  // namespace

std::string markdown(const Trace& trace) {
  if (trace.rows.empty()) return "";
  std::string out = "| # | Target | Knowledge | Action |\n| --: | --- | --- | --- |\n";
  for (std::size_t i = 0; i < trace.rows.size(); ++i) {
    const Row& row = trace.rows[i];
    std::string action;
    for (const Phrase& phrase : row.action)
      action += phrase.is_code ? code(phrase.text) : phrase.text;
    out += fmt::format("| {} | {} | {} | {} |\n", i + 1, highlighted(one_line(row.target)),
                       facts(trace, row), action);
  }
  if (trace.output.empty()) return out;
  const std::string output = printable(trace.output);
  return out + fmt::format("\nOutput:\n\n{0}\n{1}{2}{0}\n", fence_for(output, 3), output,
                           output.ends_with('\n') ? "" : "\n");
}

std::string comparison_markdown(std::span<const Trace> traces) {
  std::string out = "| Strategy | Steps | Result |\n| --- | --: | --- |\n";
  for (const Trace& trace : traces) {
    out += fmt::format("| {} | {} | {} |\n", name_of(trace.strategy), trace.steps,
                       code(result_of(trace)));
  }
  return out + '\n' + verdict(traces) + '\n';
}

}  // namespace simile::step
