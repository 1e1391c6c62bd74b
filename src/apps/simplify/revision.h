// A draft's text with rewrites made, and the means to check them once it has been elaborated.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "apps/simplify/rewriter.h"

namespace simile::simplify {

// What may be done with a term's rewrite. Each time the rewrite fails, it gets the next of these.
enum class Permit : std::uint8_t { Plain, Annotated, Refused };

// Ranges of the new text that nest, in the order in which they begin, the outer ones first.
class Regions {
 public:
  static constexpr std::size_t kOutside = SIZE_MAX;
  struct Region {
    std::uint32_t begin;
    std::uint32_t end;
    std::size_t outer;
  };

  void open(std::uint32_t offset) {
    regions_.push_back({offset, offset, current_});
    current_ = regions_.size() - 1;
  }
  void close(std::uint32_t offset) {
    regions_[current_].end = offset;
    current_ = regions_[current_].outer;
  }

  const Region& operator[](std::size_t index) const { return regions_[index]; }
  // The index of the first that begins at `offset` or later.
  std::size_t first_from(std::uint32_t offset) const {
    return std::ranges::lower_bound(regions_, offset, {}, &Region::begin) - regions_.begin();
  }
  // The index of the innermost that holds `offset`, or kOutside.
  std::size_t around(std::uint32_t offset) const {
    std::size_t index = first_from(offset + 1) - 1;
    while (index != kOutside && regions_[index].end <= offset) index = regions_[index].outer;
    return index;
  }

 private:
  std::vector<Region> regions_;
  std::size_t current_ = kOutside;
};

struct Edit {
  TermId term;
  std::string explanation;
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
  std::vector<Edit> edits;
  Regions edited;        // One for each edit.
  Regions declarations;  // The file, and each declaration that is outside any expression.
};

Revision revise(const Draft& draft, Rewriter& rewriter,
                const std::function<Permit(TermId)>& permit);

// A place where the revision fails to mean what the draft meant.
struct Fault {
  std::uint32_t offset;
  bool is_of_scope;  // A name has lost its declaration or its fixity, which no annotation mends.
};
std::vector<Fault> find_faults(const Draft& draft, const Revision& revision, const Draft& revised);

}  // namespace simile::simplify
