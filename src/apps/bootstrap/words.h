// The words of commands, with a recipe's placeholders filled in. A word still knows which of its
// pieces are files, so that a step can be redone when one changes, and its trust can be traced.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "apps/bootstrap/recipe.h"

namespace simile::bootstrap {

enum class StepId : std::uint32_t {};

struct Piece {
  enum class Kind : std::uint8_t {
    Literal,    // `text` itself.
    File,       // The file or folder at the absolute path `text`.
    Installed,  // The program `text` on the PATH.
    Unset,      // The path `text`, which the user has not given.
    Product,    // What the earlier `step` made.
    Output,     // What this step is to make.
  };
  Kind kind = Kind::Literal;
  std::string text;
  Span span;
  StepId step = kNone<StepId>;
  std::string binary;  // If the file must be trusted, its name in that list.
};
using Word = std::vector<Piece>;
using Words = std::vector<Word>;

Word product_of(StepId step);
// Returns false if the piece names a file that no step makes, and that does not exist.
bool is_present(const Piece& piece);

// The words that each placeholder stands for. It may stand for several only where it is a whole
// word by itself.
using Bindings = std::map<std::string, Words>;

// The functions that take a Text throw RecipeError.
class Placeholders {
 public:
  explicit Placeholders(std::filesystem::path recipe_folder) : folder_(std::move(recipe_folder)) {}

  void bind(const std::string& name, Words words) { bindings_[name] = std::move(words); }
  // Whether `texts` mention no task or goal that is still to come.
  bool can_fill(const Texts& texts, const Bindings& local = {}) const;

  Words arguments(const Texts& texts, const Bindings& local = {}) const;
  // This takes a word with no placeholder as a path from the recipe's folder.
  Words files(const Texts& texts) const;
  // This is like `files`, but a word with no slash is looked for on the PATH.
  Words executables(const Texts& texts) const;
  // This takes the first text as an executable, and the others as arguments.
  Words command(const Texts& texts, const Bindings& local) const;

 private:
  const Words* find(const std::string& name, const Bindings& local) const;
  const Words& require(const std::string& name, const Bindings& local, Span span) const;
  Word join(const std::vector<Fragment>& fragments, const Bindings& local, Span span) const;
  void make_file(Word& word, bool may_be_installed) const;

  std::filesystem::path folder_;
  Bindings bindings_;
};

}  // namespace simile::bootstrap
