// Text for HTML and SVG.
#pragma once

#include <string>
#include <string_view>

namespace simile {

// The result stands for the text, in an element or in an attribute within double quotes.
inline std::string escape_markup(std::string_view text) {
  std::string markup;
  for (const char letter : text) {
    switch (letter) {
      case '&': markup += "&amp;"; break;
      case '<': markup += "&lt;"; break;
      case '>': markup += "&gt;"; break;
      case '"': markup += "&quot;"; break;
      default: markup += letter;
    }
  }
  return markup;
}

}  // namespace simile
