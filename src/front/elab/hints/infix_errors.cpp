#include "front/elab/hints/infix_errors.h"

#include <fmt/format.h>

#include "front/elab/hints/spans.h"

namespace simile::elab {

void report_missing_operand(FileContext& cx, Span operator_span, bool on_left) {
  const std::string_view name = cx.tree.text(operator_span);
  const bool is_negation =
      name == "-" && on_left &&
      tokens_in(cx.tree, operator_span).data()[1].kind != syntax::TokenKind::RightParen;
  Hint hint;
  if (on_left) {
    hint = {fmt::format("to use it as an ordinary name, write `op {}`", name),
            insert_at(operator_span.begin, "op ")};
  }
  if (is_negation) hint = {"negation is `~`, as in `~1`", replace_with(operator_span, "~")};
  cx.report({.code = Code::Fixity,
             .message = fmt::format("the infix operator {} has nothing on its {}", quote(name),
                                    on_left ? "left" : "right"),
             .primary = {operator_span},
             .hint = std::move(hint)});
}

void report_mixed_associativity(FileContext& cx, Span first, Span second) {
  cx.report({.code = Code::Fixity,
             .message =
                 fmt::format("{} and {} have the same precedence, but group in opposite directions",
                             cx.quoted(first), cx.quoted(second)),
             .primary = {second},
             .related = {{first}},
             .hint = "add parentheses"});
}

}  // namespace simile::elab
