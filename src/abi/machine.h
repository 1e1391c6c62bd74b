// The contract between compiled code and the runtime.
//
// Code, static data, the nursery and the mutator's state lie at fixed addresses below 2 GiB. So a
// constant's address is an immediate, no register is spent on the state, and "is it young?" is one
// comparison: everything else that a slot can point to lies above the nursery.
#pragma once

#include <cstdint>

#include "abi/object.h"

namespace simile::abi {

inline constexpr Word kStateAddress = 0x0FF0'0000;
inline constexpr Word kNurseryBegin = 0x1000'0000;
inline constexpr Word kNurseryEnd = 0x2000'0000;  // The nursery uses as much of this as it likes.
inline constexpr Word kCodeBegin = 0x2000'0000;
inline constexpr Word kDataBegin = 0x4000'0000;  // Starts with the ImageHeader.
inline constexpr Word kDataEnd = 0x7000'0000;    // The old generation lies above 2 GiB.

// Once code has seen `allocation <= limit`, it may allocate this many bytes without looking again.
// After a call it must look again. A larger object comes from simile_allocate.
inline constexpr Word kAllocationSlack = 4096;

inline constexpr unsigned kMaxSpilledArguments = 1U << 16U;

// The state of the running program, which lies at kStateAddress.
struct State {
  Word* allocation;  // Grows upwards. It lives in a register while ML code runs.
  Word* limit;       // Zeroed to make the program call simile_collect soon.
  // The newest handler's record, which lies in its frame: the previous `handler`, then the address
  // of its code. There is one ML stack, and a continuation is copied back to where it came from.
  Word* handler;
  Word* ml_stack;  // While C runs: the address of the newest return address on the ML stack.
  Word* c_stack;   // While ML runs: where C calls put their frames; aligned to 16.

  // The write barrier appends the address of each slot outside the nursery that it makes point into
  // the nursery, unless the slot did so already. On reaching the end it calls
  // simile_remembered_full, which makes room and moves nothing.
  Word** remembered;
  Word** remembered_end;

  // The collector replaces a return address on the stack with ImageHeader::watermark_return to
  // mark the frames that it need not scan again. That code finds the original by popping this
  // stack (`*--watermarks`) until it meets the slot that it returned through, since a `raise` may
  // have skipped newer ones. It preserves the registers that hold results.
  struct Watermark {
    Word* slot;
    Word return_address;
  } * watermarks;

  // Where the newest exception was raised: 0, the address of a Place, or for library code, the
  // address of its return address on the ML stack. A handler that takes an interest then searches
  // the frames that the exception has left, which are still there, for a call with a place.
  Word origin;

  // Arguments and results that do not fit in registers. They are taken out before any collection.
  Word spilled_arguments[kMaxSpilledArguments];  // NOLINT(modernize-avoid-c-arrays)
};

// Describes the frame of a return address. With `at` the address of that return address, slot i
// is at[1 + i], and the caller's return address is at[1 + words].
struct Frame {
  std::uint32_t words;
  // Usually 0. It is kSavesRegisters for the frame in which a stub has saved every register: slot i
  // then holds register i. Otherwise it is the address of a SlotTree of further pointers.
  std::uint32_t extra;
  // For a call of that stub: bit i is set if register i holds a live pointer.
  std::uint32_t pointer_registers;
  std::uint32_t pointer_count;  // Followed by that many 32-bit slot numbers.
};

inline constexpr std::uint32_t kSavesRegisters = 1;

// A set of slots. Where many pointers are live across many calls, the calls' trees share most of
// their parts, so the tables stay in proportion to the code.
struct SlotTree {
  static constexpr unsigned kMaxDepth = 32;

  // Followed by that many 32-bit slot numbers or, if it is 0, by the 32-bit addresses of two trees.
  std::uint32_t count;
};

// A position in the user's source.
struct Place {
  std::uint32_t file;  // The address of its name, which a NUL ends.
  std::uint32_t line;
  std::uint32_t column;
};

struct CallSite {
  std::uint32_t return_address;
  std::uint32_t frame;  // The address of its Frame.
  std::uint32_t place;  // The address of its Place, or 0.
};

struct Import {
  const char* name;
  void** slot;  // Where the runtime puts its address, before the program starts.
};

struct ImageHeader {
  // Calls ML code from C: it moves to State::ml_stack, calls `code` with `argument` in the first
  // argument register, and moves back. It may be re-entered, and `code` must not raise. Its frame
  // on the ML stack has a CallSite like any other.
  void (*enter)(Word code, Word argument);
  Word main;  // It takes no arguments. Like `code`, it is what a closure's first field holds.
  Word watermark_return;       // The stub that State::Watermark describes.
  const CallSite* call_sites;  // In order of address.
  Word call_site_count;
  Import* imports;
  Word import_count;
  // The pointer slots of the globals, all zero at first; they are written through the barrier.
  // Other static objects are immutable and point only to each other.
  Word* globals;
  Word global_count;
};

// Every call of C saves State::allocation and State::ml_stack, and loads them again afterwards, so
// any C function may collect, allocate, or replace the whole ML stack and return into that one.
// Besides its imports, compiled code calls these, found by name like the others:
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
//   void simile_unreachable()
//       Reports a broken promise (an unsafe cast, or a fault of the compiler) and exits.
//
// A closure is a record whose first field is its code, which takes the closure as first argument.

}  // namespace simile::abi
