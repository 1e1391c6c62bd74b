// Substring search for the library. libc's takes linear time, where the obvious loop is quadratic.
#include <cstdint>
#include <cstring>

#include "runtime/export.h"

// The index of the first occurrence of `pattern` in text[start, stop), or -1. Indices and lengths
// count characters of `width` bytes.
SIMILE_EXPORT std::int64_t simile_text_search(const char* text, std::int64_t start,
                                              std::int64_t stop, const char* pattern,
                                              std::int64_t pattern_length, std::int64_t width) {
  const auto pattern_bytes = static_cast<std::size_t>(pattern_length * width);
  while (start <= stop) {
    const auto text_bytes = static_cast<std::size_t>((stop - start) * width);
    const void* found = memmem(text + start * width, text_bytes, pattern, pattern_bytes);
    if (found == nullptr) break;
    const std::int64_t offset = static_cast<const char*>(found) - text;
    if (offset % width == 0) return offset / width;
    start = offset / width + 1;  // The bytes matched from the middle of a character.
  }
  return -1;
}

// The index of the first such byte in text[start, stop), or `stop`.
SIMILE_EXPORT std::int64_t simile_find_byte(const char* text, std::int64_t start, std::int64_t stop,
                                            char byte) {
  const void* const found = std::memchr(text + start, byte, stop - start);
  return found == nullptr ? stop : static_cast<const char*>(found) - text;
}
