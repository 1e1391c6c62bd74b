// How the values of a counted loop change from turn to turn, and which of its tests can be settled
// beforehand for a whole run of turns.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "middle/passes/inner_loops.h"

namespace simile::ssa {

enum class Motion : std::uint8_t {
  Outside,  // It is a constant, or comes from before the loop.
  Hoisted,  // It is the same in each turn, and can be computed beforehand.
  Affine,   // Each turn adds `stride` to it, and it does not overflow during the run.
  Settled,  // A test that gives `truth` throughout the run, or a Check that passes.
  Varying,
};

struct ValueMotion {
  Motion motion = Motion::Outside;
  bool truth = false;
  std::int64_t stride = 0;
  std::int64_t weight = 1;  // The sum of the factors by which values from outside go into it.

  bool is_still() const { return motion == Motion::Outside || motion == Motion::Hoisted; }
  bool is_linear() const { return is_still() || motion == Motion::Affine; }
};

// What becomes of an edge in the run.
enum class Course : std::uint8_t {
  Never,
  Stays,
  Retries,  // The turn has written nothing yet, so the plain loop can take it from its start.
  Leaves,   // To a short way out of the function.
};

class LoopFacts {
 public:
  // Values from outside must be smaller than this, so that no affine value comes near overflow.
  static constexpr unsigned kSmallBits = 36;

  LoopFacts(const Program& program, const Body& body, const InnerLoop& loop);

  // Whether the run has a length that can be known, and makes no call.
  bool is_counted() const { return is_counted_ && is_plain_; }
  ValueMotion operator[](Value value) const {
    const auto known = values_.find(value);
    return known == values_.end() ? ValueMotion{} : known->second;
  }
  Course course(BlockId target) const {
    const auto known = courses_.find(target);
    return known == courses_.end() ? Course::Never : known->second;
  }
  // The test that a condition is, and whether that is negated.
  std::pair<Value, bool> without_negation(Value condition) const;
  // The edge that a Branch takes throughout the run.
  std::optional<bool> settled_branch(BlockId block) const;

  const Program& program;
  const Body& body;
  const InnerLoop& loop;
  std::vector<BlockId> blocks;  // Those that the run stays in.
  std::uint32_t saved = 0;      // Instructions that a turn is spared.
  bool has_side_exit = false;

 private:
  void survey_writes();
  void visit(BlockId block);
  ValueMotion classify(Value value);
  ValueMotion classify_arithmetic(const Instr& instr) const;
  bool can_hoist(const Instr& instr) const;
  bool settle(Value condition, bool truth);
  bool stays_in(BlockId block) const;
  void follow_edges(BlockId block);

  std::unordered_map<Value, ValueMotion> values_;
  std::unordered_map<BlockId, Course> courses_;
  std::unordered_map<BlockId, bool> settled_branches_;
  std::vector<ClassId> written_;
  bool writes_anywhere_ = false;
  bool has_written_ = false;  // So far in the turn.
  bool is_certain_ = true;    // Every test so far in the turn is settled.
  bool is_counted_ = false;
  bool is_plain_ = true;
};

}  // namespace simile::ssa
