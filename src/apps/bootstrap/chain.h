// Adds to a plan the steps that compile and run programs, and the tools that those need.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "apps/bootstrap/plan.h"
#include "apps/bootstrap/reduction.h"

namespace simile::bootstrap {

// Works out which binaries the step must trust, and appends it to the plan.
StepId add_step(Plan& plan, Step step);
std::set<std::string> trusted_by(const Plan& plan, const Words& words);

// A chain remembers the tools that it has built. A diverse route works on a copy, so that it uses
// nothing that another route built. The methods throw RecipeError.
class Chain {
 public:
  Chain(const Recipe& recipe, const Placeholders& placeholders, Plan& plan)
      : recipe_(&recipe), placeholders_(&placeholders), plan_(&plan) {}

  // Steps are now named after `route`, and errors point at `span`.
  void begin_route(std::string route, Span span);
  void leave_out(ProgramId program) { left_out_.insert(program); }
  bool is_left_out(ProgramId program) const { return left_out_.contains(program); }
  // Later steps use the program in this form, if that can run.
  void keep(const Artifact& artifact);

  // The program as the recipe gives it.
  Artifact source(ProgramId program, const std::string& language) const;
  // The shortest chains to `language`, or to the machine if no language is given.
  Reduction reduction(const std::optional<Text>& language = std::nullopt) const;

  // These add the steps that make a program ready to run, or that bring it into `language`, by the
  // shortest chain. What `start` compiles is labelled with `stage`, or with a later one.
  Stack start(Artifact artifact, int stage = 0);
  Stack start_tool(ProgramId program);
  Artifact translate(Artifact artifact, const Text& language);

  Artifact compile(const Artifact& input, const Stack& compiler, int stage = 0);
  // Adds a step that runs the program, and returns the file that will hold what it prints.
  Word run(const Stack& program, const Words& arguments);

 private:
  std::vector<std::string> languages_of(ProgramId program) const;
  std::string label(const Artifact& artifact) const;
  std::string label(const Stack& stack) const;
  Action action_for(Action::Kind kind, const Stack& running);

  const Recipe* recipe_;
  const Placeholders* placeholders_;
  Plan* plan_;
  std::set<ProgramId> left_out_;
  std::map<ProgramId, Artifact> built_;
  std::string route_;
  Span span_;
  int actions_ = 0;  // How many commands this route has so far.
};

}  // namespace simile::bootstrap
