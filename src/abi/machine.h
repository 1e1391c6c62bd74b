// The contract between compiled code and the runtime.
//
// An image's code and data, and the mutator's state, may lie anywhere. The image's tables hold
// offsets from its base, and "is it young?" is asked relative to the state.
#pragma once

#include <cstdint>

#include "abi/object.h"

namespace simile::abi {

// Once code has seen `allocation <= limit`, it may allocate this many bytes without looking again.
// After a call it must look again. A larger object comes from simile_allocate.
inline constexpr Word kAllocationSlack = 4096;

// The ML stack ends in a guard of at least this size, so only a frame of half as much needs probes.
inline constexpr Word kStackGuardBytes = 1U << 20U;

inline constexpr unsigned kMaxSpilledArguments = 1U << 16U;

// A frame of ML code whose return address is not on the stack.
struct Activation {
  Word return_address;  // It has a CallSite.
  Word* slots;
};

struct Watermark {
  Word* slot;
  Word return_address;
};

// The mutator's context. Native code keeps its address in a register, and the nursery lies just
// above it.
struct State {
  Word* allocation;  // Grows upwards. It lives in a register while ML code runs.
  Word* limit;       // Zeroed to make the program call simile_collect soon.
  // The newest handler's record, which lies in its frame: the previous `handler`, then the address
  // of its code. Raising sets the stack pointer from this and jumps to that code, which unlinks it.
  Word* handler;
  Word* ml_stack;  // While C runs: the address of the newest return address on the ML stack.
  Word* c_stack;   // While ML runs: where C calls put their frames; aligned to 16.

  // The write barrier appends the address of each slot outside the nursery that it makes point into
  // the nursery, unless the slot did so already. On reaching the end it calls
  // simile_remembered_full, which makes room and moves nothing.
  Word** remembered;
  Word** remembered_end;

  // A value is young if it is even and lies less than this many bytes above the State. Nothing else
  // that a slot can point to lies in that range.
  Word young_bytes;

  Word has_vectors;  // 1 if the processor has AVX2, or NEON.

  // Where the newest exception was raised. A handler that takes an interest walks the frames that
  // the exception has left, which are still there.
  Activation origin;
  // The newest call of C, if that is one that cannot collect and so leaves the ML stack alone.
  // Otherwise its `slots` are null.
  Activation pure_call;

  // The return addresses that ImageHeader::return_barrier stands in for, where a debugger finds
  // them.
  const Watermark* watermarks;
  const Watermark* watermarks_end;

  // Arguments and results that do not fit in registers. They are taken out before any collection.
  Word spilled_arguments[kMaxSpilledArguments];  // NOLINT(modernize-avoid-c-arrays)
};

// A distance in bytes from ImageHeader::base, which may be negative. 0 stands for nothing.
using Offset = std::int32_t;

// Describes the frame of a return address. With `at` the address of that return address, slot i
// is at[1 + i], and the caller's return address is at[1 + words].
struct Frame {
  std::uint32_t words;
  // Usually 0. It is kSavesRegisters for the frame in which a stub has saved every register: slot i
  // then holds register i. Otherwise it is the offset of a SlotTree of further pointers.
  Offset extra;
  // For a call of that stub: bit i is set if register i holds a live pointer.
  std::uint32_t pointer_registers;
  std::uint32_t pointer_count;  // Followed by that many 32-bit slot numbers.
};

inline constexpr Offset kSavesRegisters = 1;

// A set of slots. Where many pointers are live across many calls, the calls' trees share most of
// their parts, so the tables stay in proportion to the code.
struct SlotTree {
  static constexpr unsigned kMaxDepth = 32;

  // Followed by that many 32-bit slot numbers or, if it is 0, by the Offsets of two trees.
  std::uint32_t count;
};

// A position in the source, within a function that may have been inlined into another.
struct Place {
  Offset function;  // Its qualified name, which a NUL ends. At the top level, that is empty.
  Offset file;      // Likewise. Library code has none, nor a line or a column.
  std::uint32_t line;
  std::uint32_t column;
  Offset caller;  // The Place of the call that was inlined, if any.
};

struct CallSite {
  Offset return_address;
  Offset frame;
  Offset place;  // It may be 0.
};

// Native code from `start` up to the next stretch, for whatever stops a program between its calls.
struct Stretch {
  static constexpr std::uint32_t kUnknownFrame = UINT32_MAX;

  Offset start;
  Offset place;  // It may be 0.
  // The return address lies this many words above the stack pointer. If it is 0 on a processor that
  // has a link register, it is in that.
  std::uint32_t frame_words;
};

struct Import {
  const char* name;
  void** slot;  // Where the runtime puts its address, before the program starts.
};

struct ImageHeader {
  // Calls ML code from C: it moves to State::ml_stack, calls `code` with `argument` in the first
  // argument register, and moves back. It may be re-entered, and `code` must not raise. Its frame
  // on the ML stack has a CallSite like any other.
  void (*enter)(Word code, Word argument, State* state);
  Word main;  // It takes no arguments. Like `code`, it is what a closure's first field holds.

  // The runtime may put this in place of a return address. A return to it sets State::ml_stack to
  // the slot that was returned through, and calls simile_return_barrier. It then returns through
  // *State::ml_stack, with the results as they were.
  Word return_barrier;
  // The runtime may make a handler's record of its own, aligned to 16, with this as its code.
  // Raising to it calls simile_raise_barrier, and then raises the same exception again.
  Word raise_barrier;

  Word base;  // What each Offset is added to.
  // Where code and static objects are, or may come to be. Static objects may be read-only.
  Word code_begin;
  Word code_end;
  Word data_begin;
  Word data_end;

  const CallSite* call_sites;  // In order of address.
  Word call_site_count;
  const Stretch* stretches;  // Likewise. The VM has none.
  Word stretch_count;
  Import* imports;
  Word import_count;
  // The pointer slots of the globals, all zero at first; they are written through the barrier.
  // Other static objects are immutable and point only to each other.
  Word* globals;
  Word global_count;
  // In an executable's file, every pointer in the data and in this header holds an Offset. A table
  // at `data_end` gives the Offsets of this many such words.
  Word relocation_count;
};

// A call of C saves State::allocation and State::ml_stack, and loads them again afterwards, so the
// function may collect, allocate, or replace the whole ML stack and return into that one. A pure
// import may do none of that, and its call only sets State::pure_call. Besides its imports and
// memmove, compiled code calls these, found by name like the others:
//
//   Word simile_collect()
//       Called with registers saved if allocation > limit. Returns 0, or a closure of type
//       unit -> unit (a signal's handler) that the stub calls before it restores the registers
//       and checks the limit again.
//   void simile_remembered_full()
//       Called with every register saved, when the remembered set has no room left.
//   Word simile_allocate(Word header)
//       Makes an object of any size, with its pointers and its last word zero. If it is not in
//       the nursery, even the stores that initialise it need the barrier.
//   void simile_copy_elements(Word to, Word to_index, Word from, Word from_index, Word count)
//       Copies between sequences as memmove does, with the barrier. It never collects.
//   void simile_return_barrier()
//       Leaves the true return address at *State::ml_stack. It may first rewrite the stack and move
//       State::ml_stack, but it never collects or allocates, and leaves the spilled arguments
//       alone.
//   void simile_raise_barrier()
//       Points State::handler at a record whose frames are in place. It never collects or
//       allocates.
//   void simile_unreachable()
//       Reports a broken promise (an unsafe cast, or a fault of the compiler) and exits.
//
// On an empty stack State::ml_stack is 8 modulo 16, and frames that the runtime moves keep their
// addresses modulo 16. Nothing below State::ml_stack is preserved across a call of C.
//
// A closure is a record whose first field is its code, which takes the closure as first argument.

}  // namespace simile::abi
