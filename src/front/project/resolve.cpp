#include "front/project/resolve.h"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>

#include "front/library/bundled.h"
#include "front/library/index.h"
#include "front/project/annotations.h"
#include "front/project/built_in.h"
#include "front/project/cm_resolve.h"
#include "front/project/mlb.h"
#include "front/project/planner.h"
#include "front/syntax/parse.h"
#include "support/words.h"

namespace simile::project {
namespace {

constexpr StepId kEmpty = Planner::kEmpty;
constexpr const char* kMainFile = "--main";

struct Basis;
using NamedBases = std::map<std::string, Basis>;

// The elaborator knows nothing of `basis` declarations, so the bases that they name are kept here,
// beside the step that makes the rest.
struct Basis {
  StepId step = kEmpty;
  std::shared_ptr<const NamedBases> named;  // Null if there are none.
};

// What a declaration takes from its surroundings.
struct Context {
  const SourceFile* file;
  bool in_library;
  syntax::Language language;
  Basis basis;
};

bool is_mlb(const std::string& path) { return suffix_of(path) == ".mlb"; }

std::string hint_for_unknown_kind(const std::string& path) {
  const std::string name = std::filesystem::path(path).filename();
  if (name.ends_with(".lex"))
    return "list " + quote(name + ".sml") + ", which Simile makes from it";
  if (name.ends_with(".grm")) {
    return "list " + quote(name + ".sig") + " and " + quote(name + ".sml") +
           ", which Simile makes from it";
  }
  return "its name must end in `.sml`, `.sig`, `.fun` or `.mlb`";
}

class Resolver {
 public:
  Resolver(const Options& options, Symbols& symbols, Sources& sources, Diagnostics& diagnostics)
      : planner_(options, symbols, sources, diagnostics),
        descriptions_(planner_, [this](const Place& place, Span span) {
          return import(place.path, span, place.origin == Origin::Library).step;
        }) {}

  Plan command_line(std::span<const SourceFile* const> files) {
    if (!planner_.options.prologue.empty()) plan_prologue();
    StepId declared = kEmpty;
    for (const SourceFile* file : files) {
      planner_.plan.files.push_back(file);
      declared = planner_.extend(declared, named_file(*file, declared, file == files[0]));
    }
    if (!planner_.options.main.empty()) call_main(declared);
    planner_.plan.exports = declared;
    return std::move(planner_.plan);
  }

 private:
  StepId named_file(const SourceFile& file, StepId before, bool is_first) {
    if (is_mlb(file.name)) return import(file.name, {}, false, &file).step;
    if (suffix_of(file.name) == ".cm") return descriptions_.resolve(file);
    if (!is_first && refuse_stray_argument(file)) return kEmpty;
    return planner_.elaborate(file, planner_.extend(Planner::kLibrary, before));
  }

  // A file of no known kind that does not parse was probably meant as the program's input.
  bool refuse_stray_argument(const SourceFile& file) {
    if (!planner_.options.takes_arguments || is_source(file.name)) return false;
    syntax::Language language = planner_.options.language;
    language.smlnj_dialect = !planner_.options.strict;  // As it is if the program calls `use`.
    Diagnostics errors;
    syntax::parse(file, language, planner_.symbols, errors);
    const auto first = std::ranges::find(errors.pending(), Severity::Error, &Diagnostic::severity);
    if (first == errors.pending().end()) return false;
    Diagnostic error = *first;
    error.hint =
        quote(file.name) + " was read as Standard ML; the program's arguments go after `--`";
    planner_.diagnostics.report(std::move(error));
    return true;
  }

  void plan_prologue() {
    const SourceFile& file =
        planner_.sources.add_library("<lib>/prologue", planner_.options.prologue);
    const StepId internal = planner_.plan.steps.add(step::InternalLibrary{});
    planner_.plan.steps.add(step::Elaborate{&file, internal, library::kLanguage});
  }

  // The caller is in a file of its own, since the program may have its own `OS` or `CommandLine`.
  void call_main(StepId program) {
    const SourceFile& caller = planner_.sources.add_library(
        "<lib>/main",
        "type mainFunction = string * string list -> OS.Process.status\n"
        "fun runAsMain (main : mainFunction) : unit =\n"
        "  OS.Process.exit (main (CommandLine.name (), CommandLine.arguments ()))\n");
    // The user's text is alone on line 1, so that a message quotes nothing else.
    const SourceFile& call = planner_.sources.add(
        kMainFile, "val () = runAsMain (\n" + planner_.options.main + "\n: mainFunction)",
        /*first_line=*/0);
    planner_.elaborate(call, planner_.extend(planner_.extend(Planner::kLibrary, program),
                                             planner_.elaborate(caller, Planner::kLibrary)));
  }

  Basis fail(Code code, Span span, std::string message, std::string hint = "") {
    planner_.fail(code, span, std::move(message), std::move(hint));
    return {};
  }

  Basis extend(const Basis& base, const Basis& extension) {
    Basis both = {planner_.extend(base.step, extension.step),
                  base.named ? base.named : extension.named};
    if (base.named && extension.named) {
      NamedBases named = *extension.named;
      named.insert(base.named->begin(), base.named->end());
      both.named = std::make_shared<NamedBases>(std::move(named));
    }
    return both;
  }

  // This and each `declare` return only the new bindings, without those of the context.
  Basis sequence(const mlb::Decs& decs, Context context) {
    Basis declared;
    for (const mlb::Dec& dec : decs) {
      const Basis basis =
          std::visit([&](const auto& node) { return this->declare(node, context); }, dec.node);
      declared = extend(declared, basis);
      if (&dec != &decs.back()) context.basis = extend(context.basis, basis);
    }
    return declared;
  }

  Basis declare(const mlb::Local& local, Context context) {
    context.basis = extend(context.basis, sequence(local.hidden, context));
    return sequence(local.body, context);
  }

  Basis declare(const mlb::Open& open, const Context& context) {
    Basis opened;
    for (const Text& name : open.names) {
      if (context.basis.named && context.basis.named->contains(name.text)) {
        opened = extend(opened, context.basis.named->at(name.text));
      } else {
        fail(Code::Unbound, name.span, "unbound basis " + quote(name.text));
      }
    }
    return opened;
  }

  Basis declare(const mlb::Basis& basis, const Context& context) {
    NamedBases named;
    for (const mlb::Binding& binding : basis.bindings) {
      if (!named.emplace(binding.name.text, sequence(binding.body, context)).second) {
        fail(Code::Duplicate, binding.name.span,
             "the basis " + quote(binding.name.text) + " is bound twice in one declaration");
      }
    }
    return {kEmpty, std::make_shared<NamedBases>(std::move(named))};
  }

  Basis declare(const mlb::Rename& rename, const Context& context) {
    return {planner_.plan.steps.add(step::Rename{context.basis.step, rename.renamings})};
  }

  Basis declare(const mlb::Annotated& annotated, Context context) {
    for (const Text& annotation : annotated.annotations) {
      if (is_disabled(annotation.text, context)) continue;
      if (std::optional<AnnotationFault> fault = annotate(context.language, annotation.text)) {
        planner_.diagnostics.report(
            {.code = Code::BadAnnotation,
             .message = std::move(fault->message),
             .primary = {annotation.span},
             .severity = fault->is_unknown ? Severity::Warning : Severity::Error});
      }
    }
    return sequence(annotated.body, context);
  }

  bool is_disabled(const std::string& annotation, const Context& context) const {
    const std::vector<std::string> words = split_words(annotation);
    if (words.empty()) return false;
    return (planner_.options.strict && !context.in_library && words[0].starts_with("allow")) ||
           std::ranges::count(planner_.options.disabled_annotations, words[0]) != 0;
  }

  Basis declare(const mlb::Path& dec, const Context& context) {
    const Span span = dec.path.span;
    const std::optional<Place> place =
        locate(dec.path, context.file->name, planner_.options.paths, planner_.diagnostics);
    if (!place) return {};
    if (place->origin == Origin::BuiltIn) return built_in(place->path, span);
    if (place->origin == Origin::Bundled) {
      const auto* bundled =
          std::ranges::find(library::kBundled, place->path, &library::Bundled::mlb);
      return {planner_.plan.steps.add(step::LibraryParts{library::part_of(*bundled)})};
    }
    if (is_mlb(place->path)) {
      return import(place->path, span, context.in_library || place->origin == Origin::Library);
    }
    if (!is_source(place->path)) {
      return fail(Code::BadPath, span, "cannot tell what kind of file this is",
                  hint_for_unknown_kind(place->path));
    }
    const SourceFile* file = planner_.read_source(place->path, span, Generator::LexAsMlton);
    if (file == nullptr) return {};
    return {planner_.plan.steps.add(step::Elaborate{file, context.basis.step, context.language})};
  }

  Basis built_in(const std::string& name, Span span) {
    if (const std::optional<StepId> step = plan_built_in(name, planner_)) return {*step};
    return fail(Code::MissingLibrary, span, "Simile's Basis Library has no " + quote(name),
                "it has basis.mlb, mlton.mlb, sml-nj.mlb, unsafe.mlb and pervasive.mlb");
  }

  // An ML Basis file starts from nothing, and is elaborated once however it is named.
  Basis import(const std::string& path, Span span, bool in_library,
               const SourceFile* file = nullptr) {
    const auto [entry, is_new] = imports_.try_emplace(identity_of(path));
    std::optional<Basis>& basis = entry->second;
    if (!is_new) {
      planner_.plan.named_paths.emplace_back(span, path);
      return basis ? *basis : fail(Code::ImportCycle, span, "`" + path + "` imports itself");
    }
    if (file == nullptr) file = planner_.read(path, span);
    const std::optional<mlb::Decs> decs =
        file == nullptr ? std::nullopt : mlb::parse(*file, planner_.symbols, planner_.diagnostics);
    basis = decs ? sequence(*decs, {file, in_library, planner_.options.language}) : Basis{};
    return *basis;
  }

  Planner planner_;
  cm::Resolver descriptions_;
  // By file. An entry is empty while that file is being resolved, which reveals a cycle.
  std::map<std::string, std::optional<Basis>> imports_;
};

}  // namespace

Plan resolve(std::span<const SourceFile* const> files, const Options& options, Symbols& symbols,
             Sources& sources, Diagnostics& diagnostics) {
  return Resolver(options, symbols, sources, diagnostics).command_line(files);
}

void reword_if_about_main(Diagnostic& diagnostic, const Sources& sources) {
  const SourceFile* file = sources.file_at(diagnostic.primary.span.begin);
  if (file == nullptr || file->name != kMainFile) return;
  const auto is_the_annotation = [&](const Label& label) {
    return sources.text(label.span) == "mainFunction";
  };
  if (std::erase_if(diagnostic.related, is_the_annotation) == 0) return;
  diagnostic.message =
      "the main function must have the type `string * string list -> OS.Process.status`";
  diagnostic.note.clear();
}

}  // namespace simile::project
