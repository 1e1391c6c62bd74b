// Adds to a plan the steps that compile and run programs, and the tools that those need.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "apps/bootstrap/plan.h"
#include "apps/bootstrap/reduction.h"

namespace simile::bootstrap {

// Appends `step`, having traced what it trusts.
StepId add_step(Plan& plan, Step step);
std::set<std::string> trusted_by(const Plan& plan, const Words& words);

// A copy goes on independently, as a diverse route must. Functions throw RecipeError.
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
  // The chains to `language`, or with none, to the machine.
  Reduction reduction(const std::optional<Text>& language = std::nullopt) const;

  // These compile what they must, by the shortest chain.
  Stack start(Artifact artifact, int stage = 0);  // What it compiles is at least at `stage`.
  Stack start_tool(ProgramId program);
  Artifact translate(Artifact artifact, const Text& language);

  Artifact compile(const Artifact& input, const Stack& compiler, int stage = 0);
  // Returns the file of what it prints.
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
  int actions_ = 0;  // Of this route.
};

}  // namespace simile::bootstrap
