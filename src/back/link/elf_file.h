// Changes an ELF file without moving anything in it: new contents go at its end, and the headers
// are pointed at them.
#pragma once

#include <elf.h>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace simile::link {

class ElfFile {
 public:
  // `original` must outlast it. About `growth` bytes will be added.
  ElfFile(std::string_view original, std::size_t growth);

  // These two see the file as it first was.
  template <class T>
  std::vector<T> read_table(std::size_t offset, std::size_t count) const {
    std::vector<T> table(count);
    read(offset, std::as_writable_bytes(std::span(table)));
    return table;
  }
  std::string_view contents_of(const Elf64_Shdr& section) const;

  Elf64_Shdr* find_section(std::string_view name);  // Null if there is none.

  // Adds an empty section that is not loaded, and returns its number. This may move `sections`.
  std::size_t add_section(std::string_view name);
  // Puts new contents for the section at the end of the file.
  void replace(Elf64_Shdr& section, std::span<const std::byte> contents, std::size_t alignment);

  std::size_t size() const { return bytes_.size(); }
  void pad_to(std::size_t size) { bytes_.resize(size); }

  // Writes the headers, and gives up the bytes of the file.
  std::string finish();

  std::vector<Elf64_Phdr> segments;  // None can be added, as their table stays where it is.
  std::vector<Elf64_Shdr> sections;

 private:
  void read(std::size_t offset, std::span<std::byte> into) const;
  void overwrite(std::size_t offset, std::span<const std::byte> contents);

  std::string_view original_;
  std::string bytes_;
  Elf64_Ehdr header_{};
  std::string section_names_;
};

}  // namespace simile::link
