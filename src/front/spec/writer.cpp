#include "front/spec/writer.h"

#include <algorithm>

#include "support/generated.h"
#include "support/hash.h"

namespace simile::spec {
namespace {

// A number is written in base 32, most significant digit first. Its last digit comes from one range
// of characters, and the others from a second. Neither range has a quote or a backslash.
constexpr unsigned kLastDigits = 48;
constexpr unsigned kEarlierDigits = 93;
constexpr std::string_view kNumberReader = R"(    fun numbers text =
      let
        val next = ref 0
        fun read high =
          let val code = Char.ord (String.sub (text, !next))
          in
            next := !next + 1;
            if code < 93 then high + code - 48 else read (32 * (high + code - 93))
          end
      in
        fn () => read 0
      end
)";

void append_digits(std::string& text, std::uint32_t number, unsigned range) {
  if (number >= 32) append_digits(text, number / 32, kEarlierDigits);
  text += static_cast<char>(range + number % 32);
}

bool fits_in_comment(std::string_view name) {
  return name.find_first_of("\"\r\n") == std::string_view::npos &&
         name.find("(*") == std::string_view::npos && name.find("*)") == std::string_view::npos;
}

std::string heading_for(const SourceFile& specification) {
  std::uint64_t hash = 0;
  for (const char byte : specification.text) {
    hash = hash_combine(hash + 1, static_cast<unsigned char>(byte));
  }
  return fmt::format(
      "{} Edit the specification, not this file. *)\n(* The specification's fingerprint is "
      "{:016x}. *)\n",
      kGeneratedMark, hash);
}

}  // namespace

bool is_generated_from(const SourceFile& file, const SourceFile& specification) {
  return file.text.starts_with(heading_for(specification));
}

Writer::Writer(const SourceFile& specification, const Sources& sources, std::string_view suffix)
    : sources_(sources),
      name_(specification.name.substr(specification.name.rfind('/') + 1)),
      output_{suffix, roomy_text()} {
  write(heading_for(specification));
  if (!fits_in_comment(name_)) name_.clear();
}

void Writer::copy(Text code) {
  if (name_.empty()) return write(code.text, "\n");
  const Location place = sources_.locate(code.span.begin);
  write("(*#line ", place.line, ".", place.column, " \"", name_, "\"*)", code.text);
  while ((counted_ = output_.text.find('\n', counted_) + 1) != 0) ++line_;
  counted_ = output_.text.size();
  // The comment places the newline after it, so the next line is the one after `line_`.
  write("(*#line ", line_, ".1 \"", name_, output_.suffix, "\"*)\n");
}

void Writer::hint_if_unbound(std::string_view name, std::string_view hint) {
  write(kUnboundMark, name, " ", hint, "*)");
}

void Writer::declare_number_reader() { write(kNumberReader); }

void Writer::table(const Numbers& numbers) {
  constexpr std::size_t kWidth = 90;
  std::string digits;
  for (const std::uint32_t number : numbers) append_digits(digits, number, kLastDigits);
  write("\"");
  for (std::size_t at = 0; at < digits.size(); at += kWidth) {
    write("\\\n      \\", std::string_view(digits).substr(at, kWidth));
  }
  write("\"\n");
}

}  // namespace simile::spec
