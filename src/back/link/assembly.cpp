// `as` may encode an instruction differently, so an address of code is always a label. The data
// lies exactly as in an image, so the Offsets in its tables are right as they are.
#include "back/link/assembly.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <unordered_map>

#include "back/emit/generator.h"
#include "back/link/whole_program.h"
#include "back/lir/print.h"
#include "middle/ssa/print.h"

namespace simile::link {
namespace {

using Mark = lir::Assembler::Mark;

constexpr std::size_t kLongestComment = 100;
constexpr Offset kBytesInRow = 48;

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

class CodeText {
 public:
  CodeText(const ssa::Program& program, const Sources& sources, const lir::Shapes& shapes,
           emit::Options options, Extent extent)
      : program_(program),
        sources_(sources),
        target_(*options.target),
        is_whole_(extent == Extent::Whole),
        generator_(program, shapes, options) {
    generator_.assembler.spell = [this](lir::Symbol symbol) { return name_of(symbol); };
  }

  const lir::Code& add(lir::Symbol symbol) {
    labels_.clear();
    last_location_ = {};
    const lir::Code& code = generator_.generate(symbol);
    const std::span<const Mark> marks = generator_.assembler.marks();
    for (const Mark& mark : marks) {  // A label is shown only if something names it.
      if (mark.kind == Mark::Kind::Jump || mark.kind == Mark::Kind::Entry) name_of(mark.symbol);
    }
    const std::string name = name_of(symbol);
    text += '\n';
    add_directive(fmt::format(".balign {}\n  .type {}, %function", code.alignment, name));
    text += name + ":\n";
    for (const Mark& mark : marks) add(mark);
    add_directive(fmt::format(".size {0}, . - {0}", name));
    return code;
  }

  std::string text;

 private:
  std::string name_of(lir::Symbol symbol) {
    if (!symbol.is(lir::Symbol::Kind::Label)) return lir::name_of(symbol, program_);
    const auto [number, is_new] = labels_.try_emplace(symbol.label(), label_count_ + 1);
    if (is_new) ++label_count_;
    return fmt::format(".L{}", number->second);
  }

  void add_line(const std::string& line) { text += "  " + line + '\n'; }
  void add_directive(const std::string& line) {
    if (is_whole_) add_line(line);
  }

  void add(const Mark& mark) {
    switch (mark.kind) {
      case Mark::Kind::Label:
        if (labels_.contains(mark.symbol.label())) text += name_of(mark.symbol) + ":\n";
        return;
      case Mark::Kind::Jump:
        add_source(mark.position);
        return add_line(target_.jump_text(mark.number, mark.size, name_of(mark.symbol)));
      case Mark::Kind::Loop: return mark.size == 0 ? void() : add_directive(".balign 64");
      case Mark::Kind::Align: return add_directive(fmt::format(".balign {}", mark.number));
      case Mark::Kind::Entry:
        return add_line(fmt::format(".quad {} - {}", name_of(mark.symbol),
                                    name_of(id_at<lir::Label>(mark.number))));
      case Mark::Kind::Reference: return;
      case Mark::Kind::CallSite:
        if (is_whole_) text += fmt::format(".Lreturn{}:\n", call_site_count_++);
        return;
      case Mark::Kind::Line:
        add_source(mark.position);
        return add_line(generator_.assembler.lines()[mark.number]);
    }
  }

  // The comment starts with `##`, since `as` takes one `#` and a number for a line marker.
  void add_source(std::uint32_t position) {
    if (!is_users(position)) return;
    position = program_.places.innermost(position);
    const Location location = sources_.locate(position);
    if (location.file == last_location_.file && location.line == last_location_.line) return;
    last_location_ = location;
    add_line("## " + source_line(location, sources_.quote_at(position)));
  }

  const ssa::Program& program_;
  const Sources& sources_;
  const lir::Target& target_;
  bool is_whole_;
  emit::Generator generator_;
  std::unordered_map<lir::Label, std::uint32_t> labels_;  // The function's, with their numbers.
  std::uint32_t label_count_ = 0;
  std::uint32_t call_site_count_ = 0;
  Location last_location_{};
};

class DataText {
 public:
  DataText(const ssa::Program& program, WholeProgram& whole, std::span<const Compiled> parts,
           std::span<const DataSection::Item> items)
      : program_(program), whole_(whole), items_(items) {
    for (const Compiled& part : parts) names_[part.start] = lir::name_of(part.symbol, program);
    for (const DataSection::Item& item : items) {
      if (item.symbol.exists()) names_[item.offset] = lir::name_of(item.symbol, program);
    }
    names_[whole.layout.code_end] = "simile_code_end";
    names_[whole.layout.roots] = "simile_roots";
    for (const Pointer pointer : whole.data.pointers) pointers_.push_back(pointer.at);
    std::ranges::sort(pointers_);
  }

  std::string write() {
    text_ = "simile_code_end:\n\n  .data\n  .balign 8\n  .globl simile_image\nsimile_image:\n";
    Offset end = 0;
    for (const DataSection::Item& item : items_) {
      if (item.offset > end) add_line(fmt::format(".zero {}", item.offset - end));
      end = item.offset + static_cast<Offset>(item.size);
      if (item.symbol.exists()) text_ += names_[item.offset] + ":\n";
      if (item.offset != whole_.call_sites) add_item(item, end);
    }
    add_call_sites();
    add_globals();
    return std::move(text_);
  }

 private:
  void add_line(const std::string& line) { text_ += "  " + line + '\n'; }

  void add_item(const DataSection::Item& item, Offset end) {
    for (Offset row = item.offset; row < end; row += kBytesInRow) {
      const Offset row_end = std::min(row + kBytesInRow, end);
      if (item.alignment == 1) {
        add_line(".ascii " + quoted({whole_.data.at(row), whole_.data.at(row_end)}));
        continue;
      }
      std::string line = item.alignment == lir::kWordBytes ? ".quad " : ".long ";
      for (Offset at = row; at < row_end; at += static_cast<Offset>(item.alignment)) {
        line += (at == row ? "" : ", ") + number_at(at, item.alignment);
      }
      add_line(line);
    }
  }

  std::string number_at(Offset at, std::size_t size) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, whole_.data.at(at), size);
    if (!std::ranges::binary_search(pointers_, at)) return fmt::format("{:#x}", bits);
    const auto name = names_.find(static_cast<Offset>(bits));
    return name != names_.end() ? name->second : fmt::format("simile_image + {}", bits);
  }

  void add_call_sites() {
    std::size_t count = 0;
    for (const abi::CallSite& site : whole_.linker.call_sites()) {
      add_line(
          fmt::format(".long .Lreturn{} - simile_image, {}, {}", count++, site.frame, site.place));
    }
  }

  void add_globals() {
    const Layout& layout = whole_.layout;
    text_ += fmt::format("\n  .bss\n  .balign 8\n  .zero {}\nsimile_roots:\n  .zero {}\n",
                         layout.roots - layout.numbers, layout.roots_end - layout.roots + 8);
    for (const ssa::GlobalId id : program_.globals.ids()) {
      add_line(fmt::format(".set {}, simile_roots{:+}", lir::name_of(id, program_),
                           whole_.linker.global(id) - layout.roots));
    }
  }

  const ssa::Program& program_;
  WholeProgram& whole_;
  std::span<const DataSection::Item> items_;
  std::unordered_map<Offset, std::string> names_;
  std::vector<Offset> pointers_;
  std::string text_;
};

bool is_shown(const ssa::Function& function, Extent extent) {
  return extent == Extent::Whole ? function.is_live() : ssa::has_users_code(function);
}

}  // namespace

std::string assembly(const ssa::Program& program, const Sources& sources, emit::Options options,
                     Extent extent) {
  const lir::Shapes shapes(program);
  CodeText code(program, sources, shapes, options, extent);
  if (extent == Extent::UsersCode) {
    for (const ssa::FunctionId id : program.functions.ids()) {
      if (is_shown(program.functions[id], extent)) code.add(id);
    }
    return code.text.erase(0, 1);
  }
  std::vector<Compiled> parts = parts_of(program);
  for (Compiled& part : parts) part.code = code.add(part.symbol);
  std::vector<DataSection::Item> items;
  WholeProgram whole(program, sources, shapes, *options.target, parts, &items);
  return fmt::format("  {}\n  .section .note.GNU-stack, \"\", %progbits\n  .text\n{}{}",
                     options.target->syntax, code.text,
                     DataText(program, whole, parts, items).write());
}

std::string lir_text(const ssa::Program& program, emit::Options options, Extent extent) {
  const lir::Shapes shapes(program);
  emit::Generator generator(program, shapes, options);
  std::string text;
  for (const ssa::FunctionId id : program.functions.ids()) {
    if (!is_shown(program.functions[id], extent)) continue;
    text += '\n' + lir::print(generator.lower(id), id, program, *options.target);
  }
  return text.erase(0, 1);
}

}  // namespace simile::link
