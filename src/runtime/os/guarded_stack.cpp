#include "runtime/os/guarded_stack.h"

#include <utility>

#include "runtime/os/limits.h"

namespace simile::runtime {
namespace {

constexpr Word kSignalStackSize = 64 * kKiB;

thread_local GuardedStack* innermost_stack = nullptr;

}  // namespace

bool GuardedStack::open(Word size, Word guard_size, OnOverflow on_overflow) {
  const std::optional<Region> reserved = reserve_addresses(guard_size + size + kSignalStackSize);
  if (!reserved) return false;
  reserved_ = *reserved;
  frames_ = Region::between(reserved_.begin + guard_size, reserved_.end() - kSignalStackSize);
  committed_from_ = reserved_.end();
  // Growing takes a fault, at which a debugger stops. So the whole stack is committed at once,
  // unless the system charges for that.
  if (!grow_past(writable_left() == kUnlimited ? frames_.begin : frames_.end())) {
    unreserve(reserved_);
    return false;
  }

  always_committed_from_ = committed_from_;
  on_overflow_ = on_overflow;
  outer_ = std::exchange(innermost_stack, this);
  const stack_t signal_stack{.ss_sp = bytes_at(frames_.end()), .ss_size = kSignalStackSize};
  sigaltstack(&signal_stack, &outer_signal_stack_);
  struct sigaction action {};
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;  // A jump out must leave the mask alone.
  sigaction(SIGSEGV, &action, &outer_action_);
  return true;
}

void GuardedStack::close() {
  sigaction(SIGSEGV, &outer_action_, nullptr);
  sigaltstack(&outer_signal_stack_, nullptr);
  innermost_stack = outer_;
  unreserve(reserved_);
}

void GuardedStack::shrink() {
  decommit(Region::between(committed_from_, always_committed_from_));
  committed_from_ = always_committed_from_;
  release(Region::between(committed_from_, frames_.end() - kHugePage));
}

bool GuardedStack::grow_past(Word address) {
  const Word from = std::max(frames_.begin, round_down(address - 1, kHugePage));
  if (!commit(Region::between(from, committed_from_))) return false;
  committed_from_ = from;
  return true;
}

void GuardedStack::on_fault(int signal, siginfo_t* info, void* /*context*/) {
  const bool was_sent = info->si_code <= 0;
  if (const SignalHandler handler = on_sent_signal; was_sent && handler != SIG_DFL) {
    if (handler != SIG_IGN) handler(signal);
    return;
  }
  const Word address = address_of(info->si_addr);
  struct sigaction original {};
  for (GuardedStack* stack = innermost_stack; stack != nullptr; stack = stack->outer_) {
    original = stack->outer_action_;
    const Region unusable = Region::between(stack->reserved_.begin, stack->committed_from_);
    if (was_sent || !unusable.contains(address)) continue;
    if (stack->frames_.contains(address) && stack->grow_past(address)) return;
    stack->on_overflow_(stack->frames_.end() - stack->committed_from_);
  }
  // This is no overflow, so the signal gets back the action that it had before any stack was
  // opened. A fault then happens again when this returns.
  sigaction(signal, &original, nullptr);
  if (was_sent) std::raise(signal);
}

}  // namespace simile::runtime
