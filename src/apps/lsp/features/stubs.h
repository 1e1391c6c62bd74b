// The declarations that stand in for the members that a structure lacks.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "apps/lsp/features/describe.h"

namespace simile::lsp {

using Path = std::vector<Symbol>;

struct Stub {
  std::string text;
  std::set<elab::Key> binds;
  std::set<elab::Key> needs;  // The types and structures that must be declared before it.
};

// Where a signature has each of its type names. One that it shares has several places.
class TypePlaces {
 public:
  struct Place {
    Path path;
    elab::TyStr specified;
    elab::TyStrId actual;                // It is kNone if the structure lacks it.
    elab::Ty implied = kNone<elab::Ty>;  // If so, what the structure's values show it to be.
  };

  // `outer` knows the names that are in scope, which the signature does not leave open.
  TypePlaces(elab::Context& context, const elab::Pairing& pairing, elab::TypePrinter& outer);

  // For each name that the signature leaves open, the place that decides it: one that the structure
  // has, or else a datatype, or else the first.
  const std::map<elab::TyNameId, Place>& homes() const { return homes_; }

 private:
  void visit(elab::EnvId signature, elab::EnvId actual, Path& path, elab::TypePrinter& outer);
  void infer(elab::Ty specified, elab::Ty actual, int& fuel);

  elab::Context& context_;
  std::map<elab::TyNameId, Place> homes_;
  std::set<std::pair<elab::EnvId, elab::EnvId>> seen_;
};

// A stub for each member of `signature` that `actual` lacks, but for a polymorphic value of which
// none can be made. They are the parts at `path` of what `places` describes, and `position` is the
// end of the structure.
std::vector<Stub> write_stubs(const View& view, std::uint32_t position, const TypePlaces& places,
                              const Path& path, elab::EnvId signature, elab::EnvId actual);

}  // namespace simile::lsp
