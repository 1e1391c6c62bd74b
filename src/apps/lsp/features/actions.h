// The changes that are offered at a place. Each kind is in a file of its own.
#pragma once

#include <vector>

#include "apps/lsp/features/view.h"

namespace simile::lsp {

struct Action {
  Fix fix;
  // The diagnostics that it mends have this code and touch this span. A refactoring has none.
  std::optional<Code> mends;
  Span mended{};
};

void offer_missing_cases(const View& view, Span range, std::vector<Action>& actions);
void offer_missing_members(const View& view, Span range, std::vector<Action>& actions);
void offer_annotation(const View& view, Span range, std::vector<Action>& actions);
void offer_signature(const View& view, Span range, std::vector<Action>& actions);

}  // namespace simile::lsp
