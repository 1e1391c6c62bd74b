// What a top level asks of the elaborator between inputs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "front/elab/elaborator.h"

namespace simile::elab {

struct Context;
struct Entry;
enum class Fixity : std::uint32_t;
enum class Space : std::uint8_t;

// The names in `basis` that start with `prefix`, which may be long, as in `List.fo`. They are
// sorted, and a structure's ends in a dot.
std::vector<std::string> completions(Context& context, BasisId basis, std::string_view prefix);

// What a name, which may be long, stands for in each name space that has it.
std::vector<Entry> meanings(Context& context, BasisId basis, std::string_view name);
// Likewise in one space: an id of that space, or kUnbound.
std::uint32_t find_long(Context& context, BasisId basis, std::string_view name, Space space);

struct Infix {
  unsigned precedence;
  bool is_right;

  bool operator==(const Infix&) const = default;
};
std::optional<Infix> as_infix(Fixity fixity);  // Nothing for kNone, or for `nonfix`.
std::optional<Infix> infix_status(Context& context, BasisId basis, Symbol name);

// Whether `basis` gives a way to name the datatype's constructors.
bool exports_constructors(Context& context, BasisId basis, core::TyNameId datatype);

// The type of a constructor of a datatype that `:>` has made, as the signature gives it; or kNone
// if the structure does not export it.
core::TypeId specified_type(Context& context, core::TyNameId datatype, Symbol constructor);

}  // namespace simile::elab
