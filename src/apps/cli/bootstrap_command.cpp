#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "apps/bootstrap/figure.h"
#include "apps/bootstrap/keys.h"
#include "apps/bootstrap/plan.h"
#include "apps/bootstrap/run.h"
#include "apps/cli/output_file.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "driver/error.h"
#include "support/files.h"
#include "support/process.h"
#include "support/render.h"

namespace simile::cli {
namespace {

namespace fs = std::filesystem;

struct Options {
  std::string action;
  std::string recipe;
  Words paths;
  std::string work_folder;
  std::string goal;
  std::string svg_file;
};

Options parse(CommandLine& line) {
  Options options;
  line.operand("ACTION", "plan, run or draw", options.action);
  line.operand("RECIPE", "A TOML file of programs and goals", options.recipe);
  line.list({"--path", "NAME=PATH", "Give one of the recipe's [paths]"}, options.paths);
  line.value({"--work-dir", "DIR", "Where `run` works; by default, RECIPE's name with `.work`"},
             options.work_folder);
  line.value({"--goal", "NAME", "Draw only this goal"}, options.goal);
  line.value({"-o,--output", "FILE", "Draw into this SVG file, not the terminal"},
             options.svg_file);
  line.footer(
      "plan  lists the shortest chain to the goals, and the binaries that must be trusted\n"
      "run   carries the chain out, or resumes it, and checks fixed points and diverse routes\n"
      "draw  shows the chain as tombstone diagrams");
  line.parse();
  require_choice("bootstrap", {"plan", "run", "draw"}, options.action);
  if (!options.work_folder.empty() && options.action != "run") {
    throw UsageError("--work-dir goes with `bootstrap run`");
  }
  if (!(options.goal.empty() && options.svg_file.empty()) && options.action != "draw") {
    throw UsageError("--goal and --output go with `bootstrap draw`");
  }
  if (options.work_folder.empty()) options.work_folder = fs::path(options.recipe).stem() += ".work";
  return options;
}

bootstrap::Surroundings surroundings_for(const bootstrap::Recipe& recipe, const Words& paths) {
  bootstrap::Surroundings surroundings = {.simile = own_executable()};
  for (const std::string& binding : paths) {
    const std::size_t equals = binding.find('=');
    if (equals == std::string::npos || equals + 1 == binding.size()) {
      throw UsageError("--path takes NAME=PATH, not " + quote(binding));
    }
    const std::string name = binding.substr(0, equals);
    if (std::ranges::none_of(recipe.paths,
                             [&](const auto& path) { return path.name.value == name; })) {
      throw UsageError("the recipe has no path " + quote(name));
    }
    const std::string path = binding.substr(equals + 1);
    if (!fs::exists(path)) throw driver::Error(fmt::format("there is no `{}`", path));
    surroundings.paths[name] = fs::absolute(path);
  }
  return surroundings;
}

void show_progress(std::string_view text) {
  write(stdout, text);
  std::fflush(stdout);
}

void draw(const Options& options, const bootstrap::Recipe& recipe, const bootstrap::Plan& plan) {
  std::vector<bootstrap::Route> routes;
  for (const bootstrap::Outcome& outcome : plan.outcomes) {
    if (!options.goal.empty() && options.goal != outcome.goal) continue;
    routes.insert(routes.end(), outcome.routes.begin(), outcome.routes.end());
  }
  if (routes.empty()) throw UsageError("the recipe has no goal " + quote(options.goal));
  if (options.svg_file.empty()) return write(stdout, draw_text(recipe, plan, routes));
  Words inputs = given_files(plan);
  inputs.push_back(options.recipe);
  replace_file(output_path(options.svg_file, ".svg", inputs), draw_svg(recipe, plan, routes), 0666);
}

void perform(const Options& options, const SourceFile& file) {
  const bootstrap::Recipe recipe = bootstrap::read_recipe(file);
  const bootstrap::Plan plan = make_plan(recipe, surroundings_for(recipe, options.paths));
  if (options.action == "plan") {
    write(stdout, describe(recipe, plan));
  } else if (options.action == "draw") {
    draw(options, recipe, plan);
  } else {
    run(recipe, plan, options.work_folder, show_progress);
  }
}

}  // namespace

int bootstrap_command(CommandLine& line) {
  const Options options = parse(line);
  Sources sources;
  std::error_code error;
  const SourceFile* file = sources.read(options.recipe, error);
  if (file == nullptr) {
    throw driver::Error(fmt::format("cannot read `{}`: {}", options.recipe, error.message()));
  }
  try {
    perform(options, *file);
  } catch (const bootstrap::RecipeError& mistake) {
    write(stderr, render_text(mistake.diagnostic, sources, wants_colour()));
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}

}  // namespace simile::cli
