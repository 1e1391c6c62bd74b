// The table from addresses to lines of source: section 6.2 of DWARF 4.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "back/link/data_section.h"
#include "back/link/dwarf_writer.h"

namespace simile::link {

class LineTable {
 public:
  // A file is known by the Offset of its name in `data`.
  explicit LineTable(const DataPiece& data) : data_(data) {}

  std::uint32_t file_number(Offset name);
  std::span<const Offset> files() const { return files_; }

  // The code from `address` on comes from this place. Line 0, which the library has, means none.
  void add_row(Offset address, const abi::Place& place);
  // Ends the rows of one function.
  void end_sequence(Offset end);

  DwarfWriter write() const;

 private:
  struct Row {
    Offset address = 0;
    std::uint32_t file = 1;
    std::uint32_t line = 1;
    std::uint32_t column = 0;
  };

  const DataPiece& data_;
  DwarfWriter rows_;
  std::optional<Row> row_;  // The last of the sequence at hand.
  std::vector<Offset> files_;
  std::unordered_map<Offset, std::uint32_t> file_numbers_;
};

}  // namespace simile::link
