// Converts between offsets in a text and the protocol's positions, which count UTF-16 code units.
#pragma once

#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

namespace simile::lsp {

struct Position {  // Both count from 0.
  std::uint32_t line = 0;
  std::uint32_t character = 0;

  auto operator<=>(const Position&) const = default;
};

struct Range {
  Position start;
  Position end;

  auto operator<=>(const Range&) const = default;
};

// A line ends in LF, CR LF or CR. A byte that is not part of valid UTF-8 counts as one character.
class Lines {
 public:
  explicit Lines(std::string_view text);  // The text must outlive it.

  Position position(std::size_t offset) const;
  // A position past the end of its line, or of the text, stands for that end.
  std::size_t offset(Position position) const;

 private:
  struct Wide {
    std::uint32_t end;    // The offset after a character of several bytes.
    std::uint32_t units;  // How many code units the text has up to there.
  };

  std::uint32_t units_before(std::size_t offset) const;

  std::string_view text_;
  std::vector<std::uint32_t> starts_ = {0};
  std::vector<Wide> wide_ = {{0, 0}};
};

}  // namespace simile::lsp
