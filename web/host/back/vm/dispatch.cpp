// One loop around one switch. In WebAssembly an indirect tail call checks its callee and makes a
// frame, so that threaded dispatch takes up to twice as long as this.
#include "back/vm/dispatch.h"

#include "back/vm/runs.h"

namespace simile::vm {
namespace {

using operations::Machine;

template <Run kRun>
void perform(Machine& m) {
  if constexpr (kRun != 0) {
    if (operations::perform<first_of(kRun)>(m)) perform<rest_of(kRun)>(m);
  }
}

// Returns false after Opcode::Exit.
template <std::size_t kIndex>
[[gnu::flatten, gnu::always_inline]] inline bool perform_at(Machine& m) {
  if constexpr (kIndex < kRuns.size()) {
    perform<kRuns[kIndex]>(m);
    return kIndex != static_cast<std::size_t>(Opcode::Exit);
  }
  __builtin_unreachable();
}

// clang-format off
#define CASE(n) case n: if (!perform_at<n>(m)) return false; break;
#define CASES_4(n) CASE(n) CASE(n + 1) CASE(n + 2) CASE(n + 3)
#define CASES_16(n) CASES_4(n) CASES_4(n + 4) CASES_4(n + 8) CASES_4(n + 12)
#define CASES_64(n) CASES_16(n) CASES_16(n + 16) CASES_16(n + 32) CASES_16(n + 48)
#define CASES_256(n) CASES_64(n) CASES_64(n + 64) CASES_64(n + 128) CASES_64(n + 192)
#define CASES_1024(n) CASES_256(n) CASES_256(n + 256) CASES_256(n + 512) CASES_256(n + 768)
// clang-format on
static_assert(kRuns.size() <= 2048);

// A browser optimises a function while it runs, but only the next call gets the better code. So
// this returns now and then.
[[gnu::noinline]] bool run_for_a_while(Machine& saved) {
  Machine m = saved;
  for (int left = 10'000; left != 0; --left) {
    switch (*m.pc) {
      CASES_1024(0)
      CASES_1024(1024)
      default: __builtin_unreachable();
    }
  }
  saved = m;
  return true;
}

}  // namespace

Word handler_at(std::size_t index) { return index; }

void run_until_exit(Machine machine) {
  while (run_for_a_while(machine)) {
  }
}

}  // namespace simile::vm
