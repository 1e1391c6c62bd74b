// Traces for a terminal.
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "apps/step/constants.h"
#include "apps/step/grid.h"

namespace simile::step {
namespace {

constexpr std::size_t kNarrowestTable = 56;
constexpr std::size_t kNarrowestTerminal = 20;
constexpr std::size_t kMaxResult = 60;

Cell fixed(std::string text) {
  return [text = std::move(text)](std::size_t) { return text; };
}

// Short code stays on one line.
std::string wrapped(const Sentence& sentence, std::size_t width) {
  pretty::Document document;
  {
    const auto group = document.group();
    for (const Phrase& phrase : sentence) {
      const std::string text = plain_text({phrase});
      const bool stays_whole = phrase.is_code && display_width(text) < width;
      std::string_view rest = text;
      for (std::size_t space = 0; !stays_whole && (space = rest.find(' ')) != rest.npos;) {
        document.text(rest.substr(0, space));
        document.fill();
        rest.remove_prefix(space + 1);
      }
      document.text(rest);
    }
  }
  return document.render(width);
}

std::string facts(const Trace& trace, std::span<const std::size_t> indices, std::size_t width) {
  std::string text;
  for (const std::size_t index : indices) text += trace.facts[index].render(width) + '\n';
  return text;
}

std::string section(std::string_view heading, std::string_view text, const Terminal& terminal) {
  if (text.empty()) return "";
  std::string out =
      fmt::format(fmt::runtime(terminal.has_colour ? "\x1b[1m{}\x1b[0m\n" : "{}\n"), heading);
  for (const Line& line : fit(text, terminal.width - 2, terminal.has_colour)) {
    out += line.text.empty() ? "\n" : "  " + line.text + '\n';
  }
  return out;
}

std::string row_sections(const Trace& trace, const Row& row, std::span<const std::size_t> knowledge,
                         const Terminal& terminal) {
  const std::size_t width = terminal.width - 2;
  return section("Target", row.target.render(width), terminal) +
         section("Action", wrapped(row.action, width), terminal) +
         section("Store", facts(trace, row.store, width), terminal) +
         section("Knowledge", facts(trace, knowledge, width), terminal);
}

}  // namespace

Terminal measure_terminal(bool has_colour) {
  Terminal terminal{.has_colour = has_colour};
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col != 0) {
    terminal.width = size.ws_col;
    terminal.height = size.ws_row;
  }
  const char* columns = std::getenv("COLUMNS");
  if (columns != nullptr && std::atoi(columns) > 0) terminal.width = std::atoi(columns);
  terminal.width = std::max(terminal.width, kNarrowestTerminal);
  return terminal;
}

std::string table(const Trace& trace, const Terminal& terminal) {
  if (trace.rows.empty()) return "";
  const std::string output =
      trace.output.empty() ? "" : '\n' + section("Output", printable(trace.output), terminal);
  if (terminal.width < kNarrowestTable) {
    std::string text;
    for (std::size_t i = 0; i < trace.rows.size(); ++i) {
      text += fmt::format("{:─^{}}\n", fmt::format(" {} ", i + 1), terminal.width) +
              row_sections(trace, trace.rows[i], trace.rows[i].used, terminal);
    }
    return text + output;
  }
  std::vector<Cells> rows{{fixed("#"), fixed("Target"), fixed("Knowledge"), fixed("Action")}};
  for (const Row& row : trace.rows) {
    rows.push_back({fixed(std::to_string(rows.size())),
                    [&](std::size_t width) { return row.target.render(width); },
                    [&](std::size_t width) {
                      return facts(trace, row.used, width) + facts(trace, row.store, width);
                    },
                    [&](std::size_t width) { return wrapped(row.action, width); }});
  }
  return grid(rows, terminal, true) + output;
}

std::string card(const Trace& trace, std::size_t row, const Terminal& terminal) {
  constexpr std::size_t kOutputLines = 6;
  std::string output;
  for (const Row& earlier : std::span(trace.rows).first(row)) output += earlier.output;
  if (trace.ending.kind == Ending::Kind::Exit && row + 1 == trace.rows.size())
    output = trace.output;
  std::size_t start = output.size();
  for (std::size_t lines = 0; start > 0; --start) {
    if (output[start - 1] == '\n' && lines++ == kOutputLines) break;
  }
  return row_sections(trace, trace.rows[row], trace.rows[row].knowledge, terminal) +
         section("Output", printable(output.substr(start)), terminal);
}

std::string comparison_table(std::span<const Trace> traces, const Terminal& terminal) {
  const bool has_output = std::ranges::any_of(traces, [](auto& t) { return !t.output.empty(); });
  std::vector<Cells> rows{{fixed("Strategy"), fixed("Steps"), fixed("Result")}};
  if (has_output) rows[0].push_back(fixed("Output"));
  for (const Trace& trace : traces) {
    const Sentence result{{result_of(trace)}};
    rows.push_back({fixed(std::string(name_of(trace.strategy))), fixed(std::to_string(trace.steps)),
                    [result](std::size_t width) { return wrapped(result, width); }});
    if (!has_output) continue;
    const std::string_view start = std::string_view(trace.output).substr(0, 4 * kMaxResult);
    rows.back().push_back(fixed(abridged(spell_bytes(start), kMaxResult)));
  }
  return grid(rows, terminal, false) + '\n' + wrapped({{verdict(traces)}}, terminal.width) + '\n';
}

}  // namespace simile::step
