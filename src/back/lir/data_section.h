// The image's data: its header, constants, globals and tables. Each is added when code first needs
// it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "abi/machine.h"
#include "back/lir/piece.h"
#include "back/lir/shapes.h"
#include "middle/ssa/program.h"
#include "support/hash.h"
#include "support/sources.h"

namespace simile::lir {

struct EntryPoints {
  Label enter;
  Label main;
  Label return_barrier;
  Label raise_barrier;
};

class DataSection {
 public:
  // Describes one stretch of the data, for the assembly listing.
  struct Item {
    std::string_view kind;
    std::string_view name;
    Address address;
    std::uint32_t size;
    std::uint32_t alignment;  // 1 for text.
  };
  static constexpr std::string_view kCallSites = "call_sites";

  struct Import {
    std::string_view name;
    Address slot;
  };

  // Room for the globals that hold pointers. They lie side by side, so the collector can scan them.
  struct Roots {
    Address begin = 0;  // If 0, the section reserves the room itself.
    std::uint32_t capacity = 0;
  };

  // Unless `items` is null, everything that is added is also described there.
  DataSection(const ssa::Program& program, const Sources& sources, const Shapes& shapes,
              Roots roots, std::vector<Item>* items);

  // A number's bits, or an object's address. Not for ConstantKind::Code.
  std::uint64_t bits_of(ssa::Value constant);
  Address global(ssa::GlobalId id);
  // The slot that will hold the address of this C function.
  Address import(std::string_view name);
  // Sixteen aligned bytes that start with `bits`, the rest zero.
  Address literal(std::uint64_t bits);
  Address frame(abi::Frame frame, std::span<const std::uint32_t> pointer_slots);
  Address slot_tree(std::span<const std::uint32_t> words);  // One node of an abi::SlotTree.
  Address jump_table(std::span<const Label> targets);
  // The address of an abi::Place for the position, or 0 if that is not in the user's code.
  Address place(std::uint32_t position);

  std::span<const Import> imports() const { return imports_; }
  std::uint32_t root_count() const { return root_count_; }

  // Writes the image's header for the data so far. Call it before the first `take`.
  void write_header(EntryPoints entries, std::span<const abi::CallSite> call_sites);
  // Returns the data that has been added since the last call.
  Piece take();

 private:
  Address reserve(std::string_view kind, std::string_view name, std::uint64_t size,
                  std::uint32_t alignment = kWordBytes);
  Address add_text(std::string_view kind, std::string_view text, std::uint64_t size);
  void write(Address address, std::uint64_t bits, std::size_t size = kWordBytes);
  void write_bytes(Address address, std::span<const std::byte> bytes);
  Address place_object(ssa::Value constant);
  void fill_records();
  Address write_imports();

  const ssa::Program& program_;
  const Sources& sources_;
  const Shapes& shapes_;
  Piece piece_{abi::kDataBegin};
  std::vector<Item>* items_;

  std::vector<Address> objects_;  // By constant; 0 until it is placed.
  std::vector<ssa::Value> unfilled_;
  Store<ssa::GlobalId, Address> globals_;
  Roots roots_;
  std::uint32_t root_count_ = 0;
  std::vector<Import> imports_;
  std::unordered_map<std::string_view, Address> import_slots_;
  std::unordered_map<std::uint64_t, Address> literals_;
  std::unordered_map<const SourceFile*, Address> file_names_;
  std::uint32_t last_position_ = 0;
  Address last_place_ = 0;

  // Equal frame tables are written once. The pool holds each one's address, then a copy of its
  // words.
  enum class FrameId : std::uint32_t {};
  std::vector<std::uint32_t> frame_pool_;
  HashIndex<FrameId> frames_;
};

}  // namespace simile::lir
