#include <fmt/format.h>

#include <utility>

#include "front/project/mlb.h"
#include "front/project/mlb_lexer.h"
#include "front/syntax/foreign_text.h"

namespace simile::project::mlb {
namespace {

constexpr const char* kPathHint =
    "a path has a suffix, `/` between its folders, and double quotes if it has spaces";

class Parser {
 public:
  Parser(const SourceFile& file, Symbols& symbols)
      : symbols_(symbols), lexer_(file), token_(lexer_.next()) {}

  Decs file() {
    Decs all = decs();
    if (token_.kind != TokenKind::End) fail("a path or a declaration");
    return all;
  }

 private:
  Text take() {
    Token token = std::exchange(token_, lexer_.next());
    return {std::move(token.text), token.span};
  }

  bool accept(std::string_view reserved) {
    if (token_.kind != TokenKind::Reserved || token_.text != reserved) return false;
    take();
    return true;
  }

  [[noreturn]] void fail(std::string_view wanted, std::vector<Label> related = {}) const {
    const std::string found =
        token_.kind == TokenKind::End ? "the end of the file" : quote(token_.text);
    const bool may_be_path = token_.kind == TokenKind::Name;
    throw SyntaxError{{.code = Code::Syntax,
                       .message = fmt::format("expected {}, found {}", wanted, found),
                       .primary = {token_.span},
                       .related = std::move(related),
                       .hint = may_be_path ? kPathHint : ""}};
  }

  void expect(std::string_view reserved, Span opening) {
    if (!accept(reserved)) fail(quote(reserved), {{opening, "to go with this"}});
  }

  Text name() {
    if (token_.kind != TokenKind::Name) fail("a name");
    return take();
  }

  std::vector<Text> one_or_more(TokenKind kind, std::string_view wanted) {
    if (token_.kind != kind) fail(wanted);
    std::vector<Text> texts;
    while (token_.kind == kind) texts.push_back(take());
    return texts;
  }

  void descend() {
    if (++depth_ <= kMaxNesting) return;
    throw SyntaxError{{.code = Code::TooDeep,
                       .message = fmt::format("this is nested more than {} deep", kMaxNesting),
                       .primary = {token_.span}}};
  }

  // decs ::= { dec | ";" }
  Decs decs() {
    descend();
    Decs all;
    do {
      while (std::optional<Dec> one = dec()) all.push_back(std::move(*one));
    } while (accept(";"));
    --depth_;
    return all;
  }

  Decs decs_until(std::string_view reserved, Span opening) {
    Decs all = decs();
    expect(reserved, opening);
    return all;
  }

  // dec ::= path | "open" name+ | "local" decs "in" decs "end" | "ann" string+ "in" decs "end"
  //       | "basis" bindings | ("structure" | "signature" | "functor") renamings
  std::optional<Dec> dec() {
    const Span opening = token_.span;
    if (token_.kind == TokenKind::Path || token_.kind == TokenKind::String) {
      return Dec{Path{take()}};
    }
    if (accept("open")) return Dec{Open{one_or_more(TokenKind::Name, "the name of a basis")}};
    if (accept("local")) {
      Decs hidden = decs_until("in", opening);
      Decs body = decs_until("end", opening);
      return Dec{Local{std::move(hidden), std::move(body)}};
    }
    if (accept("ann")) {
      std::vector<Text> annotations = one_or_more(TokenKind::String, "an annotation in quotes");
      expect("in", opening);
      Decs body = decs_until("end", opening);
      return Dec{Annotated{std::move(annotations), std::move(body)}};
    }
    if (accept("basis")) return Dec{bindings(opening)};
    if (accept("structure")) return Dec{renamings(elab::ModuleKind::Structure)};
    if (accept("signature")) return Dec{renamings(elab::ModuleKind::Signature)};
    if (accept("functor")) return Dec{renamings(elab::ModuleKind::Functor)};
    return std::nullopt;
  }

  // bindings ::= name "=" exp { "and" name "=" exp }
  Basis bindings(Span opening) {
    Basis basis;
    do {
      Text bound = name();
      expect("=", opening);
      Decs body = exp();
      basis.bindings.push_back({std::move(bound), std::move(body)});
    } while (accept("and"));
    return basis;
  }

  // exp ::= "bas" decs "end" | "let" decs "in" exp "end" | name
  Decs exp() {
    const Span opening = token_.span;
    if (accept("bas")) return decs_until("end", opening);
    Decs one;
    if (accept("let")) {
      Decs hidden = decs_until("in", opening);
      descend();
      Decs body = exp();
      --depth_;
      expect("end", opening);
      one.push_back({Local{std::move(hidden), std::move(body)}});
    } else {
      if (token_.kind != TokenKind::Name) fail("`bas`, `let` or the name of a basis");
      one.push_back({Open{{take()}}});
    }
    return one;
  }

  // renamings ::= name [ "=" name ] { "and" name [ "=" name ] }
  Rename renamings(elab::ModuleKind kind) {
    Rename rename;
    do {
      const Text to = name();
      const bool has_both = accept("=");
      const Text from = has_both ? name() : to;
      rename.renamings.push_back({kind, symbols_.intern(to.text), symbols_.intern(from.text),
                                  from.span, has_both ? to.span : Span()});
    } while (accept("and"));
    return rename;
  }

  Symbols& symbols_;
  Lexer lexer_;
  Token token_;
  unsigned depth_ = 0;
};

}  // namespace

std::optional<Decs> parse(const SourceFile& file, Symbols& symbols, Diagnostics& diagnostics) {
  try {
    if (std::optional<Diagnostic> error = syntax::wrong_encoding(file))
      throw SyntaxError{std::move(*error)};
    return Parser(file, symbols).file();
  } catch (SyntaxError& error) {
    diagnostics.report(std::move(error.diagnostic));
    return std::nullopt;
  }
}

}  // namespace simile::project::mlb
