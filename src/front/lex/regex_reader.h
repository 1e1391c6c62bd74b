// Reads the regular expressions of a .lex file.
#pragma once

#include <map>
#include <optional>

#include "front/lex/specification.h"

namespace simile::lex {

class RegexReader {
 public:
  RegexReader(spec::Cursor& cursor, Store<RegexId, Regex>& regexes, Diagnostics& diagnostics)
      : in_(cursor), regexes_(regexes), diagnostics_(diagnostics) {}

  RegexId choice();
  void define(std::string_view name, RegexId regex) { definitions_[name] = regex; }
  std::uint32_t end() const { return end_; }  // Of what was read last, without blanks.

 private:
  RegexId sequence();
  RegexId repetition();
  RegexId counted(RegexId repeated);
  std::uint32_t count();
  RegexId atom();
  RegexId group();
  RegexId named();
  RegexId string();
  RegexId set();
  ByteSet character();
  std::optional<std::uint32_t> code_point();
  std::optional<std::uint32_t> digits(std::size_t skipped, std::size_t length, int base);
  void warn_if_foreign(Text escape);
  RegexId add(Regex regex);
  void check_depth(std::uint32_t depth) const;

  spec::Cursor& in_;
  Store<RegexId, Regex>& regexes_;
  Diagnostics& diagnostics_;
  std::map<std::string_view, RegexId> definitions_;
  std::uint32_t open_groups_ = 0;
  std::uint32_t end_ = 0;
};

}  // namespace simile::lex
