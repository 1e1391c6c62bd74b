#include "front/core/prim.h"

#include <array>

namespace simile {
namespace {

struct PrimInfo {
  Prim prim;
  std::string_view name;
  unsigned arity;
};

#define SIMILE_ROW(id, name, arity) PrimInfo{Prim::id, name, arity},
constexpr std::array kPrims{SIMILE_PRIMS(SIMILE_ROW)};
#undef SIMILE_ROW

}  // namespace

std::string_view name_of(Prim prim) { return kPrims[static_cast<std::size_t>(prim)].name; }

unsigned arity_of(Prim prim) { return kPrims[static_cast<std::size_t>(prim)].arity; }

std::optional<Prim> find_prim(std::string_view name) {
  for (const PrimInfo& info : kPrims) {
    if (info.name == name) return info.prim;
  }
  return std::nullopt;
}

}  // namespace simile
