#include "runtime/os/text.h"

#include <cstdarg>
#include <cstdio>
#include <cstring>

namespace simile::runtime {

void Text::append(std::string_view text) {
  resize(size() + text.size());
  std::ranges::copy(text, end() - text.size());
}

void Text::print(const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  char* text = nullptr;
  if (vasprintf(&text, format, arguments) < 0) fail_for_lack_of_memory();
  va_end(arguments);
  append(text);
  std::free(text);
}

char* Text::copy() const { return strndup(empty() ? "" : begin(), size()); }

}  // namespace simile::runtime
