// Gives compiled functions, and the data and globals that they name, their places in an image.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "back/link/data_section.h"
#include "back/link/place_table.h"
#include "back/lir/code.h"
#include "back/lir/target.h"

namespace simile::link {

// Where an image's parts begin, and so where the one before must end. Its data begins at 0, which
// is a multiple of 4 KiB in memory.
struct Layout {
  Offset numbers;  // The globals that hold no pointer.
  Offset roots;    // The others. They lie side by side, so that the collector can scan them.
  Offset roots_end;
  Offset code;
  Offset code_end;
  Offset data_end;
};

// Code or data at `at` refers to `code + addend`, where that is a function or a stub.
struct Reference {
  lir::Symbol code;
  Offset at;
  std::int32_t addend = 0;
  bool takes_address = true;
};

// Its methods throw LimitError if a part is full.
class Linker {
 public:
  // Where the code is. The JIT may give a stand-in, and correct the reference later.
  using FindCode = std::function<Offset(const Reference& reference)>;

  Linker(const ssa::Program& program, const Sources& sources, const lir::Shapes& shapes,
         const lir::Target& target, Layout layout, FindCode find_code,
         std::vector<DataSection::Item>* items = nullptr);

  // Copies the code to `bytes`, with its references made right for a start at `start`. Code must be
  // described in order of address, for the tables of its call sites and its stretches.
  void link(const lir::Code& code, Offset start, std::uint8_t* bytes);
  void describe(const lir::Code& code, Offset start);
  Offset global(ssa::GlobalId id);
  // As DataSection::take, with the pointers to code filled in.
  DataPiece take_data();
  // Writes the header, but for those tables. Call it before the first `take_data`.
  void write_header(ssa::FunctionId main, Offset data_end);

  std::span<const abi::CallSite> call_sites() const { return call_sites_; }
  std::span<const abi::Stretch> stretches() const { return stretches_; }
  std::uint32_t root_count() const { return (next_root_ - layout_.roots) / lir::kWordBytes; }
  Offset next_root() const { return next_root_; }
  Offset next_number() const { return next_number_; }

  DataSection data;
  PlaceTable places;

 private:
  Offset find(const lir::Relocation& relocation, Offset start);

  const ssa::Program& program_;
  const lir::Target& target_;
  Layout layout_;
  FindCode find_code_;
  Store<ssa::GlobalId, Offset> globals_;  // 0 until it is placed.
  Offset next_number_ = layout_.numbers;
  Offset next_root_ = layout_.roots;
  std::vector<abi::CallSite> call_sites_;
  std::vector<abi::Stretch> stretches_;
};

// Finds room for a piece of code after `end`, which it moves on.
Offset place_code(const lir::Code& code, Offset& end, Offset limit);

#define SIMILE_HEADER(field) \
  abi::Offset { offsetof(abi::ImageHeader, field) }

}  // namespace simile::link
