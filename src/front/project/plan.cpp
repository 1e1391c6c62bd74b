#include "front/project/plan.h"

namespace simile::project {
namespace {

struct Performer {
  elab::BasisId operator()(step::Empty /*step*/) const { return elaborator.empty_basis(); }
  elab::BasisId operator()(step::Library /*step*/) const { return elaborator.library_basis(); }
  elab::BasisId operator()(step::InternalLibrary /*step*/) const {
    return elaborator.internal_basis();
  }
  elab::BasisId operator()(step::LibraryParts step) const {
    return elaborator.library_basis(step.parts);
  }
  elab::BasisId operator()(const step::Elaborate& step) const {
    return elaborator.elaborate(*step.file, bases[step.context], step.language);
  }
  elab::BasisId operator()(step::Extend step) const {
    return elaborator.extend(bases[step.base], bases[step.extension]);
  }
  elab::BasisId operator()(const step::Rename& step) const {
    return elaborator.rename(bases[step.context], step.renamings);
  }

  elab::Elaborator& elaborator;
  const Store<StepId, elab::BasisId>& bases;
};

}  // namespace

elab::BasisId elaborate(const Plan& plan, elab::Elaborator& elaborator) {
  return elaborate_steps(plan, elaborator)[plan.exports];
}

Store<StepId, elab::BasisId> elaborate_steps(const Plan& plan, elab::Elaborator& elaborator) {
  Store<StepId, elab::BasisId> bases;
  for (const Step& step : plan.steps) bases.add(std::visit(Performer{elaborator, bases}, step));
  return bases;
}

}  // namespace simile::project
