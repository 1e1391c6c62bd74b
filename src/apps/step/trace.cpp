#include "apps/step/trace.h"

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

}  // namespace simile::step
