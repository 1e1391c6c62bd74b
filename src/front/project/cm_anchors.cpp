#include "front/project/cm_anchors.h"

#include <algorithm>
#include <array>

namespace simile::project::cm {
namespace {

namespace fs = std::filesystem;

struct StandardLibrary {
  std::string_view name;
  std::string_view mlb;  // MLton's edition of the library, relative to $(SML_LIB).
};

constexpr std::array kStandardLibraries = {
    StandardLibrary{"basis.cm", "basis/default.mlb"},
    StandardLibrary{"basis-2004.cm", "basis/default.mlb"},
    StandardLibrary{"smlnj-lib.cm", "smlnj-lib/Util/smlnj-lib.mlb"},
    StandardLibrary{"controls-lib.cm", "smlnj-lib/Controls/controls-lib.mlb"},
    StandardLibrary{"hash-cons-lib.cm", "smlnj-lib/HashCons/hash-cons-lib.mlb"},
    StandardLibrary{"html-lib.cm", "smlnj-lib/HTML/html-lib.mlb"},
    StandardLibrary{"html4-lib.cm", "smlnj-lib/HTML4/html4-lib.mlb"},
    StandardLibrary{"inet-lib.cm", "smlnj-lib/INet/inet-lib.mlb"},
    StandardLibrary{"json-lib.cm", "smlnj-lib/JSON/json-lib.mlb"},
    StandardLibrary{"pp-lib.cm", "smlnj-lib/PP/pp-lib.mlb"},
    StandardLibrary{"reactive-lib.cm", "smlnj-lib/Reactive/reactive-lib.mlb"},
    StandardLibrary{"regexp-lib.cm", "smlnj-lib/RegExp/regexp-lib.mlb"},
    StandardLibrary{"sexp-lib.cm", "smlnj-lib/SExp/sexp-lib.mlb"},
    StandardLibrary{"unix-lib.cm", "smlnj-lib/Unix/unix-lib.mlb"},
    StandardLibrary{"uuid-lib.cm", "smlnj-lib/UUID/uuid-lib.mlb"},
    StandardLibrary{"xml-lib.cm", "smlnj-lib/XML/xml-lib.mlb"},
    StandardLibrary{"ml-yacc-lib.cm", "mlyacc-lib/mlyacc-lib.mlb"},
    StandardLibrary{"ml-lpt-lib.cm", "mllpt-lib/mllpt-lib.mlb"},
    StandardLibrary{"cml.cm", "cml/cml.mlb"}};

}  // namespace

std::optional<Place> locate(const Text& path, const std::string& referrer, const Anchors& anchors,
                            Planner& planner) {
  if (!path.text.starts_with('$')) {
    return Place{Origin::Project,
                 (fs::path(referrer).parent_path() / path.text).lexically_normal()};
  }
  // `$/a/b` is short for `$a/a/b`.
  const std::size_t slash = path.text.find('/');
  const std::string rest = slash == std::string::npos ? "" : path.text.substr(slash + 1);
  const std::string anchor =
      slash == 1 ? rest.substr(0, rest.find('/')) : path.text.substr(1, slash - 1);
  if (const auto bound = anchors.find(anchor); bound != anchors.end()) {
    return Place{Origin::Project, (fs::path(bound->second) / rest).lexically_normal()};
  }

  const PathOptions& options = planner.options.paths;
  const auto* standard = std::ranges::find(kStandardLibraries, fs::path(rest).filename().native(),
                                           &StandardLibrary::name);
  if (standard != kStandardLibraries.end()) {
    const Text mlb = {"$(SML_LIB)/" + std::string(standard->mlb), path.span};
    return project::locate(mlb, referrer, options, planner.diagnostics);
  }
  // The libraries of SML/NJ's compiler and debugger count as empty: a description may list them,
  // but their modules are unbound.
  if (anchor == "smlnj" || anchor == "smlnj-tdp") return Place{Origin::BuiltIn, ""};

  for (const fs::path& dir : library_dirs(options)) {
    const fs::path file = slash == 1 && is_present(dir / rest) ? dir / rest : dir / anchor / rest;
    if (is_present(file)) return Place{Origin::Library, file.lexically_normal()};
  }
  planner.fail(Code::PathVariable, path.span, "the anchor " + quote(anchor) + " has no value",
               "give it one with `--path-var " + anchor + "=DIR`");
  return std::nullopt;
}

}  // namespace simile::project::cm
