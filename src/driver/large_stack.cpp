// A context rather than a thread: a process that has had a second thread pays for locks in malloc
// and stdio from then on, and `simile run` goes on to run the user's program in this one.
#include "driver/large_stack.h"

#include <ucontext.h>

#include <algorithm>
#include <cerrno>
#include <exception>
#include <system_error>

#include "runtime/control/failure.h"
#include "runtime/os/guarded_stack.h"
#include "runtime/os/limits.h"

namespace simile::driver {
namespace {

struct Call {
  const std::function<void()>& work;
  std::exception_ptr thrown;
};

// glibc's makecontext passes whole pointers.
void perform(Call* call) {
  try {
    call->work();
  } catch (...) {
    call->thrown = std::current_exception();
  }
}

void report_stack_overflow(abi::Word size) {
  runtime::fail(
      "the program is nested too deeply for the %lu MiB of stack that the compiler could get\n"
      "hint: give names to some of the inner parts, or raise the limits of `ulimit`",
      size / runtime::kMiB);
}

}  // namespace

void on_large_stack(const std::function<void()>& work) {
  runtime::GuardedStack stack;
  const abi::Word size = std::min(runtime::kGiB, runtime::addresses_left() / 4);
  if (!stack.open(size, runtime::kHugePage, report_stack_overflow)) {
    throw std::system_error(errno, std::generic_category(), "cannot reserve the compiler's stack");
  }
  const runtime::Region frames = stack.frames();

  Call call = {work, nullptr};
  ucontext_t caller;
  ucontext_t callee;
  getcontext(&callee);
  callee.uc_stack = {.ss_sp = runtime::bytes_at(frames.begin), .ss_size = frames.size};
  callee.uc_link = &caller;
  makecontext(&callee, reinterpret_cast<void (*)()>(perform), 1, &call);
  swapcontext(&caller, &callee);

  stack.close();
  if (call.thrown) std::rethrow_exception(call.thrown);
}

}  // namespace simile::driver
