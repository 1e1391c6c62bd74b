#include "back/vm/frame.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <queue>

#include "back/bytecode/budget.h"
#include "runtime/control/failure.h"
#include "runtime/control/settings.h"

namespace simile::vm {
namespace {

using bytecode::Instr;
using bytecode::Interval;
using bytecode::Lifetime;
using bytecode::Moment;
using bytecode::Op;
using bytecode::Operand;
using bytecode::Type;

// No frame may step over the stack's guard. Half of that is left for arguments and scratch slots.
constexpr std::uint32_t kMaxSlots = runtime::kStackGuardSize / 2 / sizeof(Word);

// The budget for uniting groups counts the intervals that are compared or moved.
constexpr std::size_t kCheapUnion = 64;
constexpr std::size_t kUnionReserve = 1U << 22U;

bool calls(Op op) {
  return op == Op::Call || op == Op::Apply || op == Op::CallC || op == Op::CopyElements ||
         is_try(op);
}

bool can_collect(Op op) {
  return calls(op) || op == Op::New || op == Op::NewSequence || op == Op::Poll;
}

// An allocation starts again after a collection, so its operands must survive one.
std::vector<Moment> find_safepoints(const bytecode::Function& function) {
  std::vector<Moment> safepoints;
  for (std::size_t i = 0; i < function.code.size(); ++i) {
    const Op op = function.code[i].op;
    if (can_collect(op)) {
      safepoints.push_back(op == Op::New ? bytecode::reading(i) : bytecode::running(i));
    }
  }
  return safepoints;
}

// The first interval that ends after `moment`.
Lifetime::const_iterator find_interval(const Lifetime& lifetime, Moment moment) {
  return std::ranges::upper_bound(lifetime, moment, {}, &Interval::to);
}

// Sets of registers that share a slot, so that the moves between them vanish.
class Groups {
 public:
  explicit Groups(std::vector<Lifetime> lifetimes)
      : lifetimes_(std::move(lifetimes)), parents_(lifetimes_.size()) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  std::uint32_t find(std::size_t reg) {
    while (parents_[reg] != reg) reg = parents_[reg] = parents_[parents_[reg]];
    return static_cast<std::uint32_t>(reg);
  }
  Interval extent(std::uint32_t group) const {
    return {lifetimes_[group].front().from, lifetimes_[group].back().to};
  }

  void unite_if_apart(std::size_t a, std::size_t b) {
    std::uint32_t large = find(a);
    std::uint32_t small = find(b);
    if (lifetimes_[large].size() < lifetimes_[small].size()) std::swap(large, small);
    if (large == small) return;
    Lifetime& whole = lifetimes_[large];
    const auto unchanged = find_interval(whole, lifetimes_[small].front().from) - whole.begin();
    const std::size_t cost = lifetimes_[small].size() + whole.size() - unchanged;
    if (!budget_.allows(cost)) return;
    budget_.spend(cost);
    for (const Interval interval : lifetimes_[small]) {
      const auto next = find_interval(whole, interval.from);
      if (next != whole.end() && next->from < interval.to) return;
    }
    const Lifetime part = std::move(lifetimes_[small]);
    const auto middle = whole.insert(whole.end(), part.begin(), part.end());
    std::ranges::inplace_merge(whole.begin() + unchanged, middle, whole.end(), {}, &Interval::from);
    parents_[small] = large;
  }

 private:
  std::vector<Lifetime> lifetimes_;  // By group.
  std::vector<std::uint32_t> parents_;
  bytecode::Budget budget_{kCheapUnion, kUnionReserve};
};

// A tail call's arguments move to the slots of the parameters.
void coalesce(const bytecode::Function& function, std::span<const std::int32_t> passed_as,
              Groups& groups) {
  const auto unite = [&](const Operand& value, std::size_t reg) {
    if (value.is_register() && passed_as[value.value] < 0 && passed_as[reg] < 0) {
      groups.unite_if_apart(value.value, reg);
    }
  };
  for (const Instr& instr : function.code) {
    if (is_copy(instr)) unite(function.operands_of(instr)[0], function.results_of(instr)[0].value);
    if (instr.op != Op::TailCall && instr.op != Op::TailApply) continue;
    const std::span<const Operand> arguments = arguments_of(function, instr);
    for (std::size_t i = 0; i < arguments.size() && i < function.param_count; ++i) {
      unite(arguments[i], i);
    }
  }
}

template <class T>
using LeastFirst = std::priority_queue<T, std::vector<T>, std::greater<>>;

}  // namespace

bool is_copy(const Instr& instr) {
  if (instr.op != Op::Convert) return instr.op == Op::Move || instr.op == Op::Bitcast;
  return instr.type == instr.to || (bytecode::is_integer(instr.to) && instr.type < instr.to);
}

std::span<const Operand> arguments_of(const bytecode::Function& function, const Instr& instr) {
  return function.operands_of(instr).subspan(
      std::min(form_of(instr.op).fixed.find('v'), form_of(instr.op).fixed.size()));
}

Frame::Frame(const bytecode::Module& module, const bytecode::Function& function)
    : module_(module),
      function_(function),
      safepoints_(find_safepoints(function)),
      liveness_(analyse_liveness(function, safepoints_)),
      slots_(function.registers.size()),
      passed_as_(function.registers.size(), -1) {
  survey();
  const std::uint32_t count = assign_slots();
  if (count > kMaxSlots) runtime::fail("the frame of `%s` is too large", function.name.c_str());
  // A frame has at least one slot. Otherwise a handler that passes its exception to
  // simile_note_caught could overwrite a return address that the backtrace needs.
  size_ = static_cast<Cell>(1 + std::max(count, 1U) + (has_handler_ ? 2 : 0));
  for (std::size_t reg = 0; reg < slots_.size(); ++reg) {
    if (passed_as_[reg] >= 0) slots_[reg] = argument(passed_as_[reg]);
  }
}

void Frame::survey() {
  Moment barrier = bytecode::reading(0);  // No call, collection or join has come since.
  for (std::size_t i = 0; i < function_.code.size(); ++i) {
    const Op op = function_.code[i].op;
    if (calls(op) || op == Op::TailCall || op == Op::TailApply) {
      most_arguments_ = std::max(most_arguments_, function_.code[i].operand_count);
    }
    if (calls(op)) find_direct_arguments(i, barrier);
    if (can_collect(op) || op == Op::Label || ends_block(op)) barrier = bytecode::writing(i);
    has_handler_ |= is_try(op);
  }
}

// A value that only a call uses is computed straight into the callee's frame.
void Frame::find_direct_arguments(std::size_t call, Moment earliest) {
  const Instr& instr = function_.code[call];
  const std::span<const Operand> arguments = arguments_of(function_, instr);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!arguments[i].is_register()) continue;
    if (instr.op == Op::CallC &&
        module_.imports[function_.operands_of(instr)[0].value].params[i].is_payload) {
      continue;
    }
    const Lifetime& lifetime = liveness_.lifetimes[arguments[i].value];
    if (lifetime.front().from >= earliest && lifetime.back().to == bytecode::running(call)) {
      passed_as_[arguments[i].value] = static_cast<std::int32_t>(i);
    }
  }
}

// A linear scan. The parameters start first and come first, so they get the first slots.
std::uint32_t Frame::assign_slots() {
  Groups groups(liveness_.lifetimes);
  coalesce(function_, passed_as_, groups);
  std::vector<std::pair<Moment, std::uint32_t>> starts;
  for (std::uint32_t reg = 0; reg < slots_.size(); ++reg) {
    if (passed_as_[reg] < 0) starts.emplace_back(groups.extent(groups.find(reg)).from, reg);
  }
  std::ranges::sort(starts);

  std::vector<Slot> group_slots(slots_.size());
  LeastFirst<std::pair<Moment, Slot>> ends;
  std::vector<Slot> free;
  std::uint32_t count = 0;
  for (const auto& [start, reg] : starts) {
    const std::uint32_t group = groups.find(reg);
    if (group_slots[group] == 0) {
      for (; !ends.empty() && ends.top().first <= start; ends.pop())
        free.push_back(ends.top().second);
      if (free.empty()) free.push_back(nth_slot(count++));
      group_slots[group] = free.back();
      free.pop_back();
      ends.emplace(groups.extent(group).to, group_slots[group]);
    }
    slots_[reg] = group_slots[group];
  }
  return count;
}

const bytecode::LivePointers& Frame::pointers(std::size_t instr) const {
  const auto safepoint = std::ranges::lower_bound(safepoints_, bytecode::reading(instr));
  return liveness_.pointers[safepoint - safepoints_.begin()];
}

bool Frame::is_live(const Operand& reg, Moment moment) const {
  const Lifetime& lifetime = liveness_.lifetimes[reg.value];
  const auto interval = find_interval(lifetime, moment);
  return interval != lifetime.end() && interval->from <= moment;
}

}  // namespace simile::vm
