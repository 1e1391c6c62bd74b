#include "apps/bootstrap/compare.h"

#include <fmt/format.h>

#include <algorithm>

#include "apps/bootstrap/digest.h"
#include "support/files.h"

namespace simile::bootstrap {
namespace {

namespace fs = std::filesystem;

// Counts bytes from 1, as `cmp` does. Empty if there is no difference.
std::string first_difference(const std::string& left, const std::string& right) {
  const auto [in_left, in_right] = std::ranges::mismatch(left, right);
  if (in_left == left.end() && in_right == right.end()) return "";
  const auto show = [](const std::string& bytes, std::string::const_iterator at) {
    return at == bytes.end() ? "the end" : fmt::format("{:#04x}", static_cast<unsigned char>(*at));
  };
  return fmt::format("at byte {}: {} against {}", in_left - left.begin() + 1, show(left, in_left),
                     show(right, in_right));
}

std::string difference_of_files(const fs::path& left, const fs::path& right) {
  if (fs::is_directory(left) || fs::is_directory(right)) {
    return digest_path(left) == digest_path(right) ? "" : "as folders";
  }
  return first_difference(read_file(left), read_file(right));
}

}  // namespace

Verdict compare(const Comparison& comparison, const std::vector<fs::path>& files) {
  const auto& sides = comparison.sides;
  if (comparison.text) {
    const std::string difference = first_difference(read_file(files[0]), *comparison.text);
    if (difference.empty()) return {true, sides[0].label + " is what the recipe expects"};
    return {false, fmt::format("{} and what the recipe expects differ {}\n  {}", sides[0].label,
                               difference, files[0].native())};
  }
  // A fixed point is reported from the stage where it begins.
  std::size_t first = files.size() - 1;
  std::string difference;
  for (; first > 0; --first) {
    difference = difference_of_files(files[first - 1], files[first]);
    if (!difference.empty()) break;
  }
  if (first + 1 < files.size()) {
    return {true, fmt::format("{} and {} are equal", sides[first].label, sides[first + 1].label)};
  }
  return {false,
          fmt::format("{} and {} differ {}\n  {}\n  {}", sides[first - 1].label, sides[first].label,
                      difference, files[first - 1].native(), files[first].native())};
}

}  // namespace simile::bootstrap
