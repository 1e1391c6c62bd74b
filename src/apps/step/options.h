// The options that `simile step` and the top level's `:step` share.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "apps/step/subject.h"

namespace simile::step {

class OptionError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Format : std::uint8_t { Text, Trace, Markdown, Json, Html };

struct Options {
  std::optional<Strategy> strategy;
  std::optional<std::uint64_t> max_steps;
  Format format = Format::Text;
  std::vector<std::string> into;
  std::vector<std::string> over;
  bool substitutes = false;
  bool compares = false;
  bool is_interactive = false;
};

struct Option {
  std::string_view names;  // Such as "-i,--interactive".
  std::string_view value;  // What the help calls its value; empty for a flag.
  std::string_view help;
  bool Options::*flag = nullptr;
  void (*take)(Options&, std::string_view value) = nullptr;  // It throws OptionError.
};
std::span<const Option> all_options();

// These two throw OptionError. The first checks that the options go together.
void check(const Options& options);
// Reads the options at the start of a line, and leaves spaces in their place.
Options take_options(std::string& line);

}  // namespace simile::step
