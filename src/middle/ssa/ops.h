// SSA's opcodes, and the table of their properties. Passes ask the table, and nothing depends on
// the order of its rows.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace simile::ssa {

enum Trait : std::uint32_t {
  // What a pass may do with an instruction.
  kDrops = 1U << 0U,       // Drop it if its value is unused.
  kShares = 1U << 1U,      // Use an equal one that dominates it.
  kSinks = 1U << 2U,       // Run it later: no write changes its value.
  kSpeculates = 1U << 3U,  // Run it where it would not have run: its operands' types make it safe.
  // What it does.
  kReads = 1U << 4U,      // Memory that can change.
  kWrites = 1U << 5U,     // Memory, or some other state that keeps it in order.
  kClobbers = 1U << 6U,   // It may write any object, and not only a field that it names.
  kSafepoint = 1U << 7U,  // A collection, a signal's handler or another thread may run there.
  kCalls = 1U << 8U,      // No register survives it.
  kRaises = 1U << 9U,     // It may raise out of the function, where no local handler sees it.
  kEnds = 1U << 10U,      // It ends its block.
  kApplies = 1U << 11U,   // It calls the closure that is its first operand.
  kTries = 1U << 12U,     // It is a call under a handler.
  kLeaves = 1U << 13U,    // Its results, or its callee's, are the function's.
  // Its algebra.
  kCommutes = 1U << 14U,
  kCompares = 1U << 15U,  // It gives a bool.
  kRounds = 1U << 16U,    // Its value depends on the rounding mode.
  kRetypes = 1U << 17U,   // Its value is its first operand, so it needs no code.
  kHasField = 1U << 18U,
  kLooksInside = 1U << 19U,  // It reads its first operand's object.

  kPinned = kDrops | kShares | kSinks,
  kPure = kPinned | kSpeculates,
  kTest = kPure | kCompares,
  kChecked = kShares | kRaises,
  kCall = kReads | kWrites | kClobbers | kSafepoint | kCalls,
};

// Which rules fold it.
enum class Family : std::uint8_t { Integer, Real, Other };
// What its `ref` is the number of.
enum class Names : std::uint8_t { Nothing, Function, Layout, Global, Import, Nesting };

// X(enumerator, name in dumps, family, names, size in machine instructions, traits). The comments
// give the operands. Arithmetic, division and shifts exist at W32 and W64 only.
// clang-format off
#define SIMILE_SSA_OPS(X)                                                                          \
  /* A block starts with its parameters. */                                                        \
  X(Param,            "param",           Other,   Nothing,  0, kDrops)                             \
  /* call. All of a call's results follow it, in order. */                                         \
  X(Result,           "result",          Other,   Nothing,  0, kDrops | kHasField)                 \
  /* a b. These wrap. */                                                                           \
  X(Add,              "add",             Integer, Nothing,  1, kPure | kCommutes)                  \
  X(Sub,              "sub",             Integer, Nothing,  1, kPure)                              \
  X(Mul,              "mul",             Integer, Nothing,  1, kPure | kCommutes)                  \
  /* a b, signed. These raise Program::overflow. */                                                \
  X(AddChecked,       "add.checked",     Integer, Nothing,  1, kChecked | kCommutes)               \
  X(SubChecked,       "sub.checked",     Integer, Nothing,  1, kChecked)                           \
  X(MulChecked,       "mul.checked",     Integer, Nothing,  1, kChecked | kCommutes)               \
  /* a b. Would the checked one raise? */                                                          \
  X(AddOverflows,     "add.overflows",   Integer, Nothing,  1, kTest | kCommutes)                  \
  X(SubOverflows,     "sub.overflows",   Integer, Nothing,  1, kTest)                              \
  X(MulOverflows,     "mul.overflows",   Integer, Nothing,  1, kTest | kCommutes)                  \
  /* a b, where b is not 0 and the quotient fits. */                                               \
  X(SignedQuot,       "quot.signed",     Integer, Nothing,  1, kPinned)                            \
  X(SignedRem,        "rem.signed",      Integer, Nothing,  1, kPinned)                            \
  X(UnsignedQuot,     "quot.unsigned",   Integer, Nothing,  1, kPinned)                            \
  X(UnsignedRem,      "rem.unsigned",    Integer, Nothing,  1, kPinned)                            \
  /* a b, at any width. */                                                                         \
  X(And,              "and",             Integer, Nothing,  1, kPure | kCommutes)                  \
  X(Or,               "or",              Integer, Nothing,  1, kPure | kCommutes)                  \
  X(Xor,              "xor",             Integer, Nothing,  1, kPure | kCommutes)                  \
  /* a count. The count, of any width, is taken modulo the width of a. */                          \
  X(ShiftLeft,        "shl",             Integer, Nothing,  1, kPure)                              \
  X(ShiftRight,       "shr",             Integer, Nothing,  1, kPure)                              \
  X(ShiftRightSigned, "sar",             Integer, Nothing,  1, kPure)                              \
  /* a b. Equal also takes pointers. Less is signed, and Below is unsigned and of any width. */    \
  X(Equal,            "equal",           Integer, Nothing,  1, kTest | kCommutes)                  \
  X(Less,             "less",            Integer, Nothing,  1, kTest)                              \
  X(Below,            "below",           Integer, Nothing,  1, kTest)                              \
  /* a. Resize truncates, or extends with zeros. Bitcast also goes between W64 and immediates. */  \
  X(Resize,           "resize",          Integer, Nothing,  1, kPure)                              \
  X(SignExtend,       "extend",          Integer, Nothing,  1, kPure)                              \
  X(Bitcast,          "bitcast",         Integer, Nothing,  1, kPure)                              \
  X(RealAdd,          "real.add",        Real,    Nothing,  1, kPure | kRounds)                    \
  X(RealSub,          "real.sub",        Real,    Nothing,  1, kPure | kRounds)                    \
  X(RealMul,          "real.mul",        Real,    Nothing,  1, kPure | kRounds)                    \
  X(RealDiv,          "real.div",        Real,    Nothing,  1, kPure | kRounds)                    \
  X(RealNeg,          "real.neg",        Real,    Nothing,  1, kPure)                              \
  X(RealAbs,          "real.abs",        Real,    Nothing,  1, kPure)                              \
  X(RealSqrt,         "real.sqrt",       Real,    Nothing,  1, kPure | kRounds)                    \
  /* a b. All three are false on NaN. */                                                           \
  X(RealEqual,        "real.equal",      Real,    Nothing,  1, kTest)                              \
  X(RealLess,         "real.less",       Real,    Nothing,  1, kTest)                              \
  X(RealLessEqual,    "real.less_equal", Real,    Nothing,  1, kTest)                              \
  /* a. The integer is a signed W64, and RealToInt goes towards zero. */                           \
  X(IntToReal,        "int_to_real",     Real,    Nothing,  1, kPure | kRounds)                    \
  X(RealToInt,        "real_to_int",     Real,    Nothing,  1, kPure)                              \
  X(RealResize,       "real.resize",     Real,    Nothing,  1, kPure | kRounds)                    \
  /* condition exception. It raises that constant if the condition is false. */                    \
  X(Check,            "check",           Other,   Nothing,  0, kChecked)                           \
  /* a. Is it a nullary constructor? */                                                            \
  X(IsImmediate,      "is_immediate",    Other,   Nothing,  1, kTest)                              \
  /* a guard. It is a, at the narrower type that a test has shown. It stands below the edge of     \
     that test on which `guard` equals `field`. A constant guard means that no test is left. */    \
  X(Narrow,           "narrow",          Other,   Nothing,  0, kPinned | kRetypes)                 \
  /* a. It is a, seen as another type on the word of whoever made the instruction. */              \
  X(Cast,             "cast",            Other,   Nothing,  0, kPinned | kRetypes)                 \
  /* object. The number of its constructor, as a W32. */                                           \
  X(Tag,              "tag",             Other,   Nothing,  1, kPure | kLooksInside)               \
  /* fields... */                                                                                  \
  X(New,              "new",             Other,   Layout,   2, kDrops | kSafepoint)                \
  /* record, and for Store a value. Field reads one that cannot change. */                         \
  X(Field,            "field",           Other,   Layout,   1, kPure | kHasField | kLooksInside)   \
  X(Load,             "load",            Other,   Layout,   1, kDrops | kSpeculates | kReads |    \
                                                               kHasField | kLooksInside)           \
  X(Store,            "store",           Other,   Layout,   1, kWrites | kHasField)                \
  /* length. Its pointers start as 0. */                                                           \
  X(NewSequence,      "new_sequence",    Other,   Layout,   6, kWrites | kSafepoint | kCalls)      \
  X(Length,           "length",          Other,   Nothing,  1, kPure | kLooksInside)               \
  /* sequence index, and for StoreElement a value. The index is in range. */                       \
  X(Element,          "element",         Other,   Layout,   1, kPinned | kHasField)                \
  X(LoadElement,      "load_element",    Other,   Layout,   1, kDrops | kReads | kHasField)        \
  X(StoreElement,     "store_element",   Other,   Layout,   1, kWrites | kHasField)                \
  /* to at from at count */                                                                        \
  X(CopyElements,     "copy_elements",   Other,   Layout,   6, kCall)                              \
  /* base offset, and for Poke a value. A sequence stands for its payload. */                      \
  X(Peek,             "peek",            Other,   Nothing,  1, kDrops | kReads)                    \
  X(Poke,             "poke",            Other,   Nothing,  1, kWrites | kClobbers)                \
  /* A global is read only once it has been set, and never after it has been cleared. */           \
  X(GetGlobal,        "get_global",      Other,   Global,   1, kDrops | kShares)                   \
  X(SetGlobal,        "set_global",      Other,   Global,   1, kWrites)                            \
  /* a. It keeps a alive until here. */                                                            \
  X(Touch,            "touch",           Other,   Nothing,  0, kWrites)                            \
  /* Its block seldom runs. */                                                                     \
  X(Rare,             "rare",            Other,   Nothing,  0, kWrites)                            \
  /* An exception is being raised from here. */                                                    \
  X(Origin,           "origin",          Other,   Nothing,  0, kWrites)                            \
  /* It checks the allocation limit, to let a signal in. */                                        \
  X(Poll,             "poll",            Other,   Nothing,  1, kWrites | kClobbers | kSafepoint)   \
  /* arguments..., which for Apply follow the closure. Only CallC has a value of its own. */       \
  X(Call,             "call",            Other,   Function, 2, kCall)                              \
  X(Apply,            "apply",           Other,   Nothing,  2, kCall | kApplies)                   \
  X(CallC,            "call_c",          Other,   Import,   2, kCall)                              \
  /* captured... Until `close` has run: the function with its first arguments given. */            \
  X(Closure,          "closure",         Other,   Function, 2, kDrops | kSafepoint)                \
  /* Only in Lambda (lambda.h). */                                                                 \
  X(Outer,            "outer",           Other,   Nesting,  1, kPure)                              \
  X(Scope,            "scope",           Other,   Nesting,  1, kWrites)                            \
  /* arguments... It has one edge. */                                                              \
  X(Jump,             "jump",            Other,   Nothing,  0, kEnds)                              \
  /* condition. Its edges are for true and then false. */                                          \
  X(Branch,           "branch",          Other,   Nothing,  0, kEnds)                              \
  /* integer or immediate. Its edges are the cases by rising value, and then the default. */       \
  X(Switch,           "switch",          Other,   Nothing,  5, kEnds)                              \
  X(Return,           "return",          Other,   Nothing,  0, kEnds | kLeaves)                    \
  X(Raise,            "raise",           Other,   Nothing,  1, kEnds)                              \
  X(TailCall,         "tail_call",       Other,   Function, 2, kEnds | kLeaves)                    \
  X(TailApply,        "tail_apply",      Other,   Nothing,  2, kEnds | kLeaves | kApplies)         \
  /* The first edge's block takes the results as parameters, and the second's the exception. */    \
  X(TryCall,          "try_call",        Other,   Function, 2, kEnds | kCall | kTries)             \
  X(TryApply,         "try_apply",       Other,   Nothing,  2, kEnds | kCall | kTries | kApplies)  \
  X(Unreachable,      "unreachable",     Other,   Nothing,  0, kEnds)
// clang-format on

enum class Op : std::uint8_t {
#define SIMILE_ENUMERATOR(id, ...) id,
  SIMILE_SSA_OPS(SIMILE_ENUMERATOR)
#undef SIMILE_ENUMERATOR
};

struct OpInfo {
  Family family;
  Names names;
  std::uint8_t size;
  std::uint32_t traits;
  std::string_view name;
};

#define SIMILE_OP_INFO(id, name, family, names, size, traits) \
  OpInfo{Family::family, Names::names, size, traits, name},
inline constexpr std::array kOps{SIMILE_SSA_OPS(SIMILE_OP_INFO)};
#undef SIMILE_OP_INFO

constexpr const OpInfo& info_of(Op op) { return kOps[static_cast<std::size_t>(op)]; }
constexpr std::string_view name_of(Op op) { return info_of(op).name; }
// Whether it has any of the traits.
constexpr bool has(Op op, std::uint32_t traits) { return (info_of(op).traits & traits) != 0; }

constexpr bool names_function(Op op) { return info_of(op).names == Names::Function; }
constexpr bool applies_closure(Op op) { return has(op, kApplies); }
constexpr bool calls_ml(Op op) {
  return applies_closure(op) || (names_function(op) && op != Op::Closure);
}

// The three forms of an addition, a subtraction or a multiplication.
struct Forms {
  Op wrapping;
  Op checked;
  Op overflows;
};
inline constexpr std::array kForms{Forms{Op::Add, Op::AddChecked, Op::AddOverflows},
                                   Forms{Op::Sub, Op::SubChecked, Op::SubOverflows},
                                   Forms{Op::Mul, Op::MulChecked, Op::MulOverflows}};
// Null for any other opcode.
constexpr const Forms* forms_of(Op op) {
  for (const Forms& forms : kForms) {
    if (op == forms.wrapping || op == forms.checked || op == forms.overflows) return &forms;
  }
  return nullptr;
}
constexpr bool is_overflow_test(Op op) {
  return op == Op::AddOverflows || op == Op::SubOverflows || op == Op::MulOverflows;
}
constexpr bool is_division(Op op) {
  return op == Op::SignedQuot || op == Op::SignedRem || op == Op::UnsignedQuot ||
         op == Op::UnsignedRem;
}

}  // namespace simile::ssa
