#include "back/x64/target.h"

#include <array>

#include "back/x64/encode.h"
#include "back/x64/instruction_text.h"
#include "back/x64/select.h"

namespace simile::x64 {
namespace {

// The first arguments' registers come last, so that they are free when a call needs them.
constexpr std::array kIntegers{kRcx, kRdx, kR11, kR10, kRbp, kR13, kR12,
                               kR9,  kR8,  kRsi, kRdi, kRbx, kRax};
constexpr std::array kReals{xmm(7), xmm(6),  xmm(5),  xmm(4),  xmm(3),  xmm(2), xmm(8),
                            xmm(9), xmm(10), xmm(11), xmm(12), xmm(13), xmm(1), xmm(0)};

constexpr std::array kArguments{kRax, kRbx, kRdi, kRsi, kR8,  kR9,
                                kR12, kR13, kRbp, kR10, kRdx, kRcx};
constexpr std::array kArgumentsOfC{kRdi, kRsi, kRdx, kRcx, kR8, kR9};
constexpr std::array kRealArguments{xmm(0), xmm(1), xmm(2), xmm(3), xmm(4), xmm(5), xmm(6), xmm(7)};
constexpr std::array kPreservedByC{kRbx, kRbp, kR12, kR13, kR14, kR15};

unsigned dwarf_number(Reg reg) {
  constexpr std::array kOldNumbers{0U, 2U, 1U, 3U, 7U, 6U, 4U, 5U};
  if (holds_reals(reg)) return 17 + reg - lir::kFirstReal;
  return reg < kR8 ? kOldNumbers[reg] : reg;
}

}  // namespace

constinit const lir::Target kTarget{.name = "x86-64",
                                    .convention = {.allocated = {{kIntegers, kReals}, xmm(15)},
                                                   .ml = {kArguments, kRealArguments},
                                                   .c = {kArgumentsOfC, kRealArguments},
                                                   .preserved_by_c = kPreservedByC,
                                                   .real_count = kRax,
                                                   .stack = kRsp,
                                                   .allocation = kR15,
                                                   .context = kR14,
                                                   .callee = kR11,
                                                   .stack_bytes = kR10,
                                                   .kept = kRbx,
                                                   .least_frame = 0,
                                                   .vector_bytes = 32},
                                    .reach = 1U << 29U,
                                    .constrain = constrain,
                                    .write = write,
                                    .jump_size = jump_size,
                                    .write_jump = write_jump,
                                    .write_padding = write_padding,
                                    .relocate = relocate,
                                    .dwarf_number = dwarf_number,
                                    .dwarf_return_address = 16,
                                    .syntax = ".intel_syntax noprefix",
                                    .register_name = register_name,
                                    .jump_text = jump_text};

}  // namespace simile::x64
