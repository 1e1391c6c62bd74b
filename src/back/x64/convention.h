// How ML code uses the registers. None is preserved by a call.
#pragma once

#include <array>
#include <cstddef>

#include "abi/machine.h"
#include "back/regalloc/function.h"
#include "back/x64/instruction.h"

namespace simile::x64 {

inline constexpr std::int64_t kWord = sizeof(abi::Word);

inline constexpr Reg kAllocation = kR15;
inline constexpr Reg kCallScratch = kR11;  // Carries no argument or result.
inline constexpr Reg kRealScratch = xmm(15);

// Integers and pointers take these in turn, and reals as many from xmm0 on. The rest go, in order,
// in State::spilled_arguments. Results are passed in the same way.
inline constexpr std::array kArgumentRegisters{kRax, kRbx, kRdi, kRsi, kR8,  kR9, kR12,
                                               kR13, kR14, kRbp, kR10, kRdx, kRcx};
inline constexpr Reg kFirstArgument = kArgumentRegisters[0];  // Also the exception being raised.
inline constexpr Reg kOriginArgument = kRbx;                  // For Stub::Raise.
inline constexpr std::array kCArgumentRegisters{kRdi, kRsi, kRdx, kRcx, kR8, kR9};
inline constexpr unsigned kCRealArgumentCount = 8;

// The first arguments' registers come last, so that they are free when a call needs them.
inline constexpr std::array kIntegerRegisters{kRcx, kRdx, kR11, kR10, kRbp, kR14, kR13,
                                              kR12, kR9,  kR8,  kRsi, kRdi, kRbx, kRax};
inline constexpr std::array kRealRegisters{xmm(7),  xmm(6),  xmm(5),  xmm(4),  xmm(3),
                                           xmm(2),  xmm(8),  xmm(9),  xmm(10), xmm(11),
                                           xmm(12), xmm(13), xmm(14), xmm(1),  xmm(0)};
inline constexpr regalloc::Target kTarget{{kIntegerRegisters, kRealRegisters}, kRealScratch};

// A frame with a handler starts with its record.
inline constexpr unsigned kHandlerWords = 2;
inline constexpr Operand kPreviousHandler = memory(kRsp, 0);
inline constexpr Operand kHandlerCode = memory(kRsp, 8);

inline constexpr Operand kClosureCode = memory(kFirstArgument, abi::kPayloadOffset);

namespace state {

constexpr Operand field(std::size_t offset) { return absolute(abi::kStateAddress + offset); }

inline constexpr Operand kAllocation = field(offsetof(abi::State, allocation));
inline constexpr Operand kLimit = field(offsetof(abi::State, limit));
inline constexpr Operand kHandler = field(offsetof(abi::State, handler));
inline constexpr Operand kMlStack = field(offsetof(abi::State, ml_stack));
inline constexpr Operand kCStack = field(offsetof(abi::State, c_stack));
inline constexpr Operand kRemembered = field(offsetof(abi::State, remembered));
inline constexpr Operand kRememberedEnd = field(offsetof(abi::State, remembered_end));
inline constexpr Operand kOrigin = field(offsetof(abi::State, origin));

constexpr Operand spilled_argument(std::size_t index) {
  return field(offsetof(abi::State, spilled_arguments) + index * sizeof(abi::Word));
}

}  // namespace state

}  // namespace simile::x64
