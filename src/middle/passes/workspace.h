// What the passes share while they work on a program: its functions, and what is known of them.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "middle/passes/close.h"
#include "middle/passes/globals.h"
#include "middle/passes/optimize.h"
#include "middle/passes/references.h"
#include "middle/passes/specialise.h"
#include "middle/passes/summary.h"

namespace simile::ssa {

// How far a function has come through the rounds (schedule.h).
enum class Stage : std::uint8_t { Raw, Active, Done };

struct FunctionState {
  Stage stage = Stage::Raw;
  bool is_in_cycle = false;     // It calls itself through others, so copies would never end.
  bool may_improve = false;     // The inliner could do more in another round.
  std::uint8_t generation = 0;  // How many specialisations led to it.
  std::uint32_t readers = 0;    // Copiers that are reading its body, which must not change.
  std::optional<Summary> summary;
};

class Workspace {
 public:
  Workspace(Program& whole, const Options& chosen) : program(whole), options(chosen) {}

  // Names the pass that is at work, for timings, dumps and blame. They may nest.
  class Running {
   public:
    Running(Workspace& work, std::string_view pass);
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running();

   private:
    Workspace& work_;
    std::string_view outer_;
  };

  // Takes in a unit from `mono`. An input that failed there may have left half-made functions
  // before it, which belong to no unit.
  void receive_unit(const lambda::Nesting& unit) {
    nesting = &unit;
    first_of_unit_ = unit.first_function;
  }
  void begin_unit();  // Once it has been lifted.
  // Starts afresh on a closed program whose closures have become records.
  void restart_closed();
  void end_unit();
  IdRange<FunctionId> unit() const { return {first_of_unit_, program.functions.size()}; }
  bool has_records_for_closures() const { return has_records_for_closures_; }

  FunctionState& state(FunctionId function);
  const Summary& summary(FunctionId function);
  // An earlier unit's function counts one more, or each new unit might compile it all again.
  std::uint32_t uses(FunctionId function) const {
    const std::uint32_t count = references.uses(function);
    return count > 0 && index_of(function) < first_of_unit_ ? count + 1 : count;
  }

  // Gives the function its new body, if there is one, and says whether there was.
  bool install(FunctionId function, std::optional<Body> body);
  void report(FunctionId function) const;  // Verifies and dumps it, if the options say so.
  void reopen(FunctionId function) { state(function).stage = Stage::Raw; }

  Program& program;
  const Options& options;
  const lambda::Nesting* nesting = nullptr;  // Of the unit, until it is lifted.
  References references{program};
  KnownGlobals known_globals;
  Specialisations specialisations;
  Closer closer{program};
  std::vector<FunctionId> wanted;  // Raw callees that the inliner could not judge in this round.
  std::vector<FunctionId> closed;  // What `close` has made of the unit.

 private:
  std::deque<FunctionState> states_;
  std::string_view pass_;
  std::uint32_t first_of_unit_ = 0;
  bool has_records_for_closures_ = false;
};

}  // namespace simile::ssa
