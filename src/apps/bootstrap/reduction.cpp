#include "apps/bootstrap/reduction.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

namespace simile::bootstrap {

Reduction Reduction::to_machine(const Recipe& recipe, std::vector<Tool> tools) {
  return {recipe, std::move(tools), recipe.machine, std::nullopt};
}

Reduction Reduction::to_language(const std::string& language) const {
  return {*recipe_, tools_, language, links_};
}

// This is Bellman and Ford's method, except that a tool's link depends on two chains: the one that
// runs the tool, and the one that goes on from its target.
Reduction::Reduction(const Recipe& recipe, std::vector<Tool> tools, const std::string& end,
                     std::optional<Links> running)
    : recipe_(&recipe),
      tools_(std::move(tools)),
      end_(end),
      links_{{end, Link{}}},
      running_(std::move(running)) {
  for (bool changed = true; changed;) {
    changed = false;
    for (const Tool& tool : tools_) changed |= shorten_by(tool);
  }
}

bool Reduction::shorten_by(const Tool& tool) {
  const Program& program = recipe_->programs[tool.program];
  const Link* to_run = link_to_run(tool.language);
  if (to_run == nullptr || (running_ && program.role == Role::Interpreter)) return false;
  Link link = {1 + to_run->length, tool};
  if (program.role == Role::Compiler) {
    const Link* onward = link_for(program.target);
    if (onward == nullptr) return false;
    link.length += onward->length;
  }
  bool changed = false;
  for (const Text& language : program.accepts) {
    const Link* known = link_for(language.value);
    if (known != nullptr && known->length <= link.length) continue;
    links_[language.value] = link;
    changed = true;
  }
  return changed;
}

const Reduction::Link* Reduction::link_for(const std::string& language) const {
  const auto found = links_.find(language);
  return found == links_.end() ? nullptr : &found->second;
}

std::string Reduction::nearest(const std::vector<std::string>& languages) const {
  return *std::ranges::min_element(languages, {}, [&](const std::string& language) {
    const Link* link = link_for(language);
    return link == nullptr ? std::numeric_limits<double>::infinity() : link->length;
  });
}

const Reduction::Link* Reduction::link_to_run(const std::string& language) const {
  const Links& links = running_ ? *running_ : links_;
  const auto found = links.find(language);
  return found == links.end() ? nullptr : &found->second;
}

// Follows one chain that almost works, until it ends or meets itself.
void Reduction::explain(const std::string& subject, std::string language, Span span) const {
  Diagnostic diagnostic = {.code = Code::NoChain, .primary = {span}};
  diagnostic.note = fmt::format("{} is in {}", quote(subject), language);
  bool must_run = !running_;
  std::set<std::string> passed;
  const auto obstacle_of = [&](const Tool& tool) {
    const bool is_runnable = link_to_run(tool.language) != nullptr;
    return is_runnable ? recipe_->programs[tool.program].target : tool.language;
  };
  while (passed.insert(language).second) {
    const Tool* chosen = nullptr;
    for (const Tool& tool : tools_) {
      const Program& program = recipe_->programs[tool.program];
      if (!program.can_take(language) || (!must_run && program.role != Role::Compiler)) continue;
      if (chosen == nullptr || passed.contains(obstacle_of(*chosen))) chosen = &tool;
    }
    if (chosen == nullptr) {
      diagnostic.message =
          must_run ? "a link is missing: nothing compiles or interprets " + language
                   : fmt::format("a link is missing: nothing compiles {} to {}", language, end_);
      throw RecipeError{diagnostic};
    }
    const Program& program = recipe_->programs[chosen->program];
    const bool is_runnable = link_to_run(chosen->language) != nullptr;
    diagnostic.note += fmt::format("\n{} {} {}, but {} {}", quote(program.name.value),
                                   program.role == Role::Compiler ? "compiles" : "interprets",
                                   language, is_runnable ? "to" : "is in", obstacle_of(*chosen));
    must_run = must_run || !is_runnable;
    language = obstacle_of(*chosen);
  }
  diagnostic.message = "the chain is a circle: every way out of " + language + " leads back";
  diagnostic.hint = "any other compiler or interpreter of " + language + " would break it";
  throw RecipeError{diagnostic};
}

}  // namespace simile::bootstrap
