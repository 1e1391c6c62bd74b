#include "back/link/executable.h"

#include <elf.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

#include "abi/machine.h"
#include "support/internal_error.h"

namespace simile::link {
namespace {

template <class T>
std::vector<T> read_table(std::string_view file, std::size_t offset, std::size_t count) {
  if (offset > file.size() || count * sizeof(T) > file.size() - offset) {
    internal_error("executable", "the runtime is cut short");
  }
  std::vector<T> table(count);
  std::memcpy(table.data(), file.data() + offset, count * sizeof(T));
  return table;
}

template <class Table, class Predicate>
auto& find_header(Table& table, Predicate wanted) {
  const auto found = std::ranges::find_if(table, wanted);
  if (found == table.end()) internal_error("executable", "the runtime lacks a section or segment");
  return *found;
}

// New contents go at the end of the file, and the headers are pointed at them.
class Patcher {
 public:
  explicit Patcher(std::string_view runtime)
      : runtime_(runtime),
        file_(runtime),
        header_(read_table<Elf64_Ehdr>(runtime, 0, 1)[0]),
        segments_(read_table<Elf64_Phdr>(runtime, header_.e_phoff, header_.e_phnum)),
        sections_(read_table<Elf64_Shdr>(runtime, header_.e_shoff, header_.e_shnum)) {}

  std::string run(const Image& image) {
    file_.reserve(2 * runtime_.size() + image.code.size() + image.data.size());
    const Elf64_Section text = fill(abi::kCodeBegin, image.code, PF_R | PF_X);
    fill(abi::kDataBegin, image.data, PF_R | PF_W);
    add_symbols(image.symbols, text);
    overwrite(header_.e_phoff, std::span(segments_));
    overwrite(header_.e_shoff, std::span(sections_));
    return std::move(file_);
  }

 private:
  // Returns the section's number.
  Elf64_Section fill(abi::Word address, std::span<const std::uint8_t> bytes, Elf64_Word flags) {
    Elf64_Shdr& section =
        find_header(sections_, [&](const Elf64_Shdr& s) { return s.sh_addr == address; });
    Elf64_Phdr& segment = find_header(segments_, [&](const Elf64_Phdr& s) {
      return s.p_type == PT_LOAD && s.p_vaddr == address;
    });
    replace(section, bytes, kPageSize);
    segment.p_offset = section.sh_offset;
    segment.p_filesz = segment.p_memsz = section.sh_size;
    segment.p_flags = flags;
    return static_cast<Elf64_Section>(&section - sections_.data());
  }

  // They are global, since those come last in the table.
  void add_symbols(std::span<const CodeSymbol> symbols, Elf64_Section text) {
    Elf64_Shdr& table =
        find_header(sections_, [](const Elf64_Shdr& s) { return s.sh_type == SHT_SYMTAB; });
    Elf64_Shdr& strings = sections_.at(table.sh_link);
    auto entries =
        read_table<Elf64_Sym>(runtime_, table.sh_offset, table.sh_size / sizeof(Elf64_Sym));
    std::string names(runtime_.substr(strings.sh_offset, strings.sh_size));
    for (const CodeSymbol& symbol : symbols) {
      entries.push_back({.st_name = static_cast<Elf64_Word>(names.size()),
                         .st_info = ELF64_ST_INFO(STB_GLOBAL, STT_FUNC),
                         .st_other = STV_DEFAULT,
                         .st_shndx = text,
                         .st_value = symbol.address,
                         .st_size = symbol.size});
      names.append(symbol.name).push_back('\0');
    }
    replace(table, std::span(entries), alignof(Elf64_Sym));
    replace(strings, std::span(names), 1);
  }

  template <class T>
  void replace(Elf64_Shdr& section, std::span<T> items, std::size_t alignment) {
    section.sh_offset = (file_.size() + alignment - 1) / alignment * alignment;
    section.sh_size = items.size_bytes();
    file_.resize(section.sh_offset + section.sh_size);
    overwrite(section.sh_offset, items);
  }

  template <class T>
  void overwrite(std::size_t offset, std::span<T> items) {
    std::memcpy(file_.data() + offset, items.data(), items.size_bytes());
  }

  std::string_view runtime_;
  std::string file_;
  Elf64_Ehdr header_;
  std::vector<Elf64_Phdr> segments_;
  std::vector<Elf64_Shdr> sections_;
};

}  // namespace

std::string make_executable(const Image& image, std::string_view runtime) {
  return Patcher(runtime).run(image);
}

}  // namespace simile::link
