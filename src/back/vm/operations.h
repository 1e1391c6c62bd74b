// What each of the interpreter's instructions does. Above each are its operands: `to`, `a`, `b` and
// the like are slots, and a constant or an address takes two cells. An operation returns true if it
// has moved on to the next instruction, and false if it has gone elsewhere.
//
// A slow path is a jump to a stub, so that the common handlers make no calls and need no C frame.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "back/vm/foreign.h"
#include "back/vm/load.h"
#include "back/vm/machine.h"
#include "back/vm/opcodes.h"
#include "runtime/control/continuations.h"
#include "runtime/control/failure.h"
#include "runtime/control/interrupts.h"
#include "runtime/control/signal_stress.h"
#include "runtime/gc/layout.h"
#include "runtime/gc/mutator.h"
#include "support/arithmetic.h"

namespace simile::vm::operations {

using namespace arithmetic;
using runtime::bytes_at;
using runtime::words_at;

// Without pages that fault at the end of the stack, each call checks the stack's limit.
#if defined(__wasm__)
inline constexpr bool kHasGuardPages = false;
#else
inline constexpr bool kHasGuardPages = true;
#endif

enum class Mode : std::uint8_t { Slot, Constant };

inline Word address_of(Stub stub) { return runtime::image().code_begin + offset_of(stub); }

// The handlers pass these four fields to each other in the processor's registers.
struct Machine {
  const Cell* pc;
  Word* frame;
  Word* allocation;
  abi::State* state;

  Cell cell() { return *pc++; }
  Word& slot() { return frame[cell()]; }
  Word constant() { return word_in(std::exchange(pc, pc + kWordCells)); }
  template <Mode kMode>
  Word value() {
    return kMode == Mode::Slot ? slot() : constant();
  }

  bool go_to(Word address) {
    pc = cells_at(address);
    return false;
  }

  // Where the code was when it jumped to a stub. No result is passed in that word.
  Word& interrupted() const { return state->spilled_arguments[0]; }
  bool divert(Stub stub) {
    interrupted() = runtime::address_of(pc);
    return go_to(address_of(stub));
  }

  // A return address follows two cells: the size of its frame, and the slot for the result.
  void push_frame() {
    frame -= pc[0];
    *frame = runtime::address_of(pc + 2);
  }
  // Starts a function in the frame that was just pushed.
  bool begin(Word code) {
    if (!kHasGuardPages && frame < static_cast<runtime::Mutator*>(state)->stack.limit())
        [[unlikely]] {
      return divert(Stub::StackOverflow);
    }
    return go_to(code);
  }
  bool return_with(Word result) {
    pc = cells_at(*frame);
    frame += pc[-2];
    frame[pc[-1]] = result;
    return false;
  }

  // The handler finds the exception in its record, and its frame from there.
  bool raise(Word exception) {
    frame = state->handler;
    state->handler = words_at(frame[0]);
    frame[0] = exception;
    return go_to(frame[1]);
  }

  // The runtime may move objects, and may replace the whole stack.
  template <class Function>
  Word call_runtime(Function function) {
    state->allocation = allocation;
    state->ml_stack = frame;
    const Word result = function();
    allocation = state->allocation;
    frame = state->ml_stack;
    return result;
  }

  // A signal handler may zero the limit at any time.
  bool is_past_limit() const {
    return allocation > __atomic_load_n(&state->limit, __ATOMIC_RELAXED);
  }
};

inline Word code_of(Word closure) { return word_in(cells_at(words_at(closure)[1])); }

// to a
template <Mode kMode>
bool move(Machine& m) {
  Word& to = m.slot();
  to = m.value<kMode>();
  return true;
}

// to a
template <auto kFunction>
bool unary(Machine& m) {
  Word& to = m.slot();
  to = kFunction(m.slot());
  return true;
}

// to a b
template <auto kFunction, Mode kMode>
bool binary(Machine& m) {
  Word& to = m.slot();
  const Word a = m.slot();
  to = kFunction(a, m.value<kMode>());
  return true;
}

// to a b target-on-overflow
template <auto kFunction, Mode kMode>
bool checked(Machine& m) {
  Word& to = m.slot();
  const Word a = m.slot();
  const Exact result = kFunction(a, m.value<kMode>());
  if (result.overflows) [[unlikely]] {
    return m.go_to(m.constant());
  }
  m.constant();
  to = result.value;
  return true;
}

// a b target
template <auto kTest, Mode kMode, bool kWhen>
bool branch(Machine& m) {
  const Word a = m.slot();
  if (kTest(a, m.value<kMode>()) == kWhen) {
    asm volatile("");  // A conditional move would make the next instruction wait for the test.
    return m.go_to(m.constant());
  }
  m.constant();
  return true;
}

// object offset
inline Word field(Machine& m) {
  const Word object = m.slot();
  return object + m.cell();
}

// object offset index stride
inline Word element(Machine& m) {
  const Word first = field(m);
  const Word index = m.slot();
  return first + index * m.cell();
}

// address
inline Word global(Machine& m) { return m.constant(); }

// number
inline Word extra_result(Machine& m) {
  return runtime::address_of(&m.state->spilled_arguments[m.cell()]);
}

// to place
template <class T, auto kPlace>
bool load(Machine& m) {
  Word& to = m.slot();
  T value = 0;
  std::memcpy(&value, bytes_at(kPlace(m)), sizeof value);
  to = value;
  return true;
}

// a place
template <class T, auto kPlace>
bool store(Machine& m) {
  const auto value = static_cast<T>(m.slot());
  std::memcpy(bytes_at(kPlace(m)), &value, sizeof value);
  return true;
}

// a place
template <auto kPlace>
bool store_pointer(Machine& m) {
  const Word value = m.slot();
  const Word address = kPlace(m);
  Word* const place = words_at(address);
  const runtime::YoungRange young(*m.state);
  if (!young.contains(value) || young.contains(address) || young.contains(*place)) {
    *place = value;
    return true;
  }
  *place = value;
  *m.state->remembered++ = place;
  return m.state->remembered != m.state->remembered_end || m.divert(Stub::RememberedFull);
}

// frame-size restart. The collector knows this place by the address of its second operand, from
// which `restart` is a distance in bytes.
inline bool poll(Machine& m) {
  if (m.is_past_limit()) [[unlikely]] {
    return m.divert(Stub::Collect);
  }
  m.pc += 2;
  return true;
}

inline constexpr int kAnyCount = -1;

// As `poll`, then: to header [count] words...
template <int kCount>
bool new_record(Machine& m) {
  if (!poll(m)) return false;
  Word& to = m.slot();
  Word* const record = m.allocation;
  record[0] = m.constant();
  const int count = kCount == kAnyCount ? m.cell() : kCount;
#pragma GCC unroll 5
  for (int i = 1; i <= count; ++i) record[i] = m.slot();
  m.allocation += 1 + count;
  to = runtime::address_of(record);
  return true;
}

// to length empty-header argument target. It goes to `target` with the sequence made, or else on
// to a call of the runtime, with the header in `argument`.
inline bool new_sequence(Machine& m) {
  Word& to = m.slot();
  const Word length = m.slot();
  const Word header = m.constant() | abi::sequence_header(0, 0, length);
  m.slot() = header;
  const Word target = m.constant();
  const Word words = runtime::object_words(header);
  if (words > abi::kAllocationSlack / sizeof(Word) || m.is_past_limit()) return true;
  Word* const sequence = m.allocation;
  m.allocation += words;
  sequence[words - 1] = 0;
  if (!std::has_single_bit(runtime::element_bytes(header)) || runtime::has_pointers(header)) {
    std::fill_n(sequence, words, 0);
  }
  sequence[0] = header;
  to = runtime::address_of(sequence);
  return m.go_to(target);
}

// record target
inline bool push_handler(Machine& m) {
  Word* const record = &m.slot();
  record[0] = runtime::address_of(m.state->handler);
  record[1] = m.constant();
  m.state->handler = record;
  return true;
}

// record
inline bool pop_handler(Machine& m) {
  m.state->handler = words_at(m.slot());
  return true;
}

// frame-size
inline bool set_origin(Machine& m) {
  const Cell size = m.cell();
  m.state->origin = {runtime::address_of(m.pc), m.frame - size + 1};
  return true;
}

// a
template <Mode kMode>
bool raise(Machine& m) {
  return m.raise(m.value<kMode>());
}

// record to
inline bool catch_exception(Machine& m) {
  const Word exception = m.frame[0];
  m.frame -= m.cell();
  m.slot() = exception;
  return true;
}

// target
inline bool jump(Machine& m) { return m.go_to(m.constant()); }

// a lowest count targets... default
inline bool jump_by_table(Machine& m) {
  const Word value = m.slot();
  const Word index = value - m.constant();
  const Word count = m.cell();
  return m.go_to(word_in(m.pc + kWordCells * std::min(index, count)));
}

// target frame-size to. The arguments are already in the slots of the new frame.
inline bool call(Machine& m) {
  const Word target = m.constant();
  m.push_frame();
  return m.begin(target);
}

// closure frame-size to
inline bool apply(Machine& m) {
  const Word closure = m.slot();
  m.push_frame();
  m.frame[nth_slot(0)] = closure;
  return m.begin(code_of(closure));
}

inline bool tail_apply(Machine& m) { return m.go_to(code_of(m.frame[nth_slot(0)])); }

// a
template <Mode kMode>
bool return_value(Machine& m) {
  return m.return_with(m.value<kMode>());
}

inline Word call_typed(const Foreign& callee, const Word* frame) {
  return callee.caller(callee.address, frame) & callee.result_mask;
}

// This may pass more arguments than the function takes, which every processor's convention allows.
inline Word call_with_reals(const Foreign& callee, const Word* frame) {
  static_assert(Foreign::kMaxReals == 2);
  const auto function = reinterpret_cast<double (*)(double, double)>(callee.address);
  return word_of(function(as<double>(frame[-1]), as<double>(frame[-2])));
}

// callee frame-size to
template <auto kConvention>
bool call_c(Machine& m) {
  const auto& callee = *reinterpret_cast<const Foreign*>(m.constant());
  m.push_frame();
  return m.return_with(m.call_runtime([&] { return kConvention(callee, m.frame); }));
}

// As `call_c`, but it writes no return address over the one that an exception has left there.
inline bool call_in_place(Machine& m) {
  const auto& callee = *reinterpret_cast<const Foreign*>(m.constant());
  Word* const frame = m.frame - m.cell();
  Word& to = m.slot();
  m.state->pure_call = {runtime::address_of(m.pc), frame + 1};
  to = call_typed(callee, frame);
  m.state->pure_call = {};
  return true;
}

// counter
inline bool count(Machine& m) {
  ++*words_at(m.constant());
  return true;
}

// function
inline bool translate(Machine& m) { return m.go_to(translate_function(m.cell())); }

inline void pass_barrier(Machine& m) {
  m.state->ml_stack = m.frame;
  runtime::simile_return_barrier();
  m.frame = m.state->ml_stack;
}

inline bool return_barrier(Machine& m) {
  const Word result = m.frame[nth_slot(0)];
  pass_barrier(m);
  return m.return_with(result);
}

inline bool raise_barrier(Machine& m) {
  const Word exception = m.frame[0];
  runtime::simile_raise_barrier();
  return m.raise(exception);
}

// Leaves the frame that `collect` made, and starts the interrupted instruction again.
inline bool resume(Machine& m) {
  if (*m.frame == address_of(Stub::ReturnBarrier)) pass_barrier(m);
  const Cell* const site = cells_at(*m.frame);
  m.frame += site[-1];
  return m.go_to(runtime::address_of(site) + site[0]);
}

inline bool collect(Machine& m) {
  const Cell* const interrupted = cells_at(m.interrupted());
  m.frame -= interrupted[0];
  *m.frame = runtime::address_of(interrupted + 1);
  runtime::signal_stress.turn(false);  // The instruction starts again, and would never pass.
  const Word interrupt_handler = m.call_runtime(runtime::simile_collect);
  if (interrupt_handler == 0) return resume(m);
  *--m.frame = address_of(Stub::Resume);
  m.frame[nth_slot(0)] = interrupt_handler;
  return m.begin(code_of(interrupt_handler));
}

inline bool remembered_full(Machine& m) {
  runtime::simile_remembered_full();
  return m.go_to(m.interrupted());
}

inline bool stack_overflow(Machine& /*m*/) { runtime::ml_stack().overflow(); }

// Leaves the interpreter: this instruction's handler returns to C.
inline bool leave(Machine& m) {
  m.state->allocation = m.allocation;
  m.state->handler = words_at(m.frame[1]);
  m.state->ml_stack = m.frame + 1 + kExitFrameWords;
  return false;
}

inline bool uncaught(Machine& /*m*/) { runtime::fail("an exception was raised out of `main`"); }

inline bool unreachable(Machine& /*m*/) { runtime::simile_unreachable(); }

#define SIMILE_OPERATION(id, ...) __VA_ARGS__,
inline constexpr std::array kOperations =
    std::to_array<bool (*)(Machine&)>({SIMILE_VM_OPCODES(SIMILE_OPERATION)});
#undef SIMILE_OPERATION

// Performs the instruction whose handler `m.pc` points to.
template <Opcode kOpcode>
[[gnu::always_inline]] inline bool perform(Machine& m) {
  constexpr auto kOperation = kOperations[static_cast<std::size_t>(kOpcode)];
  m.pc += kHandlerCells;
  return kOperation(m);
}

}  // namespace simile::vm::operations
