#include "front/elab/state/deferred.h"

#include <fmt/format.h>

#include <algorithm>

#include "front/elab/constants.h"
#include "front/elab/hints/spans.h"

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
  const core::TyName& name = file.types.core_name(type);
  if (const auto text = constant_text(file.tree.text(constant.span), name))
    return file.shared.program.arena.copy_text(*text);
  const std::string shown = quote(file.show(constant.type));
  const bool is_int = constant.kind == syntax::TokenKind::Int;
  file.report({.code = Code::OutOfRange,
               .message = fmt::format("this constant is out of the range of {}", shown),
               .primary = {constant.span, shown + ' ' + describe_range(name)},
               .hint = is_int ? "`IntInf.int` holds integers of any size" : ""});
  return {};
}

Hint discarded_hint(const FileContext& file, Ty type, Span span) {
  const Items<syntax::Token> tokens = tokens_in(file.tree, span);
  if (type == file.builtins.boolean && tokens.size() > 2 &&
      tokens[1].kind == syntax::TokenKind::Equals) {
    return "`=` compares, and changes nothing; only a `ref` can be assigned to, with `:=`";
  }
  if (file.types.kind(type) == TyKind::Arrow) return "this is a function; is an argument missing?";
  return {"if that is meant, apply `ignore` to it", wrap(span, "ignore (", ")", "Apply `ignore`")};
}

// A type that is still open, such as that of `raise e`, could be unit.
void check_discarded(const FileContext& file, Ty type, Span span) {
  type = file.types.resolve(type);
  const TyKind kind = file.types.kind(type);
  const bool has_fields = kind == TyKind::Record && file.types[type].count != 0;
  if (kind != TyKind::Named && kind != TyKind::Arrow && !has_fields) return;
  Diagnostic diagnostic{.code = Code::DiscardedValue,
                        .message = "this step of a sequence has a value, which is discarded",
                        .primary = {span, "this has type " + quote(file.show(type))},
                        .hint = discarded_hint(file, type, span),
                        .severity = Severity::Remark,
                        .is_unnecessary = true};
  const syntax::Report level = file.tree.language.non_unit_step;
  if (level == syntax::Report::Ignore) return file.report(std::move(diagnostic));
  file.shared.report_as(level, std::move(diagnostic));
}

}  // namespace

void Deferred::add_discarded(Ty type, Span span) {
  const bool is_wanted = file_.tree.language.non_unit_step != syntax::Report::Ignore ||
                         file_.shared.options.gives_remarks;
  if (warns_ && is_wanted) discarded_.push_back({type, span});
}

void Deferred::add_match(MatchKind kind, Span span, std::span<const MatchRow> rows,
                         bool may_swallow) {
  if (!warns_) return;
  if (rows.size() == 1 && is_plainly_irrefutable(file_.shared.program, rows[0].pats)) return;
  matches_.push_back({kind, span, {rows.begin(), rows.end()}, {}, may_swallow});
  std::vector<Alternative>& own = matches_.back().alternatives;
  const auto begin_of = [](const auto& item) { return item.span.begin; };
  while (!alternatives_.empty() && alternatives_.back().span.begin >= rows[0].span.begin) {
    own.push_back(alternatives_.back());
    alternatives_.pop_back();
    const auto next = std::ranges::upper_bound(rows, own.back().span.begin, {}, begin_of);
    own.back().rule = static_cast<std::uint32_t>(next - rows.begin()) - 1;
  }
  std::ranges::sort(own, {}, begin_of);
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
    for (const Match& match : matches_) check_match(file_.shared, file_.tree, match);
  }
  matches_.clear();
  alternatives_.clear();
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
