// The call is found among the tokens, because its brackets are seldom closed yet.
#include "apps/lsp/features/signature_help.h"

#include "apps/lsp/features/describe.h"

namespace simile::lsp {
namespace {

using syntax::TokenKind;
using TokenRun = std::span<const syntax::Token>;

// It is 1 for a token that opens a bracket, and -1 for one that closes it.
int bracket_step(TokenKind kind) {
  using enum TokenKind;
  if (kind == LeftParen || kind == LeftBracket || kind == LeftBrace || kind == HashBracket ||
      kind == Let)
    return 1;
  return kind == RightParen || kind == RightBracket || kind == RightBrace || kind == End ? -1 : 0;
}

// Removes the last token, or all of the bracket that it closes. Returns the first one removed.
const syntax::Token& drop_phrase(TokenRun& tokens) {
  for (int depth = 0;;) {
    const syntax::Token& last = tokens.back();
    tokens = tokens.first(tokens.size() - 1);
    depth += bracket_step(last.kind);
    if (depth >= 0 || tokens.empty()) return last;
  }
}

bool ends_atom(const Vantage& here, const syntax::Token& token) {
  if (token.kind == TokenKind::Identifier)
    return here.scope().infix_status({{token.symbol}}) == kNone<elab::Fixity>;
  return bracket_step(token.kind) < 0 ||
         (token.kind >= TokenKind::LongIdentifier && token.kind <= TokenKind::String);
}

bool starts_declaration(TokenKind kind) { return kind == TokenKind::Val || kind == TokenKind::Fun; }

struct Call {
  const syntax::Token& function;
  std::size_t argument;
  std::size_t element;  // Of the argument, if that is a tuple.
};

std::optional<SignatureHelp> describe_call(const View& view, Vantage& here, const Call& call) {
  if (call.function.symbol == kNone<Symbol>) return std::nullopt;
  const std::string_view name = view.tree.text(call.function.span);
  const model::Name* known = view.file.name_at(call.function.span.end - 1);
  const elab::Entry entry =
      known != nullptr && known->is_value() ? known->entry() : here.find(name, elab::Space::Value);
  if (entry.id == elab::kUnbound) return std::nullopt;

  elab::TypeGraph& types = view.context.types;
  SignatureHelp help{std::string(name) + " : "};
  const auto add_parameter = [&](elab::Ty type, bool is_in_tuple) {
    const std::string text = here.printer().show(type);
    const elab::Ty head = types.resolve(type);
    const bool is_loose =
        types.kind(head) == elab::TyKind::Arrow
            ? text.find(" -> ") != std::string::npos
            : is_in_tuple && types.is_tuple(head) && text.find(" * ") != std::string::npos;
    const std::size_t begin = help.label.size();
    help.label += is_loose ? '(' + text + ')' : text;
    help.parameters.emplace_back(begin, help.label.size());
  };
  constexpr std::size_t kMostParameters = 50;
  elab::Ty type = view.context.envs.values[elab::ValueId{entry.id}].scheme.body;
  here.printer().reserve_variables(type);
  std::size_t argument = 0;
  for (; is_function(types, type) && help.parameters.size() < kMostParameters; ++argument) {
    const elab::Ty from = types.skip_links(types.operand(types.resolve(type), 0));
    const std::size_t parts = types.is_tuple(from) ? types[from].count : 1;
    if (argument == call.argument)
      help.active = help.parameters.size() + std::min(call.element, parts - 1);
    for (std::size_t i = 0; i < parts; ++i) {
      add_parameter(parts > 1 ? types.operand(from, i) : from, parts > 1);
      help.label += i + 1 < parts ? " * " : " -> ";
    }
    type = types.operand(types.resolve(type), 1);
  }
  if (argument <= call.argument) return std::nullopt;
  help.label += here.printer().show(type);
  help.comment = documentation(view.context, entry);
  return help;
}

}  // namespace

std::optional<SignatureHelp> signature_help(const View& view, std::uint32_t position) {
  TokenRun tokens = view.tokens_before(position);
  if (tokens.empty()) return std::nullopt;
  Vantage here(view, tokens.back().span.end);
  // Without a space before it, the cursor is still in the last atom.
  std::size_t unfinished = tokens.back().span.end >= position ? 1 : 0;
  std::size_t element = 0;
  while (true) {
    std::size_t atoms = 0;
    const syntax::Token* first = nullptr;
    for (; !tokens.empty() && ends_atom(here, tokens.back()); ++atoms) first = &drop_phrase(tokens);
    if (!tokens.empty() && starts_declaration(tokens.back().kind)) return std::nullopt;
    if (atoms > unfinished) {
      if (auto help = describe_call(view, here, {*first, atoms - 1 - unfinished, element}))
        return help;
    }
    // Go on with the call, if any, of which the enclosing bracket is an argument.
    unfinished = element = 0;
    while (!tokens.empty() && bracket_step(tokens.back().kind) <= 0) {
      const TokenKind kind = drop_phrase(tokens).kind;
      if (starts_declaration(kind)) return std::nullopt;
      if (kind == TokenKind::Comma) ++element;
    }
    if (tokens.empty()) return std::nullopt;
    if (drop_phrase(tokens).kind != TokenKind::LeftParen) element = 0;
  }
}

}  // namespace simile::lsp
