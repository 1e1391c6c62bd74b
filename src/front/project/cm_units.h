// Puts the source files of .cm projects in order: each is planned when something needs one of its
// modules, after the files that it needs in turn.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <vector>

#include "front/project/outline.h"
#include "front/project/planner.h"

namespace simile::project::cm {

// A source file, or a library that is planned as a whole. Ids follow the order of listing.
enum class UnitId : std::uint32_t {};

struct Definition {
  UnitId unit;
  Span span;  // Unset for the modules of a library.
};
using Modules = std::map<ModuleName, Definition>;

// What the sources of one description can use, apart from the Basis Library.
struct Scope {
  Modules local;
  Modules imported;
};

class Units {
 public:
  explicit Units(Planner& planner) : planner_(planner) {}

  // These return what the new unit defines. A source that defines nothing runs after all the rest.
  Modules add_source(const SourceFile& file, const Scope& scope);
  Modules add_library(StepId basis);

  std::optional<Definition> find_in_basis_library(ModuleName name);

  // Plans the files that these modules need. The step binds just the modules.
  StepId plan(const Modules& modules);

 private:
  struct Unit {
    std::unique_ptr<syntax::Tree> tree;
    const Scope* scope = nullptr;
    std::optional<StepId> step;
    bool is_started = false;
    Outline outline;
  };
  struct Need {
    UnitId user;
    Use use;
  };

  UnitId add(Unit unit);
  Unit& unit(UnitId id) { return units_[index_of(id)]; }
  std::unique_ptr<syntax::Tree> parse(const SourceFile& file, const syntax::Language& language);
  void plan_source(UnitId id);
  OutlinePtr satisfy(const Need& need, Modules& used);
  StepId select(const Modules& modules);
  void report_cycle(UnitId first);
  OutlinePtr basis_outline(ModuleName name);

  Planner& planner_;
  std::deque<Unit> units_;
  std::vector<UnitId> scripts_;  // Sources that define no module, and are not yet planned.
  std::map<StepId, Modules> libraries_;
  std::optional<UnitId> basis_library_;
  bool has_cycle_ = false;
  std::vector<Need> chain_;                          // Why each unfinished source was started.
  std::map<std::uint32_t, Outline> basis_outlines_;  // By file of the Basis Library.
};

}  // namespace simile::project::cm
