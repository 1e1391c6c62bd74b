// Infix status, and its errors.
#include <fmt/core.h>

#include "front/elab/checker.h"

namespace simile::elab {

Fixity Checker::infix_status(const syntax::Ident& ident) {
  if (ident.has_op || ident.name.is_long()) return kNone<Fixity>;
  const Fixity fixity{find(make_key(ident.name.symbol, Space::Fixity))};
  if (fixity == kNone<Fixity> || associativity_of(fixity) == syntax::Associativity::Nonfix)
    return kNone<Fixity>;
  if (records(ident.name.span)) context_.resolutions->operators[ident.name.span.begin] = fixity;
  return fixity;
}

void Checker::report_missing_operand(Span operator_span, bool on_left) {
  const std::string_view name = tree_.text(operator_span);
  const bool is_negation = name == "-" && on_left &&
                           tokens_in(operator_span).data()[1].kind != syntax::TokenKind::RightParen;
  std::string hint;
  if (on_left) hint = fmt::format("to use it as an ordinary name, write `op {}`", name);
  if (is_negation) hint = "negation is `~`, as in `~1`";
  report({.code = Code::Fixity,
          .message = fmt::format("the infix operator {} has nothing on its {}", quote(name),
                                 on_left ? "left" : "right"),
          .primary = {operator_span},
          .hint = std::move(hint)});
}

void Checker::report_mixed_associativity(Span first, Span second) {
  report({.code = Code::Fixity,
          .message =
              fmt::format("{} and {} have the same precedence, but group in opposite directions",
                          quoted(first), quoted(second)),
          .primary = {second},
          .related = {{first}},
          .hint = "add parentheses"});
}

}  // namespace simile::elab
