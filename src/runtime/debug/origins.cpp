// Raising an exception only sets State::origin. The frames that it leaves are walked later, and
// only by a handler that binds it to a variable, such as the one that reports uncaught exceptions.
#include "runtime/debug/origins.h"

#include <unistd.h>

#include <array>
#include <cstdio>
#include <utility>

#include "runtime/debug/backtrace.h"
#include "runtime/export.h"
#include "runtime/gc/heap.h"

namespace simile::runtime {
namespace {

constexpr Word kMostFramesForHandler = 64;

// The backtraces of the last few exceptions, by their serial numbers. A handler may well catch
// others before it raises its own again.
std::array<Backtrace, 16> backtraces;
std::uint32_t newest_serial = 0;
std::uint32_t caught_serial = 0;  // That of Heap::caught.

// An exception whose backtrace has been begun. It is the newest while State::origin has no slots.
struct Flight {
  std::uint32_t serial;
  const Word* next_call;  // The first return address that the backtrace lacks.
};
Flight flight{};

Backtrace& backtrace_of(std::uint32_t serial) { return backtraces[serial % backtraces.size()]; }
bool is_kept(std::uint32_t serial) { return newest_serial - serial < backtraces.size(); }

std::uint32_t begin_backtrace() {
  backtrace_of(++newest_serial).clear();
  return newest_serial;
}

// Adds the calls whose return addresses lie below `end`, and says whether it found them all. A
// collection on the way to a handler may have overwritten some.
bool follow_flight(const Word* end, Word most_frames) {
  const abi::Activation origin = std::exchange(state().origin, {});
  if (origin.slots != nullptr || flight.next_call == nullptr) flight.serial = begin_backtrace();
  const Word* const next_call = std::exchange(flight.next_call, end);
  if (origin.slots == nullptr && next_call == nullptr) return false;
  FrameWalk walk = origin.slots != nullptr ? FrameWalk(origin) : FrameWalk(next_call);
  Backtrace& backtrace = backtrace_of(flight.serial);
  for (; walk.position() < end; --most_frames) {
    const abi::CallSite* const site = most_frames == 0 ? nullptr : walk.next();
    if (site == nullptr) {
      backtrace.add_gap();
      return false;
    }
    backtrace.add(site->place);
  }
  return true;
}

// Returns the backtrace's serial number in the high half. The low half is its first place, which is
// all that remains once newer backtraces have pushed it out.
Word note_caught(Word exception, Word most_frames) {
  FrameWalk handler = FrameWalk::from_caller();
  const abi::CallSite* const site = handler.next();
  if (!follow_flight(handler.position(), most_frames)) backtrace_of(flight.serial).add(site->place);
  flight.next_call = nullptr;
  heap.caught = exception;
  caught_serial = flight.serial;
  return Word{flight.serial} << 32U | backtrace_of(flight.serial).first_place();
}

// The exception goes on from the caller of the ML function that is raising it.
const abi::CallSite& resume_flight(std::uint32_t serial) {
  FrameWalk raiser = FrameWalk::from_caller();
  const abi::CallSite* const site = raiser.next();
  state().origin = {};
  flight = {serial, raiser.position()};
  return *site;
}

bool is_traced(Word exception) { return exception == heap.caught && is_kept(caught_serial); }

char* text_of(Word exception, const Backtrace::Wording& wording) {
  Text text;
  if (is_traced(exception)) backtrace_of(caught_serial).write(text, wording);
  return text.copy();
}

}  // namespace

void settle_origin(const Word* handlers) { follow_flight(handlers, kMostFramesForHandler); }

// Records that a handler has bound this exception. The result is for simile_raise_from.
SIMILE_EXPORT Word simile_note_caught(Word exception) {
  return note_caught(exception, kMostFramesForHandler);
}

// Likewise, for the library's handlers. They walk every frame, since they are few and some of them
// print the backtrace.
SIMILE_EXPORT Word simile_note_caught_fully(Word exception) {
  return note_caught(exception, UINT64_MAX);
}

// A handler is about to raise the exception that it has caught.
SIMILE_EXPORT void simile_raise_from(Word noted) {
  auto serial = static_cast<std::uint32_t>(noted >> 32U);
  if (is_kept(serial)) return void(resume_flight(serial));
  Backtrace& backtrace = backtrace_of(serial = begin_backtrace());
  backtrace.add(static_cast<abi::Offset>(noted));
  backtrace.add_gap();
  backtrace.add(resume_flight(serial).place);
}

// The program is about to raise an exception that it may have caught earlier.
SIMILE_EXPORT void simile_raise_again(Word exception) {
  if (!is_traced(exception)) return;
  backtrace_of(caught_serial).add_second_raise();
  backtrace_of(caught_serial).add(resume_flight(caught_serial).place);
}

// These two return lines, which the caller must free. There are none unless the exception is the
// last that a handler has bound.
SIMILE_EXPORT char* simile_backtrace_of(Word exception) {
  return text_of(exception, {"  raised at ", "  raised again at ", "  called from ", "  ...\n"});
}
SIMILE_EXPORT char* simile_history_of(Word exception) {
  return text_of(exception, {.gap = "...\n"});
}

SIMILE_EXPORT void simile_report_backtrace(char* lines) {
  dprintf(STDERR_FILENO, "%s", lines);
  std::free(lines);
}

// Bytecode of version 2 calls these two. The first returns FILE:LINE:COLUMN, or null.
SIMILE_EXPORT char* simile_place_of(Word exception) {
  const abi::Offset first = is_traced(exception) ? backtrace_of(caught_serial).first_place() : 0;
  if (first == 0) return nullptr;
  const abi::Place& place = *at_offset<abi::Place>(first);
  Text text;
  text.print("%s:%u:%u", at_offset<char>(place.file), place.line, place.column);
  return text.copy();
}

SIMILE_EXPORT void simile_report_place(const char* place) {
  if (place != nullptr) dprintf(STDERR_FILENO, "  raised at %s\n", place);
}

}  // namespace simile::runtime
