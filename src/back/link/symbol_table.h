// The table through which an executable finds the C that was linked into it.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace simile::link {

// Whether the table can name this symbol.
bool is_linkable(std::string_view name);

// Assembly that defines `simile_linked_symbols`, a runtime::SymbolTable of these linkable names.
// Since it refers to each, the linker takes it from an archive, keeps it, and fails without it.
std::string symbol_table_assembly(const std::set<std::string>& names);

}  // namespace simile::link
