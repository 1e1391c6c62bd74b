#include "middle/mono/patterns.h"

#include <algorithm>

namespace simile::mono {
namespace {

namespace pat = core::pat;

// Calls `visit` on each pattern directly inside this one; for an or-pattern, only on the first.
template <class Visit>
void each_part(const core::Pat& whole, Visit visit) {
  const auto one = [&](core::PatId part) {
    if (part != kNone<core::PatId>) visit(part);
  };
  const auto& node = whole.node;
  if (const auto* bind = std::get_if<pat::Bind>(&node)) one(bind->inner);
  if (const auto* construct = std::get_if<pat::Construct>(&node)) one(construct->argument);
  if (const auto* exception = std::get_if<pat::Exception>(&node)) one(exception->argument);
  if (const auto* ref = std::get_if<pat::Ref>(&node)) one(ref->contents);
  if (const auto* list = std::get_if<pat::List>(&node)) std::ranges::for_each(list->elements, one);
  if (const auto* vector = std::get_if<pat::Vector>(&node))
    std::ranges::for_each(vector->elements, one);
  if (const auto* choice = std::get_if<pat::Or>(&node)) one(choice->alternatives[0]);
  if (const auto* record = std::get_if<pat::Record>(&node)) {
    for (const pat::Field& field : record->fields) one(field.pat);
  }
}

void add_bound(const core::Program& core, core::PatId id, std::vector<core::VarId>& variables) {
  if (const auto* bind = std::get_if<pat::Bind>(&core.pats[id].node))
    variables.push_back(bind->var);
  each_part(core.pats[id], [&](core::PatId part) { add_bound(core, part, variables); });
}

}  // namespace

std::vector<core::VarId> bound_by(const core::Program& core, core::PatId pat) {
  std::vector<core::VarId> variables;
  add_bound(core, pat, variables);
  return variables;
}

bool is_refutable(const core::Program& core, core::PatId id) {
  const auto& node = core.pats[id].node;
  bool refutable = !std::holds_alternative<pat::Wildcard>(node) &&
                   !std::holds_alternative<pat::Bind>(node) &&
                   !std::holds_alternative<pat::Record>(node);
  each_part(core.pats[id],
            [&](core::PatId part) { refutable = refutable || is_refutable(core, part); });
  return refutable;
}

}  // namespace simile::mono
