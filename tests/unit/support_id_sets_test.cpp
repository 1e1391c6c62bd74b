// Sets that share their parts, against std::set.
#include <gtest/gtest.h>

#include <random>
#include <set>
#include <vector>

#include "support/id_sets.h"

namespace simile {
namespace {

using Members = std::set<std::uint32_t>;

Members members_of(const IdSets& sets, IdSet set) {
  Members members;
  IdSets::Memo memo;
  sets.visit_new(set, memo, [&](std::uint32_t id) { EXPECT_TRUE(members.insert(id).second); });
  return members;
}

TEST(IdSets, AgreeWithAModel) {
  std::mt19937 random(1);
  IdSets sets;
  for (const std::uint32_t id_count : {1, 31, 32, 33, 64, 65, 1000, 100'000}) {
    sets.reset(id_count);
    std::vector<std::pair<IdSet, Members>> made{{IdSet::Empty, {}}};
    for (int step = 0; step < 300; ++step) {
      const auto [before, members_before] = made[made.size() - 1 - random() % made.size() / 8];
      const auto [other, others] = made[random() % made.size()];
      const std::uint32_t id =
          step % 2 == 0 || others.empty() ? random() % id_count : *others.begin();
      IdSet set = IdSet::Empty;
      Members members = members_before;
      if (step % 5 < 3) {
        set = sets.with(before, id);
        members.insert(id);
      } else if (step % 5 == 3) {
        set = sets.without(before, id);
        members.erase(id);
      } else {
        set = sets.unite(before, other);
        members.insert(others.begin(), others.end());
      }
      ASSERT_EQ(set == before, members == members_before);
      ASSERT_EQ(set == IdSet::Empty, members.empty());
      ASSERT_EQ(sets.contains(set, id), members.contains(id));
      made.emplace_back(set, members);
    }
    for (const auto& [set, members] : made) ASSERT_EQ(members_of(sets, set), members);
  }
}

}  // namespace
}  // namespace simile
