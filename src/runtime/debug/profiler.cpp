#include "runtime/debug/profiler.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <span>

#include "abi/profile.h"
#include "runtime/control/failure.h"
#include "runtime/debug/allocation_sampler.h"
#include "runtime/debug/call_tree.h"
#include "runtime/gc/heap.h"
#include "runtime/os/signal_handlers.h"
#include "runtime/os/signal_timer.h"

namespace simile::runtime {
namespace {

constexpr std::int64_t kSamplePeriod = 1'000'000;  // In nanoseconds.

CallTree call_tree;
CallPath call_path;
constinit AllocationSampler allocation_sampler(call_tree, call_path);
int profile_file = -1;
pid_t profiled_process = 0;

// Where a signal found the processor.
struct Stopped {
  Word code;
  Word* stack;
  Word link;  // 0 on a processor that has no link register.
};

Stopped stopped_at([[maybe_unused]] const mcontext_t& registers) {
#if defined(__x86_64__)
  return {static_cast<Word>(registers.gregs[REG_RIP]), words_at(registers.gregs[REG_RSP]), 0};
#elif defined(__aarch64__)
  return {registers.pc, words_at(registers.sp), registers.regs[30]};
#else
  return {};
#endif
}

void find_calls(const Stopped& stopped) {
  if (is_collecting) return call_path.add(CallPath::kCollector);
  const std::span stretches(image().stretches, image().stretch_count);
  const auto after = std::ranges::partition_point(stretches, [&](const abi::Stretch& each) {
    return image().base + each.start <= stopped.code;
  });
  if (after == stretches.begin() || stopped.code >= image().code_end ||
      after[-1].frame_words == abi::Stretch::kUnknownFrame) {
    call_path.add_rest(FrameWalk::from_caller());
    return;
  }
  call_path.add(after[-1].place);
  const Word words = after[-1].frame_words;
  call_path.add_rest(words == 0 && stopped.link != 0 ? FrameWalk({stopped.link, stopped.stack})
                                                     : FrameWalk(stopped.stack + words));
}

void sample_time(int signal, siginfo_t* info, void* context);
constinit SignalTimer sample_timer(TimerUse::Profile, CLOCK_THREAD_CPUTIME_ID, sample_time);
std::int64_t last_sample_time = 0;

// The system's ticks may be coarser than the period, so a sample stands for the time since the
// last.
void sample_time(int /*signal*/, siginfo_t* /*info*/, void* context) {
  if (!is_profiling || gettid() != profiled_process) return;
  const std::int64_t now = sample_timer.now();
  const Word elapsed = now - std::exchange(last_sample_time, now);
  if (allocation_sampler.is_charging()) return;
  call_path.clear();
  find_calls(stopped_at(static_cast<const ucontext_t*>(context)->uc_mcontext));
  call_tree.charge(call_path, {.nanoseconds = elapsed});
}

void finish_at_signal(int signal) {
  finish_profile();
  std::raise(signal);
}

// Whether the file holds something that is not an earlier profile.
bool holds_other_data(const char* path) {
  struct stat status = {};
  if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) return false;
  std::array<char, abi::kProfileHeading.size()> start = {};
  const int file = open(path, O_RDONLY | O_CLOEXEC);
  const bool is_read = read(file, start.data(), start.size()) > 0;
  close(file);
  return !is_read || std::string_view(start.data(), start.size()) != abi::kProfileHeading;
}

}  // namespace

void start_profile(int file) {
  finish_profile();
  profile_file = file;
  profiled_process = getpid();
  call_tree.open();
  allocation_sampler.start();
  allocation_sampler.lower_limit();
  last_sample_time = sample_timer.now();
  is_profiling = true;
  sample_timer.start(last_sample_time + kSamplePeriod, kSamplePeriod);
}

void start_profile_from_setting() {
  const char* const path = std::getenv("SIMILE_PROFILE");
  if (path == nullptr || *path == '\0') return;
  if (image().stretch_count == 0)
    fail("SIMILE_PROFILE needs native code, from `simile build` or `simile run`");
  if (holds_other_data(path))
    fail("SIMILE_PROFILE would replace `%s`, which is not a profile; give it another name", path);
  const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (file < 0)
    fail("cannot write `%s`, which SIMILE_PROFILE names: %s", path, std::strerror(errno));
  unsetenv("SIMILE_PROFILE");  // A program that this one starts would write over the file.
  for (const int signal : {SIGINT, SIGTERM}) {
    if (signal_handler(signal) == SIG_DFL)
      set_signal_handler(signal, finish_at_signal, SA_RESETHAND);
  }
  start_profile(file);
}

void finish_profile() {
  if (!std::exchange(is_profiling, false) || getpid() != profiled_process) return;
  sample_timer.stop();
  call_tree.write(profile_file);
  call_tree.close();
}

void profile_allocation(Word bytes) { allocation_sampler.note(bytes); }

void lower_limit_for_profile() { allocation_sampler.lower_limit(); }

}  // namespace simile::runtime
