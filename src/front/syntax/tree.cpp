#include "front/syntax/tree.h"

#include <algorithm>

namespace simile::syntax {

bool Tree::is_damaged(std::uint32_t position) const {
  const auto next = std::ranges::upper_bound(damage, position, {}, &Span::end);
  return next != damage.end() && next->begin <= position;
}

std::size_t Tree::column(std::uint32_t position) const {
  const std::string_view before = text({file->base, position});
  return before.size() - (before.rfind('\n') + 1);
}

bool Tree::starts_line(std::uint32_t position) const {
  const std::string_view before = text({file->base, position});
  const std::size_t last = before.find_last_not_of(" \t");
  return last == std::string_view::npos || before[last] == '\n';
}

}  // namespace simile::syntax
