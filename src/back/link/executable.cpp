#include "back/link/executable.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <stdexcept>
#include <vector>

#include "back/link/elf_file.h"
#include "back/lir/shapes.h"

namespace simile::link {
namespace {

// The ready-made runtime is always laid out well, but the user's options can spoil one that `cc`
// links.
void require_layout(bool holds) {
  if (holds) return;
  throw std::runtime_error(
      "these options for the linker leave no room for the program; `-shared` and options that "
      "rearrange segments are not supported");
}

// Turns the runtime's last three segments into the image's globals, code and data.
class Patcher {
 public:
  Patcher(const Image& image, std::string_view runtime)
      : image_(image),
        file_(runtime, runtime.size() + image.code.bytes.size() + image.data.bytes.size()) {}

  std::string run() {
    const auto [globals, code, data] = choose_addresses();
    fill(*globals, image_.globals, PF_R | PF_W);
    if (image_.debug) {
      fill_for_debuggers(*code, *data);
    } else {
      const Elf64_Section text = fill(*code, image_.code, PF_R | PF_X);
      fill(*data, image_.data, PF_R | PF_W);
      add_symbols(text);
    }
    return file_.finish();
  }

 private:
  static constexpr std::size_t kPlaceholders = 3;

  // Puts the image just past the runtime's own segments, and returns the placeholders.
  std::array<Elf64_Phdr*, kPlaceholders> choose_addresses() {
    std::vector<Elf64_Phdr*> loads;
    for (Elf64_Phdr& segment : file_.segments) {
      if (segment.p_type == PT_LOAD) loads.push_back(&segment);
    }
    require_layout(loads.size() > kPlaceholders);
    const Elf64_Phdr& before = *loads[loads.size() - kPlaceholders - 1];

    // A segment's address and its place in the file must agree, modulo any size of page.
    bias_ = loads[0]->p_vaddr - loads[0]->p_offset;
    const std::uint64_t used = std::max(before.p_vaddr + before.p_memsz, bias_ + file_.size());
    const std::uint64_t first = lir::round_up(used, kLargestPage) +
                                lir::round_up(file_.size(), kSmallestPage) % kLargestPage;
    base_ = first - image_.globals.start;
    return {loads.end()[-3], loads.end()[-2], loads.end()[-1]};
  }

  // To find lines and unwind rules, perf takes every segment to lie at one distance from its
  // address. So here the file has the same gaps as memory.
  void fill_for_debuggers(Elf64_Phdr& code, Elf64_Phdr& data) {
    file_.pad_to(base_ + image_.code.start - bias_);
    const Elf64_Section text = fill(code, image_.code, PF_R | PF_X);
    file_.pad_to(base_ - bias_);
    const Elf64_Section constants = fill(data, with_unwind_index(), PF_R | PF_W);
    file_.sections[constants].sh_size = image_.data.bytes.size();
    lend_name_of_text(text);
    add_symbols(text);
    add_debug_info(*image_.debug);
  }

  // Moves a placeholder and fills it, and returns the number of its section.
  Elf64_Section fill(Elf64_Phdr& segment, const Section& contents, Elf64_Word flags) {
    const auto section = std::ranges::find_if(file_.sections, [&](const Elf64_Shdr& each) {
      return each.sh_addr == segment.p_vaddr && each.sh_size == segment.p_memsz;
    });
    require_layout(section != file_.sections.end());
    file_.replace(*section, std::as_bytes(std::span(contents.bytes)), kSmallestPage);
    section->sh_addr = segment.p_vaddr = segment.p_paddr = base_ + contents.start;
    segment.p_offset = section->sh_offset;
    segment.p_filesz = segment.p_memsz = section->sh_size;
    segment.p_flags = flags;
    return static_cast<Elf64_Section>(section - file_.sections.begin());
  }

  // Replaces .eh_frame_hdr by one at the end of the data, which lists the image's functions too.
  Section with_unwind_index() {
    struct Heading {
      std::array<std::uint8_t, 4> encodings;
      std::int32_t frames;  // From this field. The entries count from the heading.
      std::uint32_t count;
    };
    const auto segment =
        std::ranges::find(file_.segments, Elf64_Word{PT_GNU_EH_FRAME}, &Elf64_Phdr::p_type);
    if (segment == file_.segments.end()) return image_.data;
    Heading heading = file_.read_table<Heading>(segment->p_offset, 1)[0];
    auto entries = file_.read_table<UnwindEntry>(segment->p_offset + sizeof heading, heading.count);
    const auto at = static_cast<abi::Offset>(image_.data.bytes.size());
    const auto moved = static_cast<abi::Offset>(base_ + at - segment->p_vaddr);
    for (UnwindEntry& entry : entries) entry = {entry.code - moved, entry.rules - moved};
    for (const UnwindEntry entry : image_.unwind_entries)
      entries.push_back({entry.code - at, entry.rules - at});
    heading.frames -= moved;
    heading.count = entries.size();

    Section data = image_.data;
    data.bytes.resize(at + sizeof heading + entries.size() * sizeof(UnwindEntry));
    std::memcpy(&data.bytes[at], &heading, sizeof heading);
    std::memcpy(&data.bytes[at + sizeof heading], entries.data(),
                entries.size() * sizeof(UnwindEntry));
    Elf64_Shdr* const section = file_.find_section(".eh_frame_hdr");
    require_layout(section != nullptr);
    section->sh_addr = segment->p_vaddr = segment->p_paddr = base_ + at;
    section->sh_offset = segment->p_offset = base_ + at - bias_;
    section->sh_size = segment->p_filesz = segment->p_memsz = data.bytes.size() - at;
    return data;
  }

  // Valgrind finds lines only in the section `.text`, so the image's code takes that name, unless
  // the user's C has lines of its own there.
  void lend_name_of_text(Elf64_Section borrower) {
    Elf64_Shdr* const text = file_.find_section(".text");
    if (text != nullptr && file_.find_section(".debug_line") == nullptr)
      std::swap(text->sh_name, file_.sections[borrower].sh_name);
  }

  // The new symbols are global, because ELF wants all local ones before them.
  void add_symbols(Elf64_Section text) {
    const auto found =
        std::ranges::find(file_.sections, Elf64_Word{SHT_SYMTAB}, &Elf64_Shdr::sh_type);
    if (found == file_.sections.end()) return;  // The user had the linker strip the symbols.
    Elf64_Shdr& table = *found;
    Elf64_Shdr& strings = file_.sections.at(table.sh_link);
    auto entries = file_.read_table<Elf64_Sym>(table.sh_offset, table.sh_size / sizeof(Elf64_Sym));
    // `perf` goes by offsets in the file, where it would find these variables on top of the code.
    for (Elf64_Sym& entry : entries) {
      if (ELF64_ST_TYPE(entry.st_info) == STT_OBJECT && entry.st_shndx < file_.sections.size() &&
          file_.sections[entry.st_shndx].sh_type == SHT_NOBITS)
        entry.st_info = ELF64_ST_INFO(ELF64_ST_BIND(entry.st_info), STT_NOTYPE);
    }
    std::string names(file_.contents_of(strings));
    for (const CodeSymbol& symbol : image_.symbols) {
      entries.push_back({.st_name = static_cast<Elf64_Word>(names.size()),
                         .st_info = ELF64_ST_INFO(STB_GLOBAL, STT_FUNC),
                         .st_other = STV_DEFAULT,
                         .st_shndx = text,
                         .st_value = base_ + symbol.address,
                         .st_size = symbol.size});
      names.append(symbol.name).push_back('\0');
    }
    file_.replace(table, std::as_bytes(std::span(entries)), alignof(Elf64_Sym));
    file_.replace(strings, std::as_bytes(std::span(names)), 1);
  }

  void add_debug_info(DebugInfo debug) {
    std::array<std::size_t, kDebugSectionNames.size()> numbers{};
    for (std::size_t i = 0; i < debug.size(); ++i) numbers[i] = find_or_add(kDebugSectionNames[i]);
    for (DebugBytes& added : debug) {
      for (const std::size_t at : added.addresses) add_to(added.bytes, at, base_);
      for (const auto& [at, section] : added.references) {
        add_to(added.bytes, at,
               static_cast<std::uint32_t>(
                   file_.sections[numbers[static_cast<std::size_t>(section)]].sh_size));
      }
    }
    for (std::size_t i = 0; i < debug.size(); ++i) {
      const std::string all =
          std::string(file_.contents_of(file_.sections[numbers[i]])) + debug[i].bytes;
      file_.replace(file_.sections[numbers[i]], std::as_bytes(std::span(all)), lir::kWordBytes);
    }
  }

  // Returns the number of the section.
  std::size_t find_or_add(std::string_view name) {
    if (const Elf64_Shdr* const section = file_.find_section(name)) {
      if ((section->sh_flags & SHF_COMPRESSED) == 0) return section - file_.sections.data();
      throw std::runtime_error("-g cannot add to debugging sections that are compressed");
    }
    return file_.add_section(name);
  }

  template <class Number>
  static void add_to(std::string& bytes, std::size_t at, Number amount) {
    Number number = 0;
    std::memcpy(&number, &bytes[at], sizeof number);
    number += amount;
    std::memcpy(&bytes[at], &number, sizeof number);
  }

  const Image& image_;
  ElfFile file_;
  std::uint64_t base_ = 0;  // The address of the image's data.
  std::uint64_t bias_ = 0;  // How far the runtime's addresses are from their offsets in the file.
};

}  // namespace

std::string make_executable(const Image& image, std::string_view runtime) {
  return Patcher(image, runtime).run();
}

}  // namespace simile::link
