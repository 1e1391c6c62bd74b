#include "front/elab/scope/renaming.h"

#include <fmt/format.h>

#include <algorithm>

#include "front/elab/hints/suggest.h"

namespace simile::elab {
namespace {

Space space_for(ModuleKind kind) {
  switch (kind) {
    case ModuleKind::Structure: return Space::Structure;
    case ModuleKind::Signature: return Space::Signature;
    case ModuleKind::Functor: break;
  }
  return Space::Functor;
}

// Tells the observer of a renaming's names, and gives the new one a place of its own.
void record_renaming(Context& context, const Renaming& renaming, Entry& entry) {
  const Space space = space_of(entry.key);
  context.observer->name(renaming.span, 0, {make_key(renaming.from, space), entry.id}, Role::Uses);
  if (renaming.to_span.begin == 0 || entry.id == kUnbound) return;
  if (space == Space::Structure) context.bases.force(EnvId{entry.id});
  entry.id = context.envs.redeclare(entry, renaming.to_span.begin);
  context.observer->name(renaming.to_span, 0, entry, Role::Defines);
}

}  // namespace

BasisId rename_modules(Context& context, BasisId basis, std::span<const Renaming> renamings) {
  std::vector<Entry> entries;
  bool has_gap = false;
  if (context.observer != nullptr) context.observer->enter_file(nullptr);
  for (const Renaming& renaming : renamings) {
    const Space space = space_for(renaming.kind);
    const Key from = make_key(renaming.from, space);
    Entry entry{make_key(renaming.to, space), context.bases.find(basis, from)};
    context.usage.export_all(entry);
    if (context.observer != nullptr) record_renaming(context, renaming, entry);
    const auto describe = [&](Symbol name) {
      return fmt::format("{} {}", noun_for(space), quote(context.symbols.text(name)));
    };
    if (entry.id == kUnbound) {
      has_gap = true;
      if (context.bases.find(basis, context.builtins.gap) != kUnbound) continue;
      context.diagnostics.report(
          {.code = Code::Unbound,
           .message = "unbound " + describe(renaming.from),
           .primary = {renaming.span},
           .hint = suggest_name(context, from, renaming.span, context.bases.entries(basis))});
    } else if (std::ranges::find(entries, entry.key, &Entry::key) != entries.end()) {
      context.diagnostics.report({.code = Code::Duplicate,
                                  .message = "the " + describe(renaming.to) + " is bound twice",
                                  .primary = {renaming.span}});
    } else {
      entries.push_back(entry);
    }
  }
  if (context.observer != nullptr) context.observer->leave_file();
  if (has_gap) entries.push_back({context.builtins.gap, 0});
  return context.bases.add(context.envs.add(entries));
}

}  // namespace simile::elab
