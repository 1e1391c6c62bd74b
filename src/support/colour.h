// Whether output may be coloured.
#pragma once

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace simile {

inline bool wants_colour(std::FILE* stream = stderr) {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  // Emacs compiles on a terminal that may keep the user's TERM, and then misreads coloured places.
  const char* emacs = std::getenv("INSIDE_EMACS");
  if (emacs != nullptr && std::string_view(emacs).ends_with("compile")) return false;
  return isatty(fileno(stream)) != 0 && (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace simile
