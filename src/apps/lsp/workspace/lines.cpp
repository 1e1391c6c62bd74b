#include "apps/lsp/workspace/lines.h"

#include <algorithm>

#include "support/utf8.h"

namespace simile::lsp {
namespace {

// A malformed byte is a character by itself.
std::uint32_t character_size(std::string_view text) {
  return std::max(static_cast<std::uint32_t>(utf8::character_size(text)), 1U);
}

std::uint32_t code_units(std::uint32_t bytes) { return bytes == 4 ? 2 : 1; }

}  // namespace

Lines::Lines(std::string_view text) : text_(text) {
  for (std::uint32_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte == '\n' || (byte == '\r' && text.substr(at + 1, 1) != "\n")) starts_.push_back(at + 1);
    if (byte < 0x80) continue;
    const std::uint32_t size = character_size(text.substr(at));
    wide_.push_back({at + size, units_before(at) + code_units(size)});
    at += size - 1;
  }
}

std::uint32_t Lines::units_before(std::size_t offset) const {
  const Wide last = std::ranges::upper_bound(wide_, offset, {}, &Wide::end)[-1];
  return last.units + static_cast<std::uint32_t>(offset - last.end);
}

Position Lines::position(std::size_t offset) const {
  offset = std::min(offset, text_.size());
  const auto start = std::ranges::upper_bound(starts_, offset) - 1;
  return {static_cast<std::uint32_t>(start - starts_.begin()),
          units_before(offset) - units_before(*start)};
}

std::size_t Lines::offset(Position position) const {
  if (position.line >= starts_.size()) return text_.size();
  std::size_t at = starts_[position.line];
  for (std::uint32_t units = 0; units < position.character && at < text_.size();) {
    if (text_[at] == '\n' || text_[at] == '\r') break;
    const std::uint32_t size = character_size(text_.substr(at));
    at += size;
    units += code_units(size);
  }
  return at;
}

}  // namespace simile::lsp
