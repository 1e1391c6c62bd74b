#include "support/words.h"

#include <cctype>

#include "support/diagnostic.h"

namespace simile {

std::vector<std::string> split_words(std::string_view text, std::string_view spaces) {
  std::vector<std::string> words;
  for (std::size_t start = text.find_first_not_of(spaces); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(spaces, start);
    words.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(spaces, end);
  }
  return words;
}

std::string lower_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

std::string one_of(std::span<const std::string> choices, Quoting quoting) {
  std::string list;
  for (const std::string& choice : choices) {
    if (!list.empty()) list += &choice == &choices.back() ? " or " : ", ";
    list += quoting == Quoting::Quoted ? quote(choice) : choice;
  }
  return list;
}

}  // namespace simile
