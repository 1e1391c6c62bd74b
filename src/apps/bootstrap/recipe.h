// A recipe: the machine, the programs at hand, and the goals. docs/bootstrap.md has the format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "support/diagnostic.h"
#include "support/sources.h"
#include "support/store.h"

namespace simile::bootstrap {

// Thrown for the first mistake in a recipe.
struct RecipeError {
  Diagnostic diagnostic;
};

[[noreturn]] inline void reject(Span span, std::string message, std::string hint = "") {
  throw RecipeError{{.code = Code::BadRecipe,
                     .message = std::move(message),
                     .primary = {span},
                     .hint = std::move(hint)}};
}

// A string of the recipe, with its place.
struct Text {
  std::string value;
  Span span;
};
using Texts = std::vector<Text>;

enum class ProgramId : std::uint32_t {};
enum class Role : std::uint8_t { Plain, Compiler, Interpreter };

struct Program {
  Text name;
  Texts paths;
  Texts depends;     // Further files and folders that belong to it.
  Texts written_in;  // A polyglot is in several languages at once.
  bool is_binary = false;
  bool is_optional = false;

  Role role = Role::Plain;
  Texts accepts;       // The languages that it compiles or interprets.
  std::string target;  // The language that it compiles to.
  std::string suffix;  // How the names of the files that it writes must end.
  Texts command;
  Texts uses;  // The further programs that the command starts.

  bool can_take(const std::string& language) const;
  bool is_self_hosting() const;
};

// Work beside the chain, such as unpacking or installing.
struct Task {
  Text name;
  std::string about;
  Texts command;
  Texts uses;
};

// The compiler or interpreter that a route begins with.
struct Seed {
  ProgramId program;
  Span span;
};

struct Goal {
  Text name;
  ProgramId program;
  std::vector<Seed> by;  // Each begins a route. With none, the shortest chain is the only route.
  std::optional<Text> language;
  bool fixed_point = false;
  Texts arguments;
  std::optional<Text> prints;
  std::optional<Text> prints_file;

  bool is_run() const { return prints || prints_file; }
};

// A file or folder that the user names on the command line.
struct NamedPath {
  Text name;
  std::string about;
};

struct Recipe {
  std::filesystem::path folder;
  std::string machine;
  std::vector<NamedPath> paths;
  Store<ProgramId, Program> programs;
  std::vector<Task> tasks;
  std::vector<Goal> goals;
};

// Throws RecipeError.
Recipe read_recipe(const SourceFile& file);

// Literal text, or the name in a `{placeholder}`.
struct Fragment {
  std::string text;
  bool is_placeholder = false;
};

// Throws RecipeError for a stray brace.
std::vector<Fragment> fragments_of(const Text& text);
std::size_t count_mentions(const Texts& texts, std::string_view placeholder);

}  // namespace simile::bootstrap
