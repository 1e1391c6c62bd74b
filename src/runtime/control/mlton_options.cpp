#include "runtime/control/mlton_options.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

#include "runtime/control/failure.h"
#include "runtime/os/memory.h"

namespace simile::runtime {
namespace {

// These take a value and tune only MLton's own collector, as do those that end in `-ratio`.
constexpr std::array<std::string_view, 4> kCollectorTuning = {"hash-cons", "may-page-heap",
                                                              "ram-slop", "use-mmap"};

// Reads a size as MLton writes it, such as `0.5g`. Zero stands for no limit.
std::optional<Word> parse_heap_limit(const char* text) {
  char* rest = nullptr;
  double bytes = std::strtod(text, &rest);
  if (rest == text || !(bytes >= 0)) return std::nullopt;
  if (*rest != '\0') {
    const std::size_t unit = std::string_view("KMGkmg").find(*rest);
    if (unit == std::string_view::npos || rest[1] != '\0') return std::nullopt;
    bytes *= static_cast<double>(kKiB << (10 * (unit % 3)));
  }
  return bytes == 0 ? 0 : static_cast<Word>(std::clamp<double>(bytes, kMiB, 4096 * kGiB));
}

}  // namespace

std::optional<BadMltonOption> read_mlton_options(std::span<const char* const> words,
                                                 MltonOptions& options) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view name = words[i];
    const bool is_limit = name == "max-heap" || name == "fixed-heap";
    if (is_limit || name.ends_with("-ratio") || std::ranges::count(kCollectorTuning, name) != 0) {
      if (++i == words.size()) return BadMltonOption{name.data(), "needs a value"};
      if (!is_limit) continue;
      const std::optional<Word> limit = parse_heap_limit(words[i]);
      if (!limit) return BadMltonOption{name.data(), "takes a size, such as 512m or 1.5g"};
      options.max_heap = *limit;
    } else if (name == "gc-messages") {
      options.messages = true;
    } else if (name == "gc-summary") {
      options.summary = true;
    } else if (name == "stop") {
      options.stop = true;
    } else if (name != "no-load-world") {
      return BadMltonOption{name.data(), "is not supported"};
    }
  }
  return std::nullopt;
}

std::size_t take_mlton_options(std::span<const char* const> arguments, MltonOptions& options) {
  auto next = arguments.begin();
  while (!options.stop && next != arguments.end() && *next == std::string_view("@MLton")) {
    const auto end = std::find(next, arguments.end(), std::string_view("--"));
    if (end == arguments.end()) fail("`@MLton` needs a closing `--`");
    if (const auto bad = read_mlton_options({next + 1, end}, options)) {
      fail("the `@MLton` option `%s` %s", bad->name, bad->problem);
    }
    next = end + 1;
  }
  return next - arguments.begin();
}

}  // namespace simile::runtime
