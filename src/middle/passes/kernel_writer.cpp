#include "middle/passes/kernel_writer.h"

#include <array>
#include <bit>

namespace simile::ssa {

using Vector = KernelWriter::Vector;

Vector KernelWriter::before(VectorOp op, std::int64_t number, Vector first, Vector second) {
  return kernel_.before.emplace_back(Kernel::Step{op, kernel_.lane, fresh(), first, second, number})
      .result;
}

Vector KernelWriter::step(VectorOp op, Vector first, Vector second, std::int64_t number) {
  return kernel_.turn.emplace_back(Kernel::Step{op, kernel_.lane, fresh(), first, second, number})
      .result;
}

void KernelWriter::update(Vector carried, VectorOp op, Vector other) {
  kernel_.turn.push_back({op, kernel_.lane, carried, carried, other});
}

void KernelWriter::perform(VectorOp op, Vector first, Vector second, std::int64_t number) {
  kernel_.turn.push_back({op, kernel_.lane, kNoVector, first, second, number});
}

Vector KernelWriter::with_lane(unsigned lane, VectorOp op, Vector first, std::int64_t number) {
  const Vector result = step(op, first, kNoVector, number);
  kernel_.turn.back().lane = lane;
  return result;
}

Vector KernelWriter::constant(std::uint64_t bits) {
  bits &= UINT64_MAX >> (64 - 8 * kernel_.lane);
  const auto [known, is_new] = constants_.try_emplace(bits);
  if (is_new) known->second = before(VectorOp::Constant, static_cast<std::int64_t>(bits));
  return known->second;
}

Vector KernelWriter::select(Vector mask, Vector if_true, Vector if_false) {
  return step(VectorOp::Xor, if_false,
              step(VectorOp::And, mask, step(VectorOp::Xor, if_true, if_false)));
}

// Lanes of under four bytes are reversed by exchanging halves.
Vector KernelWriter::reversed(Vector value) {
  value = with_lane(std::max<unsigned>(kernel_.lane, 4), VectorOp::Reverse, value, 0);
  for (unsigned whole = 4; whole > kernel_.lane; whole /= 2) {
    const Vector high = with_lane(whole, VectorOp::ShiftLeft, value, std::int64_t{4} * whole);
    value = step(VectorOp::Or, high,
                 with_lane(whole, VectorOp::ShiftRight, value, std::int64_t{4} * whole));
  }
  return value;
}

// What is made before the loop and used in it keeps its register throughout.
bool KernelWriter::finish() {
  if (count_ >= kNoVector) return false;
  std::array<const Kernel::Step*, kNoVector + 1> last_uses{};
  std::array<bool, kNoVector + 1> is_early{};
  for (const Kernel::Step& each : kernel_.before) {
    is_early[each.result] = true;
    last_uses[each.first] = last_uses[each.second] = &each;
  }
  for (const Kernel::Step& each : kernel_.turn) {
    for (const Vector used : {each.first, each.second})
      last_uses[used] = is_early[used] ? nullptr : &each;
  }
  std::array<std::uint8_t, kNoVector + 1> registers{};
  registers.fill(Kernel::kNoRegister);
  unsigned taken = 0;
  for (std::vector<Kernel::Step>* steps : {&kernel_.before, &kernel_.turn}) {
    for (Kernel::Step& each : *steps) {
      for (const Vector used : {each.first, each.second}) {
        if (used != kNoVector && last_uses[used] == &each) taken &= ~(1U << registers[used]);
      }
      if (each.result != kNoVector && registers[each.result] == Kernel::kNoRegister) {
        const unsigned free = std::countr_one(taken);
        if (free == Kernel::kMaxRegisters) return false;
        registers[each.result] = free;
        taken |= 1U << free;
      }
      for (std::uint8_t* const field : {&each.result, &each.first, &each.second})
        *field = registers[*field];
    }
  }
  for (std::uint8_t& sum : kernel_.sums) sum = registers[sum];
  return true;
}

}  // namespace simile::ssa
