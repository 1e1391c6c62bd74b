// The source files of a Session, laid end to end in one space of positions. Each byte has a
// position, and so has the end of each file.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "support/span.h"

namespace simile {

// What a comment such as `(*#line 12.5 "calc.grm"*)` says: where the text after it came from.
struct LineDirective {
  std::uint32_t offset;  // Just after the comment.
  std::uint32_t line;
  std::uint32_t column;
  std::string_view name;  // Relative to the folder of the file that holds the comment.
};

struct SourceFile {
  std::string name;
  std::string_view text;         // It has no byte-order mark, and a NUL follows it.
  std::uint32_t base;            // The position of its first byte.
  std::uint32_t first_line = 1;  // An input of the REPL may start at a later line.

  // These are offsets in `text`. Sources::locate fills them in when it first needs them.
  mutable std::vector<std::uint32_t> line_starts{};
  mutable std::vector<std::uint32_t> continuation_bytes{};  // The later bytes of UTF-8 characters.
  mutable std::vector<LineDirective> directives{};          // In order. The lexer finds them.

  // Records the comment at `offset` if it is a line directive.
  void note_comment(std::uint32_t offset, std::string_view comment) const;
};

struct Location {
  const SourceFile* file;  // Null for a Span that was never set.
  std::uint32_t line;      // It counts from 1.
  std::uint32_t column;    // It counts code points, from 1.
};

// The text to show for a position, and the offset in it.
struct Quotation {
  std::string_view text;
  std::size_t offset;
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
  // Both of these follow line directives. The file that `locate` gives may then have only a name.
  Location locate(std::uint32_t position) const;
  Quotation quote_at(std::uint32_t position) const;
  std::string_view text(Span span) const;

 private:
  // A range of positions with its files. The user's files have one, and the library's another.
  struct Stretch {
    std::uint32_t next_position;
    std::deque<SourceFile> files{};

    const SourceFile& add(std::string name, std::string_view text);
  };

  // A file that a line directive names. Its text is read only to be quoted.
  struct Origin {
    SourceFile file;
    std::string text{};
  };

  void load(Origin& origin) const;

  mutable std::map<std::string, Origin> origins_;
  Stretch users_{1};
  Stretch library_{kLibraryPositions};
  std::deque<std::string> owned_texts_;
};

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
std::string_view without_byte_order_mark(std::string_view text);

// The number of code points in UTF-8 text.
std::size_t display_width(std::string_view text);

}  // namespace simile
