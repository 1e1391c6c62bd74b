// A loop in vector instructions, which native code runs in place of a function's body.
//
// The function's first parameter is a number of turns. It may do any number up to that, and returns
// how many it did, followed by what they add to each sum. Its body in SSA does none, which is
// therefore correct too.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace simile::ssa {

// Unless a comment says otherwise, result = first OP second, in each lane.
// clang-format off
enum class VectorOp : std::uint8_t {
  Splat,        // Each lane is parameter `number`.
  Constant,     // Each lane is `number`.
  LaneNumbers,  // Lane i is i. Lanes have at least 4 bytes.
  LaneCount,
  Load, Store,  // Of stream `number`. A load extends with zeros, and a store takes first.
  Add, Sub, And, Or, Xor,
  Mul,                                      // Of lanes of 2 or 4 bytes.
  ShiftLeft, ShiftRight, ShiftRightSigned,  // By `number`. Not of bytes, nor the last of 8 bytes.
  Equal, Greater,                           // A comparison gives all ones or zero. Greater is signed.
  Reverse,                                  // The order of first's lanes, which have at least 4 bytes.
  RealAdd, RealSub, RealMul, RealDiv, RealSqrt, RealEqual, RealGreater, RealAtLeast,
  Stop,    // It leaves these turns undone if first and second share a bit.
  Finish,  // Only in the back end: no vector is needed any longer.
};
// clang-format on

struct Kernel {
  static constexpr unsigned kWidestVector = 32;  // In bytes.
  static constexpr unsigned kMaxRegisters = 14;
  static constexpr unsigned kMaxParams = 12;
  static constexpr std::uint8_t kNoRegister = UINT8_MAX;

  struct Step {
    VectorOp op;
    std::uint8_t lane;  // In bytes.
    std::uint8_t result = kNoRegister;
    std::uint8_t first = kNoRegister;
    std::uint8_t second = kNoRegister;
    std::int64_t number = 0;

    auto operator<=>(const Step&) const = default;
  };
  // Adjacent elements, of which each turn takes one.
  struct Stream {
    std::uint8_t sequence;  // These two are parameters.
    std::uint8_t index;
    std::uint8_t scale;   // The bytes that one unit of the index stands for.
    std::uint8_t bytes;   // Of an element.
    std::int32_t offset;  // It is added to the index.
    std::int32_t stride;  // It is added to the index at each turn.

    auto operator<=>(const Stream&) const = default;
  };

  std::uint8_t lane = 0;
  std::vector<Step> before;
  std::vector<Step> turn;
  std::vector<Stream> streams;
  std::vector<std::uint8_t> sums;  // Registers, whose lanes are added up at the end.

  auto operator<=>(const Kernel&) const = default;
};

}  // namespace simile::ssa
