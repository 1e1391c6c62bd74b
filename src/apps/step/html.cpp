// A trace as one web page: page.html with its blanks filled in. The rows are plain HTML, so the
// page also reads without its script.
#include <fmt/format.h>

#include <map>

#include "apps/step/constants.h"
#include "apps/step/formats.h"
#include "support/markup.h"

namespace simile::step {
namespace {

constexpr std::string_view kPage =
#include "page.html.inc"
    ;

constexpr std::size_t kCodeWidth = 44;
constexpr std::size_t kTitleLength = 60;

std::string escaped(std::string_view text) {
  std::string out;
  for (const char c : escape_markup(text)) {
    out += c == kHighlightOn ? "<mark>" : c == kHighlightOff ? "</mark>" : std::string(1, c);
  }
  return out;
}

std::string facts(const Trace& trace, std::span<const std::size_t> indices, std::string_view kind) {
  std::string out;
  for (const std::size_t index : indices) {
    out += fmt::format("<pre class=\"{}\">{}</pre>", kind,
                       escaped(trace.facts[index].render(kCodeWidth)));
  }
  return out;
}

std::string rows(const Trace& trace) {
  std::string out;
  for (std::size_t i = 0; i < trace.rows.size(); ++i) {
    const Row& row = trace.rows[i];
    std::string action;
    for (const Phrase& phrase : row.action) {
      action += phrase.is_code ? "<code>" + escaped(phrase.text) + "</code>" : escaped(phrase.text);
    }
    out += fmt::format(
        "<tr data-over=\"{}\" data-output=\"{}\"><td>{}</td><td><pre>{}</pre></td><td>{}{}</td>"
        "<td>{}</td></tr>\n",
        row.over, escaped(printable(row.output)), i + 1, escaped(row.target.render(kCodeWidth)),
        facts(trace, row.used, "fact"), facts(trace, row.store, "cell"), action);
  }
  return out;
}

}  // namespace

std::string html(const Trace& trace) {
  if (trace.rows.empty()) return "";
  const std::map<std::string_view, std::string> blanks = {
      {"title", escaped(abridged(without_marks(one_line(trace.rows[0].target)), kTitleLength))},
      {"strategy", std::string(name_of(trace.strategy))},
      {"steps", fmt::format("{} step{}", trace.steps, trace.steps == 1 ? "" : "s")},
      {"rows", rows(trace)},
      {"ending", escaped(trace.ending.message)},
      {"output", escaped(printable(trace.output))}};
  std::string out;
  std::string_view rest = kPage;
  for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t close = rest.find("}}", open);
    out.append(rest.substr(0, open)).append(blanks.at(rest.substr(open + 2, close - open - 2)));
    rest.remove_prefix(close + 2);
  }
  return out.append(rest);
}

}  // namespace simile::step
