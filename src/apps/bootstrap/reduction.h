// Which languages the programs at hand reduce to which, and by what shortest chain.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "apps/bootstrap/recipe.h"

namespace simile::bootstrap {

// A compiler or an interpreter, with one of the languages in which we have it.
struct Tool {
  ProgramId program;
  std::string language;
};

// The chains that end in one place: on the machine, or as code in a given language.
class Reduction {
 public:
  // The first link of a language's chain, with the length of the whole chain. A tool that two links
  // need counts in both.
  struct Link {
    double length = 0;         // It may double at each link, which would overflow an integer.
    std::optional<Tool> tool;  // The language at the chain's end needs no tool.
  };

  static Reduction to_machine(const Recipe& recipe, std::vector<Tool> tools);
  // Finds the chains to `language`, which use compilers alone. `this` must be a reduction to the
  // machine, since that says how those compilers run.
  Reduction to_language(const std::string& language) const;

  // Null if no chain starts at `language`.
  const Link* link_for(const std::string& language) const;
  // Returns the language with the shortest chain, or the first if none has a chain.
  std::string nearest(const std::vector<std::string>& languages) const;

  // Throws the RecipeError that names the missing link or the circle. `subject` is in `language`.
  [[noreturn]] void explain(const std::string& subject, std::string language, Span span) const;

 private:
  using Links = std::map<std::string, Link>;

  Reduction(const Recipe& recipe, std::vector<Tool> tools, const std::string& end,
            std::optional<Links> running);
  bool shorten_by(const Tool& tool);
  const Link* link_to_run(const std::string& language) const;

  const Recipe* recipe_;
  std::vector<Tool> tools_;
  std::string end_;
  Links links_;
  std::optional<Links> running_;  // The links to the machine, unless `links_` are those.
};

}  // namespace simile::bootstrap
