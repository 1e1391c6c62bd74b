// Text in columns, for a terminal.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "apps/step/formats.h"

namespace simile::step {

// Gives a cell's lines for a width. They may be longer, and may hold the marks of highlights.
using Cell = std::function<std::string(std::size_t width)>;
using Cells = std::vector<Cell>;

struct Line {
  std::string text;
  std::size_t width;
};

// Cuts lines at the width. Highlights are in colour, or else have a line of `^` under them.
std::vector<Line> fit(std::string_view text, std::size_t width, bool has_colour);

// The first row is the heading. With `rules_rows`, there is a rule between any two.
std::string grid(const std::vector<Cells>& rows, const Terminal& terminal, bool rules_rows);

}  // namespace simile::step
