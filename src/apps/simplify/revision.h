// A draft's text with rewrites made, and the means to check them once it has been elaborated.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "apps/simplify/rewriter.h"

namespace simile::simplify {

// What may be done with a term's rewrite. Each time the rewrite fails, it gets the next of these.
enum class Permit : std::uint8_t { Plain, Annotated, Refused };

struct Edit {
  TermId term;
  std::string explanation;
  std::uint32_t begin;  // Offsets in the new text.
  std::uint32_t end;
  bool is_constant;
};

struct Revision {
  struct Byte {
    // In the draft, the byte that was copied or the term that was replaced.
    std::uint32_t position;
    bool is_copied;
  };
  std::string text;
  std::vector<Byte> bytes;
  std::vector<Edit> edits;            // By `begin`, outer ones first.
  std::vector<std::uint32_t> starts;  // Of the top-level declarations.
};

Revision revise(const Draft& draft, Rewriter& rewriter,
                const std::function<Permit(TermId)>& permit);

// The offsets in the revision at which it fails to mean what the draft meant.
std::vector<std::uint32_t> find_faults(const Draft& draft, const Revision& revision,
                                       const Draft& revised);

}  // namespace simile::simplify
