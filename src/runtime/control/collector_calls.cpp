#include "runtime/control/collector_calls.h"

#include "runtime/gc/heap.h"
#include "runtime/gc/slots.h"

namespace simile::runtime {
namespace {

// An object that simile_reachable_bytes has counted has bit 0 of its header cleared. A static
// object may be read-only, so it has a flag here instead, by its word's number.
Buffer<bool> static_flags;

bool& static_flag(Word object) {
  const Word index = (object - image().data_begin) / sizeof(Word);
  while (static_flags.size() <= index) static_flags.push(false);
  return static_flags[index];
}

bool is_counted(Word object) {
  return is_static(object) ? static_flag(object) : *words_at(object) % 2 == 0;
}

void toggle_counted(Word object) {
  if (is_static(object)) {
    static_flag(object) = !static_flag(object);
  } else {
    *words_at(object) ^= 1U;
  }
}

}  // namespace

std::int64_t simile_reachable_bytes(Word box) {
  Buffer<Word*> reached;
  const auto visit = [&](const Word* slot) {
    if (!is_object(*slot) || is_counted(*slot)) return;
    reached.push(words_at(*slot));
    toggle_counted(*slot);
  };
  for_each_slot(words_at(box), *words_at(box), visit);
  Word bytes = 0;
  for (std::size_t i = 0; i < reached.size(); ++i) {
    bytes += object_bytes(*reached[i]);
    for_each_slot(reached[i], *reached[i], visit);
  }
  for (const Word* object : reached) toggle_counted(address_of(object));
  return static_cast<std::int64_t>(bytes);
}

SIMILE_EXPORT void simile_gc_collect() { heap.collect_major(); }
SIMILE_EXPORT void simile_gc_pack() { heap.pack(); }
SIMILE_EXPORT void simile_gc_set_messages(std::int32_t on) { heap.settings().messages = on != 0; }
SIMILE_EXPORT void simile_gc_set_summary(std::int32_t on) { heap.settings().statistics = on != 0; }

SIMILE_EXPORT Word simile_gc_statistic(std::int32_t index) {
  const Statistics& s = heap.statistics();
  const Word figures[] = {heap.bytes_allocated(), s.last_bytes_live, s.max_bytes_live,
                          s.major_collections, s.minor_collections};
  return figures[index];
}

}  // namespace simile::runtime
