#include "runtime/debug/profiler.h"

#include <fcntl.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <span>

#include "runtime/control/failure.h"
#include "runtime/debug/call_tree.h"
#include "runtime/gc/heap.h"
#include "runtime/os/signal_timer.h"

namespace simile::runtime {
namespace {

constexpr std::int64_t kSamplePeriod = 1'000'000;

CallTree call_tree;
CallPath call_path;
std::atomic<bool> is_tree_in_use;
int profile_file = -1;
pid_t profiled_process = 0;

// Where a signal found the processor.
struct Stopped {
  Word code;
  Word* stack;
  Word link;  // 0 on a processor that has no link register.

  explicit Stopped([[maybe_unused]] const mcontext_t& registers)
#if defined(__x86_64__)
      : code(registers.gregs[REG_RIP]), stack(words_at(registers.gregs[REG_RSP])), link(0){}
#elif defined(__aarch64__)
      : code(registers.pc), stack(words_at(registers.sp)), link(registers.regs[30]){}
#else
      : code(0), stack(nullptr), link(0) {
  }
#endif
};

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
  if (is_tree_in_use) return;
  call_path.clear();
  find_calls(Stopped(static_cast<const ucontext_t*>(context)->uc_mcontext));
  call_tree.charge(call_path, {.nanoseconds = elapsed});
}

// Samples the allocation that passes each of a series of targets. A limit check comes before the
// allocation that it is for. So near a target every check is made to fail, and the one before the
// first that is past the target gets the blame.
class AllocationSampler {
 public:
  void start() {
    first_ = target_ = heap.bytes_allocated();
    advance();
  }

  void note(Word coming) {
    const Word total = heap.bytes_allocated();
    if (total > target_) {
      const bool was_watching = last_check_.older != nullptr;
      if (!was_watching) margin_ = std::min(2 * margin_, abi::kAllocationSlack);
      charge(total, was_watching ? last_check_ : newest_calls());
    }
    if (total + coming > target_) charge(total + coming, newest_calls());
    // A loop that only polls would be stopped for ever.
    idle_checks_ = total == std::exchange(last_total_, total) ? idle_checks_ + 1 : 0;
    last_check_ = is_near(total) && idle_checks_ < kMostIdleChecks ? newest_calls() : Calls{};
    lower_limit();
  }

  void lower_limit() const {
    const Word room = left_of(target_, heap.bytes_allocated() + margin_);
    const Word limit =
        room == 0 && idle_checks_ < kMostIdleChecks ? 0 : address_of(state().allocation) + room;
    // A signal may zero the limit at any time.
    Word* current = state().limit;
    if (limit < address_of(current))
      std::atomic_ref(state().limit).compare_exchange_strong(current, words_at(limit));
  }

 private:
  static constexpr Word kMostIdleChecks = 64;
  static constexpr Word kBytesWorthAFrame = 4096;

  // The newest calls are copied, as they may return before the next check.
  struct Calls {
    std::array<abi::Offset, 6> places{};
    const Word* older = nullptr;
  };

  static Calls newest_calls() {
    Calls calls;
    FrameWalk walk(state().ml_stack);
    for (abi::Offset& place : calls.places) {
      const abi::CallSite* const site =
          walk.position() < ml_stack().floor() ? walk.next() : nullptr;
      place = site == nullptr ? 0 : site->place;
    }
    calls.older = walk.position();
    return calls;
  }

  bool is_near(Word total) const { return total + margin_ >= target_; }

  // The targets spread out as the total grows, and unevenly, so as not to keep step with a loop.
  // They spread faster while the stack is deep, so that walking it takes little of the time.
  void advance() {
    const Word total = target_ - first_;
    const Word for_depth = std::min(total / 50, usual_depth_ * kBytesWorthAFrame);
    const Word mean = std::max({4 * abi::kAllocationSlack, total / 500, for_depth});
    random_ = random_ * 6364136223846793005U + 1442695040888963407U;
    weight_ = mean / 2 + (random_ >> 20U) % mean;
    target_ += weight_;
  }

  void charge(Word total, const Calls& calls) {
    Word bytes = 0;
    for (; target_ < total; advance()) bytes += weight_;
    is_tree_in_use = true;
    call_path.clear();
    for (const abi::Offset place : calls.places) call_path.add(place);
    usual_depth_ = (7 * usual_depth_ + call_path.add_rest(FrameWalk(calls.older))) / 8;
    call_tree.charge(call_path, {.bytes = bytes});
    is_tree_in_use = false;
  }

  Word first_ = 0;
  Word target_ = 0;
  Word weight_ = 0;    // The distance to the target from the one before.
  Word margin_ = 128;  // How near a target is near. It grows when an allocation leaps over it.
  Word usual_depth_ = 0;
  Word random_ = 0;
  Word last_total_ = 0;
  Word idle_checks_ = 0;
  Calls last_check_;
};

AllocationSampler allocation_sampler;

void finish_at_signal(int signal) {
  finish_profile();
  std::raise(signal);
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
  const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (file < 0)
    fail("cannot write `%s`, which SIMILE_PROFILE names: %s", path, std::strerror(errno));
  unsetenv("SIMILE_PROFILE");  // A program that this one starts would write over the file.
  for (const int signal : {SIGINT, SIGTERM}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_DFL) continue;
    action.sa_handler = finish_at_signal;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    sigaction(signal, &action, nullptr);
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
