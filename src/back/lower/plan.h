// What is decided about a whole function before any of it is lowered.
#pragma once

#include <cstdint>
#include <optional>

#include "back/lir/instruction.h"
#include "back/lir/shapes.h"
#include "middle/ssa/program.h"

namespace simile::lower {

// When an instruction's value is computed.
enum class Timing : std::uint8_t {
  Never,  // Nothing needs it.
  InPlace,
  AtUse,       // It has one user, close by, which may fold it into an operand or a condition.
  AtEachTest,  // A condition that is cheaper to test again than to keep as a bool.
};

class Plan {
 public:
  Plan(const ssa::Program& program, const lir::Shapes& shapes)
      : program_(program), shapes_(shapes) {}

  void analyse(const ssa::Body& body);

  Timing timing(ssa::Value value) const { return values_[value].timing; }
  bool is_cold(ssa::BlockId block) const { return blocks_[block].is_cold; }

  // The size of a New or NewSequence that can be made by bumping the allocation pointer.
  std::optional<std::uint32_t> bumped_size(ssa::Value value) const;
  // Whether a check of the limit must come before such an allocation.
  bool checks_limit(ssa::Value value) const { return values_[value].checks_limit; }

  // Whether a tail call should keep its caller's frame, so that an uncaught exception can name the
  // place of the call.
  bool keeps_caller(ssa::Value tail_call) const;

  // The barrier for storing `stored` in an object of any age or, without `into_object`, in a
  // global.
  lir::Barrier barrier(ssa::Value stored, bool into_object) const;

 private:
  struct ValueFacts {
    std::uint32_t needed_at = 0;  // Where its last user is computed.
    std::uint8_t uses = 0;        // 0, 1, or 2 for more.
    bool is_only_tested = true;
    Timing timing = Timing::InPlace;
    bool checks_limit = false;
  };
  struct BlockFacts {
    std::uint32_t allowance = UINT32_MAX;  // Bytes that it may allocate without a check.
    bool is_header = false;
    bool is_rare = false;  // Every path from it raises, or calls a fallback.
    bool is_cold = true;
    bool needs_origin = false;  // An earlier Origin may be read after its start.
  };

  void time_instrs(ssa::BlockId id);
  void drop_unread_origins(ssa::BlockId id);
  Timing choose_timing(ssa::Value value, std::uint32_t next_write) const;
  void count_uses(ssa::Value user);
  bool is_negation(const ssa::Instr& instr) const;
  bool can_wait(const ssa::Instr& instr) const;
  bool can_repeat(const ssa::Instr& instr, std::uint32_t until) const;
  void find_headers_and_rarity(ssa::BlockId block);
  void warm_successors(ssa::BlockId block);
  bool is_unlikely(ssa::BlockId block, std::size_t edge) const;
  void place_limit_checks(ssa::BlockId block);

  const ssa::Program& program_;
  const lir::Shapes& shapes_;
  const ssa::Body* body_ = nullptr;
  std::uint32_t next_pause_ = 0;  // The next call or loop header, in the backward pass.
  Store<ssa::Value, ValueFacts> values_;
  Store<ssa::BlockId, BlockFacts> blocks_;
};

bool is_load(ssa::Op op);

}  // namespace simile::lower
