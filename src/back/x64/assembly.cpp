// `as` may encode an instruction differently, so the address of code is always a label. The data
// lies exactly as in an image, so a number that stands for the address of data is right, whether or
// not it is spelled as a symbol.
#include "back/x64/assembly.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <unordered_map>

#include "back/x64/convention.h"
#include "back/x64/generator.h"
#include "back/x64/instruction_text.h"
#include "middle/ssa/print.h"

namespace simile::x64 {
namespace {

using lir::Address;
using Item = lir::DataSection::Item;

constexpr std::size_t kLongestComment = 100;
constexpr std::size_t kBytesInRow = 48;

constexpr std::array<std::pair<std::string_view, Operand>, 9> kStateFields{{
    {"state.allocation", state::kAllocation},
    {"state.limit", state::kLimit},
    {"state.handler", state::kHandler},
    {"state.ml_stack", state::kMlStack},
    {"state.c_stack", state::kCStack},
    {"state.remembered", state::kRemembered},
    {"state.remembered_end", state::kRememberedEnd},
    {"state.origin", state::kOrigin},
    {"state.spilled_arguments", state::spilled_argument(0)},
}};

std::string source_line(Location location, Quotation quotation) {
  const SourceFile& file = *location.file;
  const std::size_t line_start = quotation.text.substr(0, quotation.offset).rfind('\n') + 1;
  std::string_view line = quotation.text.substr(line_start, 2 * kLongestComment);
  line = line.substr(0, line.find_first_of("\r\n"));
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  std::string text =
      fmt::format("{}:{}: {}", file.name, location.line, line.substr(0, kLongestComment));
  std::ranges::replace_if(
      text, [](unsigned char c) { return c < ' '; }, ' ');
  return text;
}

std::string quoted(std::span<const std::uint8_t> bytes) {
  std::string text = "\"";
  for (const std::uint8_t byte : bytes) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    text += is_plain ? fmt::format("{:c}", byte) : fmt::format("\\{:03o}", byte);
  }
  return text + '"';
}

class Writer {
 public:
  Writer(const ssa::Program& program, const Sources& sources)
      : program_(program),
        sources_(sources),
        generator_(program, sources, Generator::roots_for(program), &items_) {}

  std::string users_code() {
    for (const ssa::FunctionId id : program_.functions.ids()) {
      if (ssa::has_users_code(program_.functions[id])) write_code(generator_.add(id).name);
    }
    return text_.empty() ? text_ : text_.substr(1);
  }

  std::string whole() {
    is_whole_ = true;
    write_directive(".intel_syntax noprefix");
    for (const auto& [name, field] : kStateFields) {
      write_directive(fmt::format(".set {}, {:#x}", name, field.value));
    }
    write_directive(R"(.section .note.GNU-stack, "", @progbits)");
    write_directive(R"(.section .simile_text, "ax", @progbits)");
    for (const ssa::FunctionId id : program_.functions.ids()) {
      if (program_.functions[id].is_live()) write_code(generator_.add(id).name);
    }
    for (unsigned i = 0; i < kStubCount; ++i) write_code(generator_.add(static_cast<Stub>(i)).name);
    text_ += '\n';
    write_directive(R"(.section .simile_data, "aw", @progbits)");
    write_data();
    return std::move(text_);
  }

 private:
  void write_directive(const std::string& line) {
    if (is_whole_) text_ += "  " + line + '\n';
  }

  void write_code(const std::string& symbol) {
    index_items();
    number_labels();
    last_location_ = {};
    text_ += '\n';
    write_directive(fmt::format(".type {}, @function", symbol));
    for (const Instruction& instruction : generator_.listing.instructions()) write(instruction);
    write_directive(fmt::format(".size {0}, . - {0}", symbol));
  }

  // Only those that are used, in order. A jump table's are used from the data.
  void number_labels() {
    const std::vector<Instruction>& instructions = generator_.listing.instructions();
    bool has_table = false;
    for (const Instruction& it : instructions) {
      has_table |= it.mnemonic == Mnemonic::Jump && it.to.index != kNoReg;
      if (it.mnemonic >= Mnemonic::Bind) continue;
      for (const Operand& operand : {it.to, it.from}) {
        if (operand.is(Operand::Kind::Label)) label_numbers_.try_emplace(operand.label(), 0);
      }
    }
    for (const Instruction& it : instructions) {
      if (it.mnemonic != Mnemonic::Bind || !is_local(it.to.label())) continue;
      if (has_table || label_numbers_.contains(it.to.label())) {
        label_numbers_[it.to.label()] = ++label_count_;
      }
    }
  }

  void write(const Instruction& instruction) {
    const Mnemonic mnemonic = instruction.mnemonic;
    if (mnemonic < Mnemonic::Bind) {
      text_ += "  " + to_text(instruction, spelling_) + '\n';
    } else if (mnemonic == Mnemonic::Bind) {
      const Label label = instruction.to.label();
      if (!is_local(label) || label_numbers_.contains(label)) text_ += name_of(label) + ":\n";
    } else if (mnemonic == Mnemonic::CallSite) {
      if (is_whole_) text_ += fmt::format(".Lreturn{}:\n", call_site_count_++);
    } else if (mnemonic == Mnemonic::Source) {
      write_source(static_cast<std::uint32_t>(instruction.to.value));
    } else {
      write_directive(mnemonic == Mnemonic::Align ? fmt::format(".balign {}", instruction.size)
                                                  : ".balign 32, , 20");
    }
  }

  // With one `#`, a file's name could be taken for a line's number.
  void write_source(std::uint32_t position) {
    if (!is_users(position)) return;
    const Location location = sources_.locate(position);
    if (location.file == last_location_.file && location.line == last_location_.line) return;
    last_location_ = location;
    text_ += "  ## " + source_line(location, sources_.quote_at(position)) + '\n';
  }

  bool is_local(Label label) const {
    return !lir::is_function(label) && label > generator_.stubs[Stub::Raise];
  }

  std::string name_of(Label label) const {
    if (lir::is_function(label)) return symbol_of(program_, lir::function_of(label));
    if (is_local(label)) return fmt::format(".L{}", label_numbers_.at(label));
    return std::string(
        x64::name_of(static_cast<Stub>(index_of(label) - index_of(generator_.stubs[Stub::Enter]))));
  }

  void index_items() {
    for (; indexed_ < items_.size(); ++indexed_) {
      const Item& item = items_[indexed_];
      if (!item.kind.empty() && item.size != 0) item_at_[item.address] = indexed_;
    }
  }

  // It has two dots or none, unlike a function's.
  std::string symbol_for(std::size_t index) const {
    const Item& item = items_[index];
    if (item.name.empty()) return fmt::format("{}_{}", item.kind, index);
    return fmt::format("{}.{}.{}", item.kind, as_identifier(item.name), index);
  }

  std::string address_text(std::int64_t number, bool allows_offset) const {
    for (const auto& [name, field] : kStateFields) {
      if (allows_offset && field.value == number) return std::string(name);
    }
    for (const int offset : {0, abi::kLengthOffset, abi::kPayloadOffset}) {
      const auto item = item_at_.find(number - offset);
      if (item == item_at_.end() || (offset != 0 && !allows_offset)) continue;
      return symbol_for(item->second) + (offset == 0 ? "" : fmt::format("+{}", offset));
    }
    return {};
  }

  void write_data() {
    generator_.data.write_header(generator_.entry_points(), generator_.assembler.call_sites());
    data_ = generator_.data.take();
    index_items();
    for (const lir::Reference& each : data_.references) code_at_[each.at] = each.label;
    Address end = data_.begin;
    for (std::size_t i = 0; i < items_.size(); ++i) {
      const Item& item = items_[i];
      if (item.address < end) {  // A global among the roots.
        write_directive(fmt::format(".set {}, {:#x}", symbol_for(i), item.address));
        continue;
      }
      if (item.address > end) write_directive(fmt::format(".zero {}", item.address - end));
      if (!item.kind.empty()) text_ += symbol_for(i) + ":\n";
      write_item(item);
      end = item.address + item.size;
    }
  }

  void write_item(const Item& item) {
    if (item.kind == lir::DataSection::kCallSites) return write_call_sites();
    const Address end = item.address + item.size;
    for (Address row = item.address; row < end; row += kBytesInRow) {
      const std::span bytes(data_.at(row), std::min<std::size_t>(kBytesInRow, end - row));
      write_directive(item.alignment == 1 ? ".ascii " + quoted(bytes)
                                          : numbers(row, bytes, std::min(item.alignment, 8U)));
    }
  }

  std::string numbers(Address address, std::span<const std::uint8_t> bytes, unsigned unit) const {
    std::string line = unit == 8 ? ".quad " : ".long ";
    for (Address offset = 0; offset < bytes.size(); offset += unit) {
      std::int64_t value = 0;
      std::memcpy(&value, &bytes[offset], unit);
      const auto code = code_at_.find(address + offset);
      line += offset == 0 ? "" : ", ";
      line += code == code_at_.end() ? number_or_symbol(value) : name_of(code->second);
    }
    return line;
  }

  std::string number_or_symbol(std::int64_t value) const {
    const std::string symbol = address_text(value, false);
    return symbol.empty() ? fmt::format("{:#x}", static_cast<std::uint64_t>(value)) : symbol;
  }

  void write_call_sites() {
    std::size_t count = 0;
    for (const abi::CallSite& site : generator_.assembler.call_sites()) {
      write_directive(fmt::format(".long .Lreturn{}, {}, {}", count++, number_or_symbol(site.frame),
                                  number_or_symbol(site.place)));
    }
  }

  const ssa::Program& program_;
  const Sources& sources_;
  Generator::Items items_;
  Generator generator_;
  Spelling spelling_{[this](Label label) { return name_of(label); },
                     [this](std::int64_t number, bool allows_offset) {
                       return address_text(number, allows_offset);
                     }};
  bool is_whole_ = false;
  std::string text_;

  std::unordered_map<Label, std::uint32_t> label_numbers_;
  std::uint32_t label_count_ = 0;
  std::uint32_t call_site_count_ = 0;
  Location last_location_{};

  std::unordered_map<std::int64_t, std::size_t> item_at_;
  std::size_t indexed_ = 0;
  lir::Piece data_{};
  std::unordered_map<Address, Label> code_at_;
};

}  // namespace

std::string assembly(const ssa::Program& program, const Sources& sources, Extent extent) {
  Writer writer(program, sources);
  return extent == Extent::Whole ? writer.whole() : writer.users_code();
}

}  // namespace simile::x64
