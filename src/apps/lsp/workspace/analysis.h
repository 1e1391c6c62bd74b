// One project, checked a step of its plan at a time. After an edit it keeps the steps before the
// edited file, and of the later ones those that do not depend on it.
//
// An elaborator only grows, so what is done again leaves waste. Project replaces a wasteful one.
#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "apps/lsp/workspace/source_set.h"
#include "front/model/model.h"

namespace simile::lsp {

class Analysis {
 public:
  // `root` is a project file, or a source file that stands alone.
  Analysis(std::string root, const Settings& settings, Texts& texts);
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;
  ~Analysis();

  // These only take note of a change, which may be to a file outside the project.
  void changed(const std::string& path);
  void changed_files() { needs_plan_ = true; }  // Files have appeared or gone.

  void update();                        // Finds out which steps are stale.
  void advance();                       // Checks one more file.
  void reach(const std::string& path);  // Checks the files up to this one.
  void finish();                        // Checks all that are left.
  bool is_finished() const { return is_finished_ && !needs_plan_ && changed_.empty(); }
  // The size of what has been replaced, or may have to be, as a multiple of what is in use.
  double waste() const;

  // The rest describes the steps that have been done since the last change.

  // The paths that the plan has read, and those that have been `use`d.
  std::set<std::string> members();
  model::Files files() const;
  const model::File* file(const std::string& path) const;  // It may be null.
  const model::Files& library_files() const { return model_.library_files(); }
  const std::vector<elab::Renaming>& listed_exports() const { return plan_.listed_exports; }
  const auto& named_paths() const { return plan_.named_paths; }
  // `path` is the file in which to show the diagnostic.
  void visit_diagnostics(
      const std::function<void(const std::string& path, const Diagnostic&)>& visit) const;
  const Diagnostic* first_plan_error() const;  // It may be null.

  const std::string& root() const { return root_; }
  const Settings& settings() const { return settings_; }
  const Texts& texts() const { return texts_; }
  SourceSet& source_set() { return source_set_; }
  elab::Context& context() { return elaborator_.context(); }

 private:
  class UseReader;

  struct Placed {
    std::string path;
    Diagnostic diagnostic;
  };

  using OpenParts = std::vector<std::tuple<elab::Ty, elab::Demand, elab::Classes>>;

  struct Result {
    std::string key;  // All that the step depended on, apart from `used`. It is empty if stale.
    std::vector<std::string> used;  // The files that it read through `use`.
    elab::BasisId basis{};
    bool has_errors = false;  // There is an error in the step, or in one that it sees.
    model::Files files;
    std::vector<Placed> diagnostics;
    std::vector<elab::Undetermined> undetermined;  // A later step may decide these types.
    OpenParts open_parts;                          // The parts of those that are still undecided.
    std::size_t first_decided = SIZE_MAX;  // The first earlier step whose open parts it changed.
    std::vector<std::pair<Symbol, Span>> doubtful;  // What a broken file may have meant to bind.
    std::size_t weight = 0;  // The memory that it took, in the units of weight().
  };

  bool replace_source(const SourceFile* old, const SourceFile& now);
  void make_plan();
  void rewind(std::size_t step);
  bool is_at_source() const;
  void take_step();
  void perform(const project::Step& step, Result& result);
  OpenParts open_parts(std::span<const elab::Undetermined> bindings);
  void note_decisions(Result& result);
  void conclude();
  std::vector<Placed> take_diagnostics(const std::string& fallback);
  std::size_t weight() const;

  std::string root_;
  const Settings& settings_;
  Texts& texts_;
  SourceSet source_set_{settings_, texts_};
  Symbols symbols_;
  Diagnostics diagnostics_;
  core::Program program_;
  std::vector<std::string> used_;  // By the step that is being performed.
  mutable elab::Elaborator elaborator_;
  model::Model model_{elaborator_.context()};

  project::Plan plan_;
  std::set<std::string> planned_paths_;
  std::vector<Placed> plan_diagnostics_;
  std::vector<Placed> last_diagnostics_;
  std::vector<Result> results_;                  // One for each step.
  Store<project::StepId, elab::BasisId> bases_;  // One for each step that is up to date.
  std::set<std::string> changed_;
  bool needs_plan_ = true;
  bool is_finished_ = false;
  std::size_t first_weight_ = 0;  // Before any step.
  std::size_t results_weight_ = 0;
};

}  // namespace simile::lsp
