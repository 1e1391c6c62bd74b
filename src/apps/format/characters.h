// The characters that names are made of, for tools that put tokens side by side.
#pragma once

#include <cctype>
#include <string_view>

namespace simile::format {

inline bool is_alphanumeric(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '\'';
}

inline bool is_symbolic(char c) {
  return std::string_view("!%&$#+-/:<=>?@\\~`^|*").find(c) != std::string_view::npos;
}

// Whether the two texts, with no space between, would make one name or a comment's bracket.
inline bool would_merge(std::string_view left, std::string_view right) {
  if (left.empty() || right.empty()) return false;
  const char last = left.back();
  const char first = right.front();
  return (is_alphanumeric(last) && is_alphanumeric(first)) ||
         (is_symbolic(last) && is_symbolic(first)) || (last == '(' && first == '*') ||
         (last == '*' && first == ')');
}

}  // namespace simile::format
