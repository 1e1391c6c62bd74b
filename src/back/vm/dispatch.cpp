// Threaded dispatch: each handler ends with a jump to the next, which is a tail call that passes
// the machine's registers. A fused handler is the same template over several operations.
#include "back/vm/dispatch.h"

#include <array>
#include <utility>

#include "back/vm/runs.h"

namespace simile::vm {
namespace {

using operations::Machine;
using HandlerFunction = void (*)(const Cell* pc, Word* frame, Word* allocation, abi::State* state);

[[gnu::always_inline]] inline void dispatch(Machine m) {
  reinterpret_cast<HandlerFunction>(word_in(m.pc))(m.pc, m.frame, m.allocation, m.state);
}

// Each way out has a jump of its own, for the processor to predict.
template <Run kRun>
[[gnu::always_inline]] inline void perform(Machine m) {
  const bool goes_on = operations::perform<first_of(kRun)>(m);
  if constexpr (first_of(kRun) != Opcode::Exit) {
    if (!goes_on) return dispatch(m);
    if constexpr (rest_of(kRun) == 0) {
      dispatch(m);
    } else {
      perform<rest_of(kRun)>(m);
    }
  }
}

template <Run kRun>
[[gnu::flatten]] void handle(const Cell* pc, Word* frame, Word* allocation, abi::State* state) {
  perform<kRun>({pc, frame, allocation, state});
}

constexpr auto kHandlers = []<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
  return std::array<HandlerFunction, kRuns.size()>{handle<kRuns[kIndex]>...};
}
(std::make_index_sequence<kRuns.size()>());

}  // namespace

Word handler_at(std::size_t index) { return reinterpret_cast<Word>(kHandlers[index]); }

void run_until_exit(Machine machine) { dispatch(machine); }

}  // namespace simile::vm
