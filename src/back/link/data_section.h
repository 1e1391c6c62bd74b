// An image's data: its header, constants and tables. Each is added when code first needs it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "abi/machine.h"
#include "back/lir/shapes.h"
#include "back/lir/symbol.h"
#include "support/hash.h"

namespace simile::link {

using abi::Offset;

// A word of data that will hold an address. Until it is loaded, it holds an Offset.
struct Pointer {
  Offset at;
  ssa::FunctionId function = kNone<ssa::FunctionId>;  // If there is one, the word is still empty.
};

// The data from `begin` on.
struct DataPiece {
  Offset begin = 0;
  std::vector<std::uint8_t> bytes;
  std::vector<Pointer> pointers;

  Offset end() const { return begin + static_cast<Offset>(bytes.size()); }
  std::uint8_t* at(Offset offset) { return bytes.data() + (offset - begin); }
  std::string_view text_at(Offset offset) const {
    return reinterpret_cast<const char*>(bytes.data() + (offset - begin));
  }
  void write(Offset offset, std::int64_t bits, std::size_t size = lir::kWordBytes);
};

// It starts at offset 0, with room for the header.
class DataSection {
 public:
  // Describes one stretch, for the assembly listing.
  struct Item {
    Offset offset;
    std::uint32_t size;
    std::uint32_t alignment;  // 1 for text.
    lir::Symbol symbol;
  };

  struct Import {
    std::string_view name;
    Offset slot;
  };

  // Unless `items` is null, everything that is added is also described there.
  DataSection(const ssa::Program& program, const lir::Shapes& shapes, Offset limit,
              std::vector<Item>* items);

  Offset object(ssa::Value constant);
  // The slot that will hold the address of an import or a service.
  Offset import(lir::Symbol symbol);
  Offset frame(abi::Frame frame, std::span<const std::uint32_t> pointer_slots);
  // Adds lir::Code::slot_trees, and returns what turns the name of one of them into its Offset.
  Offset slot_trees(std::span<const std::uint32_t> words);
  Offset add_bytes(std::span<const std::byte> bytes, std::uint32_t alignment);
  Offset add_text(std::string_view text, std::uint64_t size);  // Zeros fill the rest of `size`.
  Offset add_import_table();
  // Writes the fields of the objects so far, which may add more. `take` does this too.
  void fill_records();

  // These write to data that has not been taken yet.
  void write_number(Offset at, std::uint64_t number);
  void write_pointer(Offset at, Offset target);

  std::span<const Import> imports() const { return imports_; }
  // Returns the data that has been added since the last call.
  DataPiece take();

 private:
  Offset reserve(std::uint64_t size, std::uint32_t alignment, lir::Symbol symbol = {});
  Offset place_object(ssa::Value constant);

  const ssa::Program& program_;
  const lir::Shapes& shapes_;
  Offset limit_;
  std::vector<Item>* items_;
  DataPiece piece_;

  std::vector<Offset> objects_;  // By constant; 0 until it is placed.
  std::vector<ssa::Value> unfilled_;
  std::vector<Import> imports_;
  std::vector<Offset> import_slots_;  // Those of the services, and then those of the imports.

  // Equal frames are written once. The pool holds each one's offset, then a copy of its words.
  enum class FrameId : std::uint32_t {};
  std::vector<std::uint32_t> frame_pool_;
  HashIndex<FrameId> frames_;
};

}  // namespace simile::link
