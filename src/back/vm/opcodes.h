// The interpreter's own instructions. Bytecode is translated to them as it is loaded, so they are
// free to change. operations.h gives the operands of each.
#pragma once

#include <cstdint>

// X(enumerator, the function that performs it). The members of a family keep their order.
// clang-format off
#define SIMILE_VM_BINARY(X, id, ...)                                                               \
  X(id, binary<__VA_ARGS__, Mode::Slot>)                                                           \
  X(id##K, binary<__VA_ARGS__, Mode::Constant>)
#define SIMILE_VM_CHECKED(X, id, ...)                                                              \
  X(id, checked<__VA_ARGS__, Mode::Slot>)                                                          \
  X(id##K, checked<__VA_ARGS__, Mode::Constant>)
#define SIMILE_VM_TEST(X, id, ...)                                                                 \
  SIMILE_VM_BINARY(X, id, __VA_ARGS__)                                                             \
  X(If##id, branch<__VA_ARGS__, Mode::Slot, true>)                                                 \
  X(If##id##K, branch<__VA_ARGS__, Mode::Constant, true>)                                          \
  X(Unless##id, branch<__VA_ARGS__, Mode::Slot, false>)                                            \
  X(Unless##id##K, branch<__VA_ARGS__, Mode::Constant, false>)
#define SIMILE_VM_WIDTHS(X, FAMILY, id, function, narrow, wide)                                    \
  FAMILY(X, id##32, function<narrow>)                                                              \
  FAMILY(X, id##64, function<wide>)
#define SIMILE_VM_UNARY(X, id, ...) X(id, unary<__VA_ARGS__>)
#define SIMILE_VM_ACCESS(X, id, function, place)                                                   \
  X(id##8, function<U8, place>)                                                                    \
  X(id##16, function<U16, place>)                                                                  \
  X(id##32, function<U32, place>)                                                                  \
  X(id##64, function<U64, place>)

#define SIMILE_VM_OPCODES(X)                                                                       \
  X(Move, move<Mode::Slot>)                                                                        \
  X(MoveK, move<Mode::Constant>)                                                                   \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, Add, add, U32, U64)                                        \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, Sub, subtract, U32, U64)                                   \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, Mul, multiply, U32, U64)                                   \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, Quot, divide, I32, I64)                                    \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, Rem, remainder, I32, I64)                                  \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, QuotUnsigned, divide, U32, U64)                            \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, RemUnsigned, remainder, U32, U64)                          \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, Shl, shift_left, U32, U64)                                 \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, Shr, shift_right, U32, U64)                                \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, Sar, shift_right, I32, I64)                                \
  SIMILE_VM_BINARY(X, And, bitwise_and)                                                            \
  SIMILE_VM_BINARY(X, Or, bitwise_or)                                                              \
  SIMILE_VM_BINARY(X, Xor, bitwise_xor)                                                            \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_CHECKED, AddChecked, add_exactly, I32, I64)                        \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_CHECKED, SubChecked, subtract_exactly, I32, I64)                   \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_CHECKED, MulChecked, multiply_exactly, I32, I64)                   \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, AddF, add, float, double)                                  \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, SubF, subtract, float, double)                             \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, MulF, multiply, float, double)                             \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_BINARY, DivF, divide, float, double)                               \
  SIMILE_VM_TEST(X, Equal, equal<U64>)                                                             \
  SIMILE_VM_TEST(X, Below, less<U64>)                                                              \
  SIMILE_VM_TEST(X, Above, greater<U64>)                                                           \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_TEST, Less, less, I32, I64)                                        \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_TEST, Greater, greater, I32, I64)                                  \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_TEST, LessEqual, less_equal, I32, I64)                             \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_TEST, AddOverflows, add_overflows, I32, I64)                       \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_TEST, SubOverflows, subtract_overflows, I32, I64)                  \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_TEST, MulOverflows, multiply_overflows, I32, I64)                  \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_TEST, EqualF, equal, float, double)                                \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_TEST, LessF, less, float, double)                                  \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_TEST, LessEqualF, less_equal, float, double)                       \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_UNARY, Sqrt, square_root, float, double)                           \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_UNARY, IntToF, int_to_real, float, double)                         \
  SIMILE_VM_WIDTHS(X, SIMILE_VM_UNARY, IntOfF, real_to_int, float, double)                         \
  SIMILE_VM_UNARY(X, NarrowF, convert<double, float>)                                              \
  SIMILE_VM_UNARY(X, WidenF, convert<float, double>)                                               \
  SIMILE_VM_UNARY(X, Extend8, convert<I8, I64>)                                                    \
  SIMILE_VM_UNARY(X, Extend16, convert<I16, I64>)                                                  \
  SIMILE_VM_UNARY(X, Extend32, convert<I32, I64>)                                                  \
  SIMILE_VM_ACCESS(X, Get, load, field)                                                            \
  SIMILE_VM_ACCESS(X, GetElement, load, element)                                                   \
  SIMILE_VM_ACCESS(X, Set, store, field)                                                           \
  X(SetPointer, store_pointer<field>)                                                              \
  SIMILE_VM_ACCESS(X, SetElement, store, element)                                                  \
  X(SetElementPointer, store_pointer<element>)                                                     \
  X(GetGlobal, load<U64, global>)                                                                  \
  X(SetGlobal, store<U64, global>)                                                                 \
  X(SetGlobalPointer, store_pointer<global>)                                                       \
  X(GetResult, load<U64, extra_result>)                                                            \
  X(SetResult, store<U64, extra_result>)                                                           \
  X(New1, new_record<1>)                                                                           \
  X(New2, new_record<2>)                                                                           \
  X(New3, new_record<3>)                                                                           \
  X(New4, new_record<4>)                                                                           \
  X(New5, new_record<5>)                                                                           \
  X(New, new_record<kAnyCount>)                                                                    \
  X(Origin, set_origin)                                                                            \
  X(Poll, poll)                                                                                    \
  X(PushHandler, push_handler)                                                                     \
  X(PopHandler, pop_handler)                                                                       \
  X(Catch, catch_exception)                                                                        \
  /* These can end a fused instruction, but not go on to the next of its parts. */                 \
  X(Jump, jump)                                                                                    \
  X(Switch, jump_by_table)                                                                         \
  X(Call, call)                                                                                    \
  X(Apply, apply)                                                                                  \
  X(TailApply, tail_apply)                                                                         \
  X(Return, return_value<Mode::Slot>)                                                              \
  X(ReturnK, return_value<Mode::Constant>)                                                         \
  X(Raise, raise<Mode::Slot>)                                                                      \
  X(RaiseK, raise<Mode::Constant>)                                                                 \
  X(CallTyped, call_c<call_typed>)                                                                 \
  X(CallReals, call_c<call_with_reals>)                                                            \
  /* These are never fused. */                                                                     \
  X(CallFfi, call_c<call_with_ffi>)                                                                \
  X(NewSequence, new_sequence)                                                                     \
  X(CallInPlace, call_in_place)                                                                     \
  X(Count, count)                                                                                  \
  X(Translate, translate)                                                                          \
  X(Collect, collect)                                                                              \
  X(Resume, resume)                                                                                \
  X(RememberedFull, remembered_full)                                                               \
  X(StackOverflow, stack_overflow)                                                                 \
  X(ReturnBarrier, return_barrier)                                                                 \
  X(RaiseBarrier, raise_barrier)                                                                   \
  X(Exit, leave)                                                                                   \
  X(Uncaught, uncaught)                                                                            \
  X(Unreachable, unreachable)
// clang-format on

namespace simile::vm {

enum class Opcode : std::uint16_t {
#define SIMILE_ENUMERATOR(id, ...) id,
  SIMILE_VM_OPCODES(SIMILE_ENUMERATOR)
#undef SIMILE_ENUMERATOR
};

constexpr Opcode operator+(Opcode first, int offset) {
  return static_cast<Opcode>(static_cast<int>(first) + offset);
}

// A family is an operation with its variants. These are the variants' offsets from its first
// opcode.
inline constexpr int kWithConstant = 1;
inline constexpr int kIf = 2;
inline constexpr int kUnless = 4;

constexpr bool can_be_fused(Opcode opcode) { return opcode < Opcode::CallFfi; }
constexpr bool can_lead_fusion(Opcode opcode) { return opcode < Opcode::Jump; }

}  // namespace simile::vm
