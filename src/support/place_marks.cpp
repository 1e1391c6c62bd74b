#include "support/place_marks.h"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "support/sources.h"

namespace simile {
namespace {

constexpr char kMarkEdge = '\1';  // No token may hold it.

}  // namespace

std::string place_mark(PlaceMarks marks, std::uint32_t position) {
  if (marks == PlaceMarks::Without || !is_users(position)) return "";
  return fmt::format("{0}{1}{0}", kMarkEdge, position);
}

std::string spell_place_marks(std::string_view text, const Sources& sources) {
  std::string spelt;
  std::string place;
  for (const char *at = text.data(), *end = at + text.size(); at < end; ++at) {
    if (*at == '\n') spelt += std::exchange(place, "");
    if (*at != kMarkEdge) {
      spelt += *at;
      continue;
    }
    std::uint32_t position = 0;
    at = std::from_chars(at + 1, end, position).ptr;
    const Location location = sources.locate(position);
    if (!place.empty() || location.file == nullptr) continue;
    place = fmt::format(" at \"{}\":{}:{}", location.file->name, location.line, location.column);
  }
  return spelt;
}

}  // namespace simile
