// A loaded module: where its data, globals and functions lie, and the code translated so far.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "back/bytecode/module.h"
#include "back/lir/shapes.h"
#include "back/vm/code.h"
#include "back/vm/foreign.h"
#include "back/vm/machine.h"

namespace simile::vm {

class Program {
 public:
  Program(const bytecode::Module& loaded, Growth growth);

  // Loads whatever has been added to the module since the last call.
  void grow();

  const abi::ImageHeader& header() const { return header_; }
  Word bits_of(const bytecode::Operand& constant);
  const lir::Shape& shape(std::size_t layout) const {
    return shapes_[id_at<ssa::LayoutId>(layout)];
  }
  Cell offset(std::size_t layout, std::size_t field) const {
    return shapes_.offset(id_at<ssa::LayoutId>(layout), field);
  }
  Word global(std::size_t index) const { return globals_[index]; }
  const Foreign& import(std::size_t index) const { return imports_[index]; }

  // Puts the address of the function's code in `link`, and updates it when the function is
  // translated.
  void link(Cell* link, std::size_t function);
  Word translate(std::size_t function);

  // Describes a frame to the collector, and returns the description's offset.
  abi::Offset add_frame(abi::Frame frame, std::span<const std::uint32_t> pointer_slots);
  std::uint32_t add_slot_tree(std::span<const std::uint32_t> words);  // One abi::SlotTree node.
  // Call sites must be added in order of address.
  void add_call_site(Word return_address, abi::Offset frame, std::uint32_t place);

  const bytecode::Module& module;
  Memory memory;
  Code code{memory.code};
  const Foreign allocate;
  const Foreign copy_elements;

 private:
  struct Entry {
    Cell* code;                // A closure points to it, and it holds the address of the code.
    std::vector<Cell*> links;  // The other addresses to update when it is translated.
    bool is_translated = false;
  };

  Word reserve(Word bytes);
  abi::Offset to_offset(Word address) const;
  Word place_global(bytecode::Type type);
  void place_data();
  abi::Offset add_place(std::uint32_t place);
  Word place_sequence(const lir::Shape& shape, std::string_view bytes);
  void write_stubs();
  void write_entries();

  lir::Shapes shapes_;
  std::size_t shape_count_ = 0;
  abi::ImageHeader header_{};
  std::vector<Word> globals_;
  std::vector<Word> data_;
  std::vector<abi::Offset> source_names_;
  std::vector<abi::Offset> places_;  // Each is written when it is first needed.
  std::unordered_map<std::string, Word> strings_;
  std::deque<Foreign> imports_;
  std::vector<Entry> entries_;
  std::vector<abi::CallSite> call_sites_;
};

}  // namespace simile::vm
