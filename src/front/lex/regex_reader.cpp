#include "front/lex/regex_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace simile::lex {
namespace {

using spec::fail;
using enum Regex::Kind;

constexpr std::uint32_t kDeepest = 500;
constexpr std::uint32_t kLargestCount = 100'000;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// The input is bytes, so the part of a range that is above 255 matches nothing.
ByteSet byte_range(std::uint32_t first, std::uint32_t last) {
  ByteSet bytes;
  for (std::uint32_t byte = first; byte <= std::min(last, 255U); ++byte) bytes.set(byte);
  return bytes;
}

}  // namespace

void RegexReader::check_depth(std::uint32_t depth) const {
  if (depth <= kDeepest) return;
  fail(in_.here(), fmt::format("this regular expression is more than {} levels deep", kDeepest), "",
       Code::TooDeep);
}

RegexId RegexReader::add(Regex regex) {
  if (regex.kind != Repeat && regex.parts.size() == 1) return regex.parts[0];
  for (const RegexId part : regex.parts) {
    regex.depth = std::max(regex.depth, regexes_[part].depth + 1);
  }
  check_depth(regex.depth);
  return regexes_.add(std::move(regex));
}

// choice ::= sequence (`|` sequence)*
RegexId RegexReader::choice() {
  std::vector<RegexId> parts = {sequence()};
  while (in_.accept("|")) parts.push_back(sequence());
  return add({Choice, std::move(parts)});
}

// sequence ::= repetition+
RegexId RegexReader::sequence() {
  std::vector<RegexId> parts;
  for (in_.skip_blanks(); !in_.at_end() && !in_.sees("=>"); in_.skip_blanks()) {
    if (in_.peek() == '|' || in_.peek() == ')' || in_.peek() == ';') break;
    parts.push_back(repetition());
  }
  if (parts.empty()) in_.expected("a regular expression");
  return add({Sequence, std::move(parts)});
}

// repetition ::= atom (`*` | `+` | `?` | `{` count `}` | `{` count `,` count? `}`)*
RegexId RegexReader::repetition() {
  RegexId regex = atom();
  while (true) {
    end_ = in_.position();
    if (in_.accept("*")) {
      regex = add({Repeat, {regex}, {}, 0, Regex::kUnbounded});
    } else if (in_.accept("+")) {
      regex = add({Repeat, {regex}, {}, 1, Regex::kUnbounded});
    } else if (in_.accept("?")) {
      regex = add({Repeat, {regex}, {}, 0, 1});
    } else {
      spec::Cursor ahead = in_;
      if (!ahead.accept("{")) return regex;
      ahead.skip_blanks();
      if (!is_digit(ahead.peek())) return regex;
      regex = counted(regex);
    }
  }
}

RegexId RegexReader::counted(RegexId repeated) {
  const std::uint32_t begin = in_.position();
  in_.take();
  const std::uint32_t least = count();
  std::uint32_t most = least;
  if (in_.accept(",")) {
    in_.skip_blanks();
    most = in_.sees("}") ? Regex::kUnbounded : count();
  }
  in_.expect("}", "after the number of repetitions");
  if (most < least) fail(in_.since(begin).span, "the second number is less than the first");
  return add({Repeat, {repeated}, {}, least, most});
}

std::uint32_t RegexReader::count() {
  in_.skip_blanks();
  if (!is_digit(in_.peek())) in_.expected("a number");
  const std::uint32_t begin = in_.position();
  std::uint32_t number = 0;
  while (is_digit(in_.peek())) number = std::min(10 * number + in_.take() - '0', kLargestCount + 1);
  if (number > kLargestCount) {
    fail(in_.since(begin).span, fmt::format("a count can be at most {}", kLargestCount), "",
         Code::Limit);
  }
  return number;
}

RegexId RegexReader::atom() {
  const char next = in_.peek();
  switch (next) {
    case '(': return group();
    case '{': return named();
    case '"': return string();
    case '[': return set();
    case '.': in_.take(); return add({Bytes, {}, ~byte_range('\n', '\n')});
    case '*':
    case '+':
    case '?':
    case '^':
    case '$':
    case '/':
    case '<':
      fail(in_.here(),
           next == '$' || next == '/' ? fmt::format("ML-Lex has no lookahead operator `{}`", next)
                                      : fmt::format("`{}` cannot stand here", next),
           fmt::format("to match this character, write `\"{}\"`", next));
    default: return add({Bytes, {}, character()});
  }
}

RegexId RegexReader::group() {
  check_depth(++open_groups_);
  in_.take();
  const RegexId regex = choice();
  in_.expect(")", "to close the group");
  --open_groups_;
  return regex;
}

RegexId RegexReader::named() {
  in_.take();
  const Text name = in_.name("the name of a regular expression");
  in_.expect("}", "after the name");
  const auto found = definitions_.find(name.text);
  if (found != definitions_.end()) return found->second;
  fail(name.span, "unbound regular expression " + quote(name.text),
       "define it before this, between the two `%%`", Code::Unbound);
}

RegexId RegexReader::string() {
  const Span opening = in_.here();
  in_.take();
  std::vector<RegexId> parts;
  while (in_.peek() != '"') {
    if (in_.at_end() || in_.peek() == '\n') {
      fail(opening, "this string is never closed", "", Code::UnclosedString);
    }
    parts.push_back(add({Bytes, {}, character()}));
  }
  in_.take();
  return add({Sequence, std::move(parts)});
}

// set ::= `[` `^`? (character | character `-` character)* `]`
RegexId RegexReader::set() {
  const Span opening = in_.here();
  in_.take();
  const bool is_complement = in_.peek() == '^';
  if (is_complement) in_.take();
  ByteSet bytes;
  while (in_.peek() != ']') {
    if (in_.at_end()) fail(opening, "this bracket is never closed");
    // A set may go on over several lines, whose ends are not members.
    if (in_.peek() == '\n' || in_.sees("\r\n")) {
      in_.take();
      continue;
    }
    const std::uint32_t begin = in_.position();
    const std::optional<std::uint32_t> first = code_point();
    std::optional<std::uint32_t> last = first;
    if (first && in_.peek() == '-' && in_.peek(1) != ']') {
      in_.take();
      last = code_point().value_or(255);
      if (last < first) fail(in_.since(begin).span, "this range ends before it starts");
    }
    bytes |= byte_range(first.value_or(128), last.value_or(255));
  }
  in_.take();
  return add({Bytes, {}, is_complement ? ~bytes : bytes});
}

ByteSet RegexReader::character() {
  const std::optional<std::uint32_t> code = code_point();
  return byte_range(code.value_or(128), code.value_or(255));
}

// Reads a character or an escape. The result is empty for `\h`, which is every byte from 128 up.
std::optional<std::uint32_t> RegexReader::code_point() {
  const auto take_byte = [&] {
    if (in_.at_end()) in_.expected("a character");
    return static_cast<unsigned char>(in_.take());
  };
  const std::uint32_t begin = in_.position();
  if (const unsigned char first = take_byte(); first != '\\') return first;
  if (is_digit(in_.peek())) {
    const std::optional<std::uint32_t> code = digits(0, 3, 10);
    if (code && *code <= 255) return code;
    fail(in_.since(begin).span, "a numeric escape has three digits, from `\\000` to `\\255`", "",
         Code::BadEscape);
  }
  if (in_.peek() == 'u') {
    if (const std::optional<std::uint32_t> code = digits(1, 4, 16)) return code;
  }
  switch (const unsigned char escaped = take_byte()) {
    case 'b': return '\b';
    case 'n': return '\n';
    case 'r': return '\r';
    case 't': return '\t';
    case 'h': return std::nullopt;
    default: warn_if_foreign(in_.since(begin)); return escaped;
  }
}

// Other tools give these escapes a meaning, but in ML-Lex each is only its letter.
void RegexReader::warn_if_foreign(Text escape) {
  struct Foreign {
    char letter;
    std::string_view meaning;
    std::string_view spelling;
  };
  static constexpr std::array kForeign = {
      Foreign{'d', "a digit", "[0-9]"},
      Foreign{'D', "anything but a digit", "[^0-9]"},
      Foreign{'w', "a letter, a digit or `_`", "[A-Za-z0-9_]"},
      Foreign{'W', "anything but a letter, a digit or `_`", "[^A-Za-z0-9_]"},
      Foreign{'s', "white space", R"([\ \t\r\n])"},
      Foreign{'S', "anything but white space", R"([^\ \t\r\n])"},
      Foreign{'f', "a form feed", R"(\012)"}};
  const auto* found = std::ranges::find(kForeign, escape.text[1], &Foreign::letter);
  if (found == kForeign.end()) return;
  diagnostics_.report(
      {.code = Code::BadEscape,
       .message = fmt::format("`{}` matches only the letter `{}`", escape.text, found->letter),
       .primary = {escape.span},
       .hint = fmt::format("for {}, write `{}`", found->meaning, found->spelling),
       .severity = Severity::Warning});
}

// Reads a number of `length` digits that starts after `skipped` characters, if there is one.
std::optional<std::uint32_t> RegexReader::digits(std::size_t skipped, std::size_t length,
                                                 int base) {
  std::string text;
  for (std::size_t i = 0; i < length; ++i) text += in_.peek(skipped + i);
  std::uint32_t number = 0;
  const char* end = text.data() + length;
  if (std::from_chars(text.data(), end, number, base).ptr != end) return std::nullopt;
  for (std::size_t i = 0; i < skipped + length; ++i) in_.take();
  return number;
}

}  // namespace simile::lex
