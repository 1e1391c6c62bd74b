#include "back/link/data_section.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <utility>

#include "support/internal_error.h"
#include "support/limit_error.h"

namespace simile::link {

using lir::kWordBytes;

void DataPiece::write(Offset offset, std::int64_t bits, std::size_t size) {
  std::memcpy(at(offset), &bits, size);
}

DataSection::DataSection(const ssa::Program& program, const lir::Shapes& shapes, Offset limit,
                         std::vector<Item>* items)
    : program_(program), shapes_(shapes), limit_(limit), items_(items) {
  reserve(sizeof(abi::ImageHeader), kWordBytes);
}

Offset DataSection::object(ssa::Value constant) {
  objects_.resize(program_.constant_count());
  Offset& offset = objects_[ssa::Program::constant_index(constant)];
  if (offset == 0) offset = place_object(constant);
  return offset;
}

// A record's fields wait for `fill_records`, so that a long list takes no deep recursion.
Offset DataSection::place_object(ssa::Value constant) {
  const ssa::Constant& object = program_.constant(constant);
  const lir::Symbol symbol = lir::Symbol::object(constant);
  if (object.kind == ssa::ConstantKind::Record) {
    unfilled_.push_back(constant);
    return reserve(shapes_[object.layout].record_size(), kWordBytes, symbol);
  }
  if (object.kind != ssa::ConstantKind::Bytes) internal_error("link", "a constant is not data");
  const lir::Shape& shape = shapes_[object.layout];
  const std::uint64_t length = object.bytes.empty() ? 0 : object.bytes.size() / shape.bytes;
  const Offset offset = reserve(kWordBytes, kWordBytes, symbol);
  write_number(offset, shape.sequence_header(length));
  add_text(object.bytes, shape.sequence_size(length) - kWordBytes);
  return offset;
}

void DataSection::fill_records() {
  while (!unfilled_.empty()) {
    const ssa::Constant& record = program_.constant(unfilled_.back());
    const Offset offset = objects_[ssa::Program::constant_index(unfilled_.back())];
    unfilled_.pop_back();
    write_number(offset, shapes_[record.layout].header);
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
      const ssa::Constant& field = program_.constant(record.fields[i]);
      const Offset slot = offset + shapes_.offset(record.layout, i);
      if (field.kind == ssa::ConstantKind::Bits) {
        piece_.write(slot, static_cast<std::int64_t>(field.bits), lir::bytes_of(field.rep()));
      } else if (field.kind == ssa::ConstantKind::Code) {
        piece_.pointers.push_back({slot, field.function});
      } else {
        write_pointer(slot, object(record.fields[i]));
      }
    }
  }
}

Offset DataSection::import(lir::Symbol symbol) {
  const std::size_t first = symbol.is(lir::Symbol::Kind::Service) ? 0 : lir::kServiceNames.size();
  import_slots_.resize(lir::kServiceNames.size() + program_.import_count());
  Offset& slot = import_slots_[first + symbol.index()];
  if (slot == 0) {
    slot = reserve(kWordBytes, kWordBytes, symbol);
    imports_.push_back({c_name_of(symbol, program_), slot});
  }
  return slot;
}

Offset DataSection::frame(abi::Frame frame, std::span<const std::uint32_t> pointer_slots) {
  const std::size_t first = frame_pool_.size();
  const auto head = std::bit_cast<std::array<std::uint32_t, sizeof frame / 4>>(frame);
  frame_pool_.push_back(0);
  frame_pool_.insert(frame_pool_.end(), head.begin(), head.end());
  frame_pool_.insert(frame_pool_.end(), pointer_slots.begin(), pointer_slots.end());
  const auto words = std::span(frame_pool_).subspan(first + 1);
  const auto matches = [&](FrameId known) {
    return std::equal(words.begin(), words.end(), &frame_pool_[index_of(known) + 1]);
  };
  const FrameId id = frames_.intern(hash_ids(0, words), matches, [&] {
    frame_pool_[first] = add_bytes(std::as_bytes(words), alignof(abi::Frame));
    return id_at<FrameId>(first);
  });
  if (index_of(id) != first) frame_pool_.resize(first);
  return static_cast<Offset>(frame_pool_[index_of(id)]);
}

Offset DataSection::slot_trees(std::span<const std::uint32_t> words) {
  constexpr Offset kSize = sizeof(std::uint32_t);
  const Offset start = add_bytes(std::as_bytes(words), alignof(abi::SlotTree));
  for (Offset at = 0; at < std::ssize(words);
       at += 1 + (words[at] == 0 ? 2 : static_cast<Offset>(words[at]))) {
    if (words[at] != 0) continue;
    for (const Offset child : {at + 1, at + 2}) {
      piece_.write(start + kSize * child, std::int64_t{start} - kSize + words[child], kSize);
    }
  }
  return start - kSize;
}

Offset DataSection::add_import_table() {
  const Offset table = reserve(imports_.size() * sizeof(abi::Import), kWordBytes);
  Offset entry = table;
  for (const Import& import : imports_) {
    write_pointer(entry + Offset{offsetof(abi::Import, name)},
                  add_text(import.name, import.name.size() + 1));
    write_pointer(entry + Offset{offsetof(abi::Import, slot)}, import.slot);
    entry += sizeof(abi::Import);
  }
  return table;
}

void DataSection::write_number(Offset at, std::uint64_t number) {
  piece_.write(at, static_cast<std::int64_t>(number));
}

void DataSection::write_pointer(Offset at, Offset target) {
  piece_.write(at, target);
  piece_.pointers.push_back({at});
}

DataPiece DataSection::take() {
  fill_records();
  return std::exchange(piece_, {piece_.end()});
}

Offset DataSection::reserve(std::uint64_t size, std::uint32_t alignment, lir::Symbol symbol) {
  const std::uint64_t offset = lir::round_up(piece_.end(), alignment);
  if (offset + size > static_cast<std::uint64_t>(limit_)) {
    throw LimitError({}, "the program has too much constant data");
  }
  piece_.bytes.resize(offset + size - piece_.begin);
  const Item item{static_cast<Offset>(offset), static_cast<std::uint32_t>(size), alignment, symbol};
  if (items_ != nullptr) items_->push_back(item);
  return item.offset;
}

Offset DataSection::add_bytes(std::span<const std::byte> bytes, std::uint32_t alignment) {
  const Offset offset = reserve(bytes.size(), alignment);
  std::ranges::copy(bytes, reinterpret_cast<std::byte*>(piece_.at(offset)));
  return offset;
}

Offset DataSection::add_text(std::string_view text, std::uint64_t size) {
  const Offset offset = reserve(size, 1);
  std::ranges::copy(text, piece_.at(offset));
  return offset;
}

}  // namespace simile::link
