// SSA: monomorphic functions made of blocks with parameters. README.md teaches it from dumps.
//
// Invariants, which `verify` checks:
//   - Block 0 is the entry; its parameters are the function's, and nothing jumps to it.
//   - The graph is reducible, and every block but the entry has a predecessor that precedes it.
//     An edge to an earlier block (or the same one) goes to a loop's header, which dominates it.
//   - Only Jump passes arguments, and only Jumps reach a block that has several predecessors, so
//     no edge is critical.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "support/store.h"

namespace simile::ssa {

enum class FunctionId : std::uint32_t {};
enum class BlockId : std::uint32_t {};
enum class LayoutId : std::uint32_t {};
enum class GlobalId : std::uint32_t {};
enum class ImportId : std::uint32_t {};

// An instruction of the function at hand, or, with the top bit set, one of the program's constants.
enum class Value : std::uint32_t {};
inline constexpr std::uint32_t kConstantBit = 1U << 31U;
constexpr bool is_constant(Value value) { return (index_of(value) & kConstantBit) != 0; }

// How a value is held. Integers have no sign, and are zero-extended in their registers; a bool is
// a W8. A Ptr is whatever a pointer slot may hold (abi/object.h).
enum class Rep : std::uint8_t { Void, W8, W16, W32, W64, F32, F64, Ptr };

constexpr unsigned bits_of(Rep rep) {
  switch (rep) {
    case Rep::Void: return 0;
    case Rep::W8: return 8;
    case Rep::W16: return 16;
    case Rep::W32:
    case Rep::F32: return 32;
    case Rep::W64:
    case Rep::F64:
    case Rep::Ptr: return 64;
  }
  return 0;
}
constexpr bool is_real(Rep rep) { return rep == Rep::F32 || rep == Rep::F64; }

// What a pass may do with an instruction.
enum class Effect : std::uint8_t {
  Pure,       // Drop it, share it, or move it anywhere that its operands allow.
  Pinned,     // Drop it or share it, but not move it above the test that guards it.
  Droppable,  // Drop it if it is unused: it reads or allocates memory, or is a parameter.
  Raises,     // Share it. It may raise out of the function; no local handler sees that.
  Writes,     // Nothing.
  Calls,      // Nothing. It may do anything, and no register survives it.
  Ends,       // It ends its block.
};

// X(enumerator, name in dumps, effect). After each: its operands, and in brackets its `ref` and
// `field`. Arithmetic, division and shifts exist at W32 and W64 only.
// clang-format off
#define SIMILE_SSA_OPS(X)                                                                          \
  X(Param, "param", Droppable)        /* A block starts with its parameters. */                    \
  X(Result, "result", Droppable)      /* call [field]; all of them follow the call, in order */      \
  X(Add, "add", Pure)                 /* a b; these wrap */                                        \
  X(Sub, "sub", Pure)                                                                              \
  X(Mul, "mul", Pure)                                                                              \
  X(AddChecked, "add.checked", Raises)       /* a b, signed; raise Program::overflow */            \
  X(SubChecked, "sub.checked", Raises)                                                             \
  X(MulChecked, "mul.checked", Raises)                                                             \
  X(AddOverflows, "add.overflows", Pure)     /* a b -> bool: would the checked one raise? */       \
  X(SubOverflows, "sub.overflows", Pure)                                                           \
  X(MulOverflows, "mul.overflows", Pure)                                                           \
  X(SignedQuot, "quot.signed", Pinned)       /* a b; b is not 0, and the quotient fits */          \
  X(SignedRem, "rem.signed", Pinned)                                                               \
  X(UnsignedQuot, "quot.unsigned", Pinned)                                                         \
  X(UnsignedRem, "rem.unsigned", Pinned)                                                           \
  X(And, "and", Pure)                 /* a b, at any width */                                      \
  X(Or, "or", Pure)                                                                                \
  X(Xor, "xor", Pure)                                                                              \
  X(ShiftLeft, "shl", Pure)           /* a count; the count, of any width, is taken modulo a's */  \
  X(ShiftRight, "shr", Pure)                                                                       \
  X(ShiftRightSigned, "sar", Pure)                                                                 \
  X(Equal, "equal", Pure)             /* a b -> bool; integers or Ptrs */                          \
  X(Less, "less", Pure)               /* a b -> bool; signed, W32 or W64 */                        \
  X(Below, "below", Pure)             /* a b -> bool; unsigned, at any width */                    \
  X(Resize, "resize", Pure)           /* a; truncates, or extends with zeros */                    \
  X(SignExtend, "extend", Pure)       /* a; to W32 or W64 */                                       \
  X(Bitcast, "bitcast", Pure)         /* a; W32-F32, W64-F64, and W64-Ptr for immediates */        \
  X(RealAdd, "real.add", Pure)                                                                     \
  X(RealSub, "real.sub", Pure)                                                                     \
  X(RealMul, "real.mul", Pure)                                                                     \
  X(RealDiv, "real.div", Pure)                                                                     \
  X(RealNeg, "real.neg", Pure)                                                                     \
  X(RealAbs, "real.abs", Pure)                                                                     \
  X(RealSqrt, "real.sqrt", Pure)                                                                   \
  X(RealEqual, "real.equal", Pure)    /* a b -> bool; all three are false on NaN */                \
  X(RealLess, "real.less", Pure)                                                                   \
  X(RealLessEqual, "real.less_equal", Pure)                                                        \
  X(IntToReal, "int_to_real", Pure)   /* a signed W64 */                                           \
  X(RealToInt, "real_to_int", Pure)   /* a -> signed W64, towards zero */                          \
  X(RealResize, "real.resize", Pure)                                                               \
  X(Check, "check", Raises)           /* condition exception; raises the constant if false */      \
  X(IsImmediate, "is_immediate", Pure)       /* a -> bool: is it a nullary constructor? */         \
  X(Narrow, "narrow", Pinned)         /* a; a itself, known from here on to be of another type */  \
  X(Tag, "tag", Pinned)               /* record -> W32 */                                          \
  X(New, "new", Droppable)            /* fields... [layout] */                                     \
  X(Field, "field", Pinned)           /* record [layout field]; immutable */                       \
  X(Load, "load", Droppable)          /* record [layout field] */                                  \
  X(Store, "store", Writes)           /* record value [layout field] */                            \
  X(NewSequence, "new_sequence", Calls)      /* length [layout] -> Ptr; pointers start as 0 */     \
  X(Length, "length", Pure)           /* sequence -> W64 */                                        \
  X(Element, "element", Pinned)       /* sequence index [layout field]; immutable */               \
  X(LoadElement, "load_element", Droppable)  /* sequence index [layout field] */                   \
  X(StoreElement, "store_element", Writes)   /* sequence index value [layout field] */             \
  X(CopyElements, "copy_elements", Calls)    /* to at from at count [layout] */                    \
  X(Peek, "peek", Droppable)          /* base offset; a Ptr base stands for its payload */         \
  X(Poke, "poke", Writes)             /* base offset value */                                      \
  X(GetGlobal, "get_global", Pinned)  /* [global] */                                               \
  X(SetGlobal, "set_global", Writes)  /* value [global] */                                         \
  X(Touch, "touch", Writes)           /* a; only a use */                                          \
  X(Rare, "rare", Writes)             /* says that its block seldom runs */                        \
  X(Origin, "origin", Writes)         /* says that an exception is being raised from here */       \
  X(Poll, "poll", Writes)             /* checks the allocation limit, to let a signal in */        \
  X(Call, "call", Calls)              /* arguments... [function]; Void, with Results */            \
  X(Apply, "apply", Calls)            /* closure arguments...; Void, with Results */               \
  X(CallC, "call_c", Calls)           /* arguments... [import] -> its result */                    \
  /* Until `close` has run: the function with its first parameters given. */                       \
  X(Closure, "closure", Droppable)    /* captured... [function] */                                 \
  /* Only in Lambda (lambda.h). */                                                                 \
  X(Outer, "outer", Pure)             /* [capture]; a value of an enclosing function */            \
  X(Scope, "scope", Writes)           /* [scope]; where local functions are declared */            \
  X(Jump, "jump", Ends)               /* arguments...; one edge */                                 \
  X(Branch, "branch", Ends)           /* condition; edges: if true, if false */                    \
  X(Switch, "switch", Ends)           /* integer or immediate; edges: cases by rising value, then the default, all to different blocks */ \
  X(Return, "return", Ends)           /* results... */                                             \
  X(Raise, "raise", Ends)             /* exception; out of the function */                         \
  X(TailCall, "tail_call", Ends)      /* as Call */                                                \
  X(TailApply, "tail_apply", Ends)    /* as Apply */                                               \
  /* Calls under a handler. Edges: to a block whose parameters are the results, and to one whose  \
     parameter is the exception. */                                                                \
  X(TryCall, "try_call", Ends)                                                                     \
  X(TryApply, "try_apply", Ends)                                                                   \
  X(Unreachable, "unreachable", Ends)
// clang-format on

enum class Op : std::uint8_t {
#define SIMILE_ENUMERATOR(id, name, effect) id,
  SIMILE_SSA_OPS(SIMILE_ENUMERATOR)
#undef SIMILE_ENUMERATOR
};

constexpr Effect effect_of(Op op) {
#define SIMILE_EFFECT(id, name, effect) Effect::effect,
  constexpr Effect kEffects[] = {SIMILE_SSA_OPS(SIMILE_EFFECT)};  // NOLINT(*-avoid-c-arrays)
#undef SIMILE_EFFECT
  return kEffects[static_cast<std::size_t>(op)];
}

// Whether the instruction's `ref` is a function.
constexpr bool names_function(Op op) {
  return op == Op::Call || op == Op::TailCall || op == Op::TryCall || op == Op::Closure;
}
constexpr bool may_call(Op op) {
  return effect_of(op) == Effect::Calls || op == Op::TryCall || op == Op::TryApply;
}
// Whether a signal's handler, a finaliser or another thread may run there.
constexpr bool is_safepoint(Op op) {
  return op == Op::New || op == Op::Closure || op == Op::Poll || may_call(op);
}
constexpr bool applies_closure(Op op) {
  return op == Op::Apply || op == Op::TailApply || op == Op::TryApply;
}

std::string_view name_of(Op op);
std::string_view name_of(Rep rep);

struct Instr {
  Op op;
  Rep rep = Rep::Void;  // Of its value.
  std::uint16_t field = 0;
  std::uint32_t ref = 0;
  std::uint32_t first_operand = 0;
  std::uint32_t operand_count = 0;
  std::uint32_t position = 0;  // In the source (support/span.h).

  FunctionId function() const { return id_at<FunctionId>(ref); }
  LayoutId layout() const { return id_at<LayoutId>(ref); }
  GlobalId global() const { return id_at<GlobalId>(ref); }
  ImportId import() const { return id_at<ImportId>(ref); }
};

struct Edge {
  BlockId target;
  std::uint64_t value = 0;  // Of a Switch's case, unsigned.
};

// A run of instructions: parameters, then the body, then the one that ends it.
struct Block {
  std::uint32_t first = 0;
  std::uint32_t param_count = 0;
  std::uint32_t end = 0;
  std::uint32_t first_edge = 0;
  std::uint32_t edge_count = 0;

  IdRange<Value> params() const { return {first, first + param_count}; }
  IdRange<Value> body() const { return {first + param_count, end - 1}; }
  IdRange<Value> all() const { return {first, end}; }
  Value last() const { return id_at<Value>(end - 1); }
};

struct Body {
  Store<BlockId, Block> blocks;
  Store<Value, Instr> instrs;
  std::vector<Value> operand_pool;
  std::vector<Edge> edge_pool;

  std::span<const Value> operands(const Instr& instr) const {
    return {operand_pool.data() + instr.first_operand, instr.operand_count};
  }
  std::span<const Value> operands(Value value) const { return operands(instrs[value]); }
  std::span<const Edge> edges(BlockId block) const {
    return {edge_pool.data() + blocks[block].first_edge, blocks[block].edge_count};
  }
  IdRange<Value> params() const { return blocks[BlockId{0}].params(); }
  const Instr& last(BlockId block) const { return instrs[blocks[block].last()]; }
  std::vector<Rep> param_reps(BlockId block = {}) const {
    std::vector<Rep> reps;
    reps.reserve(blocks[block].param_count);
    for (const Value param : blocks[block].params()) reps.push_back(instrs[param].rep);
    return reps;
  }
};

// What a call that is not a tail call gives back.
inline IdRange<Value> results_of(const Body& body, BlockId block, Value call) {
  if (call == body.blocks[block].last()) return body.blocks[body.edges(block)[0].target].params();
  std::uint32_t end = index_of(call) + 1;
  while (body.instrs[id_at<Value>(end)].op == Op::Result) ++end;
  return {index_of(call) + 1, end};
}

struct Function {
  std::string_view name;  // The source's, so not unique.
  std::vector<Rep> results;
  Body body;  // Without blocks once nothing refers to the function.
  std::uint32_t position = 0;
  // Every global of a lower rank has been set whenever the function is entered.
  std::uint32_t ready_globals = UINT32_MAX;

  bool is_live() const { return !body.blocks.empty(); }
};

}  // namespace simile::ssa
