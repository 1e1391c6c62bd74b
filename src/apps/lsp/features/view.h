// What every feature is given: one source file, as its project's analysis has checked it.
#pragma once

#include <stdexcept>
#include <string>

#include "apps/lsp/workspace/analysis.h"

namespace simile::lsp {

// A request that cannot be met. The message is for the user.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct View {
  Analysis& analysis;
  const model::File& file;
  elab::Context& context = analysis.context();
  const syntax::Tree& tree = *file.tree;

  std::string text(Symbol symbol) const { return std::string(context.symbols.text(symbol)); }
  Span whole() const;
  // The tokens that start before the position.
  std::span<const syntax::Token> tokens_before(std::uint32_t position) const;
  // The text from the start of the line up to the position.
  std::string_view line_before(std::uint32_t position) const;
  // The spaces and tabs that reach the position's column.
  std::string margin(std::uint32_t position) const;
  // The start of a declaration, or of the comments directly above it, which stay with it.
  std::uint32_t start_with_comments(std::uint32_t start) const;
  // The name that a function's first clause defines, or null.
  const model::Name* function_name(const syntax::FunBind& function) const;
};

inline bool touches(Span a, Span b) { return a.begin <= b.end && b.begin <= a.end; }
inline bool covers(Span outer, Span inner) {
  return outer.begin <= inner.begin && inner.end <= outer.end;
}

// Puts `margin` after each line break.
std::string indented(std::string_view text, std::string_view margin);

}  // namespace simile::lsp
