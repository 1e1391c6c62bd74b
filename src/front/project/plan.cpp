#include "front/project/plan.h"

#include <fmt/format.h>

#include <type_traits>

#include "front/project/paths.h"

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

struct KeyWriter {
  template <class Leaf>
  std::string operator()(Leaf /*step*/) const {
    return "";
  }
  std::string operator()(step::LibraryParts step) const { return std::to_string(step.parts); }
  std::string operator()(const step::Elaborate& step) const {
    static_assert(std::has_unique_object_representations_v<syntax::Language>);
    const std::string_view language(reinterpret_cast<const char*>(&step.language),
                                    sizeof step.language);
    return fmt::format("{} {}{}", index_of(bases[step.context]), language,
                       describe_file(*step.file));
  }
  std::string operator()(step::Extend step) const {
    return fmt::format("{} {}", index_of(bases[step.base]), index_of(bases[step.extension]));
  }
  std::string operator()(const step::Rename& step) const {
    std::string key = std::to_string(index_of(bases[step.context]));
    for (const elab::Renaming& each : step.renamings)
      key += fmt::format(" {} {} {}", static_cast<int>(each.kind), index_of(each.to),
                         index_of(each.from));
    return key;
  }

  const Store<StepId, elab::BasisId>& bases;
  std::string (*describe_file)(const SourceFile&);
};

std::string identity_and_text(const SourceFile& file) {
  return fmt::format("{}{}{}", identity_of(file.name), '\0', file.text);
}

}  // namespace

elab::BasisId perform(const Step& step, const Store<StepId, elab::BasisId>& bases,
                      elab::Elaborator& elaborator) {
  return std::visit(Performer{elaborator, bases}, step);
}

std::string key_of(const Step& step, const Store<StepId, elab::BasisId>& bases,
                   std::string (*describe_file)(const SourceFile&)) {
  return fmt::format("{} {}", step.index(), std::visit(KeyWriter{bases, describe_file}, step));
}

elab::BasisId elaborate_changes(const Plan& plan, elab::Elaborator& elaborator,
                                const KnownSteps& known, KnownSteps& made) {
  Store<StepId, elab::BasisId> bases;
  for (const Step& step : plan.steps) {
    std::string key = key_of(step, bases, identity_and_text);
    auto found = known.find(key);
    if (found == known.end()) {
      found = made.find(key);
      if (found == made.end())
        found = made.emplace(std::move(key), perform(step, bases, elaborator)).first;
    }
    bases.add(found->second);
  }
  return bases[plan.exports];
}

elab::BasisId elaborate(const Plan& plan, elab::Elaborator& elaborator) {
  return elaborate_steps(plan, elaborator)[plan.exports];
}

Store<StepId, elab::BasisId> elaborate_steps(const Plan& plan, elab::Elaborator& elaborator) {
  Store<StepId, elab::BasisId> bases;
  for (const Step& step : plan.steps) bases.add(perform(step, bases, elaborator));
  return bases;
}

}  // namespace simile::project
