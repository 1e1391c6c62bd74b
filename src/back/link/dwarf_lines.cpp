#include "back/link/dwarf_lines.h"

#include "back/lir/instruction.h"

namespace simile::link {
namespace {

enum LineOpcode : std::uint8_t { kExtended, kCopy, kAdvancePc, kAdvanceLine, kSetFile, kSetColumn };
enum ExtendedOpcode : std::uint8_t { kEndSequence = 1, kSetAddress };

}  // namespace

std::uint32_t LineTable::file_number(Offset name) {
  const auto [known, is_new] = file_numbers_.try_emplace(name, file_numbers_.size() + 1);
  if (is_new) files_.push_back(name);
  return known->second;
}

void LineTable::add_row(Offset address, const abi::Place& place) {
  const Row last = row_.value_or(Row{address});
  const Row row{address, place.file == 0 ? last.file : file_number(place.file), place.line,
                place.column};
  if (row_ && row.file == last.file && row.line == last.line && row.column == last.column) return;
  if (!row_) {
    rows_.put(kExtended, 1 + lir::kWord, kSetAddress);
    rows_.put_address(address);
  }
  const auto set = [&](LineOpcode opcode, std::uint32_t value) {
    rows_.put(opcode);
    rows_.put_unsigned(value);
  };
  if (row.file != last.file) set(kSetFile, row.file);
  set(kSetColumn, row.column);
  set(kAdvancePc, address - last.address);
  rows_.put(kAdvanceLine);
  rows_.put_signed(std::int64_t{row.line} - last.line);
  rows_.put(kCopy);
  row_ = row;
}

void LineTable::end_sequence(Offset end) {
  if (!row_) return;
  rows_.put(kAdvancePc);
  rows_.put_unsigned(end - row_->address);
  rows_.put(kExtended, 1, kEndSequence);
  row_.reset();
}

DwarfWriter LineTable::write() const {
  DwarfWriter out;
  out.put_measured([&] {
    out.put_fixed(kDwarfVersion);
    out.put_measured([&] {
      out.put(1, 1);  // Addresses advance in bytes, and an instruction is one operation.
      out.put(1);     // Each row starts a statement.
      out.put(0, 1);  // The lines that special opcodes cover. None is used.
      // The first special opcode, and how many operands each standard one has.
      out.put(13, 0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1);
      out.put(0);  // The list of folders is empty.
      for (const Offset name : files_) {
        out.put_text(data_.text_at(name));
        out.put(0, 0, 0);  // It has no folder, time or size.
      }
      out.put(0);
    });
    out.put_all(rows_);
  });
  return out;
}

}  // namespace simile::link
