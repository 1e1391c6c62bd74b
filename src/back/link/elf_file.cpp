#include "back/link/elf_file.h"

#include <algorithm>
#include <utility>

#include "back/lir/shapes.h"
#include "support/internal_error.h"

namespace simile::link {

ElfFile::ElfFile(std::string_view original, std::size_t growth) : original_(original) {
  bytes_.reserve(original.size() + growth);
  bytes_ = original;
  header_ = read_table<Elf64_Ehdr>(0, 1)[0];
  segments = read_table<Elf64_Phdr>(header_.e_phoff, header_.e_phnum);
  sections = read_table<Elf64_Shdr>(header_.e_shoff, header_.e_shnum);
  if (!sections.empty()) section_names_ = contents_of(sections[header_.e_shstrndx]);
}

std::string_view ElfFile::contents_of(const Elf64_Shdr& section) const {
  return original_.substr(section.sh_offset, section.sh_size);
}

Elf64_Shdr* ElfFile::find_section(std::string_view name) {
  const auto found = std::ranges::find_if(sections, [&](const Elf64_Shdr& each) {
    return each.sh_name < section_names_.size() && &section_names_[each.sh_name] == name;
  });
  return found == sections.end() ? nullptr : &*found;
}

std::size_t ElfFile::add_section(std::string_view name) {
  sections.push_back({.sh_name = static_cast<Elf64_Word>(section_names_.size()),
                      .sh_type = SHT_PROGBITS,
                      .sh_addralign = 1});
  section_names_.append(name).push_back('\0');
  return sections.size() - 1;
}

void ElfFile::replace(Elf64_Shdr& section, std::span<const std::byte> contents,
                      std::size_t alignment) {
  section.sh_offset = lir::round_up(size(), alignment);
  section.sh_size = contents.size();
  pad_to(section.sh_offset + section.sh_size);
  overwrite(section.sh_offset, contents);
}

std::string ElfFile::finish() {
  if (sections.size() != header_.e_shnum) {
    replace(sections[header_.e_shstrndx], std::as_bytes(std::span(section_names_)), 1);
  }
  overwrite(header_.e_phoff, std::as_bytes(std::span(segments)));
  Elf64_Shdr table{};
  replace(table, std::as_bytes(std::span(sections)), alignof(Elf64_Shdr));
  header_.e_shoff = table.sh_offset;
  header_.e_shnum = static_cast<Elf64_Half>(sections.size());
  overwrite(0, std::as_bytes(std::span(&header_, 1)));
  return std::move(bytes_);
}

void ElfFile::read(std::size_t offset, std::span<std::byte> into) const {
  if (offset > original_.size() || into.size() > original_.size() - offset) {
    internal_error("executable", "the runtime is cut short");
  }
  original_.copy(reinterpret_cast<char*>(into.data()), into.size(), offset);
}

void ElfFile::overwrite(std::size_t offset, std::span<const std::byte> contents) {
  std::ranges::copy(contents, reinterpret_cast<std::byte*>(&bytes_[offset]));
}

}  // namespace simile::link
