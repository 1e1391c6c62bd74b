// Writes a generated file, with `(*#line*)` comments that place the user's code in the
// specification.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <concepts>
#include <string>
#include <string_view>

#include "front/spec/cursor.h"
#include "front/spec/sequences.h"

namespace simile::spec {

// A generated file, whose name is the specification's followed by `suffix`.
struct Output {
  std::string_view suffix;
  std::string text;
};

// Appends strings and numbers. Where text is made for each rule or state, formatting it with fmt
// would take longer than building the automaton does.
template <class... Parts>
void append(std::string& text, const Parts&... parts) {
  const auto append_one = [&]<class Part>(const Part& part) {
    if constexpr (std::integral<Part>) {
      const fmt::format_int digits(part);
      text.append(digits.data(), digits.size());
    } else {
      text.append(std::string_view(part));
    }
  };
  (append_one(parts), ...);
}

// An empty text with room for most outputs. Pages cost nothing until they are written, whereas a
// text that grows by doubling touches twice as many as it needs.
inline std::string roomy_text() {
  std::string text;
  text.reserve(std::size_t{1} << 20U);
  return text;
}

// Whether a Writer made the file from exactly this text.
bool is_generated_from(const SourceFile& file, const SourceFile& specification);

class Writer {
 public:
  Writer(const SourceFile& specification, const Sources& sources, std::string_view suffix);

  template <class... Parts>
  void write(const Parts&... parts) {
    append(output_.text, parts...);
  }
  template <class... Args>
  void print(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(output_.text), format, std::forward<Args>(args)...);
  }

  // Writes text so that an error in it is reported at its span. It ends the line.
  void copy(Text code);
  // Gives the hint for `name`, should it be unbound in the text that is copied next. Only the
  // compiler can tell whether it is, since the user's declarations may open any structure.
  void hint_if_unbound(std::string_view name, std::string_view hint);

  // Declares `numbers : string -> unit -> int`, which makes a reader for what `table` writes.
  void declare_number_reader();
  // Writes the numbers as a string constant, which compiles far faster than a list does.
  void table(const Numbers& numbers);

  Output finish() { return std::move(output_); }

 private:
  const Sources& sources_;
  std::string name_;  // The specification's. It is empty if a comment cannot hold it.
  Output output_;
  std::size_t counted_ = 0;  // The length of the text whose lines are in `line_`.
  std::size_t line_ = 1;
};

}  // namespace simile::spec
