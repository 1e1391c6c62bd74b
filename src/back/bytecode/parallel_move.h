// Orders moves that are meant to happen at once.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace simile::bytecode {

struct Transfer {
  std::int64_t to;
  std::int64_t from;
};

// The destinations are distinct. Calls `move(to, from)` for each. To break a cycle it calls
// `save(place)`, which copies that place to a spare one and returns the spare.
template <class Move, class Save>
void sequence_moves(std::span<const Transfer> transfers, Move move, Save save) {
  struct Place {
    std::int64_t source = 0;
    std::uint32_t readers = 0;
    bool is_pending = false;
  };
  std::unordered_map<std::int64_t, Place> places;
  for (const Transfer transfer : transfers) {
    if (transfer.to == transfer.from) continue;
    places[transfer.to].source = transfer.from;
    places[transfer.to].is_pending = true;
    ++places[transfer.from].readers;
  }
  for (const Transfer transfer : transfers) {
    for (std::int64_t to = transfer.to; places[to].is_pending && places[to].readers == 0;) {
      places[to].is_pending = false;
      move(to, places[to].source);
      to = places[to].source;
      --places[to].readers;
    }
  }
  for (const Transfer transfer : transfers) {
    if (!places[transfer.to].is_pending) continue;
    const std::int64_t spare = save(transfer.to);
    for (std::int64_t to = transfer.to; places[to].is_pending; to = places[to].source) {
      places[to].is_pending = false;
      move(to, places[to].source == transfer.to ? spare : places[to].source);
    }
  }
}

}  // namespace simile::bytecode
