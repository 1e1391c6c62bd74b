// A Session whose program is open: it takes one input after another while the program runs.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "driver/engine.h"
#include "driver/link.h"
#include "driver/session.h"
#include "front/elab/echo.h"
#include "middle/mono/mono.h"

namespace simile::driver {

// An input is elaborated, and then either compiled or dropped. It changes no basis, so one that
// fails, even at run time, is undone by not using its bindings.
class OpenSession : public Session {
 public:
  OpenSession(Options options, LinkOptions link);

  // Loads the first unit into this process. That unit runs the options' prologue, and then calls
  // `function` of the library's structure Interactive.
  void start(std::string_view function, Engine engine);
  void* address_of(ssa::Value constant) { return address_of_(constant); }

  std::shared_ptr<const syntax::Tree> parse(const SourceFile& file);  // Null after an error.
  std::optional<elab::Declared> elaborate(const std::shared_ptr<const syntax::Tree>& tree,
                                          syntax::Items<syntax::DecId> decs, elab::BasisId basis);
  // A .cm file's sources are elaborated only if they are not `known`, and are then added to `made`.
  std::optional<elab::BasisId> elaborate_project(const SourceFile& file,
                                                 const project::KnownSteps& known,
                                                 project::KnownSteps& made);

  // An input that has been elaborated goes to one of the next four.
  // Compiles it, and sets the program's `entry` (mono::Monomorphiser::add_input).
  bool compile_input(std::span<const core::VarId> shown);
  // Shows the closed program that consists of the input and all that its `it` reaches.
  std::optional<std::string> emit_input(Ir ir, elab::BasisId bindings);
  // Gives the Core of all inputs, with this one last.
  std::optional<core::Unit> inputs_so_far();
  void drop_input();

  // The declarations of the last input that was compiled.
  const std::vector<core::DecId>& compiled_decs() const { return unit_->decs; }
  // The executable of a closed program, which evaluates `decs`, and those of `spare` that they
  // reach.
  std::optional<std::string> executable_of(std::vector<core::DecId> decs,
                                           std::span<const core::DecId> spare);

  const syntax::Language& language() const { return options_.project.language; }
  project::Options& project_options() { return options_.project; }  // A program can change them.
  Symbols& symbols() { return symbols_; }
  elab::Elaborator& elaborator() { return elaborator_; }
  core::Program& core() { return core_; }
  mono::Types& types() { return mono_.types(); }
  const ssa::Program& program() const { return ssa_; }

 private:
  void elaborate_internal(const std::string& text, elab::BasisId extension);
  bool finish_unit();
  bool require_imports();
  bool link_exports(std::span<const std::string> exports);

  LinkOptions link_;
  elab::Elaborator elaborator_;
  mono::Monomorphiser mono_;
  std::function<void*(ssa::Value)> address_of_;
  std::uint32_t exps_linked_ = 0;            // How many expressions have been searched for imports.
  core::Unit history_;                       // Every input so far.
  std::vector<core::DecId> unseen_library_;  // Elaborated, but not yet given to `mono_`.
};

}  // namespace simile::driver
