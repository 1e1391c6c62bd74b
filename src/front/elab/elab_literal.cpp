// Overloading (Definition appendix E), and the checks that must wait until it is resolved.
#include <fmt/core.h>

#include "front/elab/checker.h"
#include "front/elab/constants.h"
#include "front/elab/type_printer.h"

namespace simile::elab {

using syntax::TokenKind;

Ty Checker::literal_type(PendingLiteral& literal) {
  literal.type = types_.unknown(literal.kind == TokenKind::Int    ? kIntClass
                                : literal.kind == TokenKind::Word ? kWordClass
                                : literal.kind == TokenKind::Real ? kRealClass
                                                                  : kCharClass);
  overloaded_.push_back(literal.type);
  if (literal.kind != TokenKind::String) return literal.type;
  return types_.named(types_.vector_name, {&literal.type, 1});
}

void Checker::resolve_overloading() {
  for (Ty type : overloaded_) {
    type = types_.resolve(type);
    // `<` may have become a string comparison, whose characters are still overloaded.
    if (types_.kind(type) == TyKind::Named && types_[type].count == 1)
      type = types_.resolve(types_.operand(type, 0));
    if (types_.kind(type) != TyKind::Unknown) continue;
    types_.unify(type, default_type(builtins_, types_[type].classes), {});
  }
  overloaded_.clear();
  for (const PendingLiteral& literal : literals_) {
    const core::Literal node{literal_text(literal)};
    if (literal.exp != kNone<core::ExpId>) program_.exps[literal.exp].node = node;
    if (literal.pat != kNone<core::PatId>) program_.pats[literal.pat].node = node;
  }
  literals_.clear();
  // The patterns of an ill-typed program need not fit together.
  if (!context_.has_errors()) {
    for (const Match& match : matches_) check_match(context_, tree_.language, match);
  }
  matches_.clear();
}

std::string_view Checker::literal_text(const PendingLiteral& literal) {
  const Ty type = types_.resolve(literal.type);
  if (types_.kind(type) != TyKind::Named) return {};
  const core::TyName& name = program_.types.names[types_.name_of(type)];
  if (const auto text = constant_text(tree_.text(literal.span), name))
    return program_.arena.copy_text(*text);
  report_out_of_range(literal, describe_range(name));
  return {};
}

void Checker::report_out_of_range(const PendingLiteral& literal, std::string range) {
  const std::string type = quote(TypePrinter(context_, this).show(literal.type));
  report({.code = Code::OutOfRange,
          .message = fmt::format("this constant is out of the range of {}", type),
          .primary = {literal.span, type + ' ' + std::move(range)},
          .hint = literal.kind == TokenKind::Int ? "`IntInf.int` holds integers of any size" : ""});
}

// Definition §4.11: the context must determine the labels of each flexible record.
void Checker::resolve_records() {
  // An earlier error may have cut a record off from what determines it.
  const bool is_reliable = !context_.has_errors();
  for (const PendingRecord& record : records_) {
    if (std::exchange(types_.spine(record.spine).is_closed, true) || !is_reliable) continue;
    report({.code = Code::UnresolvedRecord,
            .message = "cannot tell which other fields this record or tuple has",
            .primary = {record.span},
            .hint = "give its type, as in `(point : {x : int, y : int})`, or match all of it with "
                    "a pattern"});
  }
  records_.clear();
}

}  // namespace simile::elab
