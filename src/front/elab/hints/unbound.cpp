#include "front/elab/hints/unbound.h"

#include <fmt/format.h>

#include <algorithm>

#include "front/elab/hints/generated.h"
#include "front/elab/hints/spans.h"
#include "front/elab/hints/suggest.h"

namespace simile::elab {
namespace {

using syntax::Token;
using syntax::TokenKind;

// Whether the tokens before `name` make it the subject of a declaration in `space`.
bool is_declared(const Token* first, const Token* name, Space space) {
  const Token* keyword = name - 1;
  if (space == Space::Type && keyword != first && keyword->kind == TokenKind::TypeVariable)
    --keyword;
  switch (space) {
    case Space::Value:
      return keyword->kind == TokenKind::Fun || keyword->kind == TokenKind::Exception ||
             (keyword->kind == TokenKind::Val && name[1].kind == TokenKind::Equals);
    case Space::Type:
      return keyword->kind == TokenKind::Type || keyword->kind == TokenKind::Datatype;
    case Space::Structure: return keyword->kind == TokenKind::Structure;
    case Space::Signature: return keyword->kind == TokenKind::Signature;
    case Space::Functor: return keyword->kind == TokenKind::Functor;
    case Space::Fixity: break;
  }
  return false;
}

// The declaration of `key` that holds `use`, or else the next one, or else the last before it.
const Token* find_declaration(const syntax::Tree& tree, Key key, Span use, Span enclosing) {
  const Token* found = nullptr;
  for (const Token& token : std::span(tree.tokens).subspan(1)) {
    if (token.kind != TokenKind::Identifier || token.symbol != symbol_of(key) ||
        !is_declared(tree.tokens.data(), &token, space_of(key))) {
      continue;
    }
    if (found != nullptr && found->span.begin >= enclosing.begin) break;
    found = &token;
    if (token.span.begin > use.begin) break;
  }
  return found;
}

// Whether the top-level expression at `start` is indented as if it were still part of the function
// above, and that function has a parameter `name`.
bool is_cut_off(const syntax::Tree& tree, const Token* start, Symbol name) {
  const Token* first = tree.tokens.data();
  if (start == first || start[-1].kind != TokenKind::Semicolon || start->kind == TokenKind::Val ||
      start->kind == TokenKind::Fun || tree.column(start->span.begin) == 0) {
    return false;
  }
  const Token* function = start - 1;
  while (function != first && function->kind != TokenKind::Fun) --function;
  const Token* equals = std::ranges::find(function, start, TokenKind::Equals, &Token::kind);
  return function->kind == TokenKind::Fun &&
         std::ranges::find(function, equals, name, &Token::symbol) != equals;
}

std::string recursion_hint(Space space) {
  if (space == Space::Value)
    return "`val` cannot refer to itself; a recursive function needs `fun`";
  if (space == Space::Type)
    return "`type` cannot refer to itself; a recursive type needs `datatype`";
  return fmt::format("a {} cannot refer to itself; inside it, leave its name out", noun_for(space));
}

void explain_missing_member(FileContext& cx, Diagnostic& diagnostic, Key key, EnvId env,
                            const std::string& path) {
  const Env structure = cx.envs.structures[env];
  const std::string owner = path.empty() ? "the signature" : quote(path.substr(0, path.size() - 1));
  diagnostic.primary.text = fmt::format("{} has no such {}", owner, noun_for(space_of(key)));
  const bool is_hidden = structure.unconstrained != kNone<EnvId> &&
                         cx.envs.structures[structure.unconstrained].find(key) != kUnbound;
  diagnostic.hint = is_hidden ? Hint(owner + " declares it, but its signature leaves it out")
                              : suggest_member(cx.shared, key, diagnostic.primary.span,
                                               structure.entries(), path);
}

// The `:` of `x : xs`, if what follows it is a variable or is named like the rest of a list.
const Token* colon_for_cons(FileContext& cx, const Name& name, Key key) {
  if (space_of(key) != Space::Type) return nullptr;
  const Token* before = tokens_in(cx.tree, name.span).data() - 1;
  if (before->kind != TokenKind::Colon) return nullptr;
  const std::string_view text = cx.text(name.symbol);
  const bool is_like_list = (text.size() == 2 && text[1] == 's') || text == "rest" ||
                            cx.scope.binds_itself(make_key(name.symbol, Space::Value));
  const bool is_annotation = before[-1].symbol == name.symbol;  // As in `(tree : tree)`.
  return is_like_list && !is_annotation ? before : nullptr;
}

void explain_unbound(FileContext& cx, Diagnostic& diagnostic, const Name& name, Key key) {
  if (const auto file = cx.shared.bases.unfinished_library_file(key)) {
    diagnostic.hint = fmt::format("{} binds it, but needs this file first", *file);
    return;
  }
  if (name.is_long() && cx.scope.binds_itself(make_key(symbol_of(key), Space::Value))) {
    const std::string selection =
        fmt::format("#{} {}", cx.text(name.symbol), cx.text(symbol_of(key)));
    diagnostic.hint = "a record's field is written " + quote(selection);
    if (cx.tree.paths[name.path].size() == 1)
      diagnostic.hint.fixes = {replace_with(name.span, '(' + selection + ')')};
    return;
  }
  if (const Token* colon = colon_for_cons(cx, name, key)) {
    diagnostic.hint = {"`:` gives a type; a list is built with `::`",
                       replace_with(colon->span, "::")};
    return;
  }
  const Token* declared = find_declaration(cx.tree, key, name.span, cx.nesting.dec);
  if (declared != nullptr && is_generated_text(cx.shared.sources, declared[-1].span.begin))
    declared = nullptr;
  if (declared != nullptr && declared->span.begin > name.span.begin) {
    diagnostic.related.push_back({declared->span, "it is declared later, here"});
    diagnostic.hint = space_of(key) <= Space::Type
                          ? "declare it first, or join the two with `and` if each needs the other"
                          : "declare it first";
  } else if (declared != nullptr && declared[-1].span.begin == cx.nesting.dec.begin) {
    diagnostic.hint = recursion_hint(space_of(key));
    if (declared[-1].kind == TokenKind::Val && declared[2].kind == TokenKind::Fn)
      diagnostic.hint.fixes = {insert_at(declared->span.begin, "rec ")};
  } else if (is_cut_off(cx.tree, tokens_in(cx.tree, cx.nesting.dec).data(), name.symbol)) {
    diagnostic.hint =
        "`;` ends the declaration before it; a sequence needs parentheses, as in `(a; b)`";
  } else {
    diagnostic.hint =
        suggest_name(cx.shared, key, diagnostic.primary.span, cx.scope.visible_entries());
    if (declared != nullptr && diagnostic.hint.empty()) {
      diagnostic.related.push_back({declared->span, "this one is out of scope"});
    }
  }
}

}  // namespace

void UnboundReporter::report(FileContext& cx, const Name& name, Key key, EnvId env,
                             std::size_t qualifiers) {
  if (name.is_missing() || cx.tree.is_damaged(name.span.begin) ||
      cx.shared.is_in_doubt(symbol_of(key), name.span.begin)) {
    return;
  }
  const bool is_member = env != kNone<EnvId>;
  const std::uint32_t gap =
      is_member ? cx.envs.structures[env].find(cx.builtins.gap) : cx.scope.find(cx.builtins.gap);
  if (gap != kUnbound && cx.shared.has_errors()) return;
  std::string path;
  for (std::size_t i = 0; i < qualifiers; ++i)
    path.append(cx.text(cx.tree.paths[name.path][i])) += '.';
  const std::string_view part = cx.text(symbol_of(key));
  const std::string_view noun = noun_for(space_of(key));
  if (!reported_.insert(fmt::format("{} {}{}", noun, path, part)).second) return;

  const std::uint32_t begin = name.span.begin + static_cast<std::uint32_t>(path.size());
  Diagnostic diagnostic{
      .code = Code::Unbound,
      .message = fmt::format("unbound {} {}", noun, quote(path + std::string(part))),
      .primary = {{begin, begin + static_cast<std::uint32_t>(part.size())}}};
  if (cx.shared.diagnostics.error_count() >= Diagnostics::kMaxKept)
    return cx.report(std::move(diagnostic));
  if (const std::string_view hint = generators_hint(cx.tree, part, begin); !hint.empty()) {
    // Any structure in front of the name is the generator's.
    diagnostic.message = fmt::format("unbound {} {}", noun, quote(part));
    diagnostic.primary.span = name.span;
    diagnostic.hint = std::string(hint);
  } else if (is_member) {
    explain_missing_member(cx, diagnostic, key, env, path);
  } else {
    explain_unbound(cx, diagnostic, name, key);
  }
  cx.report(std::move(diagnostic));
}

}  // namespace simile::elab
