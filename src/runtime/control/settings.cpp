#include "runtime/control/settings.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "runtime/control/failure.h"
#include "runtime/os/limits.h"
#include "runtime/os/memory.h"

namespace simile::runtime {
namespace {

std::optional<Word> parse_unit(std::string_view text) {
  if (text.empty()) return 1;
  const std::size_t index = std::string_view("KMGTkmgt").find(text.front());
  text.remove_prefix(1);
  if (index == std::string_view::npos) return std::nullopt;
  if (!text.empty() && text != "B" && text != "b" && text != "iB") return std::nullopt;
  return kKiB << (10 * (index % 4));
}

Word size_setting(const char* name, Word fallback) {
  const char* text = std::getenv(name);
  if (text == nullptr || *text == '\0') return fallback;
  const std::optional<Word> size = parse_size(text);
  if (!size) fail("%s is `%s`, but must be a size from 1M to 4096G, such as 512M", name, text);
  return *size;
}

bool switch_setting(const char* name) {
  const char* text = std::getenv(name);
  const std::string_view value = text == nullptr ? "" : text;
  if (!value.empty() && value != "0" && value != "1") {
    fail("%s is `%s`, but must be 0 or 1", name, text);
  }
  return value == "1";
}

}  // namespace

std::optional<Word> parse_size(std::string_view text) {
  Word number = 0;
  const auto [rest, error] = std::from_chars(text.begin(), text.end(), number);
  const std::optional<Word> unit = parse_unit({rest, text.end()});
  if (error != std::errc{} || !unit || number > 4096 * kGiB / *unit) return std::nullopt;
  if (number * *unit < kMiB) return std::nullopt;
  return number * *unit;
}

// The stack reserves all its addresses at the start, so it gets less of a limit on addresses than
// of a limit on memory.
Word default_max_stack(const SystemLimits& limits) {
  const Word share = std::min({kGiB, limits.cgroup / 4, limits.writable / 4, limits.addresses / 8});
  return std::max(round_down(share, kMiB), kMiB);
}

// Other programs need the machine too. Of a limit, an eighth is left for code and for C's memory.
Word default_max_heap(const SystemLimits& limits, Word max_stack) {
  const Word addresses = left_of(limits.addresses, max_stack + kStackGuardSize);
  const Word allowed = std::min({limits.cgroup, limits.writable, addresses});
  return std::max(round_down(std::min(limits.physical / 2, allowed / 8 * 7), kMiB), kMiB);
}

Settings read_settings() {
  const SystemLimits limits{physical_memory(), cgroup_limit(), addresses_left(), writable_left()};
  const Word max_stack = size_setting("SIMILE_MAX_STACK", default_max_stack(limits));
  return {.max_stack = max_stack,
          .max_heap = size_setting("SIMILE_MAX_HEAP", default_max_heap(limits, max_stack)),
          .stress = switch_setting("SIMILE_GC_STRESS"),
          .signal_stress = switch_setting("SIMILE_SIGNAL_STRESS"),
          .statistics = switch_setting("SIMILE_GC_STATS")};
}

}  // namespace simile::runtime
