#include "back/lir/shapes.h"

#include <algorithm>

#include "support/limit_error.h"

namespace simile::lir {
namespace {

constexpr std::uint32_t kMaxElementPointers = (1U << 11U) - 1;
constexpr std::uint32_t kMaxElementBytes = (1U << 16U) - 1;

}  // namespace

void Shapes::catch_up(const ssa::Program& program) {
  for (std::uint32_t i = shapes_.size(); i < program.layout_count(); ++i) {
    shapes_.add(lay_out(program[id_at<ssa::LayoutId>(i)]));
  }
}

Shape Shapes::lay_out(const ssa::Layout& layout) {
  Shape shape{.first_offset = static_cast<std::uint32_t>(offsets_.size())};
  offsets_.resize(offsets_.size() + layout.fields.size());
  std::uint32_t alignment = layout.is_sequence ? 1 : kWordBytes;
  const auto size_of = [&](std::size_t i) {
    return layout.fields[i].is_pointer() ? abi::kPointerField : bytes_of(layout.fields[i].rep());
  };
  shape.field_bytes =
      abi::lay_out_fields(layout.fields.size(), size_of, [&](std::size_t i, unsigned offset) {
        offsets_[shape.first_offset + i] = static_cast<std::int32_t>(offset);
        shape.pointers += layout.fields[i].is_pointer() ? 1 : 0;
        alignment = std::max(alignment, bytes_of(layout.fields[i].rep()));
      });
  shape.bytes = static_cast<std::uint32_t>(round_up(shape.field_bytes, alignment));

  if (!layout.is_sequence) {
    const std::uint32_t raw_words = shape.bytes / kWordBytes - shape.pointers;
    shape.header = abi::record_header(shape.pointers, raw_words, layout.tag);
  } else if (shape.pointers <= kMaxElementPointers && shape.bytes <= kMaxElementBytes) {
    shape.header = abi::sequence_header(shape.pointers, shape.bytes, 0);
  } else {
    throw LimitError({}, "an element of an array or vector has too many fields");
  }
  return shape;
}

}  // namespace simile::lir
