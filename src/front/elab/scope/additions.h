// The members that the Basis gained in 2015, such as `List.findi`. No signature has them, and one
// is found only where the name would otherwise be unbound, so no SML '97 program changes meaning.
//
// The additions to the signature SIG are the library's structure `SIG'2015`. A library structure
// with that signature carries a marker, an entry that no program can spell. The marker goes
// wherever the structure's members do: `open` copies it, and another signature cuts it away.
// In an addition's type, the variable `'elem` stands for the structure's type `elem` or `char`.
#pragma once

#include <span>
#include <vector>

#include "front/elab/scope/env.h"

namespace simile::elab {

struct Context;

class Additions {
 public:
  explicit Additions(Context& context) : context_(context) {}

  // `structure`, with a marker if the library has additions to `signature`. `actual` is the
  // structure before it matched that signature.
  EnvId mark(EnvId structure, EnvId actual, Symbol signature);

  // A marker for each signature so far. Those of its other structures differ only in their ids.
  std::span<const Entry> markers() const { return markers_; }
  bool is_marker(Key key) const;

  // `key` among the additions of the markers in `entries`, the last first; or kUnbound.
  std::uint32_t find(std::span<const Entry> entries, Key key);

 private:
  // What a marker's id stands for.
  struct Marked {
    Symbol additions;
    Ty element;  // kNone if the structure is polymorphic.
  };

  Ty element_of(EnvId structure);
  ValueId specialise(ValueId id, Ty element);

  Context& context_;
  std::vector<Entry> markers_;
  std::vector<Marked> marked_;
};

}  // namespace simile::elab
