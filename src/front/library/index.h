// The files of the SML library, and which of them binds each top-level name.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "front/syntax/language.h"

namespace simile::library {

enum class NameKind : std::uint8_t { Value, Type, Structure, Signature, Functor };

struct File {
  std::string_view path;  // From the library's root.
  std::string_view text;  // A NUL follows it.

  bool is_internal() const { return path.starts_with("internal/"); }
};

struct Name {
  std::string_view text;
  NameKind kind;
  bool is_constructor;  // A pattern that uses any other name has no need of its file.
  std::uint32_t file;
};

struct Index {
  std::span<const File> files;  // By path.
  std::span<const Name> names;  // By text, kind and file.

  // Null if no file binds it.
  const Name* find(std::string_view text, NameKind kind) const;
};

inline constexpr syntax::Language kLanguage{.primitives = true};

// lib/, as it was when the executable was built.
Index embedded();

// A library read from disk. A file's syntax errors are left to be found when it is loaded.
class Directory {
 public:
  Directory(const std::string& root, std::error_code& error);
  Index index() const { return {files_, names_}; }

 private:
  std::string_view keep(std::string_view text) { return texts_.emplace_back(text); }

  std::deque<std::string> texts_;
  std::vector<File> files_;
  std::vector<Name> names_;
};

}  // namespace simile::library
