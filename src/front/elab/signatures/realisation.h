// Applies a type realisation to an environment (Definition §5.2).
#pragma once

#include <unordered_map>
#include <vector>

#include "front/elab/context.h"

namespace simile::elab {

// Its bindings are kept in the type names themselves, and last as long as it does.
class Realisation {
 public:
  enum class Exceptions : std::uint8_t { Keep, Renew };

  // Names as new as `since` may already have been realised for good, by `where` or `sharing`.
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
