// Applies a type realisation to an environment (Definition §5.2).
#pragma once

#include <unordered_map>
#include <vector>

#include "front/elab/context.h"

namespace simile::elab {

// A realisation keeps its bindings in `TypeName::realised`, and clears them when it is destroyed.
class Realisation {
 public:
  // With Renew, each exception gets a new tag, so that the copy's differ from the original's.
  enum class Exceptions : std::uint8_t { Keep, Renew };

  // It also applies what `where` and `sharing` have set in the names that were made since `since`.
  Realisation(Context& context, Exceptions exceptions, Time since = UINT32_MAX);
  Realisation(const Realisation&) = delete;
  Realisation& operator=(const Realisation&) = delete;
  ~Realisation();

  void bind(TyNameId name, const TypeFn& function);
  // Notes that `structure` is what `signature` becomes, so that neither need be copied.
  void remember(EnvId signature, EnvId structure);
  // Takes back all the bindings.
  void reset();

  Ty apply(Ty type) { return context_.types.realise(walk_, type); }
  TypeFn apply(const TypeFn& function) { return context_.types.realise(walk_, function); }
  EnvId apply(EnvId env);
  // `copy` is what the datatype `original` becomes. If that lacks equality, this gives the copy its
  // realised contents, so that a functor's argument can still supply the equality.
  void copy_contents(TyNameId original, TyNameId copy);

 private:
  bool apply(std::span<const Entry> entries, std::vector<Entry>& out);
  ValueId apply(ValueId id);
  TyStrId apply(TyStrId id);

  Context& context_;
  Exceptions exceptions_;
  Walk walk_;
  std::vector<TyNameId> bound_;
  std::unordered_map<EnvId, EnvId> done_;
  std::unordered_map<EnvId, EnvId> remembered_;  // Later bindings do not affect these.
};

}  // namespace simile::elab
