// Finds the names that are defined and never used. It learns only of the definitions in files that
// ask for this, and while it has none, a use costs one test.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "front/elab/scope/env.h"

namespace simile::elab {

struct Context;

// A definition is known by the position of its name.
class Usage {
 public:
  explicit Usage(Context& context) : context_(context) {}

  void define(Span name, Entry entry, Severity severity);
  // A function that only its own clauses mention is not used.
  void set_clauses(std::uint32_t function, Span clauses);
  // What can stand in a pattern in place of the variable. If it is empty, nothing can.
  void set_wildcard(std::uint32_t variable, std::string text);

  void use(Entry entry, std::uint32_t from = 0) {
    if (!definitions_.empty()) note_use(entry, from);
  }
  // Counts the entry as used, and with it all the members of a structure or of a functor's result.
  void export_all(Entry entry);

  std::size_t mark() const { return definitions_.size(); }
  // Both forget the definitions since `mark`. The first reports the unused ones.
  void report_since(std::size_t mark);
  void forget_since(std::size_t mark);

 private:
  struct Definition {
    Span name;
    Entry entry;
    Severity severity;
    bool is_used = false;
    bool is_exported = false;
    Span clauses{};
    std::string wildcard{};
  };

  Definition* find(std::uint32_t position);
  void note_use(Entry entry, std::uint32_t from);
  std::string_view noun(const Definition& definition) const;

  Context& context_;
  std::vector<Definition> definitions_;
  std::unordered_map<std::uint32_t, std::size_t> indices_;
};

}  // namespace simile::elab
