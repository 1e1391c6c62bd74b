// The allocator's result: each block as a list of steps over real registers and frame slots.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "back/regalloc/function.h"
#include "support/id_sets.h"

namespace simile::regalloc {

// A register, the slot of a value, or a constant of the function.
class Place {
 public:
  Place() = default;
  static Place in_register(Reg reg) { return Place(reg); }
  static Place slot_of(VReg value) { return Place(kMaxRegisters + index_of(value)); }
  static Place constant(VReg constant) { return Place(index_of(constant)); }

  bool is_register() const { return code_ < kMaxRegisters; }
  bool is_constant() const { return code_ >= kConstantBit; }
  bool is_slot() const { return !is_register() && !is_constant(); }

  Reg reg() const { return static_cast<Reg>(code_); }
  VReg value() const { return id_at<VReg>(code_ - kMaxRegisters); }
  std::uint32_t constant_index() const { return code_ - kConstantBit; }
  std::uint32_t code() const { return code_; }  // Dense, for registers and slots.

  bool operator==(const Place&) const = default;

 private:
  explicit Place(std::uint32_t code) : code_(code) {}
  std::uint32_t code_ = 0;
};

enum class StepKind : std::uint8_t {
  Instr,  // Any instruction but a jump.
  Move,
  Swap,  // Exchanges two integer registers.
  OpenFrame,
  CloseFrame,
};

inline constexpr Reg kInSlot = kNoReg - 1;  // Marks an operand that stays in its slot.

struct Step {
  StepKind kind;
  Reg result = kNoReg;
  std::array<Reg, 3> operands{kNoReg, kNoReg, kNoReg};
  bool has_frame = false;
  std::uint32_t instr = 0;
  std::uint32_t safepoint = 0;
  Place to;
  Place from;  // Also the slot of an operand that is kInSlot.
};

// Where the live pointers are while an instruction lets the collector run.
struct Safepoint {
  std::uint32_t first_spilled = 0;
  std::uint32_t spilled_count = 0;
  IdSet shared = IdSet::Empty;  // Further live values in their slots, not all of them pointers.
  RegSet registers = 0;
};

struct StepRange {
  std::uint32_t first = 0;
  std::uint32_t end = 0;
};

struct AllocatedBlock {
  StepRange body;
  StepRange edge;  // The moves before its jump.
  bool starts_with_frame = false;
};

struct Allocation {
  Store<BlockId, AllocatedBlock> blocks;
  std::vector<Step> step_pool;
  std::vector<Safepoint> safepoints;
  std::vector<VReg> spilled_pool;
  IdSets sets;
  Store<VReg, std::uint32_t> slots;  // Valid only for values that are spilled.
  std::uint32_t slot_count = 0;

  std::span<const Step> steps(StepRange range) const {
    return {step_pool.data() + range.first, range.end - range.first};
  }
  std::span<const VReg> spilled_pointers(const Safepoint& safepoint) const {
    return {spilled_pool.data() + safepoint.first_spilled, safepoint.spilled_count};
  }
};

}  // namespace simile::regalloc
