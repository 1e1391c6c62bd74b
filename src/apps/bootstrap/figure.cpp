#include "apps/bootstrap/figure.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <set>

namespace simile::bootstrap {
namespace {

using Stones = std::vector<Stone>;

// These lead from a compiler's foot to the feet of the stones at its two arms.
constexpr Cell kToInput = {-2, -1};
constexpr Cell kToResult = {2, -1};

Stone stone_for(const Recipe& recipe, const Artifact& artifact, Cell foot) {
  const Program& program = recipe.programs[artifact.program];
  Stone stone = {.shape = Shape::Program,
                 .foot = foot,
                 .language = artifact.language,
                 .name = program.name.value,
                 .target = program.target,
                 .origin = program.is_binary ? Origin::Binary : Origin::Source,
                 .producer = artifact.producer};
  if (program.role != Role::Plain) {
    stone.shape = program.role == Role::Compiler ? Shape::Compiler : Shape::Interpreter;
    stone.accepts = program.accepts[0].value;
  }
  if (artifact.stage != 0) stone.stage = fmt::format("stage {}", artifact.stage);
  if (artifact.producer != kNone<StepId>) stone.origin = Origin::Built;
  return stone;
}

// The running program, with its foot at {0, 0}, and all that stands under and beside it.
Stones stones_for(const Recipe& recipe, const Action& action, int step_number) {
  Stones stones;
  for (const Artifact& artifact : action.running) {
    Stone stone = stone_for(recipe, artifact, {0, 2 * static_cast<int>(stones.size())});
    if (!stones.empty()) stone.accepts = stones.back().language;
    stones.push_back(std::move(stone));
  }
  stones[0].step_number = step_number;
  stones.push_back({.foot = stones.back().foot + Cell{0, 1}, .language = recipe.machine});
  if (action.kind == Action::Kind::Compile) {
    stones[0].accepts = action.input.language;
    stones.push_back(stone_for(recipe, action.input, kToInput));
    stones.push_back(stone_for(recipe, action.result, kToResult));
  }
  return stones;
}

// Moves the stones to the corner, and takes their size. Returns false if two overlap.
bool settle(Figure& figure) {
  std::set<Cell> taken;
  Cell least = {INT_MAX, INT_MAX};
  Cell most = {INT_MIN, INT_MIN};
  for (const Stone& stone : figure.stones) {
    for (const Cell cell : stone.cells()) {
      if (!taken.insert(cell).second) return false;
      least = {std::min(least.column, cell.column), std::min(least.row, cell.row)};
      most = {std::max(most.column, cell.column), std::max(most.row, cell.row)};
    }
  }
  for (Stone& stone : figure.stones) stone.foot = stone.foot - least;
  figure.columns = most.column - least.column + 1;
  figure.rows = most.row - least.row + 1;
  return true;
}

// Whether a stone of one group is beside, above or below one of the other, apart from their joint.
bool are_neighbours(const Stones& first, const Stones& second, Cell shift, StepId joint) {
  std::set<Cell> around;
  for (const Stone& stone : first) {
    for (const Cell cell : stone.cells()) {
      around.insert({cell + Cell{1, 0}, cell - Cell{1, 0}, cell + Cell{0, 1}, cell - Cell{0, 1}});
    }
  }
  return std::ranges::any_of(second, [&](const Stone& stone) {
    return stone.producer != joint && std::ranges::any_of(stone.cells(), [&](Cell cell) {
             return around.contains(cell + shift);
           });
  });
}

// Adds a step's stones to `figure`, lined up on a stone that both of them have.
bool attach(Figure& figure, const Stones& stones, Room room) {
  for (const Stone& joint : stones) {
    if (joint.producer == kNone<StepId>) continue;
    Figure joined = figure;
    const auto placed = std::ranges::find(joined.stones, joint.producer, &Stone::producer);
    if (placed == joined.stones.end()) continue;
    const Cell shift = placed->foot - joint.foot;
    joined.stones.erase(placed);
    if (!room.allows_neighbours && are_neighbours(joined.stones, stones, shift, joint.producer))
      continue;
    for (Stone stone : stones) {
      stone.foot = stone.foot + shift;
      joined.stones.push_back(std::move(stone));
    }
    if (!settle(joined) || joined.columns > room.max_columns) continue;
    figure = std::move(joined);
    return true;
  }
  return false;
}

}  // namespace

std::vector<Cell> Stone::cells() const {
  const Cell above = foot + Cell{0, -1};
  switch (shape) {
    case Shape::Compiler: return {foot, above, above + Cell{-1, 0}, above + Cell{1, 0}};
    case Shape::Machine: return {foot, foot + Cell{0, 1}};
    case Shape::Program:
    case Shape::Interpreter: break;
  }
  return {foot, above};
}

bool Figure::is_empty_column(int column) const {
  return std::ranges::none_of(stones, [&](const Stone& stone) {
    return std::ranges::count(stone.cells(), column, &Cell::column) != 0;
  });
}

std::vector<Figure> lay_out(const Recipe& recipe, const Plan& plan,
                            const std::vector<Route>& routes, Room room) {
  std::vector<Figure> figures;
  int number = 0;
  for (const Route& route : routes) {
    for (const StepId id : route.steps) {
      const Step& step = plan.steps[id];
      const auto* action = std::get_if<Action>(&step.work);
      if (action == nullptr || step.is_spare) continue;
      const Stones stones = stones_for(recipe, *action, ++number);
      if (figures.empty() || !attach(figures.back(), stones, room)) {
        settle(figures.emplace_back(Figure{stones}));
      }
      figures.back().captions.push_back(fmt::format("{}. {}", number, step.title));
    }
  }
  return figures;
}

Figure legend() {
  const std::string own = "written in";
  Figure figure{{{Shape::Program, {0, 1}, own, "program"},
                 {Shape::Compiler, {3, 1}, own, "compiler", "reads", "writes"},
                 {Shape::Interpreter, {6, 1}, own, "interpreter", "runs"},
                 {Shape::Machine, {8, 1}, "machine"}}};
  settle(figure);
  return figure;
}

}  // namespace simile::bootstrap
