// What all the files of one Session share.
#pragma once

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "front/elab/elaborator.h"
#include "front/elab/observer.h"
#include "front/elab/scope/additions.h"
#include "front/elab/scope/bases.h"
#include "front/elab/scope/env.h"
#include "front/elab/scope/scope.h"
#include "front/elab/scope/usage.h"
#include "front/elab/types/core_types.h"
#include "front/elab/types/type_graph.h"

namespace simile::elab {

// The initial basis (Definition appendices C and E).
struct Builtins {
  Ty unit, boolean, exn, integer, word, real, character;
  TyNameId list, ref, array;
  Symbol it;
  std::vector<Symbol> reserved;  // true, false, nil, ::, ref and =, which nothing may bind.
  EnvId for_programs;
  EnvId for_library;  // The further names that only the library sees.
  // Bound where an error has left some names unknown, so that their uses are not errors too.
  Key gap;
  EnvId unknown_env;  // It stands for a faulty structure, and binds only `gap`.
  TyStrId unknown_type;
  ValueId unknown_value;
};

// A binding outside any expression whose type the value restriction has left open.
struct Undetermined {
  syntax::Name name;
  Ty type;
};

struct Context {
  Options options;
  Symbols& symbols;
  Sources& sources;
  Diagnostics& diagnostics;
  core::Program& program;
  FileReader& files;

  TypeGraph types{program.types, symbols};
  Envs envs{};
  Scope scope{envs};
  CoreTypes core_types{types, program};
  Builtins builtins{};
  Bases bases{*this};
  Additions additions{*this};
  Usage usage{*this};
  Observer* observer = nullptr;     // It is null unless a tool wants a model of the source.
  bool checks_library = false;      // Library files get warnings, and their functors are checked.
  std::optional<Span> opened_at{};  // Where the program first names `use` or `CM`.
  std::vector<std::string> files_in_use{};  // The files whose `use` is being spliced.
  core::Unit verified{};  // All units so far, since a later one uses their variables.
  // The names that are infix in any scope. Matches are checked after their scopes have closed, so
  // an example puts `op`, which is never wrong, before all of these.
  std::unordered_set<Symbol> infix_names{};

  // The rest describes the unit that is being elaborated.
  core::Unit unit{};
  std::size_t errors_before_unit = 0;
  bool follows_errors = false;     // It sees bindings of an earlier unit that had errors.
  std::size_t functor_tokens = 0;  // How much functor text has been elaborated.
  // The names that text with a syntax error may have meant to bind, each with the stretch in which
  // its scope is still certain.
  std::unordered_map<Symbol, Span> doubtful{};
  std::vector<Undetermined> undetermined{};
  // The labels of selectors and of patterns with `...`, so that a hint can mend a misspelt one.
  std::vector<std::pair<syntax::Name, SpineId>> flexible_labels{};

  bool has_errors() const {
    return follows_errors || diagnostics.error_count() != errors_before_unit;
  }

  // Whether a syntax error may be why `name` is not bound at the position `use`.
  bool is_in_doubt(Symbol name, std::uint32_t use = 0) const {
    const auto found = doubtful.find(name);
    return found != doubtful.end() && (use < found->second.begin || use >= found->second.end);
  }

  // Reports what an annotation can make an error, a warning or nothing.
  void report_as(syntax::Report level, Diagnostic diagnostic) const {
    if (level == syntax::Report::Ignore) return;
    diagnostic.severity = level == syntax::Report::Warn ? Severity::Warning : Severity::Error;
    diagnostics.report(std::move(diagnostic));
  }
};

void define_builtins(Context& context);

}  // namespace simile::elab
