#include "back/arm64/target.h"

#include <array>

#include "back/arm64/encoding.h"
#include "back/arm64/select.h"
#include "back/arm64/text.h"

namespace simile::arm64 {
namespace {

template <std::size_t kCount>
constexpr std::array<Reg, kCount> run_from(Reg first, int step = 1) {
  std::array<Reg, kCount> registers{};
  for (std::size_t i = 0; i < kCount; ++i)
    registers[i] = static_cast<Reg>(first + step * static_cast<int>(i));
  return registers;
}

// x18 is the platform's, and x29 is left as C's frame pointer. The first arguments' registers come
// last, so that they are free when a call needs them.
constexpr auto kIntegers = std::to_array<Reg>(
    {26, 25, 24, 23, 22, 21, 20, 19, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0});
constexpr auto kReals = run_from<30>(real(29), -1);

constexpr auto kArguments = run_from<15>(0);
constexpr auto kArgumentsOfC = run_from<8>(0);
constexpr auto kRealArguments = run_from<8>(real(0));
constexpr auto kPreservedByC =
    std::to_array<Reg>({19, 20, 21, 22, 23, 24, 25, 26, 27, 28, real(8), real(9), real(10),
                        real(11), real(12), real(13), real(14), real(15)});

unsigned dwarf_number(Reg reg) { return lir::holds_reals(reg) ? 64 + reg - lir::kFirstReal : reg; }

}  // namespace

constinit const lir::Target kTarget{.name = "aarch64",
                                    .convention = {.allocated = {{kIntegers, kReals}, real(31)},
                                                   .ml = {kArguments, kRealArguments},
                                                   .c = {kArgumentsOfC, kRealArguments},
                                                   .preserved_by_c = kPreservedByC,
                                                   .stack = kSp,
                                                   .allocation = 27,
                                                   .context = 28,
                                                   .callee = 15,
                                                   .stack_bytes = 14,
                                                   .kept = 19,
                                                   .least_frame = 1,
                                                   .vector_bytes = 16},
                                    .reach = 1U << 27U,  // That of a call.
                                    .constrain = constrain,
                                    .write = write,
                                    .jump_size = jump_size,
                                    .write_jump = write_jump,
                                    .write_padding = write_padding,
                                    .relocate = relocate,
                                    .dwarf_number = dwarf_number,
                                    .dwarf_return_address = kLink,
                                    .syntax = ".arch armv8-a",
                                    .register_name = register_name,
                                    .jump_text = jump_text};

}  // namespace simile::arm64
