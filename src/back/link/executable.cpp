#include "back/link/executable.h"

#include <elf.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <stdexcept>
#include <vector>

#include "back/lir/shapes.h"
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
      "these options for the linker leave no room for the program; `-shared` and options that "
      "rearrange segments are not supported");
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
    file_.reserve(2 * runtime_.size() + image.code.bytes.size() + image.data.bytes.size());
    std::vector<Elf64_Phdr*> loads;
    for (Elf64_Phdr& segment : segments_) {
      if (segment.p_type == PT_LOAD) loads.push_back(&segment);
    }
    require_layout(loads.size() > kPlaceholders);
    const auto spare = std::span(loads).last(kPlaceholders);
    const Elf64_Phdr& before = *loads[loads.size() - kPlaceholders - 1];

    // A segment's address and its place in the file must agree, modulo any size of page.
    const std::uint64_t bias = loads[0]->p_vaddr - loads[0]->p_offset;
    const std::uint64_t used = std::max(before.p_vaddr + before.p_memsz, bias + file_.size());
    const std::uint64_t first = lir::round_up(used, kLargestPage) +
                                lir::round_up(file_.size(), kSmallestPage) % kLargestPage;
    base_ = first - image.globals.start;
    fill(*spare[0], image.globals, PF_R | PF_W);
    // To find lines and unwind rules, perf takes all code to lie at one distance from its address.
    if (image.debug) file_.resize(base_ + image.code.start - bias);
    const Elf64_Section text = fill(*spare[1], image.code, PF_R | PF_X);
    if (image.debug) {
      file_.resize(base_ - bias);
      const Elf64_Section data = fill(*spare[2], with_unwind_index(image, bias), PF_R | PF_W);
      sections_[data].sh_size = image.data.bytes.size();
      lend_name_of_text(text);
    } else {
      fill(*spare[2], image.data, PF_R | PF_W);
    }
    add_symbols(image.symbols, text);
    if (image.debug) add_debug_info(*image.debug);
    overwrite(header_.e_phoff, std::span(segments_));
    Elf64_Shdr table{};
    replace(table, std::span(sections_), alignof(Elf64_Shdr));
    header_.e_shoff = table.sh_offset;
    header_.e_shnum = static_cast<Elf64_Half>(sections_.size());
    overwrite(0, std::span(&header_, 1));
    return std::move(file_);
  }

 private:
  static constexpr std::size_t kPlaceholders = 3;

  // Moves a placeholder and fills it, and returns the number of its section.
  Elf64_Section fill(Elf64_Phdr& segment, const Section& contents, Elf64_Word flags) {
    const auto section = std::ranges::find_if(sections_, [&](const Elf64_Shdr& each) {
      return each.sh_addr == segment.p_vaddr && each.sh_size == segment.p_memsz;
    });
    require_layout(section != sections_.end());
    replace(*section, std::span(contents.bytes), kSmallestPage);
    section->sh_addr = segment.p_vaddr = segment.p_paddr = base_ + contents.start;
    segment.p_offset = section->sh_offset;
    segment.p_filesz = segment.p_memsz = section->sh_size;
    segment.p_flags = flags;
    return static_cast<Elf64_Section>(section - sections_.begin());
  }

  // Replaces .eh_frame_hdr by one at the end of the data, which lists the image's functions too.
  Section with_unwind_index(const Image& image, std::uint64_t bias) {
    struct Heading {
      std::array<std::uint8_t, 4> encodings;
      std::int32_t frames;  // From this field. The entries count from the heading.
      std::uint32_t count;
    };
    const auto segment =
        std::ranges::find(segments_, Elf64_Word{PT_GNU_EH_FRAME}, &Elf64_Phdr::p_type);
    if (segment == segments_.end()) return image.data;
    Heading heading = read_table<Heading>(runtime_, segment->p_offset, 1)[0];
    auto entries =
        read_table<UnwindEntry>(runtime_, segment->p_offset + sizeof heading, heading.count);
    const auto at = static_cast<abi::Offset>(image.data.bytes.size());
    const auto moved = static_cast<abi::Offset>(base_ + at - segment->p_vaddr);
    for (UnwindEntry& entry : entries) entry = {entry.code - moved, entry.rules - moved};
    for (const UnwindEntry entry : image.unwind_entries)
      entries.push_back({entry.code - at, entry.rules - at});
    heading.frames -= moved;
    heading.count = entries.size();

    Section data = image.data;
    data.bytes.resize(at + sizeof heading + entries.size() * sizeof(UnwindEntry));
    std::memcpy(&data.bytes[at], &heading, sizeof heading);
    std::memcpy(&data.bytes[at + sizeof heading], entries.data(),
                entries.size() * sizeof(UnwindEntry));
    Elf64_Shdr* const section = find_section(".eh_frame_hdr");
    require_layout(section != nullptr);
    section->sh_addr = segment->p_vaddr = segment->p_paddr = base_ + at;
    section->sh_offset = segment->p_offset = base_ + at - bias;
    section->sh_size = segment->p_filesz = segment->p_memsz = data.bytes.size() - at;
    return data;
  }

  // Valgrind finds lines only in the section `.text`. If the user's C has some, that keeps the
  // name.
  void lend_name_of_text(Elf64_Section borrower) {
    Elf64_Shdr* const text = find_section(".text");
    if (text != nullptr && find_section(".debug_line") == nullptr)
      std::swap(text->sh_name, sections_[borrower].sh_name);
  }

  Elf64_Shdr* find_section(std::string_view name) {
    const std::string_view names = contents_of(sections_[header_.e_shstrndx]);
    const auto found = std::ranges::find_if(sections_, [&](const Elf64_Shdr& each) {
      return each.sh_name < names.size() && &names[each.sh_name] == name;
    });
    return found == sections_.end() ? nullptr : &*found;
  }

  // The new symbols are global, because ELF wants all local ones before them.
  void add_symbols(std::span<const CodeSymbol> symbols, Elf64_Section text) {
    const auto found = std::ranges::find(sections_, Elf64_Word{SHT_SYMTAB}, &Elf64_Shdr::sh_type);
    if (found == sections_.end()) return;  // The user had the linker strip the symbols.
    Elf64_Shdr& table = *found;
    Elf64_Shdr& strings = sections_.at(table.sh_link);
    auto entries =
        read_table<Elf64_Sym>(runtime_, table.sh_offset, table.sh_size / sizeof(Elf64_Sym));
    // `perf` goes by offsets in the file, where it would find these variables on top of the code.
    for (Elf64_Sym& entry : entries) {
      if (ELF64_ST_TYPE(entry.st_info) == STT_OBJECT && entry.st_shndx < sections_.size() &&
          sections_[entry.st_shndx].sh_type == SHT_NOBITS)
        entry.st_info = ELF64_ST_INFO(ELF64_ST_BIND(entry.st_info), STT_NOTYPE);
    }
    std::string names(contents_of(strings));
    for (const CodeSymbol& symbol : symbols) {
      entries.push_back({.st_name = static_cast<Elf64_Word>(names.size()),
                         .st_info = ELF64_ST_INFO(STB_GLOBAL, STT_FUNC),
                         .st_other = STV_DEFAULT,
                         .st_shndx = text,
                         .st_value = base_ + symbol.address,
                         .st_size = symbol.size});
      names.append(symbol.name).push_back('\0');
    }
    replace(table, std::span(entries), alignof(Elf64_Sym));
    replace(strings, std::span(names), 1);
  }

  void add_debug_info(DebugInfo debug) {
    std::string names(contents_of(sections_[header_.e_shstrndx]));
    std::array<std::size_t, kDebugSectionNames.size()> numbers{};
    for (std::size_t i = 0; i < debug.size(); ++i)
      numbers[i] = find_or_add(kDebugSectionNames[i], names);
    for (DebugBytes& added : debug) {
      for (const std::size_t at : added.addresses) add_to(added.bytes, at, base_);
      for (const auto& [at, section] : added.references) {
        add_to(added.bytes, at,
               static_cast<std::uint32_t>(
                   sections_[numbers[static_cast<std::size_t>(section)]].sh_size));
      }
    }
    for (std::size_t i = 0; i < debug.size(); ++i) {
      const std::string all = std::string(contents_of(sections_[numbers[i]])) + debug[i].bytes;
      replace(sections_[numbers[i]], std::span(all), lir::kWordBytes);
    }
    replace(sections_[header_.e_shstrndx], std::span(names), 1);
  }

  // Returns the number of the section. `names` is the table of their names.
  std::size_t find_or_add(std::string_view name, std::string& names) {
    if (const Elf64_Shdr* const section = find_section(name)) {
      if ((section->sh_flags & SHF_COMPRESSED) == 0) return section - sections_.data();
      throw std::runtime_error("-g cannot add to debugging sections that are compressed");
    }
    sections_.push_back({.sh_name = static_cast<Elf64_Word>(names.size()),
                         .sh_type = SHT_PROGBITS,
                         .sh_addralign = 1});
    names.append(name).push_back('\0');
    return sections_.size() - 1;
  }

  template <class Number>
  static void add_to(std::string& bytes, std::size_t at, Number amount) {
    Number number = 0;
    std::memcpy(&number, &bytes[at], sizeof number);
    number += amount;
    std::memcpy(&bytes[at], &number, sizeof number);
  }

  std::string_view contents_of(const Elf64_Shdr& section) const {
    return runtime_.substr(section.sh_offset, section.sh_size);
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
  std::uint64_t base_ = 0;  // The address of the image's data.
  Elf64_Ehdr header_;
  std::vector<Elf64_Phdr> segments_;
  std::vector<Elf64_Shdr> sections_;
};

}  // namespace

std::string make_executable(const Image& image, std::string_view runtime) {
  return Patcher(runtime).run(image);
}

}  // namespace simile::link
