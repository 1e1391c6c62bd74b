#include "front/elab/state/deferred.h"

#include <fmt/format.h>

#include "front/elab/constants.h"

namespace simile::elab {
namespace {

void give_default_type(const FileContext& file, Ty type) {
  TypeGraph& types = file.types;
  type = types.resolve(type);
  // `<` may have become a string comparison, whose characters are still overloaded.
  if (types.kind(type) == TyKind::Named && types[type].count == 1)
    type = types.resolve(types.operand(type, 0));
  if (types.kind(type) == TyKind::Unknown)
    types.unify(type, default_type(file.builtins, types[type].classes), {});
}

// The constant's value as Core spells it. Reports one that its type cannot hold.
std::string_view constant_value(const FileContext& file, const Deferred::Constant& constant) {
  const Ty type = file.types.resolve(constant.type);
  if (file.types.kind(type) != TyKind::Named) return {};
  core::Program& program = file.shared.program;
  const core::TyName& name = program.types.names[file.types.name_of(type)];
  if (const auto text = constant_text(file.tree.text(constant.span), name))
    return program.arena.copy_text(*text);
  const std::string shown = quote(file.show(constant.type));
  const bool is_int = constant.kind == syntax::TokenKind::Int;
  file.report({.code = Code::OutOfRange,
               .message = fmt::format("this constant is out of the range of {}", shown),
               .primary = {constant.span, shown + ' ' + describe_range(name)},
               .hint = is_int ? "`IntInf.int` holds integers of any size" : ""});
  return {};
}

// A type that is still open, such as that of `raise e`, could be unit.
void check_discarded(const FileContext& file, Ty type, Span span) {
  type = file.types.resolve(type);
  const TyKind kind = file.types.kind(type);
  const bool has_fields = kind == TyKind::Record && file.types[type].count != 0;
  if (kind != TyKind::Named && kind != TyKind::Arrow && !has_fields) return;
  Fix fix = parenthesise(span);
  fix.title = "Apply `ignore`";
  fix.edits[0].text = "ignore (";
  file.shared.report_as(file.tree.language.non_unit_step,
                        {.code = Code::DiscardedValue,
                         .message = "this step of a sequence has a value, which is discarded",
                         .primary = {span, "this has type " + quote(file.show(type))},
                         .hint = {"if that is meant, apply `ignore` to it", std::move(fix)}});
}

}  // namespace

void Deferred::add_discarded(Ty type, Span span) {
  if (checks_matches_ && file_.tree.language.non_unit_step != syntax::Report::Ignore) {
    discarded_.push_back({type, span});
  }
}

void Deferred::add_match(MatchKind kind, Span span, std::span<const MatchRow> rows,
                         bool may_swallow) {
  if (!checks_matches_) return;
  if (rows.size() == 1 && is_plainly_irrefutable(file_.shared.program, rows[0].pats)) return;
  matches_.push_back({kind, span, {rows.begin(), rows.end()}, may_swallow});
}

void Deferred::resolve_overloading() {
  for (const Ty type : overloaded_) give_default_type(file_, type);
  overloaded_.clear();
  core::Program& program = file_.shared.program;
  for (const Constant& constant : constants_) {
    const core::Literal node{constant_value(file_, constant)};
    if (constant.exp != kNone<core::ExpId>) program.exps[constant.exp].node = node;
    if (constant.pat != kNone<core::PatId>) program.pats[constant.pat].node = node;
  }
  constants_.clear();
  // The patterns of an ill-typed program need not fit together.
  if (!file_.shared.has_errors()) {
    for (const Match& match : matches_) check_match(file_.shared, file_.tree.language, match);
  }
  matches_.clear();
  for (const auto& [type, span] : discarded_) check_discarded(file_, type, span);
  discarded_.clear();
}

void Deferred::resolve_records() {
  // An earlier error may have cut a record off from what determines it.
  const bool is_reliable = !file_.shared.has_errors();
  for (const FlexibleRecord& record : records_) {
    if (std::exchange(file_.types.spine(record.spine).is_closed, true) || !is_reliable) continue;
    file_.report(
        {.code = Code::UnresolvedRecord,
         .message = "cannot tell which other fields this record or tuple has",
         .primary = {record.span},
         .hint = "give its type, as in `(point : {x : int, y : int})`, or match all of it with "
                 "a pattern"});
  }
  records_.clear();
}

}  // namespace simile::elab
