#include "middle/ssa/places.h"

#include <string>

namespace simile::ssa {
namespace {

// In deep nesting, a name loses its outer parts.
constexpr std::size_t kLongestQualifier = 120;

}  // namespace

std::uint32_t Places::add(Inlined inlined) {
  if (inlined_.size() == kLibraryPositions - kInlinedPositions) return inlined.inner;
  inlined_.push_back(inlined);
  return kInlinedPositions + static_cast<std::uint32_t>(inlined_.size() - 1);
}

// Each instance of a functor or of a polymorphic function adds its scope, and only the first
// counts.
void Places::add_scope(Span span, std::string_view name, bool is_function) {
  const Scope outer = scope_at(span.begin);
  if (span.begin >= span.end || (outer.span.begin == span.begin && outer.span.end <= span.end))
    return;
  std::string qualified(outer.name);
  while (qualified.size() > kLongestQualifier) {
    qualified.erase(0, std::min(qualified.find('.'), qualified.size() - 1) + 1);
  }
  const bool repeats_anonymous = name == "fn" && (qualified == name || qualified.ends_with(".fn"));
  if (!repeats_anonymous) qualified.append(qualified.empty() ? "" : ".").append(name);
  innermost_from_.try_emplace(span.end, scope_at(span.end));
  innermost_from_[span.begin] = {span, names_.copy_text(qualified), is_function};
}

Places::Scope Places::scope_at(std::uint32_t position) const {
  const auto after = innermost_from_.upper_bound(position);
  return after == innermost_from_.begin() ? Scope() : std::prev(after)->second;
}

}  // namespace simile::ssa
