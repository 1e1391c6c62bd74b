// A heap with a hand-made image and stack, which tests drive as compiled code would.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "runtime/control/continuations.h"
#include "runtime/gc/heap.h"
#include "runtime/gc/mutator.h"

namespace simile::runtime {

inline Region usable_region(Word size) {
  const std::optional<Region> region = reserve_addresses(size);
  if (!region || !commit(*region)) fail_for_lack_of_memory();
  return *region;
}

class TestMachine {
 public:
  static inline const Region kCode = usable_region(128 * kKiB);
  static inline const Region kData = kCode.from(64 * kKiB);
  // Return addresses. A plain frame has a raw word, a pointer and a raw word.
  static inline const Word kPlainFrame = kCode.begin + 16;
  static inline const Word kSavingFrame = kCode.begin + 32;
  static inline const Word kWatermark = kCode.begin + 48;
  static constexpr Word kRegisters = 16;
  static constexpr Word kPointerRegister = 5;
  static constexpr Word kGlobals = 8;

  explicit TestMachine(bool stress = false, Word max_heap = kGiB) {
    Data& data = *new (words_at(kData.begin)) Data{};
    data.plain = {.words = 3, .pointer_registers = 1U << kPointerRegister, .pointer_count = 1};
    data.plain_slot = 1;
    data.saving = {.words = kRegisters, .extra = abi::kSavesRegisters};
    data.sites = {site(kPlainFrame, data.plain), site(kSavingFrame, data.saving)};
    data.image = {.return_barrier = kWatermark,
                  .base = kData.begin,
                  .code_begin = kCode.begin,
                  .code_end = kData.begin,
                  .call_sites = data.sites.data(),
                  .call_site_count = data.sites.size(),
                  .globals = data.globals.data(),
                  .global_count = kGlobals};
    heap.open({.max_stack = 64 * kMiB, .max_heap = max_heap, .stress = stress}, data.image);
  }
  TestMachine(const TestMachine&) = delete;
  TestMachine& operator=(const TestMachine&) = delete;
  ~TestMachine() { heap.close(); }

  static Word& global(Word index) { return heap.globals()[index]; }

  static void store(Word& slot, Word value) {
    const bool was_young = is_young(slot);
    slot = value;
    if (!was_young && !is_young(address_of(&slot))) remembered_set().note(&slot);
  }

  // Returns the new frame's pointer slot.
  static Word& push_frame(Word value) {
    Word* at = state().ml_stack -= 4;
    at[0] = kPlainFrame;
    at[1] = at[3] = address_of(state().allocation);  // Raw words that look like pointers.
    return at[2] = value;
  }

  static Word& top_slot() { return state().ml_stack[2]; }

  // Returns into the frame below.
  static void pop_frame() {
    Word* at = state().ml_stack += 4;
    if (at != ml_stack().base() && *at == kWatermark) simile_return_barrier();
  }

  // A list cell: the tail, then a raw number.
  static Word cons(Word number, Word tail) {
    const Root root(tail);
    Word* cell = heap.allocate(abi::record_header(1, 1, 0));
    cell[1] = tail;
    cell[2] = number;
    return address_of(cell);
  }
  static Word head(Word cell) { return words_at(cell)[2]; }
  static Word& tail(Word cell) { return words_at(cell)[1]; }

 private:
  struct Data {
    abi::ImageHeader image;
    abi::Frame plain;
    std::uint32_t plain_slot;
    abi::Frame saving;
    std::array<abi::CallSite, 2> sites;
    std::array<Word, kGlobals> globals;
  };

  static abi::CallSite site(Word return_address, const abi::Frame& frame) {
    return {static_cast<abi::Offset>(return_address - kData.begin),
            static_cast<abi::Offset>(address_of(&frame) - kData.begin)};
  }
};

}  // namespace simile::runtime
