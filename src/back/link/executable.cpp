#include "back/link/executable.h"

#include <elf.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <stdexcept>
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

// The ready-made runtime is always laid out well, but the user's options can spoil one that `cc`
// links.
void require_layout(bool holds) {
  if (holds) return;
  throw std::runtime_error(
      "these options for the linker do not leave the program at its fixed addresses; `-pie`, "
      "`-shared` and options that rearrange segments are not supported");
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
  // Puts the bytes in the placeholder at `address`, and returns the number of its section.
  Elf64_Section fill(abi::Word address, std::span<const std::uint8_t> bytes, Elf64_Word flags) {
    const auto section = std::ranges::find(sections_, address, &Elf64_Shdr::sh_addr);
    const auto segment = std::ranges::find_if(segments_, [&](const Elf64_Phdr& each) {
      return each.p_type == PT_LOAD && each.p_vaddr == address;
    });
    require_layout(header_.e_type == ET_EXEC && section != sections_.end() &&
                   segment != segments_.end() && segment->p_memsz == section->sh_size);
    replace(*section, bytes, kPageSize);
    segment->p_offset = section->sh_offset;
    segment->p_filesz = segment->p_memsz = section->sh_size;
    segment->p_flags = flags;
    segment->p_align = kPageSize;
    return static_cast<Elf64_Section>(section - sections_.begin());
  }

  // The new symbols are global, because ELF wants all local ones before them.
  void add_symbols(std::span<const CodeSymbol> symbols, Elf64_Section text) {
    const auto found = std::ranges::find(sections_, Elf64_Word{SHT_SYMTAB}, &Elf64_Shdr::sh_type);
    if (found == sections_.end()) return;  // The user had the linker strip the symbols.
    Elf64_Shdr& table = *found;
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
