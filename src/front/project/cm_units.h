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
  Span span;  // Where a source declares the module. It is unset for a library's module.
};
using Modules = std::map<ModuleName, Definition>;

// What the sources of one description can use, apart from the Basis Library.
struct Scope {
  Modules local;     // What its own sources define.
  Modules imported;  // What the groups and libraries among its members export.
};

class Units {
 public:
  explicit Units(Planner& planner) : planner_(planner) {}

  // These return what the new unit defines. A source that defines nothing runs after all the rest.
  Modules add_source(const SourceFile& file, const syntax::Language& language, const Scope& scope);
  Modules add_library(StepId basis);

  std::optional<Definition> find_in_basis_library(ModuleName name);

  // Plans the files that these modules need. Returns a step that binds only the modules.
  StepId plan(const Modules& modules);
  bool has_broken_source() const { return has_broken_source_; }

 private:
  struct Unit {
    std::unique_ptr<syntax::Tree> tree;
    const Scope* scope = nullptr;
    std::optional<StepId> step;
    bool is_started = false;
    Outline outline;
  };
  // A use of a module in one source, which makes it depend on the unit that defines the module.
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
  // The sources that are planned even if nothing needs them: they define no module, or have errors.
  std::vector<UnitId> scripts_;
  bool has_broken_source_ = false;
  std::map<StepId, Modules> libraries_;
  std::optional<UnitId> basis_library_;
  bool has_cycle_ = false;
  // The uses that led to each source now being planned, from which a cycle is reported.
  std::vector<Need> chain_;
  std::map<std::uint32_t, Outline> basis_outlines_;  // The key is the index of a library file.
};

}  // namespace simile::project::cm
