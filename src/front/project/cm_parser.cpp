#include <algorithm>

#include "front/project/cm.h"
#include "front/project/cm_conditions.h"
#include "front/project/cm_lexer.h"
#include "front/syntax/foreign_text.h"
#include "support/words.h"

namespace simile::project::cm {
namespace {

// Keywords may have capitals, as in `Group` and `IS`.
bool is_word(const Token& token, std::string_view word) {
  return token.kind == TokenKind::Word && lower_case(token.text) == word;
}

class Parser {
 public:
  Parser(const SourceFile& file, const Client& client, Symbols& symbols)
      : tokens_(tokenize(file)), client_(client), symbols_(symbols), conditions_(client, symbols) {}

  // [privileges] (Library | Group) [(version or owner)] exports is members
  Description description() {
    Description result = {.is_library = header()};
    const std::size_t first_export = at_;
    while (!accept("is")) {
      if (token().kind == TokenKind::End) fail("`is` and the list of files");
      ++at_;
    }
    members();
    // The exports are read last, because a condition among them may ask about any member.
    at_ = first_export;
    result.exports = export_list("is", 0);
    conditions_.require_closed();
    if (!result.is_library && is_word(tokens_[first_export], "is")) {
      result.exports.operands = {{.kind = Export::Kind::Sources, .path = {"-"}},
                                 {.kind = Export::Kind::Groups, .path = {"-"}}};
    }
    return result;
  }

 private:
  const Token& token() const { return tokens_[at_]; }

  bool accept(std::string_view word) {
    if (!is_word(token(), word)) return false;
    ++at_;
    return true;
  }

  [[noreturn]] void fail(const std::string& wanted) const {
    const std::string found = token().kind == TokenKind::End         ? "the end of the file"
                              : token().kind == TokenKind::Directive ? "a `#` line"
                                                                     : quote(token().text);
    throw SyntaxError{{.code = Code::Syntax,
                       .message = "expected " + wanted + ", found " + found,
                       .primary = {token().span}}};
  }

  void expect(std::string_view word) {
    if (!accept(word)) fail(quote(word));
  }

  Text text(const std::string& wanted) {
    const Token& taken = token();
    if (taken.kind == TokenKind::End || taken.kind == TokenKind::Directive || is_word(taken, "(") ||
        is_word(taken, ")") || is_word(taken, ":")) {
      fail(wanted);
    }
    ++at_;
    return {taken.text, taken.span};
  }

  // Skips directives, and the tokens in the branches that they do not choose.
  void follow_directives() {
    for (; token().kind != TokenKind::End; ++at_) {
      if (token().kind == TokenKind::Directive) {
        conditions_.follow(token());
      } else if (conditions_.is_active()) {
        return;
      }
    }
  }

  // Returns whether the description is a library rather than a group.
  bool header() {
    const auto keyword = std::ranges::find_if(tokens_, [](const Token& each) {
      return is_word(each, "group") || is_word(each, "library");
    });
    if (keyword == tokens_.end()) fail("`Group` or `Library`");
    at_ = keyword - tokens_.begin() + 1;
    if (at_ + 2 < tokens_.size() && is_word(token(), "(") && is_word(tokens_[at_ + 2], ")"))
      at_ += 3;
    return is_word(*keyword, "library");
  }

  void members() {
    for (follow_directives(); token().kind != TokenKind::End; follow_directives()) {
      client_.add(member());
    }
    conditions_.require_closed();
  }

  // path [: class] [(options)]
  Member member() {
    Member result = {.path = text("a path")};
    if (accept(":")) result.tool = text("a class of file");
    if (accept("(")) options(result);
    return result;
  }

  void options(Member& member) {
    for (unsigned depth = 1; depth > 0;) {
      if (accept("bind")) {
        member.bindings.push_back(binding());
      } else if (accept("(")) {
        ++depth;
      } else if (accept(")")) {
        --depth;
      } else if (!accept(":")) {
        member.options.push_back(text("`)`").text);
      }
    }
  }

  Binding binding() {
    Binding result;
    expect(":");
    expect("(");
    while (result.anchor.text.empty() || result.value.text.empty()) {
      const bool is_anchor = accept("anchor");
      if (!is_anchor && !accept("value")) fail("`anchor:` or `value:`");
      expect(":");
      (is_anchor ? result.anchor : result.value) = text(is_anchor ? "a name" : "a path");
    }
    expect(")");
    return result;
  }

  Export export_list(std::string_view closer, unsigned depth) {
    if (depth > kMaxNesting) fail("exports that are nested less deeply");
    Export all;
    for (follow_directives(); !accept(closer); follow_directives()) {
      if (token().kind == TokenKind::End) conditions_.require_closed();
      all.operands.push_back(operation(Export::Kind::Difference, depth));
    }
    return all;
  }

  // set - set - ..., where `*` binds more tightly.
  Export operation(Export::Kind kind, unsigned depth) {
    const bool is_difference = kind == Export::Kind::Difference;
    Export result = {.kind = kind};
    do {
      result.operands.push_back(is_difference ? operation(Export::Kind::Common, depth)
                                              : set(depth));
    } while (accept(is_difference ? "-" : "*"));
    return result;
  }

  Export set(unsigned depth) {
    if (accept("(")) return export_list(")", depth + 1);
    if (accept("source")) return member_set(Export::Kind::Sources);
    if (accept("group")) return member_set(Export::Kind::Groups);
    if (accept("library")) return member_set(Export::Kind::Library);
    const std::optional<elab::ModuleKind> kind = module_kind(token().text);
    if (!kind) fail("an export such as `structure Main`");
    ++at_;
    const Text name = text("a name");
    return {Export::Kind::Module, {*kind, symbols_.intern(name.text)}, {"", name.span}};
  }

  Export member_set(Export::Kind kind) {
    expect("(");
    Export result = {.kind = kind, .path = text("a path or `-`")};
    expect(")");
    return result;
  }

  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  const Client& client_;
  Symbols& symbols_;
  Conditions conditions_;
};

}  // namespace

std::optional<Description> parse(const SourceFile& file, const Client& client, Symbols& symbols,
                                 Diagnostics& diagnostics) {
  try {
    if (std::optional<Diagnostic> error = syntax::wrong_encoding(file))
      throw SyntaxError{std::move(*error)};
    return Parser(file, client, symbols).description();
  } catch (SyntaxError& error) {
    diagnostics.report(std::move(error.diagnostic));
    return std::nullopt;
  }
}

}  // namespace simile::project::cm
