// Between SSA's widths and bytecode's types, whose numbers are stored in files and so never change.
#pragma once

#include <algorithm>
#include <array>

#include "back/bytecode/module.h"
#include "middle/ssa/types.h"

namespace simile::bytecode {

// By Type.
inline constexpr std::array kReps{ssa::Rep::Void, ssa::Rep::W8,  ssa::Rep::W16, ssa::Rep::W32,
                                  ssa::Rep::W64,  ssa::Rep::F32, ssa::Rep::F64, ssa::Rep::Ptr};

constexpr ssa::Rep rep_of(Type type) { return kReps[static_cast<std::size_t>(type)]; }
constexpr Type erased(ssa::Type type) {
  return static_cast<Type>(std::ranges::find(kReps, type.rep()) - kReps.begin());
}

inline std::vector<Type> erased(std::span<const ssa::Type> types) {
  std::vector<Type> all;
  for (const ssa::Type type : types) all.push_back(erased(type));
  return all;
}

}  // namespace simile::bytecode
