// Writes positions as abi::Places, each once.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>

#include "back/link/data_section.h"
#include "support/sources.h"

namespace simile::link {

class PlaceTable {
 public:
  PlaceTable(const ssa::Places& places, const Sources& sources, DataSection& data)
      : places_(places), sources_(sources), data_(data) {}

  // With no position, it is 0. All of a function of the library has one Place.
  Offset place(std::uint32_t position) { return position == 0 ? 0 : place(position, 0); }

 private:
  struct Known {
    std::uint32_t position;
    Offset caller;
    Offset place;
  };
  enum class KnownId : std::uint32_t {};

  Offset place(std::uint32_t position, Offset caller);
  Offset add(std::uint32_t position, Offset caller);
  Offset text(std::string_view name);

  const ssa::Places& places_;
  const Sources& sources_;
  DataSection& data_;
  Store<KnownId, Known> known_;
  HashIndex<KnownId> index_;
  // By the addresses of the names, which last.
  std::unordered_map<const char*, Offset> texts_;
  std::unordered_map<const char*, Offset> library_functions_;
};

}  // namespace simile::link
