// Numbers and strings of the running program, as SML constants.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "abi/object.h"

namespace simile::repl {

struct Characters {
  const char* bytes;
  std::size_t count;
  std::size_t width;  // Of each, in bytes.
};

std::string int_text(abi::Word value, unsigned bits);
std::string intinf_text(abi::Word value);
std::string real_text(abi::Word value, unsigned bits);  // As Real.toString has it.
// A string in quotes. If it has more than `most` characters, it is cut there and ends in `#`.
std::string string_text(Characters characters, std::int64_t most);

}  // namespace simile::repl
