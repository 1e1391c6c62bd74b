// LIR's instructions, which mean the same on every processor. README.md teaches them from a dump.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "back/lir/symbol.h"
#include "back/regalloc/function.h"

namespace simile::lir {

using regalloc::kNoReg;
using regalloc::Reg;

// Each target numbers its integer registers from 0, and its real ones from here.
inline constexpr Reg kFirstReal = 32;
constexpr bool holds_reals(Reg reg) { return reg >= kFirstReal; }

inline constexpr std::int64_t kWord = 8;

constexpr bool fits_int32(std::int64_t value) { return value == static_cast<std::int32_t>(value); }

struct Operand {
  enum class Kind : std::uint8_t {
    None,
    Register,
    Immediate,  // For a real, its bits. Otherwise it fits 32 bits, but in a Move or a Store.
    Address,    // symbol + value
    Memory,     // At symbol + value, or else at base + (index << scale_log2) + value.
  };

  Kind kind = Kind::None;
  Reg base = kNoReg;  // For Kind::Register, the register itself.
  Reg index = kNoReg;
  std::uint8_t scale_log2 = 0;
  Symbol symbol;
  std::int64_t value = 0;

  constexpr bool is(Kind other) const { return kind == other; }
  constexpr bool is_register(Reg reg) const { return kind == Kind::Register && base == reg; }
};

constexpr Operand reg(Reg reg) { return {.kind = Operand::Kind::Register, .base = reg}; }
constexpr Operand immediate(std::int64_t value) {
  return {.kind = Operand::Kind::Immediate, .value = value};
}
constexpr Operand address(Symbol symbol) {
  return {.kind = Operand::Kind::Address, .symbol = symbol};
}
constexpr Operand memory(Symbol symbol, std::int64_t offset = 0) {
  return {.kind = Operand::Kind::Memory, .symbol = symbol, .value = offset};
}
constexpr Operand memory(Reg base, std::int64_t offset = 0) {
  return {.kind = Operand::Kind::Memory, .base = base, .value = offset};
}
constexpr Operand indexed(Reg base, Reg index, std::uint8_t scale_log2, std::int64_t offset) {
  return {Operand::Kind::Memory, base, index, scale_log2, {}, offset};
}

// Each is beside its negation. The last six are for reals, where a NaN makes the first of each pair
// false.
// clang-format off
enum class Condition : std::uint8_t {
  Overflow, NoOverflow, Equal, NotEqual,
  Less, GreaterOrEqual, Greater, LessOrEqual,
  Below, AboveOrEqual, Above, BelowOrEqual,
  RealEqual, NotRealEqual, RealGreater, NotRealGreater, RealAtLeast, NotRealAtLeast,
};
// clang-format on

constexpr Condition negated(Condition condition) {
  return static_cast<Condition>(static_cast<unsigned>(condition) ^ 1U);
}

// What becomes of the condition of a test, or of the overflow of an Add, a Sub or a Mul.
enum class Use : std::uint8_t {
  None,
  Set,     // The result is 1 if it holds, and else 0.
  Flags,   // The Selects that follow read it. Only moves of values that exist may come between.
  Branch,  // Control goes to `target` if it holds. In a Function, to the block's first successor.
  Check,   // Only in a Function: the constant `target` is raised unless it holds.
};

// Whose age a store must test, to tell whether its slot belongs in the remembered set.
enum class Barrier : std::uint8_t { None, Object, Value, ObjectAndValue };

enum class Level : std::uint8_t {
  Primitive,  // A target turns it into machine instructions.
  Compound,   // It occurs only in a Function, and `emit` expands it.
  Machine,    // As a Primitive, but it occurs only in a Listing.
  Directive,  // It occurs only in a Listing, and is for the Assembler.
};

// X(enumerator, name in dumps, level). An integer of fewer than 8 bytes is always zero-extended in
// its register. Unless a comment says otherwise, result = first OP second; `first` is a register,
// and `second` is a register, an immediate or memory.
// clang-format off
#define SIMILE_LIR_OPS(X)                                                                          \
  /* result = `size` bytes of second, which may be an address, or a register of the other kind. */ \
  X(Move,             "move",           Primitive)                                                 \
  /* result = `detail` bytes of second. */                                                         \
  X(SignExtend,       "extend",         Primitive)                                                 \
  /* result = the address of the memory `second`, which need have no base. */                      \
  X(AddressOf,        "address",        Primitive)                                                 \
  /* The memory `second` = first, of any kind. With a size of 16, first is the immediate 0. */     \
  X(Store,            "store",          Primitive)                                                 \
  X(Add,              "add",            Primitive)                                                 \
  X(Sub,              "sub",            Primitive)                                                 \
  X(Mul,              "mul",            Primitive)                                                 \
  X(And,              "and",            Primitive)                                                 \
  X(Or,               "or",             Primitive)                                                 \
  X(Xor,              "xor",            Primitive)                                                 \
  /* The count is taken modulo the width. That of a rotation is an immediate. */                   \
  X(ShiftLeft,        "shl",            Primitive)                                                 \
  X(ShiftRight,       "shr",            Primitive)                                                 \
  X(ShiftRightSigned, "sar",            Primitive)                                                 \
  X(RotateLeft,       "rotate",         Primitive)                                                 \
  /* For these six, second is no immediate. The last two give the high word of the product. */     \
  X(SignedQuot,       "quot.signed",    Primitive)                                                 \
  X(SignedRem,        "rem.signed",     Primitive)                                                 \
  X(UnsignedQuot,     "quot.unsigned",  Primitive)                                                 \
  X(UnsignedRem,      "rem.unsigned",   Primitive)                                                 \
  X(SignedHigh,       "high.signed",    Primitive)                                                 \
  X(UnsignedHigh,     "high.unsigned",  Primitive)                                                 \
  X(RealAdd,          "real.add",       Primitive)                                                 \
  X(RealSub,          "real.sub",       Primitive)                                                 \
  X(RealMul,          "real.mul",       Primitive)                                                 \
  X(RealDiv,          "real.div",       Primitive)                                                 \
  /* These four take only first. */                                                                \
  X(Negate,           "negate",         Primitive)                                                 \
  X(RealNegate,       "real.negate",    Primitive)                                                 \
  X(RealAbs,          "real.abs",       Primitive)                                                 \
  X(RealSqrt,         "real.sqrt",      Primitive)                                                 \
  /* These three take only second. The size is that of the real, or of the real that is made. */   \
  X(IntToReal,        "int_to_real",    Primitive)                                                 \
  X(RealToInt,        "real_to_int",    Primitive)                                                 \
  X(RealResize,       "real.resize",    Primitive)                                                 \
  /* Tests. If second is an integer's immediate, first may be memory. TestBits compares the bits   \
     that they share with 0. */                                                                    \
  X(Compare,          "compare",        Primitive)                                                 \
  X(TestBits,         "test",           Primitive)                                                 \
  X(CompareReals,     "real.compare",   Primitive)                                                 \
  /* result = second if the condition holds of the last test, and else first. */                   \
  X(Select,           "select",         Primitive)                                                 \
  X(Return,           "return",         Primitive)                                                 \
  /* The arrival of a value in its fixed register, the last use of one, or a block's jump. */      \
  X(Receive,          "receive",        Compound)                                                  \
  X(Keep,             "keep",           Compound)                                                  \
  X(Goto,             "goto",           Compound)                                                  \
  /* As Store, with the Barrier `detail`. The result is a temporary. */                            \
  X(StorePointer,     "store_pointer",  Compound)                                                  \
  /* On first, with the cases from Function::cases[second] on. `detail` is 1 if the default        \
     cannot be taken. The result is a temporary. */                                                \
  X(Switch,           "switch",         Compound)                                                  \
  /* It calls the collector if the allocation limit has been passed. */                            \
  X(CheckLimit,       "check_limit",    Compound)                                                  \
  /* It makes `second` bytes with the header `first`, and zeroes the last word, or all of them if  \
     `detail` is 1. */                                                                             \
  X(NewSequence,      "new_sequence",   Compound)                                                  \
  /* It has the runtime make an object with the header `first`. */                                 \
  X(NewLarge,         "new_large",      Compound)                                                  \
  /* Calls of second. A TryCall's successors take the results and the exception, and the second    \
     starts with a Landing. A LastCall is a tail call that returns through this function. */       \
  X(CallMl,           "call",           Compound)                                                  \
  X(TryCall,          "try_call",       Compound)                                                  \
  X(Landing,          "landing",        Compound)                                                  \
  X(TailCall,         "tail_call",      Compound)                                                  \
  X(LastCall,         "last_call",      Compound)                                                  \
  /* They put `first` spilled arguments on C's stack. A pure one cannot collect. */                \
  X(CallC,            "call_c",         Compound)                                                  \
  X(CallPureC,        "call_pure_c",    Compound)                                                  \
  /* It records that an exception is raised from here. The result is a temporary. */               \
  X(Origin,           "origin",         Compound)                                                  \
  X(Raise,            "raise",          Compound)                                                  \
  X(Unreachable,      "unreachable",    Compound)                                                  \
  /* To second: an address, or a register or memory that holds one. */                             \
  X(Call,             "call_to",        Machine)                                                   \
  X(Jump,             "jump_to",        Machine)                                                   \
  /* It exchanges two integer registers. */                                                        \
  X(Swap,             "swap",           Machine)                                                   \
  /* The ssa::VectorOp `detail`, on lanes of `size` bytes. Real registers hold the vectors. A      \
     Splat takes the integer register second, a Load's first is the bytes of each element, and a   \
     Stop goes to `target`. */                                                                     \
  X(Vector,           "vector",         Machine)                                                   \
  /* The frame has `second` words, and above them the return address. */                           \
  X(OpenFrame,        "open_frame",     Machine)                                                   \
  X(CloseFrame,       "close_frame",    Machine)                                                   \
  /* The label `target` is here. */                                                                \
  X(Bind,             "bind",           Directive)                                                 \
  /* A loop starts here, and ends at `target`. */                                                  \
  X(AlignLoop,        "align_loop",     Directive)                                                 \
  /* This is a return address, whose frame is described at Code::frames[second]. */                \
  X(CallSite,         "call_site",      Directive)                                                 \
  /* From here on, the caller's frame is found from the FrameBase `detail` and `second` words. */  \
  X(Unwind,           "unwind",         Directive)                                                 \
  /* A table starts here, at `target`. Each entry is a word: its target's distance from there. */  \
  X(Table,            "table",          Directive)                                                 \
  X(Entry,            "entry",          Directive)
// clang-format on

enum class Op : std::uint8_t {
#define SIMILE_ENUMERATOR(id, ...) id,
  SIMILE_LIR_OPS(SIMILE_ENUMERATOR)
#undef SIMILE_ENUMERATOR
};

#define SIMILE_LEVEL(id, name, level) Level::level,
inline constexpr std::array kLevels{SIMILE_LIR_OPS(SIMILE_LEVEL)};
#undef SIMILE_LEVEL

constexpr Level level_of(Op op) { return kLevels[static_cast<std::size_t>(op)]; }

constexpr bool commutes(Op op) {
  using enum Op;
  return op == Add || op == Mul || op == And || op == Or || op == Xor || op == RealAdd ||
         op == RealMul;
}

struct Instruction {
  Op op;
  std::uint8_t size = kWord;  // Of its operands, in bytes.
  Use use = Use::None;
  Condition condition = Condition::Overflow;
  std::uint8_t detail = 0;
  Reg result = kNoReg;
  Symbol target;
  std::uint32_t position = 0;  // In the source, or 0.
  Operand first;
  Operand second;

  // One operand is a plain register or a constant. The other, the flexible one, may be memory.
  bool is_first_flexible() const {
    return (op == Op::Compare || op == Op::TestBits) && second.is(Operand::Kind::Immediate);
  }
  Operand& flexible() { return is_first_flexible() ? first : second; }
  const Operand& flexible() const { return is_first_flexible() ? first : second; }
};

}  // namespace simile::lir
