// The syntax of the description files of SML/NJ's Compilation Manager.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "front/project/outline.h"
#include "front/project/scanner.h"

namespace simile::project::cm {

struct Binding {  // bind:(anchor:NAME value:PATH)
  Text anchor;
  Text value;
};

struct Member {
  Text path;
  Text tool;  // The class after `:`; empty if the suffix decides.
  std::vector<Binding> bindings;
};

// A set of modules.
struct Export {
  enum class Kind : std::uint8_t { Module, Sources, Groups, Library, Union, Difference, Common };

  Kind kind = Kind::Union;
  ModuleName module{};
  Text path;  // Of one member, or `-` for all of that kind. For a Module, only its span is set.
  std::vector<Export> operands;
};

struct Description {
  bool is_library = false;
  Export exports;
};

// `#if defined(structure S)` asks about the members before it, so they are handed over one by one.
struct Client {
  std::function<void(const Member&)> add;
  std::function<bool(ModuleName)> is_defined;
};

// Reports the first syntax error, and then returns nothing.
std::optional<Description> parse(const SourceFile& file, const Client& client, Symbols& symbols,
                                 Diagnostics& diagnostics);

}  // namespace simile::project::cm
