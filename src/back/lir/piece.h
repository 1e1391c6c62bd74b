// Code or data for a fixed address, with the references in it whose targets are not yet known.
#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "middle/ssa/ir.h"

namespace simile::lir {

using Address = std::uint32_t;  // An image lies below 2 GiB.

// A place in the code whose address is known only later. With the top bit set, it is the entry of a
// function.
enum class Label : std::uint32_t {};
inline constexpr std::uint32_t kFunctionBit = 1U << 31U;
constexpr bool is_function(Label label) { return index_of(label) >= kFunctionBit; }
constexpr Label label_of(ssa::FunctionId function) {
  return id_at<Label>(index_of(function) | kFunctionBit);
}
constexpr ssa::FunctionId function_of(Label label) {
  return id_at<ssa::FunctionId>(index_of(label) - kFunctionBit);
}

// Four bytes that refer to a label.
struct Reference {
  Address at;
  Label label;
  bool is_relative = false;  // If so, they hold the distance from their own end.

  std::uint32_t value(Address target) const {
    return is_relative ? target - (at + sizeof(std::uint32_t)) : target;
  }
};

struct Piece {
  Address begin;
  std::vector<std::uint8_t> bytes{};
  std::vector<Reference> references{};

  Address end() const { return static_cast<Address>(begin + bytes.size()); }
  std::uint8_t* at(Address address) { return bytes.data() + (address - begin); }
  void resolve(Reference reference, Address target) {
    const std::uint32_t value = reference.value(target);
    std::memcpy(at(reference.at), &value, sizeof value);
  }
};

}  // namespace simile::lir
