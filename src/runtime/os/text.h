// Text that the runtime puts together, outside the ML heap.
#pragma once

#include <string_view>

#include "runtime/os/memory.h"

namespace simile::runtime {

class Text : public Buffer<char> {
 public:
  void append(std::string_view text);
  [[gnu::format(printf, 2, 3)]] void print(const char* format, ...);

  std::string_view view() const { return {begin(), size()}; }
  // Returns a C string, which the caller must free.
  char* copy() const;
};

}  // namespace simile::runtime
