// The steps that reach a recipe's goals. Making a plan runs nothing.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "apps/bootstrap/recipe.h"
#include "apps/bootstrap/words.h"

namespace simile::bootstrap {

// A program in one language: as the recipe gives it, or as a step compiled it.
struct Artifact {
  ProgramId program = kNone<ProgramId>;
  std::string language;
  Words files;
  Words depends;
  StepId producer = kNone<StepId>;
  int stage = 0;  // On the way to a fixed point this counts from 1, and otherwise it is 0.
};

// A program, its interpreter, that one's interpreter, and so on down to machine code.
using Stack = std::vector<Artifact>;

// A step that starts a command.
struct Action {
  enum class Kind : std::uint8_t { Task, Compile, Run };
  Kind kind;
  std::string name;         // Its log and its record are named after this.
  std::string output_path;  // This is relative to the work folder.
  Words command;
  Words standard_input;        // These files are joined, and given as its standard input.
  Words also_reads;            // What `depends` and `uses` name.
  bool prints_output = false;  // Its standard output is what it makes.

  Stack running;   // The compiler of a Compile, or the program of a Run.
  Artifact input;  // Only a Compile has this and `result`.
  Artifact result;
};

// A step that fails unless two files are equal.
struct Comparison {
  enum class Kind : std::uint8_t { FixedPoint, Routes, Printed };
  struct Side {
    std::string label;
    Word file;
  };
  Kind kind;
  std::vector<Side> sides;  // The last two must agree. A FixedPoint has a side for each stage.
  std::optional<std::string> text;  // If set, the only side must hold this.
};

struct Step {
  std::string title;
  std::variant<Action, Comparison> work;
  bool is_spare = false;  // It has work to do only if the fixed point comes late.
  int number = 0;         // Steps are shown counting from 1. A spare step has 0.
  std::set<std::string> trusted;
};

// The steps that reach a goal from one seed, and the binaries that they trust.
struct Route {
  std::string name;
  IdRange<StepId> steps;
  std::set<std::string> trusted;
};

struct Outcome {
  std::string goal;
  std::vector<Route> routes;
  Artifact result;
};

struct Plan {
  Store<StepId, Step> steps;
  std::vector<Outcome> outcomes;  // One for each goal.
  std::set<std::string> trusted;
  Words program_files;  // The `path` and `depends` of every program, even one that no step uses.
  std::vector<std::string> left_out;  // The optional programs that are not at hand.
  std::vector<std::string> warnings;
};

// What a plan needs to know beyond the recipe.
struct Surroundings {
  std::map<std::string, std::filesystem::path> paths;  // The recipe's named paths, absolute.
  std::filesystem::path simile;
};

// Throws RecipeError.
Plan make_plan(const Recipe& recipe, const Surroundings& surroundings);

// Returns the words of the step's command, and a word for each other file that it names.
Words words_of(const Step& step);

// What `simile bootstrap plan` prints.
std::string describe(const Recipe& recipe, const Plan& plan);

}  // namespace simile::bootstrap
