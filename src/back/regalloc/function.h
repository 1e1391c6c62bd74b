// What the register allocator knows of a function: selected instructions, without their meaning.
//
// The form is SSA, with the invariants of middle/ssa/ir.h: forward edges go to later blocks, and
// only a jump reaches a block that has parameters or several predecessors. The allocator may put
// moves, and the opening of the frame, between any two instructions. It loads constants only for
// the transfers of a call or a jump.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "support/store.h"

namespace simile::regalloc {

enum class BlockId : std::uint32_t {};

// A virtual register. In a Transfer, with the top bit set, the number of a constant.
enum class VReg : std::uint32_t {};
inline constexpr VReg kNoVReg = kNone<VReg>;
inline constexpr std::uint32_t kConstantBit = 1U << 31U;
constexpr bool is_constant(VReg value) { return (index_of(value) & kConstantBit) != 0; }

enum class Kind : std::uint8_t { Integer, Pointer, Real };

// Registers come in two banks: 0 for integers and pointers, 1 for reals.
inline constexpr unsigned kBanks = 2;
constexpr unsigned bank_of(Kind kind) { return kind == Kind::Real ? 1 : 0; }

using Reg = std::uint8_t;
using RegSet = std::uint64_t;
inline constexpr unsigned kMaxRegisters = 64;
inline constexpr Reg kNoReg = 0xFF;
constexpr RegSet set_of(Reg reg) { return RegSet{1} << reg; }

// The members of a set, for range-for.
struct Each {
  RegSet rest;
  Reg operator*() const { return static_cast<Reg>(__builtin_ctzll(rest)); }
  void operator++() { rest &= rest - 1; }
  bool operator==(const Each&) const = default;
  Each begin() const { return *this; }
  static Each end() { return {0}; }
};

struct Target {
  std::array<std::span<const Reg>, kBanks> registers;  // The allocatable ones, the best first.
  Reg scratch;  // Never allocated. It can hold any kind of value.
};

using Traits = std::uint16_t;
// The result may go in the register of that operand.
inline constexpr Traits kSharesFirst = 1U << 0U;
inline constexpr Traits kSharesSecond = 1U << 1U;
inline constexpr Traits kSharesThird = 1U << 2U;
inline constexpr Traits kSharesAny = kSharesFirst | kSharesSecond | kSharesThird;
// That operand is read before `clobbers` are written.
inline constexpr Traits kReadsFirstEarly = 1U << 3U;
inline constexpr Traits kReadsSecondEarly = 1U << 4U;
inline constexpr Traits kCommutes = 1U << 5U;      // The first two operands may change places.
inline constexpr Traits kSecondInSlot = 1U << 6U;  // The second operand may stay in the frame.
inline constexpr Traits kCalls = 1U << 7U;         // It has transfers; no register survives it.
inline constexpr Traits kSafepoint = 1U << 8U;     // The collector may run.
inline constexpr Traits kNeedsFrame = 1U << 9U;
inline constexpr Traits kLeaves = 1U << 10U;  // The frame must be gone before it.
inline constexpr Traits kJumps = 1U << 11U;   // Its transfers are the successor's parameters.

// An argument, and for a call the register that it goes in.
struct Transfer {
  VReg value;
  Reg reg = kNoReg;
};

struct Instr {
  VReg result = kNoVReg;  // A result that nothing uses serves as a temporary.
  std::array<VReg, 3> operands{kNoVReg, kNoVReg, kNoVReg};
  std::uint32_t first_transfer = 0;
  std::uint32_t transfer_count = 0;
  RegSet clobbers = 0;
  Traits traits = 0;
  Reg fixed_result = kNoReg;    // It must be free or clobbered.
  Reg early_register = kNoReg;  // Where the operand that is read early will be moved.

  bool has(Traits trait) const { return (traits & trait) != 0; }
};

// A block without instructions is unreachable.
struct Block {
  std::uint32_t first = 0;
  std::uint32_t end = 0;
  std::uint32_t first_successor = 0;
  std::uint32_t successor_count = 0;
  IdRange<VReg> params;
  bool is_cold = false;

  bool empty() const { return first == end; }
};

struct Function {
  Store<BlockId, Block> blocks;
  Store<VReg, Kind> kinds;
  std::vector<Instr> instrs;
  std::vector<Transfer> transfer_pool;
  std::vector<BlockId> successor_pool;

  std::span<const Transfer> transfers(const Instr& instr) const {
    return {transfer_pool.data() + instr.first_transfer, instr.transfer_count};
  }
  std::span<const BlockId> successors(BlockId id) const {
    return {successor_pool.data() + blocks[id].first_successor, blocks[id].successor_count};
  }
  const Instr& last(BlockId id) const { return instrs[blocks[id].end - 1]; }

  void clear() {
    blocks.clear();
    kinds.clear();
    instrs.clear();
    transfer_pool.clear();
    successor_pool.clear();
  }
};

}  // namespace simile::regalloc
