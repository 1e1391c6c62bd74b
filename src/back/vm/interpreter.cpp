#include "back/vm/interpreter.h"

#include <algorithm>
#include <array>
#include <utility>

#include "back/vm/dispatch.h"
#include "back/vm/runs.h"

namespace simile::vm {

Word handler_of(Opcode opcode) { return handler_at(static_cast<std::size_t>(opcode)); }

std::string_view name_of(Opcode opcode) {
#define SIMILE_NAME(id, ...) #id,
  static constexpr auto kNames = std::to_array<std::string_view>({SIMILE_VM_OPCODES(SIMILE_NAME)});
#undef SIMILE_NAME
  return kNames[static_cast<std::size_t>(opcode)];
}

Word fused_handler(std::span<const Opcode> opcodes) {
  auto longest = static_cast<std::size_t>(opcodes[0]);
  const Run* next = kRuns.begin() + kOpcodeCount;
  Run run = 0;
  for (std::size_t i = 0; i < std::min(opcodes.size(), kLongestRun); ++i) {
    run |= run_part(opcodes[i], i);
    next = std::lower_bound(next, kRuns.end(), run);
    if (next == kRuns.end() || *next >= run + run_part(Opcode{}, i)) break;
    if (*next == run) longest = next - kRuns.begin();
  }
  return handler_at(longest);
}

void interpret(Word code, Word argument, abi::State* state) {
  Word* const frame = state->ml_stack - 1 - kExitFrameWords;
  frame[0] = operations::address_of(Stub::Exit);
  frame[1] = runtime::address_of(std::exchange(state->handler, frame + 1));
  frame[2] = operations::address_of(Stub::Uncaught);
  frame[nth_slot(0)] = argument;
  run_until_exit({cells_at(word_in(cells_at(code))), frame, state->allocation, state});
}

}  // namespace simile::vm
