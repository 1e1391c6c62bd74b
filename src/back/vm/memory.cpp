#include "back/vm/memory.h"

#include <algorithm>

#include "runtime/control/failure.h"

namespace simile::vm {
namespace {

using runtime::kMiB;

constexpr Word kGrowthStep = kMiB / 4;
// Of every 16 bytes, code gets 8, data 7 and roots 1. So each area is made of whole steps.
constexpr Word kShares = 16;
constexpr Word kLeastMemory = kShares * kGrowthStep;
constexpr Word kMostMemory = 2 * runtime::kGiB - kLeastMemory;

// Several times what an instruction, an operand, a field or a global takes, with its tables.
constexpr Word kBytesForItem = 256;

Word memory_for(const bytecode::Module& module) {
  Word items = module.globals.size() + module.strings.size() + module.source_names.all().size();
  for (const bytecode::Place& place : module.places.all()) items += place.size();
  Word text = 0;
  for (const bytecode::Function& function : module.functions) {
    items += function.code.size() + function.pool.size();
  }
  for (const bytecode::Data& data : module.data) {
    items += 1 + data.fields.size();
    text += data.bytes.size();
  }
  for (const std::string& string : module.strings) text += string.size();
  for (const std::string& name : module.source_names.all()) text += name.size();
  return kLeastMemory + kBytesForItem * items + 3 * text;
}

}  // namespace

void Area::grow() {
  if (top_ > region_.end()) runtime::fail("the program has too %s", contents_);
  const Word end = runtime::round_up(top_, kGrowthStep);
  if (!runtime::commit({usable_end_, end - usable_end_})) runtime::fail_for_lack_of_memory();
  usable_end_ = end;
}

Memory reserve_memory(const bytecode::Module& module, Growth growth) {
  const Word wanted = growth == Growth::Open ? kMostMemory : memory_for(module);
  const Word size = runtime::round_up(
      runtime::affordable_reservation(std::min(wanted, kMostMemory)), kLeastMemory);
  const std::optional<runtime::Region> region = runtime::reserve_addresses(size);
  if (!region) runtime::fail_for_lack_of_memory();
  const Word share = size / kShares;
  return {.code = {{region->begin, 8 * share}, "much code"},
          .data = {{region->begin + 8 * share, 7 * share}, "much constant data"},
          .roots = {region->from(15 * share), "many globals"}};
}

}  // namespace simile::vm
