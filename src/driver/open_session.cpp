#include "driver/open_session.h"

#include <fmt/format.h>

#include <array>

#include "abi/export.h"
#include "back/vm/load.h"
#include "driver/error.h"
#include "driver/executable.h"
#include "driver/runtime_calls.h"
#include "front/project/disk_reader.h"
#include "front/syntax/parse.h"

namespace simile::driver {

OpenSession::OpenSession(Options options, LinkOptions link)
    : Session(std::move(options)),
      link_(std::move(link)),
      elaborator_(options_.elab, symbols_, sources_, diagnostics_, core_,
                  project::disk_reader(sources_)),
      mono_(core_, symbols_, ssa_, check_runtime_call) {
  ssa_.is_open = true;
}

void OpenSession::start(std::string_view function, Engine engine) {
  options_.ssa.is_for_native_code = is_for_jit_ = engine == Engine::Native;
  elaborate_internal(fmt::format("{}val () = Interactive.{} ()",
                                 std::exchange(options_.project.prologue, {}), function),
                     elaborator_.empty_basis());
  lambda::Nesting nesting;
  if (!finish_unit() || !stage("mono", [&] { nesting = mono_.add_main(*unit_); }) ||
      !run_pipeline(nesting) || !link_in_process({}, link_, *this) ||
      (engine == Engine::Native && !start_jit()))
    throw Error("the library's top level does not compile");
  address_of_ = [this](ssa::Value constant) { return jit_->address_of(constant); };
  if (engine == Engine::Vm) address_of_ = vm::load_open(ssa_, sources_);
}

void OpenSession::elaborate_internal(const std::string& text, elab::BasisId extension) {
  const SourceFile& file = sources_.add_library("<lib>/top level", ssa_.keep(text + '\0').data());
  elaborator_.elaborate(file, elaborator_.extend(extension, elaborator_.internal_basis()), {});
}

std::shared_ptr<const syntax::Tree> OpenSession::parse(const SourceFile& file) {
  std::shared_ptr<const syntax::Tree> tree;
  if (stage("parse", [&] { tree = syntax::parse(file, language(), symbols_, diagnostics_); }))
    return tree;
  drop_input();
  return nullptr;
}

std::optional<elab::Declared> OpenSession::elaborate(
    const std::shared_ptr<const syntax::Tree>& tree, syntax::Items<syntax::DecId> decs,
    elab::BasisId basis) {
  elab::Declared declared{tree.get(), decs, basis, {}};
  if (stage("elaborate", [&] { declared.bindings = elaborator_.elaborate(tree, decs, basis); }))
    return declared;
  drop_input();
  return std::nullopt;
}

std::optional<elab::BasisId> OpenSession::elaborate_project(const SourceFile& file,
                                                            const project::KnownSteps& known,
                                                            project::KnownSteps& made) {
  const std::array files{&file};
  project::Plan plan;
  elab::BasisId bindings{};
  if (stage("load",
            [&] {
              plan = project::resolve(files, options_.project, symbols_, sources_, diagnostics_);
            }) &&
      stage("elaborate", [&] {
        bindings = project::suffix_of(file.name) == ".cm"
                       ? project::elaborate_changes(plan, elaborator_, known, made)
                       : project::elaborate(plan, elaborator_);
      }))
    return bindings;
  drop_input();
  return std::nullopt;
}

bool OpenSession::compile_input(std::span<const core::VarId> shown) {
  std::optional<lambda::Nesting> nesting;
  const auto link = [this](std::span<const std::string> exports) { return link_exports(exports); };
  if (!require_imports() || !finish_unit() ||
      !stage("mono", [&] { nesting = mono_.add_input(*unit_, shown, link); }) || !nesting) {
    drop_input();
    return false;
  }
  return run_pipeline(*nesting);
}

// Earlier declarations stand as library, which is translated only where it is reached.
std::optional<std::string> OpenSession::emit_input(Ir ir, elab::BasisId bindings) {
  if (ir != Ir::Core) elaborate_internal("val () = Interactive.keep it", bindings);
  std::optional<core::Unit> unit = inputs_so_far();
  if (!unit) return std::nullopt;
  unit->library.insert(unit->library.end(), history_.decs.begin(), history_.decs.end());
  unit->decs = unit_->decs;
  return Session(*this, std::move(*unit)).emit(ir, "", /*with_library=*/false);
}

std::optional<core::Unit> OpenSession::inputs_so_far() {
  if (!finish_unit()) return std::nullopt;
  unseen_library_ = unit_->library;
  core::Unit all = *unit_;
  all.library = history_.library;
  all.decs = history_.decs;
  history_.decs.resize(history_.decs.size() - unit_->decs.size());
  return all;
}

std::optional<std::string> OpenSession::executable_of(std::vector<core::DecId> decs,
                                                      std::span<const core::DecId> spare) {
  core::Unit unit = *unit_;
  unit.library = history_.library;
  unit.library.insert(unit.library.end(), spare.begin(), spare.end());
  unit.decs = std::move(decs);
  // Each of the top level's C functions would be reported as missing, so one error stands for all.
  const auto show = options_.on_diagnostic;
  bool has_refused = false;
  options_.on_diagnostic = [&](const Diagnostic& diagnostic, const Sources& sources) {
    if (diagnostic.code != Code::UnresolvedImport || is_users(diagnostic.primary.span.begin))
      return show(diagnostic, sources);
    if (std::exchange(has_refused, true)) return;
    show({.code = Code::OpenProgram,
          .message = "the exported function needs `use`, `CM` or `PolyML`, which an image lacks",
          .hint = "it must not call them, nor use a value that such a call gave"},
         sources);
  };
  Session closed(*this, std::move(unit));
  options_.on_diagnostic = show;
  return executable(closed, link_);
}

void OpenSession::drop_input() {
  elaborator_.drop_unit();
  exps_linked_ = core_.exps.size();
}

bool OpenSession::finish_unit() {
  if (!stage("elaborate", [&] { unit_ = elaborator_.finish_unit(); })) return false;
  std::vector<core::DecId>& library = unit_->library;
  history_.library.insert(history_.library.end(), library.begin(), library.end());
  history_.decs.insert(history_.decs.end(), unit_->decs.begin(), unit_->decs.end());
  library.insert(library.begin(), unseen_library_.begin(), unseen_library_.end());
  unseen_library_.clear();
  return true;
}

// Links every import that the input declares, even an unused one, since a later input may call it.
bool OpenSession::require_imports() {
  std::vector<std::string> names;
  for (; exps_linked_ < core_.exps.size(); ++exps_linked_) {
    const core::Exp& exp = core_.exps[id_at<core::ExpId>(exps_linked_)];
    const auto* import = std::get_if<core::exp::Import>(&exp.node);
    if (import != nullptr && is_users(exp.span.begin))
      names.emplace_back(symbols_.text(import->name));
  }
  return names.empty() || link_in_process(names, link_, *this);
}

bool OpenSession::link_exports(std::span<const std::string> exports) try {
  std::vector<std::string> names = called_imports();
  // What is left of an input that failed may still name its exports.
  std::erase_if(names,
                [](const std::string& name) { return name.starts_with(abi::kExportPrefix); });
  names.insert(names.end(), exports.begin(), exports.end());
  return link_in_process(names, link_, *this);
} catch (const Error& error) {
  throw mono::ForeignError(core_.exps[unit_->exports[0].exp].span, error.what());
}

}  // namespace simile::driver
