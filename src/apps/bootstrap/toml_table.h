// A TOML table, read with located errors. Only toml_table.cpp sees toml++, which is slow to
// compile.
#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "apps/bootstrap/recipe.h"

namespace simile::bootstrap {

// Each function throws RecipeError if it finds another kind of value than it wants.
class TomlTable {
 public:
  static TomlTable parse(const SourceFile& file);

  // Rejects any other key than these. `kind` is what the error calls this table.
  void allow_only(std::string_view kind, const std::vector<std::string_view>& keys) const;
  Texts keys() const;
  bool has(std::string_view key) const { return find(key) != nullptr; }
  Span span_of(std::string_view key) const { return require(key).key.span; }
  Span span() const { return span_; }

  Text text(std::string_view key) const;
  std::optional<Text> optional_text(std::string_view key) const;
  // Reads a list of strings. One string counts as a list of one.
  Texts texts(std::string_view key) const;
  Texts optional_texts(std::string_view key) const { return has(key) ? texts(key) : Texts(); }
  // Reads a list of strings, and does not accept one string in its place.
  Texts words(std::string_view key) const;
  bool flag(std::string_view key, bool otherwise = false) const;
  // Returns the table `[key]`, or each table `[[key]]`.
  std::vector<TomlTable> tables(std::string_view key) const;

 private:
  friend class TomlConverter;

  struct Entry {
    Text key;
    Span span;
    // The monostate stands for any kind of value that recipes do not use, such as a date.
    std::variant<std::monostate, bool, Text, Texts, std::vector<TomlTable>> value;
  };

  const Entry* find(std::string_view key) const;
  const Entry& require(std::string_view key) const;
  template <class Value>
  const Value& get(std::string_view key, std::string_view wanted) const;

  Span span_;
  std::vector<Entry> entries_;
};

}  // namespace simile::bootstrap
