// The members that the Basis gained in 2015, such as `List.findi`. No signature has them, and one
// is found only where the name would otherwise be unbound, so no SML '97 program changes meaning.
//
// The additions to the signature SIG are the library's structure `SIG'2015`. A library structure
// with that signature carries a marker, an entry that no program can spell. The marker goes
// wherever the structure's members do: `open` copies it, and another signature cuts it away.
#pragma once

#include <span>
#include <vector>

#include "front/elab/scope/env.h"

namespace simile::elab {

struct Context;

class Additions {
 public:
  explicit Additions(Context& context) : context_(context) {}

  // `structure`, with a marker if the library has additions to `signature`.
  EnvId mark(EnvId structure, Symbol signature);

  // Every marker made so far. Each one's id is the Symbol that names its additions.
  std::span<const Entry> markers() const { return markers_; }

  // `key` among the additions of the markers in `entries`, the last first; or kUnbound.
  std::uint32_t find(std::span<const Entry> entries, Key key);

 private:
  bool is_marker(Key key) const;

  Context& context_;
  std::vector<Entry> markers_;
};

}  // namespace simile::elab
