#include "back/link/symbol_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace simile::link {

bool is_linkable(std::string_view name) {
  const auto is_letter = [](unsigned char c) {
    return std::isalpha(c) != 0 || c == '_' || c >= 0x80;
  };
  const auto fits = [&](unsigned char c) {
    return is_letter(c) || std::isdigit(c) != 0 || c == '.' || c == '$';
  };
  return !name.empty() && is_letter(name[0]) && std::ranges::all_of(name, fits);
}

std::string symbol_table_assembly(const std::set<std::string>& names) {
  std::string entries;
  std::string texts;
  std::size_t count = 0;
  for (const std::string& name : names) {
    entries += fmt::format(".8byte .Lname{}, \"{}\"\n", count, name);
    texts += fmt::format(".Lname{}: .asciz \"{}\"\n", count++, name);
  }
  return fmt::format(
      ".data\n.balign 8\n.globl simile_linked_symbols\n"
      "simile_linked_symbols: .8byte .Lentries, {}\n"
      ".Lentries:\n{}{}"
      ".section .note.GNU-stack, \"\", %progbits\n",
      count, entries, texts);
}

}  // namespace simile::link
