#include "runtime/gc/stack.h"

#include <sys/mman.h>

#include <csignal>

#include "runtime/control/failure.h"
#include "runtime/control/recovery.h"
#include "runtime/gc/mutator.h"

namespace simile::runtime {

namespace {

constexpr Word kGuardSize = 16 * kMiB;
// A shallow program touches less than it costs to clear one huge page.
constexpr Word kSmallPagedStack = 256 * kKiB;

Region guard;
Word usable_size = 0;
alignas(16) char signal_stack[64 * kKiB];

// A fault outside the guard happens again when this returns, and then has its default action.
void on_fault(int signal, siginfo_t* info, void* /*context*/) {
  if (info->si_code <= 0) {  // Sent by a process.
    std::raise(signal);
  } else if (guard.contains(address_of(info->si_addr))) {
    try_to_recover(Mishap::StackOverflow);
    fail(
        "stack overflow: the program needs more than %lu MiB of stack\n"
        "hint: look for a recursion that never ends, or raise SIMILE_MAX_STACK",
        usable_size / kMiB);
  }
}

}  // namespace

void MlStack::open(Word size) {
  usable_size = round_up(size, kHugePage);
  region_ = reserve(kGuardSize + usable_size + kSmallPagedStack, "SIMILE_MAX_STACK");
  guard = {region_.begin, kGuardSize};
  mprotect(words_at(guard.begin), guard.size, PROT_NONE);
  prefer_huge_pages({guard.end(), usable_size});
  base_ = words_at(region_.end()) - 3;
  return_barrier_ = image().return_barrier;
  clear();
}

void MlStack::clear() {
  state().ml_stack = base_;
  state().handler = nullptr;
  forget_watermarks();
}

void MlStack::close() { unreserve(region_); }

void MlStack::report_overflows() {
  const stack_t alternate{.ss_sp = signal_stack, .ss_size = sizeof signal_stack};
  sigaltstack(&alternate, nullptr);
  struct sigaction action {};
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  sigaction(SIGSEGV, &action, nullptr);
}

void MlStack::place_watermarks() {
  while (!places_.empty()) {
    Word* slot = places_.pop();
    // A least distance between watermarks bounds how many there can be.
    if (!watermarks_.empty() && slot + kWordsAboveWatermarks > watermarks_.end()[-1].slot) continue;
    watermarks_.push({slot, *slot});
    *slot = return_barrier_;
  }
}

void MlStack::remove_watermarks() {
  if (!watermarks_.empty()) scan(Frames::All, [](Word* /*slot*/) {});
}

void MlStack::pass_watermark() {
  *state().ml_stack = find_watermark(state().ml_stack);
  watermarks_.pop();
}

Word MlStack::return_address(const Word* slot) const {
  if (*slot != return_barrier_) return *slot;
  for (const Watermark* mark = watermarks_.end(); mark-- != watermarks_.begin();) {
    if (mark->slot == slot) return mark->return_address;
  }
  return 0;
}

Word MlStack::find_watermark(const Word* slot) {
  while (watermarks_.end()[-1].slot != slot) watermarks_.pop();
  return watermarks_.end()[-1].return_address;
}

void simile_return_barrier() { ml_stack().pass_watermark(); }

// The runtime makes no handler's record of its own.
void simile_raise_barrier() { simile_unreachable(); }

}  // namespace simile::runtime
