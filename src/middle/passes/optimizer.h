// Runs the passes over each function, callees before their callers where inlining needs that.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "middle/passes/optimize.h"
#include "middle/passes/passes.h"
#include "middle/passes/references.h"
#include "middle/passes/summary.h"
#include "middle/ssa/builder.h"

namespace simile::ssa {

// What every read of a global can be replaced by: a constant, or a closure over other globals.
struct KnownGlobal {
  Value constant = kNone<Value>;
  FunctionId function = kNone<FunctionId>;
  std::vector<GlobalId> captured;
};

class Optimizer {
 public:
  enum class Stage : std::uint8_t { Raw, Active, Done };

  struct State {
    Stage stage = Stage::Raw;
    bool is_initialiser = false;
    std::uint8_t generation = 0;  // How many specialisations led to it.
    std::uint32_t readers = 0;    // Copiers that are reading its body, which must not change.
    std::optional<Summary> summary;
  };

  Optimizer(Program& program, const Options& options);
  // The two halves of the work on a unit, before and after `close`. An open program has only the
  // first, by one Optimizer for all its units.
  void run_on_closures();
  void run_on_records();
  const References& references() const { return references_; }

  // optimize.cpp
  void optimize(FunctionId function);
  State& state(FunctionId function);
  const Summary& summary(FunctionId function);
  // An earlier unit's function counts one more, or each new unit might compile it all again.
  std::uint32_t uses(FunctionId function) const {
    const std::uint32_t count = references_.uses(function);
    return count > 0 && index_of(function) < first_of_unit_ ? count + 1 : count;
  }

  // specialise.cpp: a version of `callee` for the functions known to be among `operands` (its
  // first arguments), which become what that version needs. `is_only_use` makes it nearly free.
  FunctionId specialise(FunctionId callee, FunctionId caller_id, const Builder& caller,
                        Values& operands, bool is_only_use);

  // globals.cpp
  Value read_global(Builder& code, GlobalId global) const;

 private:
  // optimize.cpp
  void begin_unit();
  bool skips(std::string_view pass) const { return options_.skips(pass); }
  bool install(std::string_view pass, FunctionId function, Rewritten body);
  bool clean_up(FunctionId function);
  void optimize_reachable();

  // propagate.cpp
  void propagate();

  // guess_callees.cpp
  void guess_callees();

  // globals.cpp
  void learn_globals(FunctionId initialiser);
  void release_globals();

  Program& program_;
  const Options& options_;
  References references_;
  std::deque<State> states_;
  Store<GlobalId, KnownGlobal> known_globals_;
  std::map<std::vector<std::uint32_t>, FunctionId> specialisations_;
  std::int64_t specialisation_budget_ = 0;
  std::uint32_t first_of_unit_ = 0;  // The first function that is no earlier unit's.
};

// inline.cpp
struct Inlined {
  Body body;
  bool may_improve;  // Another round could do more.
};
enum class Closures : std::uint8_t { Keep, Specialise };
// Inlines, specialises, and turns tail recursion into loops.
Inlined inline_calls(Optimizer& optimizer, Program& program, FunctionId function,
                     Closures closures);
// Ends `function`, whose body `code` is making, with an optimised copy of `source`.
void inline_into(Optimizer& optimizer, Builder& code, FunctionId function, FunctionId source,
                 Values arguments);

}  // namespace simile::ssa
