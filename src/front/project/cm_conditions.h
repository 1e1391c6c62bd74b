// The `#if` lines of a .cm file.
#pragma once

#include <vector>

#include "front/project/cm.h"
#include "front/project/cm_lexer.h"

namespace simile::project::cm {

// Follows the directives of one list of exports or members. Its methods throw SyntaxError.
class Conditions {
 public:
  Conditions(const Client& client, Symbols& symbols) : client_(client), symbols_(symbols) {}

  void follow(const Token& directive);
  // Whether the text at this point is in the chosen branch of every open `#if`.
  bool is_active() const { return open_.empty() || open_.back().is_active; }
  void require_closed() const;  // Throws if an `#if` still lacks its `#endif`.

 private:
  struct Conditional {
    Span span;
    bool is_active;
    bool is_settled;  // No later branch can be taken.
    bool has_else = false;
  };

  const Client& client_;
  Symbols& symbols_;
  std::vector<Conditional> open_;
};

}  // namespace simile::project::cm
