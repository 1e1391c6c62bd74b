#include "front/elab/elaborator.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "front/core/verify.h"
#include "front/elab/rules/program.h"
#include "front/elab/scope/renaming.h"
#include "front/elab/type_printer.h"

namespace simile::elab {
namespace {

// The unit takes these two expressions, and drops their declarations.
constexpr std::string_view kEntryPoints =
    "val _ = Boot.uncaught : exn -> unit\n"
    "val _ = Boot.finish : unit -> unit\n";

void add_entry_points(Context& context) {
  const SourceFile& file = context.sources.add_library("<lib>/entry points", kEntryPoints);
  check_file(context, file, library::kLanguage, Bases::kWholeLibrary, Origin::Library);
  if (context.has_errors()) return;
  const auto take_last = [&] {
    const core::DecId dec = context.unit.library.back();
    context.unit.library.pop_back();
    return std::get<core::dec::Val>(context.program.decs[dec].node).exp;
  };
  context.unit.on_finish = take_last();
  context.unit.on_uncaught = take_last();
}

// What the value restriction left open, and no later use decided, becomes unit.
void settle_undetermined(Context& context) {
  TypeGraph& types = context.types;
  std::set<Ty> reported;
  for (const Undetermined& binding : context.undetermined) {
    const Tys parts = types.parts({&binding.type, 1}, 0);
    const std::size_t known = reported.size();
    std::ranges::copy_if(parts, std::inserter(reported, reported.end()),
                         [&](Ty part) { return types.kind(part) == TyKind::Unknown; });
    if (reported.size() == known) continue;
    const std::string type = quote(TypePrinter(context, nullptr).show(binding.type));
    context.diagnostics.report(
        {.code = Code::ValueRestriction,
         .message = fmt::format("{} is not polymorphic, and nothing decides its type",
                                quote(context.symbols.text(binding.name.symbol))),
         .primary = {binding.name.span, "this has type " + type + ", for types that are not known"},
         .hint = "only a value can be polymorphic: write `fun f x = ... x` for a function, or give "
                 "the type",
         .severity = Severity::Warning});
  }
  // In an editor, the next version of a later file may still decide them.
  if (context.options.gives_remarks) return;
  for (const Ty unknown : reported) types.unify(unknown, context.builtins.unit, {});
}

// Tells Core whether a top level or a report may show the values of the type.
void set_exposure(Context& context, core::TyNameId id) {
  core::TyName& name = context.program.types.names[id];
  const TypeName& inferred = context.types[id];
  if (name.kind == core::TyNameKind::Sealed ? !inferred.is_datatype : inferred.is_abstype) {
    name.exposure = core::Exposure::Abstract;
  } else if (name.kind == core::TyNameKind::Datatype && !is_users(inferred.declared.begin)) {
    name.exposure = core::Exposure::Internal;
  }
}

void verify(Context& context, const core::Unit& unit) {
  core::Unit& all = context.verified;
  all.library.insert(all.library.end(), unit.library.begin(), unit.library.end());
  all.decs.insert(all.decs.end(), unit.decs.begin(), unit.decs.end());
  all.on_uncaught = unit.on_uncaught;
  all.on_finish = unit.on_finish;
  core::verify(context.program, all, context.symbols);
}

}  // namespace

struct Elaborator::State {
  std::unique_ptr<FileReader> files;
  Context context;
  BasisId program_basis = Bases::kPublicLibrary;
  std::size_t names_exposed = 0;  // How many type names have been through set_exposure().
};

Elaborator::Elaborator(const Options& options, Symbols& symbols, Sources& sources,
                       Diagnostics& diagnostics, core::Program& program,
                       std::unique_ptr<FileReader> files) {
  FileReader& reader = *files;
  state_.reset(
      new State{std::move(files), {options, symbols, sources, diagnostics, program, reader}});
  define_builtins(state_->context);
}

Elaborator::~Elaborator() = default;

void Elaborator::add_file(const SourceFile& file, const syntax::Language& language) {
  const BasisId before = state_->program_basis;
  state_->program_basis = extend(before, elaborate(file, before, language));
}

std::optional<core::Unit> Elaborator::finish_unit() {
  Context& context = state_->context;
  if (!context.has_errors()) settle_undetermined(context);
  if (!context.has_errors()) context.usage.report_since(0);
  if (!context.has_errors() && !context.options.check_only) add_entry_points(context);
  std::optional<core::Unit> unit;
  if (!context.has_errors() && !context.options.check_only) {
    context.core_types.finish();
    for (; state_->names_exposed < context.program.types.names.size(); ++state_->names_exposed) {
      set_exposure(context, id_at<core::TyNameId>(state_->names_exposed));
    }
    unit = std::exchange(context.unit, {});
    if (context.options.verify) verify(context, *unit);
  }
  drop_unit();
  return unit;
}

// The library stays loaded, so its code waits for the next unit.
void Elaborator::drop_unit() {
  Context& context = state_->context;
  context.unit.decs.clear();
  context.unit.exports.clear();
  context.undetermined.clear();
  context.usage.forget_since(0);
  context.doubtful.clear();
  context.functor_tokens = 0;
  context.errors_before_unit = context.diagnostics.error_count();
}

std::optional<Span> Elaborator::opened_at() const { return state_->context.opened_at; }

Context& Elaborator::context() { return state_->context; }

void Elaborator::check_library() {
  state_->context.checks_library = true;
  state_->context.bases.check_library();
}

BasisId Elaborator::empty_basis() { return Bases::kEmpty; }

BasisId Elaborator::library_basis() { return Bases::kPublicLibrary; }

BasisId Elaborator::internal_basis() { return Bases::kWholeLibrary; }

BasisId Elaborator::library_basis(unsigned parts) { return state_->context.bases.add_parts(parts); }

BasisId Elaborator::elaborate(const SourceFile& file, BasisId context,
                              const syntax::Language& language) {
  Context& shared = state_->context;
  const std::size_t first_diagnostic = shared.diagnostics.pending().size();
  const EnvId env = check_file(shared, file, language, context, Origin::Program);
  shared.diagnostics.sort_from(first_diagnostic);
  return shared.bases.add(env);
}

BasisId Elaborator::elaborate(const std::shared_ptr<const syntax::Tree>& tree,
                              syntax::Items<syntax::DecId> decs, BasisId context) {
  Context& shared = state_->context;
  const EnvId env = check_part(shared, tree, {&decs, 1}, context, Origin::Program);
  shared.diagnostics.sort_from(0);
  return shared.bases.add(env);
}

BasisId Elaborator::extend(BasisId base, BasisId extension) {
  return state_->context.bases.extend(base, extension);
}

BasisId Elaborator::rename(BasisId context, std::span<const Renaming> renamings) {
  return rename_modules(state_->context, context, renamings);
}

}  // namespace simile::elab
