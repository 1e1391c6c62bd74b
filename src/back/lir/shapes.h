// Where a layout's fields lie, and what its header says (abi/object.h).
#pragma once

#include <cstdint>
#include <vector>

#include "abi/object.h"
#include "middle/ssa/program.h"

namespace simile::lir {

inline constexpr std::uint32_t kWordBytes = sizeof(abi::Word);

constexpr std::uint32_t bytes_of(ssa::Rep rep) { return ssa::bits_of(rep) / 8; }

constexpr std::uint64_t round_up(std::uint64_t size, std::uint64_t alignment) {
  return (size + alignment - 1) & ~(alignment - 1);
}

struct Shape {
  abi::Word header = 0;     // For a sequence, the header at length 0.
  std::uint32_t bytes = 0;  // The padded size of a record's payload, or of one element.
  std::uint32_t field_bytes = 0;
  std::uint32_t pointers = 0;
  std::uint32_t first_offset = 0;

  bool has_padding() const { return bytes != field_bytes; }
  std::uint64_t record_size() const { return kWordBytes + bytes; }
  std::uint64_t sequence_size(std::uint64_t length) const {
    return kWordBytes + round_up(length * bytes, kWordBytes);
  }
  abi::Word sequence_header(std::uint64_t length) const {
    return header | abi::sequence_header(0, 0, length);
  }
};

class Shapes {
 public:
  Shapes() = default;
  explicit Shapes(const ssa::Program& program) { catch_up(program); }

  // Lays out the layouts that the program has gained since the last call.
  void catch_up(const ssa::Program& program);

  void add(const ssa::Layout& layout) { shapes_.add(lay_out(layout)); }

  const Shape& operator[](ssa::LayoutId layout) const { return shapes_[layout]; }
  // The distance from an object's address to a field. In a sequence it is the field of element 0.
  std::int32_t offset(ssa::LayoutId layout, std::size_t field) const {
    return offsets_[shapes_[layout].first_offset + field];
  }

 private:
  Shape lay_out(const ssa::Layout& layout);

  Store<ssa::LayoutId, Shape> shapes_;
  std::vector<std::int32_t> offsets_;
};

}  // namespace simile::lir
