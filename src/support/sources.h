// The source files of a Session, laid end to end in one space of positions.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "support/span.h"

namespace simile {

struct SourceFile {
  std::string name;
  std::string_view text;         // Without a byte-order mark. A NUL follows it.
  std::uint32_t base;            // The position of its first byte; the end of the file has one too.
  std::uint32_t first_line = 1;  // Later for an input of the top level.

  // Offsets in `text`, which Sources::locate finds when it first needs them.
  mutable std::vector<std::uint32_t> line_starts{};
  mutable std::vector<std::uint32_t> continuation_bytes{};  // Those that start no code point.
};

struct Location {
  const SourceFile* file;  // Null for a Span that was never set.
  std::uint32_t line;      // From 1.
  std::uint32_t column;    // From 1, in code points.
};

class Sources {
 public:
  static constexpr std::size_t kMaxFileSize = std::size_t{256} << 20U;

  // Returns null, and sets `error`, if the file cannot be read or is too large.
  const SourceFile* read(const std::string& path, std::error_code& error);
  const SourceFile& add(std::string name, std::string text, std::uint32_t first_line = 1);
  // Does not copy: `text` must outlive this object, and be followed by a NUL.
  const SourceFile& add_library(std::string name, std::string_view text);

  const std::deque<SourceFile>& users_files() const { return users_.files; }
  const SourceFile* file_at(std::uint32_t position) const;
  Location locate(std::uint32_t position) const;
  std::string_view text(Span span) const;

 private:
  struct Stretch {
    std::uint32_t next_position;
    std::deque<SourceFile> files{};

    const SourceFile& add(std::string name, std::string_view text);
  };

  Stretch users_{1};
  Stretch library_{kLibraryPositions};
  std::deque<std::string> owned_texts_;
};

// The number of code points in UTF-8 text.
std::size_t display_width(std::string_view text);

}  // namespace simile
