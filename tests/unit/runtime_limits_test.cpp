#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

#include "runtime/control/settings.h"
#include "runtime/os/limits.h"
#include "runtime/os/memory.h"

namespace simile::runtime {
namespace {

TEST(Settings, SizesTakeBinaryUnitsAndRefuseNonsense) {
  EXPECT_EQ(parse_size("512M"), 512 * kMiB);
  EXPECT_EQ(parse_size("2GiB"), 2 * kGiB);
  EXPECT_EQ(parse_size("2048k"), 2 * kMiB);
  for (const char* text : {"", "M", "-1M", "12", "1.5G", "1Mx", "99999999999999999999G", "5T"}) {
    EXPECT_EQ(parse_size(text), std::nullopt) << text;
  }
}

TEST(Settings, DefaultsFollowTheLowestLimit) {
  SystemLimits limits{16 * kGiB, kUnlimited, kUnlimited, kUnlimited};
  EXPECT_EQ(default_max_stack(limits), kGiB);
  EXPECT_EQ(default_max_heap(limits, kGiB), 8 * kGiB);
  limits.cgroup = 512 * kMiB;
  EXPECT_EQ(default_max_stack(limits), 128 * kMiB);
  EXPECT_EQ(default_max_heap(limits, 128 * kMiB), 448 * kMiB);
  limits.addresses = 128 * kMiB;
  EXPECT_EQ(default_max_stack(limits), 16 * kMiB);
  EXPECT_EQ(default_max_heap(limits, 16 * kMiB), 84 * kMiB);
  limits.writable = 0;
  EXPECT_EQ(default_max_stack(limits), kMiB);
  EXPECT_EQ(default_max_heap(limits, kMiB), kMiB);
}

// A folder that stands in for /sys/fs/cgroup.
class Cgroups : public testing::Test {
 protected:
  ~Cgroups() override { std::filesystem::remove_all(mount_); }

  void write(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((mount_ / name).parent_path());
    std::ofstream(mount_ / name) << text;
  }

  Word limit_of(const std::string& membership) const {
    write("membership", membership);
    return cgroup_limit((mount_ / "membership").c_str(), mount_.native());
  }

 private:
  std::filesystem::path mount_ = testing::TempDir() + "simile cgroups " + std::to_string(getpid());
};

TEST_F(Cgroups, Version2HasTheLowestLimitOnTheWayUp) {
  write("a/memory.max", "3000\n");
  write("a/b:c d/memory.max", "2000\n");
  write("a/b:c d/e/memory.max", "max\n");
  write("a/other/memory.max", "1000\n");
  EXPECT_EQ(limit_of("0::/a/b:c d/e\n"), 2000U);
  EXPECT_EQ(limit_of("0::/a"), 3000U);
  EXPECT_EQ(limit_of("0::/\n"), kUnlimited);
}

TEST_F(Cgroups, Version1FollowsOnlyTheMemoryController) {
  write("memory/a/memory.limit_in_bytes", "3000\n");
  write("memory/a/b/memory.limit_in_bytes", "9223372036854771712\n");
  write("memory/other/memory.limit_in_bytes", "1000\n");
  EXPECT_EQ(limit_of("5:cpu:/other\n4:blkio,memory:/a/b\n1:name=memory:/other\n0::/\n"), 3000U);
}

TEST_F(Cgroups, AContainerMaySeeItsGroupAtTheMountPoint) {
  write("memory/memory.limit_in_bytes", "3000\n");
  write("memory.max", "2000\n");
  EXPECT_EQ(limit_of("4:memory:/docker/0123\n"), 3000U);
  EXPECT_EQ(limit_of("0::/\n"), 2000U);
}

TEST_F(Cgroups, WhatCannotBeReadIsNoLimit) {
  write("a/memory.max", "");
  for (const std::string& text : {std::string(), std::string("nonsense"),
                                  std::string("0::/a\n0::a"), "0::/" + std::string(5000, 'a')}) {
    EXPECT_EQ(limit_of(text), kUnlimited);
  }
  EXPECT_EQ(cgroup_limit("/no/such/file"), kUnlimited);
}

}  // namespace
}  // namespace simile::runtime
