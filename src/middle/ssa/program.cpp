#include "middle/ssa/program.h"

#include <algorithm>
#include <array>

namespace simile::ssa {

std::string_view name_of(Op op) {
#define SIMILE_NAME(id, name, effect) std::string_view(name),
  static constexpr std::array kNames{SIMILE_SSA_OPS(SIMILE_NAME)};
#undef SIMILE_NAME
  return kNames[static_cast<std::size_t>(op)];
}

std::string_view name_of(Rep rep) {
  static constexpr std::array kNames{"void", "w8", "w16", "w32", "w64", "f32", "f64", "ptr"};
  return kNames[static_cast<std::size_t>(rep)];
}

LayoutId Program::intern(Layout layout) {
  const auto matches = [&](LayoutId id) {
    const Layout& known = layouts_[id];
    return known.tag == layout.tag && known.is_sequence == layout.is_sequence &&
           known.is_variant == layout.is_variant && known.alias_class == layout.alias_class &&
           std::ranges::equal(known.fields, layout.fields);
  };
  const std::uint64_t hash = hash_ids(hash_combine(layout.tag, layout.alias_class), layout.fields);
  return layout_index_.intern(hash, matches, [&] {
    layout.fields = arena_.copy(layout.fields);
    return layouts_.add(layout);
  });
}

ImportId Program::intern(Import import) {
  const auto matches = [&](ImportId id) {
    const Import& known = imports_[id];
    return known.name == import.name && known.payload_arguments == import.payload_arguments &&
           known.is_pure == import.is_pure;
  };
  return import_index_.intern(std::hash<std::string_view>()(import.name), matches, [&] {
    import.name = keep(import.name);
    return imports_.add(import);
  });
}

Value Program::intern(Constant wanted) {
  std::uint64_t hash = hash_combine(static_cast<std::uint64_t>(wanted.rep), wanted.bits);
  hash = hash_combine(hash, index_of(wanted.layout) ^ (index_of(wanted.function) << 8U));
  hash = hash_ids(hash, wanted.fields);
  if (!wanted.bytes.empty()) hash ^= std::hash<std::string_view>()(wanted.bytes);
  const auto matches = [&](Value value) {
    const Constant& known = constant(value);
    return known.kind == wanted.kind && known.rep == wanted.rep && known.bits == wanted.bits &&
           known.layout == wanted.layout && known.function == wanted.function &&
           known.bytes == wanted.bytes && std::ranges::equal(known.fields, wanted.fields);
  };
  return constant_index_.intern(hash, matches, [&] {
    wanted.fields = arena_.copy(wanted.fields);
    wanted.bytes = keep(wanted.bytes);
    constants_.push_back(wanted);
    return id_at<Value>((constants_.size() - 1) | kConstantBit);
  });
}

Value Program::number(Rep rep, std::uint64_t bits) {
  if (bits_of(rep) < 64) bits &= (std::uint64_t{1} << bits_of(rep)) - 1;
  return intern(Constant{.kind = ConstantKind::Bits, .rep = rep, .bits = bits});
}

}  // namespace simile::ssa
