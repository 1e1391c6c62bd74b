#include "runtime/control/settings.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "runtime/control/failure.h"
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

Settings read_settings() {
  // A major collection needs room for two copies of the heap, and reserves addresses for more.
  const Word memory = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  rlimit addresses{};
  getrlimit(RLIMIT_AS, &addresses);
  return {
      .max_stack = size_setting("SIMILE_MAX_STACK", std::min(kGiB, addresses.rlim_cur / 16)),
      .max_heap = size_setting("SIMILE_MAX_HEAP", std::min(memory / 3, addresses.rlim_cur / 16)),
      .stress = switch_setting("SIMILE_GC_STRESS"),
      .signal_stress = switch_setting("SIMILE_SIGNAL_STRESS"),
      .statistics = switch_setting("SIMILE_GC_STATS")};
}

}  // namespace simile::runtime
