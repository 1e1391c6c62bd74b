// The ways to show a profile.
#pragma once

#include <string>

#include "apps/profile/profile.h"

namespace simile::profile {

// A sentence with the totals.
std::string summary(const Profile& profile);
// The summary, and then the costliest functions and lines.
std::string table(const Profile& profile);

// A page that needs no other file, with a flame graph of time and one of allocation.
std::string flame_graph(const Profile& profile, std::string_view title);

enum class Measure : std::uint8_t { Time, Allocation };
// A line for each chain of calls, as in `main;parse;lex 1200`, in microseconds or bytes.
std::string folded_stacks(const Profile& profile, Measure measure);

inline double percent(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace simile::profile
