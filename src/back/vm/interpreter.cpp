// Threaded dispatch: each handler ends with a jump to the next, which is a tail call that passes
// the machine's registers. A fused handler is the same template over several operations.
#include "back/vm/interpreter.h"

#include <array>
#include <utility>

#include "back/vm/operations.h"

namespace simile::vm {
namespace operations {
namespace {

#define SIMILE_OPERATION(id, ...) __VA_ARGS__,
constexpr std::array kOperations =
    std::to_array<bool (*)(Machine&)>({SIMILE_VM_OPCODES(SIMILE_OPERATION)});
#undef SIMILE_OPERATION

[[gnu::always_inline]] inline void dispatch(Machine m) {
  reinterpret_cast<Handler>(word_in(m.pc))(m.pc, m.frame, m.allocation, m.state);
}

// Each way out has a jump of its own, for the processor to predict.
template <Opcode kFirst, Opcode... kRest>
[[gnu::always_inline]] inline void perform(Machine m) {
  constexpr auto kOperation = kOperations[static_cast<std::size_t>(kFirst)];
  m.pc += kHandlerCells;
  const bool goes_on = kOperation(m);
  if constexpr (kFirst != Opcode::Exit) {
    if (!goes_on) return dispatch(m);
    if constexpr (sizeof...(kRest) == 0) {
      dispatch(m);
    } else {
      perform<kRest...>(m);
    }
  }
}

template <Opcode... kOpcodes>
[[gnu::flatten]] void handle(const Cell* pc, Word* frame, Word* allocation, abi::State* state) {
  perform<kOpcodes...>({pc, frame, allocation, state});
}

}  // namespace
}  // namespace operations

namespace {

using operations::handle;

// A run of opcodes as one number, the first in the highest bits.
using Key = std::uint64_t;
constexpr unsigned kKeyBits = 9;
constexpr std::size_t kLongestFusion = 64 / kKeyBits;

constexpr Key key_part(Opcode opcode, std::size_t position) {
  return (static_cast<Key>(opcode) + 1) << (kKeyBits * (kLongestFusion - 1 - position));
}

struct Fusion {
  Key key;
  Handler handler;
};

template <Opcode... kOpcodes>
constexpr Fusion fuse() {
  static_assert(sizeof...(kOpcodes) <= kLongestFusion && (can_be_fused(kOpcodes) && ...));
  Key key = 0;
  std::size_t position = 0;
  ((key |= key_part(kOpcodes, position++)), ...);
  return {key, handle<kOpcodes...>};
}

constexpr auto kFusions = [] {
  using enum Opcode;
  auto fusions = std::to_array<Fusion>({
#include "back/vm/fusions.inc"
  });
  std::ranges::sort(fusions, {}, &Fusion::key);
  return fusions;
}();

}  // namespace

Handler handler_of(Opcode opcode) {
#define SIMILE_HANDLER(id, ...) handle<Opcode::id>,
  static constexpr auto kHandlers = std::to_array<Handler>({SIMILE_VM_OPCODES(SIMILE_HANDLER)});
#undef SIMILE_HANDLER
  static_assert(kHandlers.size() < (1U << kKeyBits));
  return kHandlers[static_cast<std::size_t>(opcode)];
}

std::string_view name_of(Opcode opcode) {
#define SIMILE_NAME(id, ...) #id,
  static constexpr auto kNames = std::to_array<std::string_view>({SIMILE_VM_OPCODES(SIMILE_NAME)});
#undef SIMILE_NAME
  return kNames[static_cast<std::size_t>(opcode)];
}

Handler fused_handler(std::span<const Opcode> opcodes) {
  Handler longest = handler_of(opcodes[0]);
  const auto* next = kFusions.begin();
  Key key = 0;
  for (std::size_t i = 0; i < std::min(opcodes.size(), kLongestFusion); ++i) {
    key |= key_part(opcodes[i], i);
    next = std::ranges::lower_bound(next, kFusions.end(), key, {}, &Fusion::key);
    if (next == kFusions.end() || next->key >= key + key_part(Opcode{}, i)) break;
    if (next->key == key) longest = next->handler;
  }
  return longest;
}

void interpret(Word code, Word argument, abi::State* state) {
  Word* const frame = state->ml_stack - 1 - kExitFrameWords;
  frame[0] = operations::address_of(Stub::Exit);
  frame[1] = runtime::address_of(std::exchange(state->handler, frame + 1));
  frame[2] = operations::address_of(Stub::Uncaught);
  frame[nth_slot(0)] = argument;
  operations::dispatch({cells_at(word_in(cells_at(code))), frame, state->allocation, state});
}

}  // namespace simile::vm
