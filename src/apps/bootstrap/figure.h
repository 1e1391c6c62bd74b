// Tombstone diagrams, laid out on a grid of cells. Rows count downwards.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "apps/bootstrap/plan.h"

namespace simile::bootstrap {

struct Cell {
  int column = 0;
  int row = 0;

  Cell operator+(Cell other) const { return {column + other.column, row + other.row}; }
  Cell operator-(Cell other) const { return {column - other.column, row - other.row}; }
  auto operator<=>(const Cell&) const = default;
};

// Each shape has a foot, the cell that names the language it is in. A program and an interpreter
// have one more cell above that, a compiler has a bar of three, and a machine has its point below.
enum class Shape : std::uint8_t { Program, Interpreter, Compiler, Machine };

enum class Origin : std::uint8_t { Source, Binary, Built };

struct Stone {
  Shape shape = Shape::Machine;
  Cell foot;
  std::string language;
  std::string name;
  std::string accepts;  // The language that an interpreter or a compiler reads.
  std::string target;   // The language that a compiler writes.
  std::string stage;    // Such as "stage 2", or empty.
  Origin origin = Origin::Source;
  StepId producer = kNone<StepId>;
  int step_number = 0;  // The number of the caption whose step runs it, or 0 if none does.

  std::vector<Cell> cells() const;
};

// One diagram, of steps whose stones fit together. Its top left cell is {0, 0}.
struct Figure {
  std::vector<Stone> stones;
  std::vector<std::string> captions;
  int columns = 0;
  int rows = 0;

  bool is_empty_column(int column) const;
};

// How much one figure may hold.
struct Room {
  int max_columns;
  // Whether the stones of different steps may be in neighbouring cells, as in a compiler's stages.
  // That needs a rendering that leaves a gap between stones that are not meant to fit together.
  bool allows_neighbours;
};

// A step joins the current figure if it uses what that figure built and there is room. Otherwise it
// starts a new one. Only steps that start a program are drawn, and they are numbered from 1.
std::vector<Figure> lay_out(const Recipe& recipe, const Plan& plan,
                            const std::vector<Route>& routes, Room room);

// One stone of each shape, whose labels say what such labels mean.
Figure legend();

// Both draw these routes of the plan.
std::string draw_text(const Recipe& recipe, const Plan& plan, const std::vector<Route>& routes);
std::string draw_svg(const Recipe& recipe, const Plan& plan, const std::vector<Route>& routes);

}  // namespace simile::bootstrap
