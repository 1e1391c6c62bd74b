#include "front/project/cm_anchors.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "support/words.h"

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

fs::path configuration_path() {
  if (const char* named = std::getenv("CM_LOCAL_PATHCONFIG")) return named;
  const char* home = std::getenv("HOME");
  return home == nullptr ? fs::path() : fs::path(home) / ".smlnj-pathconfig";
}

// A line is an anchor and its folder, an anchor alone to cancel it, or `-` to cancel them all.
Anchors read_configuration(const SourceFile& file) {
  Anchors anchors;
  for (const std::string& line : split_words(file.text, "\r\n")) {
    const std::vector<std::string> words = split_words(line);
    if (words.empty() || words[0].starts_with('#')) continue;
    if (words.size() == 1) {
      words[0] == "-" ? anchors.clear() : static_cast<void>(anchors.erase(words[0]));
      continue;
    }
    const std::size_t begin = line.find(words[1], line.find(words[0]) + words[0].size());
    const std::size_t end = line.rfind(words.back()) + words.back().size();
    anchors[words[0]] = fs::path(file.name).parent_path() / line.substr(begin, end - begin);
  }
  return anchors;
}

}  // namespace

Anchors initial_anchors(Planner& planner) {
  Anchors anchors = planner.options.paths.variables;
  const fs::path path = configuration_path();
  std::error_code error;
  const SourceFile* file = fs::is_regular_file(path, error) ? planner.read(path, {}) : nullptr;
  if (file != nullptr) anchors.merge(read_configuration(*file));
  return anchors;
}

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
