// Makes new type names, and remembers those that the enclosing signature or functor must bind.
#pragma once

#include <utility>
#include <vector>

#include "front/elab/state/file_context.h"

namespace simile::elab {

class TypeNameSupply {
 public:
  TypeNameSupply(const FileContext& file, bool is_library) : file_(file), is_library_(is_library) {}

  TyNameId make(Symbol symbol, TypeName name);
  // A new name with the spelling, arity and equality of `model`.
  TyNameId make_like(TyNameId model, bool is_specified);

  // The names that specifications have made since the last call: a signature's flexible names.
  std::vector<TyNameId> take_specified() { return std::exchange(specified_, {}); }
  // The names that declarations outside expressions have made: a functor generates these anew.
  std::span<const TyNameId> generated() const { return generated_; }
  void add_generated(const TypeNameSupply& inner);

 private:
  const FileContext& file_;
  bool is_library_;
  std::vector<TyNameId> specified_;
  std::vector<TyNameId> generated_;
};

}  // namespace simile::elab
