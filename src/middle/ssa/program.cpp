#include "middle/ssa/program.h"

#include <algorithm>

#include "support/limit_error.h"

namespace simile::ssa {

LayoutId Program::intern(Layout layout, std::uint32_t position) {
  // Records have a lower limit, so only a closure can get this far.
  if (layout.fields.size() > Layout::kMaxFields) {
    throw LimitError({position, position},
                     "a function uses more than 65,534 local variables from outside it");
  }
  const auto matches = [&](LayoutId id) {
    const Layout& known = layouts_[id];
    return known.object == layout.object && known.tag == layout.tag &&
           known.is_sequence == layout.is_sequence && known.is_mutable == layout.is_mutable &&
           std::ranges::equal(known.fields, layout.fields);
  };
  const std::uint64_t hash = hash_combine(index_of(layout.object), layout.fields.size());
  return layout_index_.intern(hash, matches, [&] {
    layout.fields = arena_.copy(layout.fields);
    return layouts_.add(layout);
  });
}

LayoutId Program::as_mutable(LayoutId id) {
  Layout layout = layouts_[id];
  layout.is_mutable = true;
  return intern(layout);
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
  if (wanted.layout != kNone<LayoutId>) wanted.type = layouts_[wanted.layout].type();
  if (wanted.kind == ConstantKind::Code) wanted.type = kCode;
  std::uint64_t hash = hash_combine(std::uint64_t{wanted.type.bits()} << 32U, wanted.bits);
  hash = hash_combine(hash, index_of(wanted.layout) ^ (index_of(wanted.function) << 8U));
  hash = hash_ids(hash, wanted.fields);
  if (!wanted.bytes.empty()) hash ^= std::hash<std::string_view>()(wanted.bytes);
  const auto matches = [&](Value value) {
    const Constant& known = constant(value);
    return known.kind == wanted.kind && known.type == wanted.type && known.bits == wanted.bits &&
           known.layout == wanted.layout && known.function == wanted.function &&
           known.bytes == wanted.bytes && std::ranges::equal(known.fields, wanted.fields);
  };
  return constant_index_.intern(hash, matches, [&] {
    wanted.fields = arena_.copy(wanted.fields);
    wanted.bytes = keep(wanted.bytes);
    constants_.push_back(wanted);
    return constant_at(constants_.size() - 1);
  });
}

Value Program::number(Rep rep, std::uint64_t bits) {
  if (bits_of(rep) < 64) bits &= (std::uint64_t{1} << bits_of(rep)) - 1;
  return intern(Constant{
      .kind = ConstantKind::Bits, .type = rep == Rep::Ptr ? kImmediate : rep, .bits = bits});
}

}  // namespace simile::ssa
