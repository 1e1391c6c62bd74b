#include "back/link/place_table.h"

namespace simile::link {

Offset PlaceTable::place(std::uint32_t position, Offset caller) {
  const auto matches = [&](KnownId id) {
    return known_[id].position == position && known_[id].caller == caller;
  };
  const KnownId id = index_.intern(hash_combine(hash_combine(0, position), caller), matches, [&] {
    return known_.add({position, caller, 0});
  });
  if (known_[id].place == 0) {
    const Offset added = add(position, caller);
    known_[id].place = added;
  }
  return known_[id].place;
}

Offset PlaceTable::add(std::uint32_t position, Offset caller) {
  if (ssa::Places::is_inlined(position)) {
    return place(places_[position].inner, place(places_[position].call, caller));
  }
  const std::string_view function = places_.name_at(position);
  const auto write = [&](abi::Place added) {
    return data_.add_bytes(std::as_bytes(std::span(&added, 1)), alignof(abi::Place));
  };
  if (is_users(position)) {
    const Location location = sources_.locate(position);
    return write(
        {text(function), text(location.file->name), location.line, location.column, caller});
  }
  Offset& shared = library_functions_[function.data()];
  if (shared == 0) shared = write({text(function)});
  return shared;
}

Offset PlaceTable::text(std::string_view name) {
  Offset& offset = texts_[name.data()];
  if (offset == 0) offset = data_.add_text(name, name.size() + 1);
  return offset;
}

}  // namespace simile::link
