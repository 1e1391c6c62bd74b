#include "back/arm64/encoding.h"

#include <bit>
#include <cstring>

namespace simile::arm64 {
namespace {

constexpr unsigned kPageBits = 12;

constexpr std::uint64_t low_ones(unsigned count) { return ~std::uint64_t{0} >> (64 - count); }

constexpr Bits with_field(Bits bits, unsigned low, unsigned width, std::int64_t value) {
  const Bits mask = ((1U << width) - 1) << low;
  return (bits & ~mask) | ((static_cast<Bits>(value) << low) & mask);
}

bool is_plain_branch(Bits bits) { return (bits & 0x7C00'0000U) == kB; }
// How many bits a conditional branch has for its distance, in instructions.
unsigned distance_width(Bits branch) { return (branch & 0x7E00'0000U) == kTbz ? 14 : 19; }

Bits with_distance(Bits branch, std::int64_t distance) {
  if (is_plain_branch(branch)) return with_field(branch, 0, 26, distance / 4);
  return with_field(branch, 5, distance_width(branch), distance / 4);
}

void write_bits(std::uint8_t* bytes, Bits bits) { std::memcpy(bytes, &bits, sizeof bits); }

}  // namespace

std::optional<Bits> arithmetic_immediate(std::int64_t value) {
  if (value >= 0 && value < 0x1000) return static_cast<Bits>(value) << 10U;
  if (value < 0 || value % 0x1000 != 0 || value >= 0x100'0000) return std::nullopt;
  return kShiftedBy12 | (static_cast<Bits>(value / 0x1000) << 10U);
}

// The number must repeat an element of 2 to 64 bits, which is a run of ones, rotated.
std::optional<Bits> logical_immediate(std::uint64_t value, bool is_wide) {
  if (!is_wide) value = (value & UINT32_MAX) * 0x1'0000'0001U;
  if (value == 0 || value == UINT64_MAX) return std::nullopt;
  int period = 2;
  while (std::rotr(value, period) != value) period *= 2;
  const int start = std::countr_zero(value & ~std::rotl(value, 1));
  const std::uint64_t element = std::rotr(value, start) & low_ones(period);
  if ((element & (element + 1)) != 0) return std::nullopt;
  const auto length = static_cast<Bits>((-2 * period & 63) | (std::popcount(element) - 1));
  const auto rotation = static_cast<Bits>(-start & (period - 1));
  return (period == 64 ? 1U << 22U : 0) | (rotation << 16U) | (length << 10U);
}

std::uint64_t value_of_logical(Bits instruction) {
  const Bits length = field_of(instruction, 10, 6);
  const Bits period = std::bit_floor((field_of(instruction, 22, 1) << 6U) | (~length & 63U));
  const std::uint64_t repeated = low_ones(length % period + 1) * (UINT64_MAX / low_ones(period));
  const std::uint64_t value = std::rotr(repeated, static_cast<int>(field_of(instruction, 16, 6)));
  return (instruction & kWide) != 0 ? value : value & UINT32_MAX;
}

std::uint32_t jump_size(lir::JumpForm form, std::int64_t distance) {
  return is_plain_branch(form) || fits_signed(distance / 4, distance_width(form)) ? 4 : 8;
}

// A condition that cannot reach its target skips a plain branch instead.
void write_jump(lir::JumpForm form, std::int64_t distance, std::span<std::uint8_t> bytes) {
  if (bytes.size() == 4) return write_bits(bytes.data(), with_distance(form, distance));
  write_bits(bytes.data(), with_distance(inverted(form), 8));
  write_bits(&bytes[4], with_distance(kB, distance - 4));
}

void write_padding(std::span<std::uint8_t> bytes) {
  for (std::size_t at = 0; at < bytes.size(); at += 4) write_bits(&bytes[at], kNop);
}

// The instruction says which part of the address it wants.
void relocate(std::uint8_t* bytes, std::int64_t place, std::int64_t address) {
  Bits bits = 0;
  std::memcpy(&bits, bytes, sizeof bits);
  if (is_plain_branch(bits)) return write_bits(bytes, with_distance(bits, address - place));
  if ((bits & 0x9F00'0000U) == kAdrp) {
    const std::int64_t pages = (address >> kPageBits) - (place >> kPageBits);
    return write_bits(bytes, with_field(with_field(bits, 29, 2, pages), 5, 19, pages >> 2));
  }
  const unsigned scale = (bits & 0x7F80'0000U) == kAddImmediate ? 0 : bits >> 30U;
  write_bits(bytes, with_field(bits, 10, 12, (address & low_ones(kPageBits)) >> scale));
}

}  // namespace simile::arm64
