// The checks that must wait until the declarations around a phrase have decided its type.
//
// The Definition leaves it open how long they wait. Overloading is resolved at the end of a run of
// core declarations, which a module declaration or a top-level semicolon ends. A flexible record
// may be generalised, and must have all its labels by the next top-level semicolon. The
// annotation `resolveScope` moves both.
#pragma once

#include <span>
#include <vector>

#include "front/elab/matches/match_check.h"
#include "front/elab/state/file_context.h"

namespace simile::elab {

class Deferred {
 public:
  struct Constant {
    syntax::TokenKind kind;
    Span span;
    Ty type;  // For a string, this is the type of its characters.
    // The node that is to hold its value, if there is one.
    core::ExpId exp = kNone<core::ExpId>;
    core::PatId pat = kNone<core::PatId>;
  };

  Deferred(const FileContext& file, bool warns) : file_(file), warns_(warns) {}

  void add_overloaded(Ty type) { overloaded_.push_back(type); }
  void add_constant(const Constant& constant) { constants_.push_back(constant); }
  void add_flexible_record(SpineId spine, Span span) { records_.push_back({spine, span}); }
  void add_discarded(Ty type, Span span);  // A step of a sequence, other than the last.
  void add_alternative(core::PatId pat, Span span) {
    if (warns_) alternatives_.push_back({pat, span});
  }
  // It takes the alternatives that were added for its rows.
  void add_match(MatchKind kind, Span span, std::span<const MatchRow> rows,
                 bool may_swallow = false);

  // A module begins or ends here.
  void end_core_run() {
    if (file_.tree.language.resolve_scope <= syntax::ResolveScope::Default) resolve_overloading();
  }
  void resolve_all() {
    resolve_overloading();
    resolve_records();
  }

 private:
  struct FlexibleRecord {
    SpineId spine;
    Span span;
  };

  struct Discarded {
    Ty type;
    Span span;
  };

  // Gives overloaded types their defaults (Definition appendix E), and then checks the constants
  // and the matches, which depend on them.
  void resolve_overloading();
  // Definition §4.11: the context must determine the labels of each flexible record.
  void resolve_records();

  const FileContext& file_;
  bool warns_;  // If not, matches and discarded values are not checked.
  std::vector<Ty> overloaded_;
  std::vector<Constant> constants_;
  std::vector<FlexibleRecord> records_;
  std::vector<Match> matches_;
  std::vector<Alternative> alternatives_;
  std::vector<Discarded> discarded_;
};

}  // namespace simile::elab
