// Where a program's time and allocation went.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace simile::profile {

struct Cost {
  std::uint64_t nanoseconds = 0;
  std::uint64_t bytes = 0;

  Cost& operator+=(Cost other) {
    nanoseconds += other.nanoseconds;
    bytes += other.bytes;
    return *this;
  }
};

struct Call {
  std::size_t caller = 0;
  std::string function;  // It is empty for the library's own top level.
  std::string file;      // It is empty for the library.
  std::uint32_t line = 0;
  Cost own;
  Cost total;  // With its callees.
};

// A tree of calls. The first is the root, and each comes after its caller.
using Profile = std::vector<Call>;

inline constexpr std::string_view kCollector = "(collector)";

// Throws std::runtime_error, whose message gives `name` and the line.
Profile read(std::string_view text, std::string_view name);

// Joins the lines of each function, and a function that calls itself with that call.
Profile by_function(const Profile& profile);

}  // namespace simile::profile
