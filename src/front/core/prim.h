// The operations that the library is written over, as in `_prim "add" : int32 * int32 -> int32;`.
//
// A primitive is generic: the type at which it is used picks the width and the signedness. That
// type may be a functor's parameter or a type variable, since `mono` sees only its instances.
// Below, `int` is intN or intinf, `word` is wordN, `integral` is any of those or a character type,
// and `seq` is an array or a vector. Lengths and indices are int64 under every default type.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace simile {

// Each row is X(enumerator, name in SML, number of operands). Several operands come as a tuple. A
// comment lists the types at which the primitive works, or gives its type.
// clang-format off
#define SIMILE_PRIMS(X)                                                                            \
  /* On ints these raise Overflow and Div; on words they wrap and raise Div. */                    \
  X(Add, "add", 2)                        /* int, word, real */                                    \
  X(Subtract, "subtract", 2)              /* int, word, real */                                    \
  X(Multiply, "multiply", 2)              /* int, word, real */                                    \
  X(Negate, "negate", 1)                  /* int, word, real */                                    \
  X(Abs, "abs", 1)                        /* int, real */                                          \
  X(Div, "div", 2)                        /* int, word */                                          \
  X(Mod, "mod", 2)                        /* int, word */                                          \
  X(Quot, "quot", 2)                      /* int */                                                \
  X(Rem, "rem", 2)                        /* int */                                                \
  X(Divide, "divide", 2)                  /* real */                                               \
  X(Sqrt, "sqrt", 1)                      /* real */                                               \
  /* Unchecked, for index arithmetic that cannot overflow. */                                      \
  X(AddWrapping, "add_wrapping", 2)                                                                \
  X(SubtractWrapping, "subtract_wrapping", 2)                                                      \
  X(MultiplyWrapping, "multiply_wrapping", 2)                                                      \
  /* integral, real, and vectors of characters. */                                                 \
  X(Less, "less", 2)                                                                               \
  X(LessEqual, "less_equal", 2)                                                                    \
  X(Greater, "greater", 2)                                                                         \
  X(GreaterEqual, "greater_equal", 2)                                                              \
  X(Below, "below", 2)                    /* intN, compared as unsigned */                         \
  X(Equal, "equal", 2)                    /* SML's `=`; on reals, IEEE equality */                 \
  X(NotEqual, "not_equal", 2)                                                                      \
  X(Same, "same", 2)                      /* any type: the same bits or the same object */         \
  /* int, word. A shift's count is any word type, and may exceed the width. */                     \
  X(And, "and", 2)                                                                                 \
  X(Or, "or", 2)                                                                                   \
  X(Xor, "xor", 2)                                                                                 \
  X(Not, "not", 1)                                                                                 \
  X(ShiftLeft, "shift_left", 2)                                                                    \
  X(ShiftRight, "shift_right", 2)         /* fills with zeros; not intinf */                       \
  X(ShiftRightSigned, "shift_right_signed", 2)                                                     \
  /* integral -> integral. */                                                                      \
  X(Convert, "convert", 1)                /* the same number, or Overflow */                       \
  X(Narrow, "narrow", 1)                  /* `convert`, but it wraps if arithmetic does */         \
  X(Resize, "resize", 1)                  /* the same number modulo the result's width */          \
  X(ResizeSigned, "resize_signed", 1)     /* likewise, reading a word as two's complement */       \
  X(BitWidth, "bit_width", 1)             /* t option -> int64: t's width; 0 for intinf */         \
  X(TypeNumber, "type_number", 1)         /* t option -> int64: t as a mono::Type */               \
  X(IntToReal, "int_to_real", 1)          /* int64 -> real, in the current rounding mode */        \
  X(RealToInt, "real_to_int", 1)          /* real -> int64, towards zero; it must fit */           \
  X(RealToReal, "real_to_real", 1)        /* in the current rounding mode */                       \
  X(SetRoundingMode, "set_rounding_mode", 1) /* int32 -> unit; C's fesetround */                   \
  X(RefNew, "ref_new", 1)                                                                          \
  X(RefGet, "ref_get", 1)                                                                          \
  X(RefSet, "ref_set", 2)                                                                          \
  /* None of these checks its indices. */                                                          \
  X(ArrayNew, "array_new", 1)             /* length -> array, unfilled; Size past 2^31 - 1 */      \
  X(Length, "length", 1)                  /* seq -> int64 */                                       \
  X(Get, "get", 2)                        /* seq * index -> element */                             \
  X(Set, "set", 3)                        /* array * index * element -> unit */                    \
  X(Copy, "copy", 5)                      /* array * at * seq * from * count -> unit; memmove */   \
  X(Freeze, "freeze", 1)                  /* array -> vector, in place; no `set` may follow */     \
  X(CheckIndex, "check_index", 2)         /* i * n -> unit; Subscript unless 0 <= i < n */         \
  /* The base is a seq without pointers, or a word64 address; the offset counts bytes. */          \
  X(Peek, "peek", 2)                      /* base * offset -> any fixed-width scalar */            \
  X(Poke, "poke", 3)                      /* base * offset * scalar -> unit */                     \
  /* For `_export`: the address is that of an array of words (abi/export.h). */                   \
  X(ReadArguments, "read_arguments", 1)   /* word64 -> a C function's argument */                  \
  X(WriteResult, "write_result", 2)       /* word64 * a C function's result -> unit */             \
  X(Cast, "cast", 1)                      /* the same bits: real64 as word64, string as bytes */   \
  X(IsObject, "is_object", 1)             /* 'a -> bool: whether `cast` can make it an object */   \
  X(Touch, "touch", 1)                    /* 'a -> unit: keeps its operand alive until here */     \
  X(Rare, "rare", 1)                      /* unit -> unit: says that this path seldom runs */      \
  X(ExnName, "exn_name", 1)               /* exn -> string */                                      \
  X(CanResumeTwice, "can_resume_twice", 1) /* unit -> bool: is may_resume_twice reached? */        \
  /* unit -> unit. They tell the optimiser what the program can do, if they are reached. */        \
  X(MayResumeTwice, "may_resume_twice", 1)       /* a continuation can be re-entered */            \
  X(MayHandleSignals, "may_handle_signals", 1)   /* so loops must poll */
// clang-format on

enum class Prim : std::uint8_t {
#define SIMILE_ENUMERATOR(id, name, arity) id,
  SIMILE_PRIMS(SIMILE_ENUMERATOR)
#undef SIMILE_ENUMERATOR
};

std::string_view name_of(Prim prim);
unsigned arity_of(Prim prim);
std::optional<Prim> find_prim(std::string_view name);

}  // namespace simile
