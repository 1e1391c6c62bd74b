#include "apps/step/trace.h"

#include <fmt/format.h>

#include <algorithm>

namespace simile::step {

std::string_view name_of(Strategy strategy) {
  return kStrategyNames.at(static_cast<std::size_t>(strategy));
}

std::string plain_text(const Sentence& sentence) {
  std::string text;
  for (const Phrase& phrase : sentence)
    text += phrase.is_code ? '`' + phrase.text + '`' : phrase.text;
  return text;
}

std::string one_line(const pretty::Document& document) { return document.render(SIZE_MAX); }

std::string without_marks(std::string text) {
  std::erase_if(text, [](char c) { return c == kHighlightOn || c == kHighlightOff; });
  return text;
}

std::string abridged(std::string text, std::size_t length) {
  if (display_width(text) <= length) return text;
  std::size_t end = 0;
  while (display_width(std::string_view(text).substr(0, end + 1)) < length) ++end;
  return text.substr(0, end) + "…";
}

std::string result_of(const Trace& trace) {
  if (!trace.ending.message.empty()) return trace.ending.message;
  return one_line(trace.rows.back().target);
}

std::string verdict(std::span<const Trace> traces) {
  const auto finishes = [](const Trace& trace) {
    return trace.ending.kind != Ending::Kind::Stopped;
  };
  std::uint64_t fewest = UINT64_MAX;
  for (const Trace& trace : traces)
    fewest = finishes(trace) ? std::min(fewest, trace.steps) : fewest;
  std::vector<std::string_view> winners;
  for (const Trace& trace : traces) {
    if (finishes(trace) && trace.steps == fewest) winners.push_back(name_of(trace.strategy));
  }
  if (winners.empty()) return "No strategy finishes.";
  if (winners.size() == traces.size()) return "The strategies tie.";
  if (winners.size() == 1) return fmt::format("The winner is {}.", winners[0]);
  return fmt::format("The winner is {}, level with {}.", winners[0], winners[1]);
}

}  // namespace simile::step
