#include "back/lir/data_section.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <utility>

#include "support/internal_error.h"
#include "support/limit_error.h"

namespace simile::lir {
namespace {

constexpr std::uint32_t kLiteralBytes = 16;

}  // namespace

DataSection::DataSection(const ssa::Program& program, const Sources& sources, const Shapes& shapes,
                         Roots roots, std::vector<Item>* items)
    : program_(program), sources_(sources), shapes_(shapes), items_(items), roots_(roots) {
  reserve("header", {}, sizeof(abi::ImageHeader));
  if (roots_.begin == 0) roots_.begin = reserve("roots", {}, roots.capacity * sizeof(abi::Word));
}

std::uint64_t DataSection::bits_of(ssa::Value constant) {
  const ssa::Constant& known = program_.constant(constant);
  if (known.kind == ssa::ConstantKind::Bits) return known.bits;
  objects_.resize(program_.constant_count());
  Address& address = objects_[ssa::Program::constant_index(constant)];
  if (address == 0) address = place_object(constant);
  return address;
}

// A record's fields wait for `fill_records`, so that a long list takes no deep recursion.
Address DataSection::place_object(ssa::Value constant) {
  const ssa::Constant& object = program_.constant(constant);
  if (object.kind == ssa::ConstantKind::Record) {
    unfilled_.push_back(constant);
    return reserve("record", {}, shapes_[object.layout].record_size());
  }
  if (object.kind != ssa::ConstantKind::Bytes) internal_error("lower", "a constant is not data");
  const Shape& shape = shapes_[object.layout];
  const std::uint64_t length = object.bytes.empty() ? 0 : object.bytes.size() / shape.bytes;
  const Address address = reserve("string", {}, kWordBytes);
  write(address, shape.sequence_header(length));
  add_text({}, object.bytes, shape.sequence_size(length) - kWordBytes);
  return address;
}

void DataSection::fill_records() {
  while (!unfilled_.empty()) {
    const ssa::Constant& record = program_.constant(unfilled_.back());
    const Address address = objects_[ssa::Program::constant_index(unfilled_.back())];
    unfilled_.pop_back();
    write(address, shapes_[record.layout].header);
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
      const ssa::Constant& field = program_.constant(record.fields[i]);
      const Address slot = address + shapes_.offset(record.layout, i);
      if (field.kind == ssa::ConstantKind::Code) {
        piece_.references.push_back({slot, label_of(field.function)});
      } else {
        write(slot, bits_of(record.fields[i]), bytes_of(field.rep()));
      }
    }
  }
}

Address DataSection::global(ssa::GlobalId id) {
  globals_.resize(program_.globals.size());
  if (globals_[id] != 0) return globals_[id];
  const ssa::Global& global = program_.globals[id];
  if (global.type.rep() != ssa::Rep::Ptr)
    return globals_[id] = reserve("global", global.name, kWordBytes);
  if (root_count_ == roots_.capacity) throw LimitError({}, "the program has too many variables");
  globals_[id] = roots_.begin + kWordBytes * root_count_++;
  if (items_ != nullptr)
    items_->push_back({"global", global.name, globals_[id], kWordBytes, kWordBytes});
  return globals_[id];
}

Address DataSection::import(std::string_view name) {
  Address& slot = import_slots_[name];
  if (slot == 0) {
    slot = reserve("import", name, kWordBytes);
    imports_.push_back({name, slot});
  }
  return slot;
}

Address DataSection::literal(std::uint64_t bits) {
  Address& address = literals_[bits];
  if (address == 0) {
    address = reserve("literal", {}, kLiteralBytes, kLiteralBytes);
    write(address, bits);
  }
  return address;
}

Address DataSection::frame(abi::Frame frame, std::span<const std::uint32_t> pointer_slots) {
  const std::size_t first = frame_pool_.size();
  frame_pool_.insert(frame_pool_.end(),
                     {0, frame.words, static_cast<std::uint32_t>(frame.extra),
                      frame.pointer_registers, static_cast<std::uint32_t>(pointer_slots.size())});
  frame_pool_.insert(frame_pool_.end(), pointer_slots.begin(), pointer_slots.end());
  const auto words = std::span(frame_pool_).subspan(first + 1);
  const auto matches = [&](FrameId known) {
    return std::equal(words.begin(), words.end(), &frame_pool_[index_of(known) + 1]);
  };
  const FrameId id = frames_.intern(hash_ids(0, words), matches, [&] {
    frame_pool_[first] = reserve("frame", {}, words.size_bytes(), alignof(abi::Frame));
    write_bytes(frame_pool_[first], std::as_bytes(words));
    return id_at<FrameId>(first);
  });
  if (index_of(id) != first) frame_pool_.resize(first);
  return frame_pool_[index_of(id)];
}

Address DataSection::slot_tree(std::span<const std::uint32_t> words) {
  const Address address = reserve("slots", {}, words.size_bytes(), alignof(abi::SlotTree));
  write_bytes(address, std::as_bytes(words));
  return address;
}

Address DataSection::jump_table(std::span<const Label> targets) {
  const Address table = reserve("cases", {}, targets.size() * kWordBytes);
  Address entry = table;
  for (const Label target : targets) {
    piece_.references.push_back({entry, target});
    entry += kWordBytes;
  }
  return table;
}

Address DataSection::place(std::uint32_t position) {
  if (!is_users(position)) return 0;
  if (std::exchange(last_position_, position) == position) return last_place_;
  const Location location = sources_.locate(position);
  Address& name = file_names_[location.file];
  if (name == 0) name = add_text("file", location.file->name, location.file->name.size() + 1);
  const abi::Place place{static_cast<abi::Offset>(name), location.line, location.column};
  last_place_ = reserve("place", {}, sizeof place, alignof(abi::Place));
  write_bytes(last_place_, std::as_bytes(std::span(&place, 1)));
  return last_place_;
}

Address DataSection::write_imports() {
  const Address table = reserve("imports", {}, imports_.size() * sizeof(abi::Import));
  Address entry = table;
  for (const Import& import : imports_) {
    write(entry + offsetof(abi::Import, name),
          add_text("name", import.name, import.name.size() + 1));
    write(entry + offsetof(abi::Import, slot), import.slot);
    entry += sizeof(abi::Import);
  }
  return table;
}

void DataSection::write_header(EntryPoints entries, std::span<const abi::CallSite> call_sites) {
  using Header = abi::ImageHeader;
  const auto field = [](std::size_t offset) {
    return static_cast<Address>(abi::kDataBegin + offset);
  };
  piece_.references.insert(piece_.references.end(),
                           {{field(offsetof(Header, enter)), entries.enter},
                            {field(offsetof(Header, main)), entries.main},
                            {field(offsetof(Header, return_barrier)), entries.return_barrier},
                            {field(offsetof(Header, raise_barrier)), entries.raise_barrier}});
  write(field(offsetof(Header, code_begin)), abi::kCodeBegin);
  write(field(offsetof(Header, code_end)), abi::kDataBegin);
  write(field(offsetof(Header, data_begin)), abi::kDataBegin);
  write(field(offsetof(Header, data_end)), abi::kDataEnd);
  write(field(offsetof(Header, is_at_fixed_addresses)), 1);
  const Address table = reserve(kCallSites, {}, call_sites.size_bytes(), alignof(abi::CallSite));
  write_bytes(table, std::as_bytes(call_sites));
  write(field(offsetof(Header, call_sites)), table);
  write(field(offsetof(Header, call_site_count)), call_sites.size());
  write(field(offsetof(Header, imports)), write_imports());
  write(field(offsetof(Header, import_count)), imports_.size());
  write(field(offsetof(Header, globals)), roots_.begin);
  write(field(offsetof(Header, global_count)), root_count_);
}

Piece DataSection::take() {
  fill_records();
  return std::exchange(piece_, {piece_.end()});
}

Address DataSection::reserve(std::string_view kind, std::string_view name, std::uint64_t size,
                             std::uint32_t alignment) {
  const std::uint64_t address = round_up(piece_.end(), alignment);
  if (address + size > (roots_.begin > address ? roots_.begin : abi::kDataEnd)) {
    throw LimitError({}, "the program has too much constant data");
  }
  piece_.bytes.resize(address + size - piece_.begin);
  const Item item{kind, name, static_cast<Address>(address), static_cast<std::uint32_t>(size),
                  alignment};
  if (items_ != nullptr) items_->push_back(item);
  return item.address;
}

// Zeros fill the rest of `size`.
Address DataSection::add_text(std::string_view kind, std::string_view text, std::uint64_t size) {
  const Address address = reserve(kind, {}, size, 1);
  write_bytes(address, std::as_bytes(std::span(text)));
  return address;
}

void DataSection::write(Address address, std::uint64_t bits, std::size_t size) {
  std::memcpy(piece_.at(address), &bits, size);
}

void DataSection::write_bytes(Address address, std::span<const std::byte> bytes) {
  std::ranges::copy(bytes, reinterpret_cast<std::byte*>(piece_.at(address)));
}

}  // namespace simile::lir
