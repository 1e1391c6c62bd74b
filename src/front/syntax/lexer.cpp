#include "front/syntax/lexer.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "front/syntax/escape.h"
#include "front/syntax/foreign_text.h"

namespace simile::syntax {
namespace {

using enum TokenKind;

constexpr const char* kDotHint =
    "a dot joins a structure to its member, with no spaces; a field is `#name record`";

enum CharClass : std::uint8_t {
  kLetter = 1,
  kDigit = 2,
  kHexDigit = 4,
  kNamePart = 8,
  kSymbolic = 16,
  kSpace = 32,
  kBinaryDigit = 64,
};

constexpr auto kClasses = [] {
  std::array<std::uint8_t, 256> classes{};
  const auto add = [&](std::string_view members, unsigned bits) {
    for (const char c : members) classes[static_cast<unsigned char>(c)] |= bits;
  };
  add("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", kLetter | kNamePart);
  add("0123456789", kDigit | kHexDigit | kNamePart);
  add("01", kBinaryDigit);
  add("abcdefABCDEF", kHexDigit);
  add("_'", kNamePart);
  add("!%&$#+-/:<=>?@\\~`^|*", kSymbolic);
  add(" \t\n\r\f\v", kSpace);
  return classes;
}();

bool is(CharClass wanted, char c) {
  return (kClasses[static_cast<unsigned char>(c)] & wanted) != 0;
}

const char* skip(CharClass wanted, const char* at) {
  while (is(wanted, *at)) ++at;
  return at;
}

struct Reserved {
  std::string_view text;
  TokenKind kind = Identifier;
};

#define SIMILE_ROW(id, text) Reserved{text, id},
constexpr std::array kReserved{SIMILE_RESERVED_WORDS(SIMILE_ROW)};
#undef SIMILE_ROW

constexpr std::uint8_t slot_of(std::string_view word) {
  return static_cast<std::uint8_t>(word.front() * 31 + word.back() * 7 + word.size() * 17);
}

// An open-addressed table of indices into kReserved, from 1.
constexpr auto kReservedSlots = [] {
  std::array<std::uint8_t, 256> slots{};
  for (std::size_t i = 0; i < kReserved.size(); ++i) {
    std::uint8_t slot = slot_of(kReserved[i].text);
    while (slots[slot] != 0) ++slot;
    slots[slot] = static_cast<std::uint8_t>(i + 1);
  }
  return slots;
}();

TokenKind classify(std::string_view word) {
  for (std::uint8_t slot = slot_of(word); kReservedSlots[slot] != 0; ++slot) {
    const Reserved& reserved = kReserved[kReservedSlots[slot] - 1];
    if (reserved.text == word) return reserved.kind;
  }
  return Identifier;
}

// Scanning stops at the NUL after the text, so only comments and strings test for the end.
class Lexer {
 public:
  Lexer(const SourceFile& file, const Language& language, Symbols& symbols,
        Diagnostics& diagnostics)
      : file_(file),
        language_(language),
        symbols_(symbols),
        diagnostics_(diagnostics),
        at_(file.text.data()),
        end_(at_ + file.text.size()) {}

  Tokens run() {
    result_.tokens.reserve(file_.text.size() / 4 + 1);
    if (std::optional<Diagnostic> error = foreign_text(file_))
      garble(kMostGarbling, std::move(*error));
    if (file_.text.starts_with("#!")) skip_line();
    while (!result_.is_abandoned) {
      start_ = at_ = skip(kSpace, at_);
      if (at_ == end_) break;
      scan_token();
    }
    // Placed after the last token, so that "the file ends here" has a line to show.
    const std::uint32_t last = result_.tokens.empty() ? file_.base : result_.tokens.back().span.end;
    result_.tokens.push_back({EndOfFile, kNone<Symbol>, {last, last}});
    return std::move(result_);
  }

 private:
  // Each error that garbles the text adds its gravity to a total, and at kMostGarbling the file is
  // taken not to be Standard ML. A raw byte is grave because it is the surest sign of that. An
  // unclosed comment is grave because finding one means reading to the end of the file.
  static constexpr int kMild = 1;
  static constexpr int kGrave = 20;
  static constexpr int kMostGarbling = 100;

  Span span(const char* begin, const char* end) const {
    const auto position = [&](const char* at) {
      return file_.base + static_cast<std::uint32_t>(at - file_.text.data());
    };
    return {position(begin), position(end)};
  }

  void emit(TokenKind kind, Symbol symbol = kNone<Symbol>) {
    result_.tokens.push_back({kind, symbol, span(start_, at_)});
  }

  void garble(int gravity, Diagnostic diagnostic) {
    garbling_ += gravity;
    result_.garbled = true;
    result_.is_abandoned = garbling_ >= kMostGarbling;
    diagnostics_.report(std::move(diagnostic));
  }

  void scan_token() {
    const char c = *at_;
    if (is(kLetter, c)) return scan_name();
    if (is(kDigit, c) || (c == '~' && is(kDigit, at_[1]))) return scan_number();
    if (c == '(' && at_[1] == '*') return scan_comment();
    if (c == '"' || (c == '#' && at_[1] == '"')) return scan_text();
    if (c == '#' && at_[1] == '[') return punctuation(HashBracket, 2);
    if (is(kSymbolic, c)) return scan_word(skip(kSymbolic, at_));
    switch (c) {
      case '(': return punctuation(LeftParen);
      case ')': return punctuation(RightParen);
      case '[': return punctuation(LeftBracket);
      case ']': return punctuation(RightBracket);
      case '{': return punctuation(LeftBrace);
      case '}': return punctuation(RightBrace);
      case ',': return punctuation(Comma);
      case ';': return punctuation(Semicolon);
      case '_': return scan_underscore();
      case '\'':
        at_ = skip(kNamePart, at_);
        return emit(TypeVariable, symbols_.intern({start_, at_}));
      default:
        if (c == '.' && at_[1] == '.' && at_[2] == '.') return punctuation(Ellipsis, 3);
        return illegal_character();
    }
  }

  void punctuation(TokenKind kind, int length = 1) {
    at_ += length;
    emit(kind);
  }

  // `_address` is `_` and then `address`, as the Definition has it, unless a C name follows.
  void scan_underscore() {
    const char* end = skip(kNamePart, at_);
    const char next = *skip(kSpace, end);
    const bool is_keyword = (next == '"' || next == '*') && classify({at_, end}) != Identifier;
    scan_word(is_keyword ? end : at_ + 1);
  }

  void scan_word(const char* end) {
    at_ = end;
    const std::string_view word(start_, end);
    const TokenKind kind = classify(word);
    const bool is_name = kind == Identifier || kind == Equals || kind == Star;
    emit(kind, is_name ? symbols_.intern(word) : kNone<Symbol>);
  }

  void scan_name() {
    const char* last = at_;
    const char* end = skip(kNamePart, at_);
    while (is(kLetter, *last) && *end == '.' && (is(kLetter, end[1]) || is(kSymbolic, end[1]))) {
      last = end + 1;
      end = skip(is(kLetter, *last) ? kNamePart : kSymbolic, last);
    }
    if (*end == '.' && is(kLetter, *last) && end[1] != '.') return unfinished_long_name(end + 1);
    if (last == start_) return scan_word(end);
    at_ = end;
    emit(LongIdentifier, symbols_.intern({last, end}));
  }

  void unfinished_long_name(const char* end) {
    at_ = end;
    garble(kMild, {.code = Code::Syntax,
                   .message = "expected a name after " + quote({start_, at_}),
                   .primary = {span(at_ - 1, at_)},
                   .hint = is(kDigit, *at_) ? "the first part of a tuple is `#1 t`" : kDotHint});
    emit(LongIdentifier, symbols_.intern(""));
  }

  const char* skip_digits(CharClass digit, const char* at) const {
    at = skip(digit, at);
    while (language_.extended_numbers && *at == '_') {
      const char* after = at;
      while (*after == '_') ++after;
      if (!is(digit, *after)) break;
      at = skip(digit, after);
    }
    return at;
  }

  bool scan_prefixed_digits(std::string_view prefix, CharClass digit) {
    if (!std::string_view(at_, end_).starts_with(prefix) || !is(digit, at_[prefix.size()])) {
      return false;
    }
    at_ = skip_digits(digit, at_ + prefix.size());
    return true;
  }

  void scan_number() {
    const bool negative = *at_ == '~';
    if (negative) ++at_;
    const bool has_binary = language_.extended_numbers;
    if (!negative &&
        (scan_prefixed_digits("0w", kDigit) || scan_prefixed_digits("0wx", kHexDigit) ||
         (has_binary && scan_prefixed_digits("0wb", kBinaryDigit)))) {
      return emit(Word);
    }
    if (scan_prefixed_digits("0x", kHexDigit) ||
        (has_binary && scan_prefixed_digits("0b", kBinaryDigit))) {
      return emit(Int);
    }
    const char* whole_end = at_ = skip_digits(kDigit, at_);
    if (*at_ == '.' && is(kDigit, at_[1])) at_ = skip_digits(kDigit, at_ + 1);
    if (*at_ == 'e' || *at_ == 'E') {
      const char* exponent = at_ + (at_[1] == '~' ? 2 : 1);
      if (is(kDigit, *exponent)) at_ = skip_digits(kDigit, exponent);
    }
    emit(at_ == whole_end ? Int : Real);
  }

  void skip_line() {
    const char* begin = at_;
    at_ = std::find(at_, end_, '\n');
    result_.comments.push_back(span(begin, at_));
  }

  bool at_line_comment() const {
    return language_.line_comments && at_[0] == '(' && at_[1] == '*' && at_[2] == ')';
  }

  // Every bracket of a comment has a star, so the search goes from one star to the next.
  void scan_comment() {
    if (at_line_comment()) return skip_line();
    std::size_t depth = 0;
    while (const auto* star = static_cast<const char*>(std::memchr(at_, '*', end_ - at_))) {
      const bool opens = star != at_ && star[-1] == '(';
      at_ = star + 1;
      if (opens && language_.line_comments && *at_ == ')') {
        at_ = std::find(at_, end_, '\n');
      } else if (opens) {
        ++depth;
      } else if (*at_ == ')') {
        ++at_;
        if (--depth != 0) continue;
        if (start_[2] == '#') file_.note_comment(start_ - file_.text.data(), {start_, at_});
        return result_.comments.push_back(span(start_, at_));
      }
    }
    unclosed_comment();
  }

  // The comment is taken to end before the next line that starts with a keyword, and is indented no
  // further than the comment's own line.
  void unclosed_comment() {
    garble(kGrave,
           {.code = Code::UnclosedComment,
            .message = "this comment is never closed",
            .primary = {span(start_, start_ + 2), "it starts here"},
            .hint = start_[2] == ')' ? "`(*)` opens a comment; the operator is `(op * )`,\nand "
                                       "line comments need the annotation `allowLineComments true`"
                                     : "comments nest, so each `(*` needs a `*)` of its own"});
    const std::string_view before(file_.text.data(), start_);
    const char* own_line = before.data() + (before.rfind('\n') + 1);
    const auto margin = skip(kSpace, own_line) - own_line;
    for (at_ = std::find(start_, end_, '\n'); at_ != end_; at_ = std::find(at_ + 1, end_, '\n')) {
      const char* word = at_ + 1;
      while (*word == ' ' || *word == '\t') ++word;
      if (word - (at_ + 1) > margin || !is(kLetter, *word)) continue;
      const TokenKind kind = classify({word, skip(kNamePart, word)});
      if (starts_dec(kind) || kind == In || kind == End) break;
    }
    emit(Invalid);
  }

  void scan_text() {
    const bool is_char = *at_ == '#';
    at_ += is_char ? 2 : 1;
    std::size_t length = 0;
    const std::size_t errors_before = diagnostics_.error_count();
    while (*at_ != '"') {
      if (at_ == end_ || *at_ == '\n' || (*at_ == '\r' && at_[1] == '\n')) return unclosed_text();
      if (*at_ == '\\' && at_ + 1 != end_) {
        length += scan_text_escape();
        continue;
      }
      if ((*at_ < ' ' || *at_ > '~') && diagnostics_.error_count() == errors_before) {
        check_unprintable();
      }
      ++at_;
      ++length;
    }
    ++at_;
    if (is_char && length != 1 && diagnostics_.error_count() == errors_before) {
      diagnostics_.report({.code = Code::BadLiteral,
                           .message = "a character constant must hold exactly one character",
                           .primary = {span(start_, at_), fmt::format("this holds {}", length)},
                           .hint = "a `char` is one byte; for more, drop the `#` to get a string"});
    }
    emit(diagnostics_.error_count() != errors_before ? Invalid : is_char ? Char : String);
  }

  void unclosed_text() {
    emit(Invalid);
    garble(kMild,
           {.code = Code::UnclosedString,
            .message = "this string is not closed on its line",
            .primary = {span(start_, at_)},
            .hint = "to continue a string, end the line with `\\` and start the next with `\\`"});
  }

  void check_unprintable() {
    const auto byte = static_cast<unsigned char>(*at_);
    if (byte != '\t' && byte < 0x80) {
      diagnostics_.report({.code = Code::BadLiteral,
                           .message = "a string cannot hold a raw control character",
                           .primary = {span(at_, at_ + 1)},
                           .hint = fmt::format("write it as `\\{:03}`", byte)});
    } else if (!language_.extended_text) {
      diagnostics_.report(disabled_extension("raw tabs and UTF-8 in strings", span(at_, at_ + 1)));
    }
  }

  // Returns the number of elements that the escape stands for.
  std::size_t scan_text_escape() {
    const Escape escape = scan_escape({at_, end_});
    const Span place = span(at_, at_ + escape.length);
    if (escape.kind == Escape::Kind::Malformed) {
      diagnostics_.report(
          {.code = Code::BadEscape,
           .message = "this is not an escape sequence",
           .primary = {place},
           .hint =
               R"(they are \a \b \t \n \v \f \r \" \\ \^C \ddd \uxxxx, and \ \ around spaces)"});
    } else if (at_[1] == 'U' && !language_.extended_text) {
      diagnostics_.report(disabled_extension("`\\U` escapes", place));
    }
    at_ += escape.length;
    return escape.kind == Escape::Kind::Gap ? 0 : 1;
  }

  Hint illegal_character_hint() const {
    if (*start_ != '.') return {};
    const Span dot = span(start_, at_);
    const char* reals = "a real needs digits on both sides of its point, as in `1.0` and `0.5`";
    if (at_ - start_ > 1) return "there are no ranges; `List.tabulate (n, f)` makes a list";
    if (start_ != file_.text.data() && is(kDigit, start_[-1]))
      return {reals, insert_at(dot.end, "0")};
    return is(kDigit, *at_) ? Hint(reals, insert_at(dot.begin, "0")) : kDotHint;
  }

  // A word processor's pair of quotes is one mistake.
  Hint skip_curled_string() {
    constexpr std::string_view kOpening = "\u201C";
    constexpr std::string_view kClosing = "\u201D";
    const std::string_view mark(start_, at_);
    if (mark != kOpening && mark != kClosing) return {};
    Fix fix = replace_with(span(start_, at_), "\"");
    const std::string_view line(at_, std::find(at_, end_, '\n'));
    if (const std::size_t length = line.find(kClosing); length != std::string_view::npos) {
      at_ += length + kClosing.size();
      fix.edits.push_back({span(at_ - kClosing.size(), at_), "\""});
    }
    return {"strings take plain quotes: `\"`", std::move(fix)};
  }

  void illegal_character() {
    const auto byte = static_cast<unsigned char>(*at_++);
    while (byte >= 0xC0 && (*at_ & 0xC0) == 0x80) ++at_;
    if (byte == '.' && *at_ == '.') ++at_;
    const bool printable = (byte > ' ' && byte < 0x7F) || at_ - start_ > 1;
    Diagnostic diagnostic{.code = Code::IllegalCharacter,
                          .message = printable ? "illegal character " + quote({start_, at_})
                                               : fmt::format("illegal byte 0x{:02X}", byte),
                          .primary = {span(start_, at_)}};
    diagnostic.hint = byte < 0x80 ? illegal_character_hint() : skip_curled_string();
    if (std::string_view(start_, at_) == "\u00A0") {
      diagnostic.hint = {"this is a no-break space, which text copied from a page often has",
                         {"Change to a plain space", {{span(start_, at_), " "}}}};
    }
    garble(printable ? kMild : kGrave, std::move(diagnostic));
    emit(Invalid);
  }

  const SourceFile& file_;
  const Language& language_;
  Symbols& symbols_;
  Diagnostics& diagnostics_;
  const char* at_;
  const char* end_;
  const char* start_ = nullptr;  // Of the current token.
  int garbling_ = 0;
  Tokens result_;
};

}  // namespace

Tokens lex(const SourceFile& file, const Language& language, Symbols& symbols,
           Diagnostics& diagnostics) {
  return Lexer(file, language, symbols, diagnostics).run();
}

bool is_reserved_word(std::string_view word) {
  return !word.empty() && classify(word) != Identifier;
}

Diagnostic disabled_extension(std::string_view what, Span span, std::string_view annotation) {
  const std::string hint = fmt::format(
      "`--default-ann '{} true'`, or that annotation in an .mlb file, turns it on", annotation);
  return {.code = Code::Extension,
          .message = fmt::format("{} are not part of Standard ML '97", what),
          .primary = {span, "this extension is turned off"},
          .hint = annotation.empty() ? "" : hint};
}

}  // namespace simile::syntax
