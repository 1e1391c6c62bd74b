#include "apps/lsp/features/formatting.h"

#include <algorithm>

#include "apps/format/format.h"

namespace simile::lsp {

std::optional<Reformatted> reformat(const std::string& path, std::string_view text,
                                    std::size_t width) {
  if (!format::can_format(path)) return std::nullopt;
  Sources sources;
  Diagnostics ignored;  // The editor shows them already.
  const std::optional<std::string> formatted =
      format::format({path, text}, width, sources, ignored);
  if (!formatted || *formatted == text) return std::nullopt;

  const std::string_view same_start(text.begin(), std::ranges::mismatch(text, *formatted).in1);
  const std::size_t head = same_start.rfind('\n') + 1;
  const std::string_view before = text.substr(head);
  const std::string_view after = std::string_view(*formatted).substr(head);
  const std::string_view same_end(
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first.base(),
      before.end());
  const std::size_t line_end = same_end.find('\n');
  const std::size_t tail = line_end == std::string_view::npos ? 0 : same_end.size() - line_end - 1;
  const Lines lines(text);
  return Reformatted{{lines.position(head), lines.position(text.size() - tail)},
                     std::string(after.substr(0, after.size() - tail))};
}

}  // namespace simile::lsp
