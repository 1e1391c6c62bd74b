// The outline of a file: what it declares outside expressions.
#pragma once

#include <vector>

#include "apps/lsp/features/describe.h"

namespace simile::lsp {

struct OutlineItem {
  const model::Name* name;
  Span whole;
  std::vector<OutlineItem> members;
};

std::vector<OutlineItem> outline_of(const View& view);

struct FoundSymbol {
  model::Name name;
  std::string container;  // Such as `A.B`.
};

std::vector<FoundSymbol> flat_outline_of(const View& view);

// Those of the project whose names have the letters of `query` in order, the closest first.
std::vector<FoundSymbol> find_symbols(Analysis& analysis, std::string_view query);

}  // namespace simile::lsp
