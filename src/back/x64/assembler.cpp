#include "back/x64/assembler.h"

#include <algorithm>
#include <utility>

#include "back/x64/encode.h"
#include "support/limit_error.h"

namespace simile::x64 {
namespace {

using lir::Address;

constexpr std::uint32_t kShortJumpSize = 2;
// Widening one jump can push another out of range. Real code settles in a few rounds.
constexpr unsigned kMaxRounds = 12;
constexpr std::uint32_t kCacheLine = 64;
constexpr std::uint32_t kMaxLoopPadding = 40;

bool is_jump_to_label(const Instruction& instruction) {
  return (instruction.mnemonic == Mnemonic::Jump || instruction.mnemonic == Mnemonic::JumpIf) &&
         instruction.to.is(Operand::Kind::Label);
}

std::uint32_t padding(Address address, std::uint32_t alignment) {
  return -address & (alignment - 1);
}

}  // namespace

Label Assembler::new_labels(std::uint32_t count) {
  const auto first = id_at<Label>(addresses_.size());
  addresses_.resize(addresses_.size() + count);
  return first;
}

Address Assembler::address_of(Label label) const {
  if (!lir::is_function(label)) return addresses_[label];
  const ssa::FunctionId function = lir::function_of(label);
  return index_of(function) < functions_.size() ? functions_[function] : 0;
}

void Assembler::bind(Label label, Address address) {
  if (!lir::is_function(label)) {
    addresses_[label] = address;
    return;
  }
  const ssa::FunctionId function = lir::function_of(label);
  if (index_of(function) >= functions_.size()) functions_.resize(index_of(function) + 1);
  functions_[function] = address;
}

void Assembler::assemble(const Listing& listing) {
  const std::uint32_t fixed_size = encode_fixed(listing);
  lay_out();
  std::uint32_t marked_size = 0;
  widen_jumps(false);
  unsigned round = 0;
  do {  // At least once more, since loops are padded by the size that they had.
    marked_size = lay_out();
  } while (widen_jumps(++round >= kMaxRounds));

  const Address start = end();
  if (std::uint64_t{start} + fixed_size + marked_size > abi::kDataBegin) {
    throw LimitError({}, "the program has too much code");
  }
  piece_.bytes.resize(piece_.bytes.size() + fixed_size + marked_size);
  std::uint8_t* out = piece_.at(start);
  std::uint32_t copied = 0;
  for (const Mark& mark : marks_) {
    out = write(mark, std::copy(&fixed_[copied], &fixed_[mark.offset], out));
    copied = mark.offset;
  }
  std::copy(&fixed_[copied], &fixed_[fixed_size], out);
}

std::uint32_t Assembler::encode_fixed(const Listing& listing) {
  const std::size_t room = (listing.instructions().size() + 1) * kEncodingRoom;
  if (fixed_.size() < room) fixed_.resize(room);
  marks_.clear();
  std::uint8_t* out = fixed_.data();
  for (const Instruction& instruction : listing.instructions()) {
    const bool is_jump = is_jump_to_label(instruction);
    if (!is_jump && instruction.mnemonic < Mnemonic::Bind) {
      out = encode(instruction, out);
      if (!instruction.to.is(Operand::Kind::Label) && !instruction.from.is(Operand::Kind::Label)) {
        continue;
      }
    }
    marks_.push_back({.instruction = &instruction,
                      .offset = static_cast<std::uint32_t>(out - fixed_.data()),
                      .size = is_jump ? kShortJumpSize : 0});
  }
  return static_cast<std::uint32_t>(out - fixed_.data());
}

// Returns the size of all the marks.
std::uint32_t Assembler::lay_out() {
  std::uint32_t total = 0;
  for (Mark& mark : marks_) {
    const Instruction& instruction = *mark.instruction;
    const Address address = end() + mark.offset + total;
    if (instruction.mnemonic == Mnemonic::Bind) bind(instruction.to.label(), address);
    if (instruction.mnemonic == Mnemonic::Align) mark.size = padding(address, instruction.size);
    if (instruction.mnemonic == Mnemonic::AlignLoop) mark.size = loop_padding(mark, address);
    mark.address = address;
    total += mark.size;
  }
  return total;
}

// Processors fetch a cache line at a time, so a loop should touch as few as it can. Its size is
// that of the previous round.
std::uint32_t Assembler::loop_padding(const Mark& mark, Address address) const {
  const Address loop_end = addresses_[mark.instruction->to.label()];
  if (loop_end == 0) return 0;
  const std::uint32_t size = loop_end - (mark.address + mark.size);
  const std::uint32_t room = padding(address, kCacheLine);
  const bool saves_line = (size - 1) % kCacheLine >= room;
  return saves_line && room <= kMaxLoopPadding && size <= 4 * kCacheLine ? room : 0;
}

// Tells whether another layout is needed. A label that is not bound yet is out of reach.
bool Assembler::widen_jumps(bool all) {
  bool changed = false;
  for (Mark& mark : marks_) {
    const Instruction& jump = *mark.instruction;
    if (mark.size != kShortJumpSize || !is_jump_to_label(jump)) continue;
    const std::int64_t target = address_of(jump.to.label());
    if (!all && fits_int8(target - (mark.address + kShortJumpSize))) continue;
    mark.size = jump.mnemonic == Mnemonic::Jump ? 5 : 6;
    changed = true;
  }
  return changed;
}

std::uint8_t* Assembler::write(const Mark& mark, std::uint8_t* out) {
  const Instruction& instruction = *mark.instruction;
  const Address end = mark.address + mark.size;
  const Mnemonic mnemonic = instruction.mnemonic;
  const auto refer = [&](Operand target, bool is_relative) {
    piece_.references.push_back({end - Address{sizeof(Address)}, target.label(), is_relative});
  };
  if (is_jump_to_label(instruction)) {
    const auto condition = static_cast<std::uint8_t>(instruction.condition);
    if (mark.size == kShortJumpSize) {
      out[0] = mnemonic == Mnemonic::Jump ? 0xEB : 0x70U | condition;
      out[1] = static_cast<std::uint8_t>(address_of(instruction.to.label()) - end);
    } else {
      out[0] = mnemonic == Mnemonic::Jump ? kLongJump : 0x0F;
      out[1] = 0x80U | condition;
      refer(instruction.to, true);
    }
  } else if (mnemonic == Mnemonic::Call) {
    refer(instruction.to, true);
  } else if (mnemonic == Mnemonic::Mov) {
    refer(instruction.from, false);
  } else if (mnemonic == Mnemonic::CallSite) {
    call_sites_.push_back({static_cast<abi::Offset>(end),
                           static_cast<abi::Offset>(instruction.to.value),
                           static_cast<abi::Offset>(instruction.from.value)});
  } else {
    encode_padding(mark.size, out);
  }
  return out + mark.size;
}

lir::Piece Assembler::take() { return std::exchange(piece_, {end()}); }

}  // namespace simile::x64
