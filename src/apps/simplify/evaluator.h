// Finds what is known of an expression's value, and whether evaluating it does anything else.
#pragma once

#include <optional>
#include <span>
#include <unordered_map>

#include "apps/simplify/value.h"

namespace simile::simplify {

struct Outcome {
  Value value{};
  // Whether evaluation ends, raises nothing, and neither reads, changes nor makes a ref.
  bool is_pure = false;
};

enum class Match : std::uint8_t { Never, Perhaps, Always };

// A function with its curried arguments. For an infix operator, the Infix term stands for the pair
// of operands.
struct Call {
  TermId callee;
  std::vector<TermId> arguments;
};

class Evaluator {
 public:
  explicit Evaluator(const Draft& draft) : draft_(draft), known_(draft.terms().size()) {}

  Outcome evaluate(TermId id);  // Assumes nothing about the enclosing functions' parameters.
  Match match(TermId pattern, const Value& value);
  // The rule that is certain to be taken, or nothing if that is not known.
  std::optional<TermId> choose(std::span<const TermId> rules, std::span<const Value> values);

  Call call_at(TermId id) const;
  Outcome evaluate_argument(TermId call, TermId argument);
  TermId function_of(const Call& call) const;  // The Fn that takes just these arguments, or kNone.

 private:
  using Bindings = std::unordered_map<std::uint32_t, Value>;

  Outcome visit(TermId id);
  Outcome visit_name(const Term& name);
  Outcome visit_record(const Term& record);
  Outcome visit_list(const Term& list);
  Outcome visit_choice(TermId condition, TermId if_true, TermId if_false);
  Outcome visit_case(const Term& term);
  Outcome visit_let(const Term& let);
  Outcome visit_call(TermId id);
  Outcome enter(TermId function, std::span<const Value> arguments);
  Match match_list(const Term& pattern, Value value);
  Match match_constructor(const Term& name, const Value& value);

  const Draft& draft_;
  Store<TermId, std::optional<Outcome>> known_;
  Bindings constants_;
  Bindings* frame_ = nullptr;   // The variables of the call that is being evaluated.
  Bindings* target_ = nullptr;  // Where `match` puts variables.
  int fuel_ = 0;
  int spare_fuel_ = 2'000'000;
};

}  // namespace simile::simplify
