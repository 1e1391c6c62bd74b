// The syntax of the description files of SML/NJ's Compilation Manager.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "front/project/outline.h"
#include "front/project/scanner.h"

namespace simile::project::cm {

// The option `bind:(anchor:NAME value:PATH)`, which gives an anchor a value inside one member.
struct Binding {
  Text anchor;
  Text value;
};

struct Member {
  Text path;
  Text tool;  // The class that follows `:`. If it is empty, the path's suffix gives the class.
  std::vector<Binding> bindings;
  std::vector<std::string> options;  // The other words in its parentheses.
};

// An expression in a list of exports. It denotes a set of modules.
struct Export {
  enum class Kind : std::uint8_t { Module, Sources, Groups, Library, Union, Difference, Common };

  Kind kind = Kind::Union;
  ModuleName module{};
  // The member in `source(...)`, `group(...)` or `library(...)`, where `-` means every member of
  // that kind. A Module uses only the span.
  Text path;
  std::vector<Export> operands;
};

struct Description {
  bool is_library = false;
  Export exports;
};

// Receives each member as soon as it is parsed, because a later `#if defined(structure S)` asks
// whether the members so far define S.
struct Client {
  std::function<void(const Member&)> add;
  std::function<bool(ModuleName)> is_defined;
  // The variables that the user has set or unset: a copy of `Options::conditions`.
  std::map<std::string, std::optional<std::int32_t>, std::less<>> variables;
};

// Reports the first syntax error, and then returns nothing.
std::optional<Description> parse(const SourceFile& file, const Client& client, Symbols& symbols,
                                 Diagnostics& diagnostics);

}  // namespace simile::project::cm
