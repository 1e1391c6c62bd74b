// The tokens of one line of bytecode text. Mistakes throw TextError.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "back/bytecode/module.h"

namespace simile::bytecode {

class Line {
 public:
  explicit Line(std::string_view text) : rest_(text) { take(); }

  // A word with its sigil, a string with its quotes, or a mark. It is empty at the end.
  std::string_view peek() const { return next_; }
  std::string_view take();
  bool at_end() const { return next_.empty(); }

  bool accept(std::string_view token);
  void expect(std::string_view token);
  void expect_end() const;
  std::string_view take_name();
  Type take_type();

  [[noreturn]] void fail_expecting(std::string_view what) const;

 private:
  std::size_t token_length() const;

  std::string_view rest_;
  std::string_view next_;
};

// Void if it names no type.
Type find_type(std::string_view name);

// The bytes of a string token, which has Standard ML's escapes.
std::string string_value(std::string_view token);

// The bits of a number at a type. Hexadecimal digits give the bits of a real.
std::uint64_t number_value(std::string_view token, Type type);
// The type of a number where nothing says otherwise.
Type default_type(std::string_view token);

}  // namespace simile::bytecode
