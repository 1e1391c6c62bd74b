// Random programs change the heap and a model of it in step; the two must stay the same graph.
#include <gtest/gtest.h>

#include <random>
#include <set>
#include <unordered_map>
#include <vector>

#include "runtime/control/weak.h"
#include "runtime_fixture.h"

namespace simile::runtime {
namespace {

using M = TestMachine;

constexpr Word kNone = 0;  // As a node's number and as a slot's value.

class Mutator {
 public:
  explicit Mutator(unsigned seed) : random_(seed) {}

  void step() {
    const Word choice = below(100);
    if (choice < 35) return allocate();
    if (choice < 57) return write_field();
    if (choice < 60) return watch();
    if (choice < 72) return read_field();
    if (choice < 76) return copy_elements();
    if (choice < 86) return call(1 + below(60));
    if (choice < 92) return unwind(below(40), false);
    if (choice < 95) return unwind(below(120), true);
    if (choice < 99) return heap.collect_minor();
    heap.collect_major();
  }

  // Only a major collection is sure to find every death.
  void expect_same_graph(bool follows_major) {
    std::vector<std::pair<Word, Word>> pending;
    for (Word i = 0; i < M::kGlobals; ++i) pending.emplace_back(globals_[i], M::global(i));
    for (Word i = 0; i < frames_.size(); ++i) {
      pending.emplace_back(frames_[i], (ml_stack().base() - 4 * (i + 1))[2]);
    }
    std::unordered_map<Word, Word> addresses = {{kNone, kNone}};
    while (!pending.empty()) {
      const auto [number, address] = pending.back();
      pending.pop_back();
      const auto [known, is_new] = addresses.emplace(number, address);
      ASSERT_EQ(known->second, address);
      if (!is_new) continue;
      const Node& node = nodes_[number];
      ASSERT_EQ(*words_at(address), node.header);
      ASSERT_EQ(words_at(address)[object_words(node.header) - 1], number);
      for (const auto& [index, target] : node.fields) {
        pending.emplace_back(target, slot(address, index));
      }
    }
    expect_deaths_noticed(addresses, follows_major);
  }

 private:
  // Watch i has a weak pointer in heap.callbacks[i], and a finaliser whose action holds i.
  void watch() {
    const Word i = below(M::kGlobals);
    if (globals_[i] == kNone) return;
    heap.callbacks.push(simile_weak_new(M::global(i)));
    const Word action = M::cons(watched_.size(), 0);
    simile_finalizer_add(M::global(i), action);
    watched_.push_back(globals_[i]);
  }

  void expect_deaths_noticed(const std::unordered_map<Word, Word>& reachable, bool are_all_known) {
    while (simile_finalizer_is_ready() != 0) {
      ASSERT_TRUE(finalized_.insert(M::head(simile_finalizer_take())).second);
    }
    for (Word i = 0; i < watched_.size(); ++i) {
      const Word target = simile_weak_get(heap.callbacks[i]);
      ASSERT_EQ(target == 0, finalized_.contains(i));
      if (reachable.contains(watched_[i])) {
        ASSERT_EQ(target, reachable.at(watched_[i]));
      } else if (are_all_known) {
        ASSERT_EQ(target, 0U);
      }
    }
  }

  // An object's last word is raw, and holds its node's number.
  struct Node {
    Word header;
    Word slots;
    std::unordered_map<Word, Word> fields;
  };

  Word below(Word limit) { return random_() % limit; }

  static Word& slot(Word object, Word index) {
    const bool is_record = kind_of(*words_at(object)) == ObjectKind::Record;
    return words_at(object)[1 + (is_record ? index : 2 * index)];
  }

  Node random_shape() {
    const Word choice = below(100);
    // The longest sequences fill chunks quickly, and some of them are large objects.
    const Word slots = 1 + below(choice < 8 ? 20'000 : choice < 20 ? 200 : 4);
    if (choice < 8 || choice % 4 == 0) return {abi::sequence_header(1, 16, slots), slots};
    return {abi::record_header(slots, 1 + below(3), below(1000)), slots};
  }

  void set_global(Word number, Word address) {
    const Word i = below(M::kGlobals);
    globals_[i] = number;
    M::store(M::global(i), address);
  }

  void allocate() {
    nodes_.push_back(random_shape());
    const Word object = simile_allocate(nodes_.back().header);
    words_at(object)[object_words(nodes_.back().header) - 1] = nodes_.size() - 1;
    link(nodes_.size() - 1, object);
    set_global(nodes_.size() - 1, object);
  }

  void link(Word number, Word object) {
    const Word slots = nodes_[number].slots;
    const Word index = below(below(4) == 0 ? slots : std::min<Word>(slots, 8));
    const Word target = below(M::kGlobals);
    nodes_[number].fields[index] = globals_[target];
    M::store(slot(object, index), M::global(target));
  }

  void write_field() {
    const Word i = below(M::kGlobals);
    if (globals_[i] != kNone) link(globals_[i], M::global(i));
  }

  void read_field() {
    const Word i = below(M::kGlobals);
    if (globals_[i] != kNone) set_global(nodes_[globals_[i]].fields[0], slot(M::global(i), 0));
  }

  bool is_long_sequence(Word number) const {
    return kind_of(nodes_[number].header) == ObjectKind::Sequence && nodes_[number].slots > 2;
  }

  void copy_elements() {
    for (Word to = 0; to < M::kGlobals; ++to) {
      const Word from = below(M::kGlobals);
      if (!is_long_sequence(globals_[to]) || !is_long_sequence(globals_[from])) continue;
      const Word target = nodes_[globals_[from]].fields[1];
      nodes_[globals_[to]].fields[0] = target;
      simile_copy_elements(M::global(to), 0, M::global(from), 1, 1);
    }
  }

  void call(Word depth) {
    for (Word i = 0; i < depth; ++i) {
      const Word source = below(M::kGlobals);
      frames_.push_back(globals_[source]);
      M::push_frame(M::global(source));
    }
  }

  // A raise skips the watermarks on its way. The frame that becomes the newest is then changed.
  void unwind(Word depth, bool raises) {
    if (depth == 0 || depth >= frames_.size()) return;
    frames_.resize(frames_.size() - depth);
    if (raises) {
      *(state().ml_stack += 4 * depth) = M::kPlainFrame;
    } else {
      for (Word i = 0; i < depth; ++i) M::pop_frame();
    }
    set_global(frames_.back(), M::top_slot());
    frames_.back() = globals_[0];
    M::top_slot() = M::global(0);
  }

  std::mt19937_64 random_;
  std::vector<Node> nodes_ = {{abi::record_header(0, 0, 0), 0}};
  std::vector<Word> frames_;
  std::vector<Word> watched_;
  std::set<Word> finalized_;
  std::array<Word, M::kGlobals> globals_ = {};
};

TEST(HeapModel, CollectionsPreserveTheGraph) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    const M machine(/*stress=*/seed % 3 == 0);
    Mutator mutator(seed);
    for (int round = 0; round < 10; ++round) {
      for (int i = 0; i < 300; ++i) mutator.step();
      ASSERT_NO_FATAL_FAILURE(mutator.expect_same_graph(/*follows_major=*/false));
      heap.collect_major();
      heap.validate();
      ASSERT_NO_FATAL_FAILURE(mutator.expect_same_graph(/*follows_major=*/true));
    }
  }
}

}  // namespace
}  // namespace simile::runtime
