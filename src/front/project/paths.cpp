#include "front/project/paths.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "front/library/bundled.h"
#include "support/words.h"

namespace simile::project {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kLibraryVariable = "SML_LIB";
constexpr std::string_view kLibraryPrefix = "$(SML_LIB)/";
constexpr std::string_view kBasisPrefix = "basis/";
constexpr std::size_t kMaxSubstitutions = 1000;

// The folders for $(SML_LIB) that the user has named.
std::vector<fs::path> named_library_dirs(const PathOptions& options) {
  std::vector<fs::path> dirs(options.library_dirs.begin(), options.library_dirs.end());
  if (const auto given = options.variables.find(kLibraryVariable);
      given != options.variables.end()) {
    dirs.emplace_back(given->second);
  }
  for (const std::string& dir : folders_in("SIMILE_LIB_PATH")) dirs.emplace_back(dir);
  return dirs;
}

bool takes_bundled(const fs::path& mlb, const PathOptions& options) {
  return std::ranges::count(library::kBundled, mlb.native(), &library::Bundled::mlb) != 0 &&
         std::ranges::none_of(named_library_dirs(options),
                              [&](const fs::path& dir) { return is_present(dir / mlb); });
}

class Locator {
 public:
  Locator(const Text& path, const PathOptions& options, Diagnostics& diagnostics)
      : path_(path), options_(options), diagnostics_(diagnostics) {}

  std::optional<Place> locate(const fs::path& referrer) {
    const std::optional<std::string> expanded = expand();
    if (!expanded) return std::nullopt;
    if (expanded->starts_with(kLibraryPrefix)) {
      return in_library(fs::path(*expanded).lexically_normal().lexically_relative(kLibraryPrefix));
    }
    const fs::path beside = (referrer.parent_path() / *expanded).lexically_normal();
    // A folder given on the command line may be relative to where that command runs.
    if (path_.text.starts_with("$(") && !is_present(beside) && is_present(*expanded)) {
      return Place{Origin::Project, fs::path(*expanded).lexically_normal()};
    }
    return Place{Origin::Project, beside};
  }

 private:
  std::nullopt_t fail(Code code, std::string message, std::string hint = "") {
    diagnostics_.report({.code = code,
                         .message = std::move(message),
                         .primary = {path_.span},
                         .hint = std::move(hint)});
    return std::nullopt;
  }

  // Replaces every variable but a leading $(SML_LIB).
  std::optional<std::string> expand() {
    std::string text = path_.text;
    for (std::size_t count = 0;; ++count) {
      const std::size_t start = text.find("$(", text.starts_with(kLibraryPrefix) ? 1 : 0);
      if (start == std::string::npos) return text;
      const std::size_t end = text.find(')', start);
      if (end == std::string::npos) return fail(Code::PathVariable, "this `$(` is never closed");
      const std::string name = text.substr(start + 2, end - start - 2);
      const auto found = options_.variables.find(name);
      if (found == options_.variables.end()) {
        return fail(Code::PathVariable, "the path variable " + quote(name) + " has no value",
                    "give it one with `--path-var " + name + "=DIR`");
      }
      if (count == kMaxSubstitutions) {
        return fail(Code::PathVariable, "the path variable " + quote(name) + " refers to itself");
      }
      text.replace(start, end + 1 - start, found->second);
    }
  }

  std::optional<Place> in_library(const fs::path& rest) {
    if (rest.native().starts_with(kBasisPrefix)) {
      return Place{Origin::BuiltIn, rest.native().substr(kBasisPrefix.size())};
    }
    if (takes_bundled(rest, options_)) return Place{Origin::Bundled, rest};
    const std::vector<fs::path> dirs = library_dirs(options_);
    const fs::path library = rest.empty() ? rest : *rest.begin();
    // If no folder has the file, choose one that has its library, so that the error names the file.
    for (const fs::path& wanted : {rest, library}) {
      for (const fs::path& dir : dirs) {
        if (is_present(dir / wanted))
          return Place{Origin::Library, (dir / rest).lexically_normal()};
      }
    }
    // Simile has some of smlnj-lib, so the message says which part it lacks.
    const fs::path missing = library == "smlnj-lib" ? rest : library;
    return fail(Code::MissingLibrary, "cannot find the library " + quote(missing.native()),
                "name the folder that holds " + quote(library.native()) +
                    " with `--lib-dir DIR` or in `SIMILE_LIB_PATH`");
  }

  const Text& path_;
  const PathOptions& options_;
  Diagnostics& diagnostics_;
};

}  // namespace

bool is_present(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

std::string suffix_of(const fs::path& path) { return lower_case(path.extension()); }

bool is_source(const fs::path& path) {
  const std::string suffix = suffix_of(path);
  return suffix == ".sml" || suffix == ".sig" || suffix == ".fun" || suffix == ".ml";
}

bool is_project_file(const fs::path& path) {
  const std::string suffix = suffix_of(path);
  return suffix == ".mlb" || suffix == ".cm";
}

std::string identity_of(const std::string& path) {
  std::error_code error;
  const fs::path real_path = fs::canonical(path, error);
  return error ? path : real_path.native();
}

std::vector<std::string> folders_in(const char* environment_variable) {
  const char* value = std::getenv(environment_variable);
  return split_words(value == nullptr ? "" : value, ":");
}

std::vector<fs::path> library_dirs(const PathOptions& options) {
  std::vector<fs::path> dirs = named_library_dirs(options);
  for (const fs::path bin : folders_in("PATH")) {
    std::error_code error;
    const fs::path mlton = fs::canonical(bin / "mlton", error);
    if (!error) dirs.push_back(mlton.parent_path() / "../lib/mlton/sml");
  }
  dirs.emplace_back("/usr/local/lib/mlton/sml");
  dirs.emplace_back("/usr/lib/mlton/sml");
  return dirs;
}

std::optional<Place> locate(const Text& path, const std::string& referrer,
                            const PathOptions& options, Diagnostics& diagnostics) {
  return Locator(path, options, diagnostics).locate(referrer);
}

}  // namespace simile::project
