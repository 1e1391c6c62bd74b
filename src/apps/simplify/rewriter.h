// Proposes what to write in place of a term. Each proposal keeps the program's behaviour, provided
// that the names in it keep their meanings and the constants their types, which it does not check.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "apps/simplify/evaluator.h"

namespace simile::simplify {

struct Binding {
  TermId pattern;  // kNone for `_`.
  TermId value;
};

// `let val pattern = value ... in body end`, with the variables of `substitutions` replaced in it.
// Without a body, the term is replaced by `constant`, or deleted if that is empty.
struct Rewrite {
  std::string explanation;
  TermId body = kNone<TermId>;
  std::string constant{};
  std::vector<Binding> bindings{};
  std::vector<Binding> substitutions{};
  bool is_copy = false;  // The body also stays where it is.

  bool is_deletion() const { return body == kNone<TermId> && constant.empty(); }
};

class Rewriter {
 public:
  Rewriter(const Draft& draft, bool may_grow)
      : draft_(draft), evaluator_(draft), may_grow_(may_grow) {}

  // Decides which declarations `propose` will drop. One that only those use goes with them.
  void find_unused(const std::function<bool(TermId)>& may_drop);
  std::optional<Rewrite> propose(TermId id);

 private:
  std::optional<Rewrite> fold(TermId id);
  std::optional<Rewrite> replace_alias(const Term& name);
  std::optional<Rewrite> resolve_condition(const Term& term);
  std::optional<Rewrite> resolve_case(const Term& term);
  std::optional<Rewrite> inline_call(TermId id);
  Rewrite drop(const Term& dec) const;

  void find_unused_in(TermId id, std::uint32_t rule, const std::function<bool(TermId)>& may_drop);
  bool is_needed(const Term& dec) const;
  bool has_effect(const Term& dec);
  void discount_uses(TermId id, std::uint32_t rule);

  void bind(TermId pattern, TermId value, Rewrite& rewrite);
  void substitute(Rewrite& rewrite);
  bool is_evaluated_first(std::uint32_t binder, TermId id);
  bool is_used(TermId pattern) const;
  bool is_movable(TermId id) const;
  bool is_self_contained(TermId id, Span span) const;
  // How often a variable is used in the span.
  std::size_t uses_in(std::uint32_t binder, Span span) const;
  bool binds_any(const Term& dec, const std::function<bool(std::uint32_t binder)>& holds) const;
  std::string shown(Span span) const;

  const Draft& draft_;
  Evaluator evaluator_;
  bool may_grow_;
  std::unordered_set<TermId> unused_;
  std::unordered_map<std::uint32_t, std::size_t> unused_uses_;  // How many, for each variable.
};

}  // namespace simile::simplify
