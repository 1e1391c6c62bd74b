#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>
#include <set>
#include <vector>

#include "runtime/basis/compare.h"
#include "runtime/control/collector_calls.h"
#include "runtime/control/interrupts.h"
#include "runtime/control/weak.h"
#include "runtime/debug/frame_walk.h"
#include "runtime_fixture.h"

namespace simile::runtime {
namespace {

using M = TestMachine;
using testing::ExitedWithCode;

Word pointer_array(Word length) { return simile_allocate(abi::sequence_header(1, 8, length)); }
Word& element(Word sequence, Word index) { return words_at(sequence)[1 + index]; }

Word list_of(Word length) {
  Word list = 0;
  for (Word i = 0; i < length; ++i) list = M::cons(i, list);
  return list;
}

TEST(Heap, AnImmediateThatLooksYoungStays) {
  const M machine;
  const Word immediate = address_of(state().allocation) + 1;
  Word& slot = M::push_frame(M::cons(7, immediate));
  heap.collect_minor();
  heap.collect_major();
  EXPECT_EQ(M::tail(slot), immediate);
  EXPECT_EQ(heap.statistics().last_bytes_live, 24U);
}

TEST(Heap, SavedRegistersAreRoots) {
  const M machine;
  M::push_frame(0);
  const Word cell = M::cons(7, 0);
  Word* at = state().ml_stack -= 1 + M::kRegisters;
  at[0] = M::kSavingFrame;
  std::fill_n(at + 1, M::kRegisters, cell);
  heap.collect_minor();
  EXPECT_NE(at[1 + M::kPointerRegister], cell);
  EXPECT_EQ(M::head(at[1 + M::kPointerRegister]), 7U);
  EXPECT_EQ(at[1], cell);
}

TEST(Heap, AMinorCollectionSkipsFramesThatItHasScanned) {
  const M machine;
  for (Word i = 0; i < 10'000; ++i) M::push_frame(M::cons(i, 0));
  heap.collect_minor();
  for (int i = 0; i < 5'000; ++i) M::pop_frame();
  int visited = 0;
  ml_stack().scan(Frames::Fresh, [&](Word* /*slot*/) { ++visited; });
  EXPECT_LT(visited, 200);
  EXPECT_EQ(M::head(M::top_slot()), 4'999U);
}

TEST(Heap, LargeObjectsStayPutAndTheirRoomIsReusedZeroed) {
  const M machine;
  M::store(M::global(0), M::cons(0, 0));  // It keeps a chunk from becoming free room too.
  const Word array = M::push_frame(pointer_array(100'000));
  M::store(element(array, 99'999), M::cons(7, 0));
  heap.collect_major();
  EXPECT_EQ(M::top_slot(), array);
  EXPECT_EQ(M::head(element(array, 99'999)), 7U);
  M::pop_frame();
  heap.collect_major();
  EXPECT_EQ(pointer_array(100'000), array);
  EXPECT_EQ(element(array, 99'999), 0U);
}

TEST(Heap, TheRememberedSetIsBoundedByItsDistinctSlots) {
  const M machine;
  const Word cell = M::cons(7, 0);
  for (int i = 0; i < 1'200'000; ++i) {
    M::store(M::global(0), 0);
    M::store(M::global(0), cell);
  }
  EXPECT_LT(remembered_set().slots().size(), 600'000U);
  heap.collect_minor();
  EXPECT_FALSE(is_young(M::global(0)));
  EXPECT_EQ(M::head(M::global(0)), 7U);
}

TEST(Heap, AStackCanBeResumedTwice) {
  for (const Word depth : {10, 20'000}) {
    const M machine;
    for (Word i = 0; i < depth; ++i) M::push_frame(M::cons(i, 0));
    M::store(M::global(0), simile_stack_capture());
    for (int round = 0; round < 2; ++round) {
      ml_stack().clear();
      heap.collect_minor();
      if (round == 1) heap.collect_major();
      EXPECT_EQ(simile_stack_resume(M::global(0), 9), 9U);
      for (Word i = depth; i-- > 0; M::pop_frame()) ASSERT_EQ(M::head(M::top_slot()), i);
    }
  }
}

TEST(Heap, AWalkMeetsEveryFramePastWatermarksAndSegments) {
  const M machine;
  for (Word i = 0; i < 3'000; ++i) M::push_frame(0);
  simile_stack_capture();
  for (Word i = 0; i < 2'000; ++i) M::push_frame(0);
  heap.collect_minor();
  ASSERT_TRUE(ml_stack().has_watermarks());
  ASSERT_NE(ml_stack().older(), 0U);
  int frames = 0;
  for (FrameWalk walk(state().ml_stack); walk.next() != nullptr;) ++frames;
  EXPECT_EQ(frames, 5'000);
}

TEST(Heap, AWeakPointerFollowsItsTargetUntilThatDies) {
  const M machine;
  M::store(M::global(0), M::cons(7, 0));
  M::store(M::global(1), simile_weak_new(M::global(0)));
  M::store(M::global(2), simile_weak_new(M::cons(8, 0)));
  heap.collect_minor();
  EXPECT_EQ(simile_weak_get(M::global(1)), M::global(0));
  EXPECT_FALSE(simile_weak_is_alive(M::global(2)));
  M::global(0) = 0;
  heap.collect_major();
  EXPECT_FALSE(simile_weak_is_alive(M::global(1)));
}

TEST(Heap, AFinalizerInterruptsTheProgramOnceItsKeyHasDied) {
  const M machine;
  heap.interrupt_handler = 3;
  M::store(M::global(0), M::cons(0, 0));
  simile_finalizer_add(M::global(0), M::cons(7, 0));
  heap.collect_minor();
  EXPECT_FALSE(simile_finalizer_is_ready());
  M::global(0) = 0;
  heap.collect_major();
  EXPECT_EQ(state().limit, nullptr);
  EXPECT_EQ(simile_collect(), 3U);
  EXPECT_EQ(M::head(simile_finalizer_take()), 7U);
  EXPECT_EQ(simile_collect(), 0U);
}

TEST(Heap, ReachableBytesCountsACycleOnce) {
  const M machine;
  const Word list = list_of(2);
  M::tail(M::tail(list)) = list;
  EXPECT_EQ(simile_reachable_bytes(list), 48);
  EXPECT_EQ(simile_reachable_bytes(list), 48);
}

TEST(Heap, ExhaustionNamesTheSetting) {
  const M machine(false, 8 * kMiB);
  EXPECT_EXIT(list_of(1'000'000), ExitedWithCode(1), "8 MiB of heap\n.*SIMILE_MAX_HEAP");
  EXPECT_EXIT(pointer_array(2'000'000), ExitedWithCode(1), "SIMILE_MAX_HEAP");
}

TEST(Heap, StressFindsAStoreWithoutTheBarrier) {
  const M machine(true);
  M::global(0) = M::cons(7, 0);
  heap.collect_minor();
  EXPECT_EXIT(heap.validate(), ExitedWithCode(1), "corrupt heap");
}

TEST(Heap, ARememberedSetThatWouldPassTheLimitGivesWayToAMajorCollection) {
  const M machine(false, 16 * kMiB);
  constexpr Word kLength = 1'200'000;
  const Word array = pointer_array(kLength);
  M::store(M::global(0), array);
  const Word cell = M::cons(7, 0);
  for (Word i = 0; i < kLength; ++i) M::store(element(array, i), cell);
  EXPECT_LT(remembered_set().slots().size(), kLength / 2);
  ASSERT_TRUE(heap.is_nursery_full());
  heap.collect();
  heap.validate();
  EXPECT_EQ(M::head(element(array, 0)), 7U);
}

TEST(Heap, AVariableThatTwoRootsNameIsMovedOnce) {
  const M machine;
  M::store(M::global(0), list_of(1000));
  Word cell = M::cons(7, 0);
  const Root first(cell);
  const Root second(cell);
  heap.collect_major();
  M::global(0) = 0;
  M::store(M::global(1), list_of(1000));
  heap.collect_major();
  EXPECT_EQ(M::head(cell), 7U);
}

TEST(Heap, DenseOldObjectsStayAndFollowWhatMoves) {
  const M machine;
  M::store(M::global(0), list_of(300'000));
  heap.collect_major();
  const Word list = M::global(0);
  const Word moved = heap.statistics().bytes_moved_by_majors;
  M::store(M::tail(list), M::cons(7, M::tail(list)));
  heap.collect_major();
  EXPECT_EQ(M::global(0), list);
  EXPECT_EQ(heap.statistics().bytes_moved_by_majors - moved, 24U);
  EXPECT_EQ(M::head(M::tail(list)), 7U);
  heap.validate();
}

TEST(Heap, CompactionClosesHolesAcrossChunks) {
  const M machine;
  M::store(M::global(0), list_of(600'000));
  heap.collect_major();
  for (Word cell = M::global(0); cell != 0; cell = M::tail(cell)) {
    M::tail(cell) = M::tail(M::tail(cell));
  }
  heap.collect_major();
  EXPECT_LT(heap.bytes_held(), 300'000 * 24 / 15 * 16);
  Word expected = 600'001;
  for (Word cell = M::global(0); cell != 0; cell = M::tail(cell)) {
    ASSERT_EQ(M::head(cell), expected -= 2);
  }
  EXPECT_EQ(expected, 1U);
}

TEST(BlockPool, BlocksNeverOverlapAndAreZeroIfItSaysSo) {
  std::mt19937_64 random(1);
  BlockPool pool;
  std::vector<Region> blocks;
  const auto ends = [](Region block) {
    return std::array{words_at(block.begin), words_at(block.end()) - 1};
  };
  const auto give_one = [&] {
    std::swap(blocks[random() % blocks.size()], blocks.back());
    for (const Word* end : ends(blocks.back())) ASSERT_EQ(*end, blocks.back().begin);
    pool.give(blocks.back());
    blocks.pop_back();
  };
  for (int step = 0; step < 400; ++step) {
    if (random() % 10 == 0) pool.trim(random() % 3 * kHugePage, random() % 2 * kMiB);
    while (blocks.size() > random() % 24) give_one();
    const bool is_chunk = random() % 3 == 0;
    const BlockPool::Block block = is_chunk ? BlockPool::Block{*pool.take_huge_page()}
                                            : *pool.take(64 + random() % 50'000 * 64);
    ASSERT_TRUE(!is_chunk || block.region.begin % kHugePage == 0);
    for (const Region other : blocks) {
      ASSERT_TRUE(other.end() <= block.region.begin || block.region.end() <= other.begin);
    }
    for (Word* end : ends(block.region)) {
      ASSERT_TRUE(!block.is_zero || *end == 0);
      *end = block.region.begin;
    }
    blocks.push_back(block.region);
  }
  while (!blocks.empty()) give_one();
  pool.trim(0, 0);
}

TEST(BlockPool, HugeBlocksOfOneSizeBeginInDifferentSetsOfTheCache) {
  BlockPool pool;
  std::set<Word> offsets;
  std::array<Region, 4> blocks;
  for (Region& block : blocks) {
    block = pool.take(16 * kMiB)->region;
    offsets.insert(block.begin % (4 * kKiB));
  }
  EXPECT_GT(offsets.size(), 1U);
  for (const Region block : blocks) pool.give(block);
  pool.trim(0, 0);
}

TEST(Budget, LiveDataMayFillMostOfTheLimitButNotSoMuchThatItThrashes) {
  Budget budget(kGiB);
  Word held = 0;
  while (budget.plan({.held = held, .cost = held})) {
    ASSERT_GE(budget.target(), held + held / 16);
    ASSERT_LE(budget.target() + budget.nursery_cap(), kGiB);
    held += kMiB;
  }
  EXPECT_GT(held, kGiB / 5 * 4);
}

// The size that the policy settles on when one byte in `ratio` survives the nursery.
Word settled_size(NurseryPolicy& policy, Word ratio, Word cap = NurseryPolicy::kMaxSize) {
  for (int i = 0; i < 5'000; ++i) policy.note_collection(policy.size(), policy.size() / ratio, cap);
  return policy.size();
}

TEST(NurseryPolicy, GrowsOnlyWhileSurvivorsDieLater) {
  NurseryPolicy policy;
  EXPECT_EQ(settled_size(policy, 200), NurseryPolicy::kMinSize);
  policy.note_deaths(kGiB, 0);
  EXPECT_EQ(settled_size(policy, 1), 4 * kMiB);
  policy.note_deaths(kGiB, kGiB);
  EXPECT_EQ(settled_size(policy, 2, 8 * kMiB), 8 * kMiB);
  EXPECT_EQ(settled_size(policy, 2), NurseryPolicy::kMaxSize);
  EXPECT_EQ(settled_size(policy, 1000), NurseryPolicy::kMinSize);
}

TEST(Compare, TextIsOrderedByUnsignedElementsThenLength) {
  const M machine;
  const auto text = [](Word width, Word length, Word bits) {
    const Word object = simile_allocate(abi::sequence_header(0, width, length));
    element(object, 0) = bits;
    return object;
  };
  EXPECT_EQ(simile_compare_text(text(1, 1, 0xFF), text(1, 2, 0x0101)), 1);
  EXPECT_EQ(simile_compare_text(text(2, 1, 0x00FF), text(2, 1, 0x0100)), -1);
  EXPECT_EQ(simile_compare_text(text(4, 1, 5), text(4, 2, 5)), -1);
  EXPECT_EQ(simile_compare_text(text(4, 2, 5), text(4, 2, 5)), 0);
}

}  // namespace
}  // namespace simile::runtime
