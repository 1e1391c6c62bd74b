// Turns the types of inference into Core's.
//
// A type is not known when its node is made, so until finish() the type fields of new Core nodes
// hold ids of the type graph.
#pragma once

#include <unordered_map>
#include <utility>
#include <vector>

#include "front/core/core.h"
#include "front/elab/types/type_graph.h"

namespace simile::elab {

constexpr core::TypeId provisional(Ty type) { return core::TypeId{index_of(type)}; }
constexpr Ty inferred(core::TypeId provisional_type) { return Ty{index_of(provisional_type)}; }

class CoreTypes {
 public:
  CoreTypes(TypeGraph& types, core::Program& program) : types_(types), program_(program) {}

  // Nothing may be left to infer in the types that these three are given.
  void set_parameters(TyNameId name, Tys parameters);
  core::ConId add_constructor(Symbol name, TyNameId datatype, Ty argument);
  void seal(TyNameId name, const TypeFn& hidden);

  // Fills in a polymorphic declaration's type variables, now or at finish().
  void quantify(core::DecId dec, std::span<const core::VarId> bound, Tys parameters);
  void finish();
  // Nothing may be left to infer in the type.
  core::TypeId convert(Ty type);

 private:
  core::TypeId convert_new(Ty type);
  core::TypeId convert_flex(Ty flex);
  void convert_arguments(core::exp::Variable& use);
  void expand(Ty parameter, Ty argument, std::vector<core::TypeId>& out);
  void set_variables(core::DecId dec, std::span<const core::TyVarId> variables);

  TypeGraph& types_;
  core::Program& program_;
  Store<Ty, core::TypeId> converted_;
  // A declaration that is polymorphic in a flexible record gets a type variable for each field that
  // it does not name. Those fields are known only at finish().
  std::vector<std::pair<core::DecId, Tys>> flexible_decs_;
  std::unordered_map<core::VarId, Tys> flexible_vars_;
  std::uint32_t finished_vars_ = 0;
  std::uint32_t finished_pats_ = 0;
  std::uint32_t finished_exps_ = 0;
};

}  // namespace simile::elab
