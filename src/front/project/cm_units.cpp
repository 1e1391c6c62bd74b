#include "front/project/cm_units.h"

#include <algorithm>
#include <set>
#include <utility>

#include "front/library/index.h"
#include "front/syntax/parse.h"

namespace simile::project::cm {
namespace {

const library::Name* basis_name(ModuleName name, const Symbols& symbols) {
  using library::NameKind;
  const NameKind kind = name.kind == elab::ModuleKind::Structure   ? NameKind::Structure
                        : name.kind == elab::ModuleKind::Signature ? NameKind::Signature
                                                                   : NameKind::Functor;
  return library::embedded().find(symbols.text(name.symbol), kind);
}

OutlinePtr member(const Outline& outline, ModuleName name) {
  const auto found = outline.members.find(name);
  return found == outline.members.end() ? nullptr : found->second;
}

// A file that redefines an imported module, such as `List`, still sees the imported one.
const Definition* find_definition(const Scope& scope, ModuleName name, UnitId user) {
  for (const Modules* modules : {&scope.local, &scope.imported}) {
    const auto found = modules->find(name);
    if (found != modules->end() && found->second.unit != user) return &found->second;
  }
  return nullptr;
}

}  // namespace

UnitId Units::add(Unit unit) {
  units_.push_back(std::move(unit));
  return id_at<UnitId>(units_.size() - 1);
}

// The elaborator parses a source again, and reports its errors then.
std::unique_ptr<syntax::Tree> Units::parse(const SourceFile& file,
                                           const syntax::Language& language) {
  Diagnostics ignored;
  return syntax::parse(file, language, planner_.symbols, ignored);
}

Modules Units::add_source(const SourceFile& file, const syntax::Language& language,
                          const Scope& scope) {
  const UnitId id = add({.tree = parse(file, language), .scope = &scope});
  Modules modules;
  for (const auto& [name, span] : top_level_modules(*unit(id).tree)) modules[name] = {id, span};
  has_broken_source_ |= unit(id).tree->has_errors;
  if (modules.empty() || unit(id).tree->has_errors || planner_.options.is_for_editor)
    scripts_.push_back(id);
  return modules;
}

Modules Units::add_library(StepId basis) {
  const auto [entry, is_new] = libraries_.try_emplace(basis);
  Modules& modules = entry->second;
  if (!is_new) return modules;
  const Definition definition = {add({.step = basis})};
  std::set<StepId> seen;
  for (std::vector<StepId> pending = {basis}; !pending.empty();) {
    const Step& step = planner_.plan.steps[pending.back()];
    const bool is_seen = !seen.insert(pending.back()).second;
    pending.pop_back();
    if (is_seen) continue;
    if (const auto* extend = std::get_if<step::Extend>(&step)) {
      pending.insert(pending.end(), {extend->base, extend->extension});
    } else if (const auto* rename = std::get_if<step::Rename>(&step)) {
      for (const elab::Renaming& each : rename->renamings)
        modules[{each.kind, each.to}] = definition;
    } else if (const auto* source = std::get_if<step::Elaborate>(&step)) {
      for (const auto& each : top_level_modules(*parse(*source->file, source->language))) {
        modules[each.first] = definition;
      }
    }
  }
  return modules;
}

std::optional<Definition> Units::find_in_basis_library(ModuleName name) {
  const library::Name* found = basis_name(name, planner_.symbols);
  if (found == nullptr || library::embedded().files[found->file].is_internal()) return std::nullopt;
  if (!basis_library_) basis_library_ = add({.step = Planner::kLibrary});
  return Definition{*basis_library_};
}

StepId Units::plan(const Modules& modules) {
  const StepId selected = select(modules);
  for (const UnitId script : std::exchange(scripts_, {})) {
    if (!unit(script).step) plan_source(script);
  }
  return selected;
}

StepId Units::select(const Modules& modules) {
  std::map<UnitId, std::vector<elab::Renaming>> by_unit;
  for (const auto& [name, definition] : modules) {
    by_unit[definition.unit].push_back({name.kind, name.symbol, name.symbol, definition.span});
  }
  StepId all = Planner::kEmpty;
  for (auto& [id, renamings] : by_unit) {
    if (!unit(id).step) plan_source(id);
    all = planner_.extend(
        all, planner_.plan.steps.add(step::Rename{*unit(id).step, std::move(renamings)}));
  }
  return all;
}

void Units::plan_source(UnitId id) {
  Unit& source = unit(id);
  source.is_started = true;
  Modules used;
  source.outline = outline(*source.tree, planner_.symbols, [&](const Use& use) {
    return satisfy({id, use}, used);
  });
  // As in SML/NJ, a file also sees the top-level values and types of the neighbours that it uses.
  std::set<UnitId> neighbours;
  for (const auto& [name, definition] : used) {
    if (unit(definition.unit).scope == source.scope) neighbours.insert(definition.unit);
  }
  StepId context = Planner::kLibrary;
  for (const UnitId neighbour : neighbours)
    context = planner_.extend(context, *unit(neighbour).step);
  context = planner_.extend(context, select(used));
  source.step =
      planner_.plan.steps.add(step::Elaborate{source.tree->file, context, source.tree->language});
  source.tree.reset();
}

OutlinePtr Units::satisfy(const Need& need, Modules& used) {
  const ModuleName name = need.use.name;
  const Definition* definition = find_definition(*unit(need.user).scope, name, need.user);
  if (definition == nullptr) return need.use.needs_outline ? basis_outline(name) : nullptr;
  const Unit& provider = unit(definition->unit);
  if (!provider.step) {
    chain_.push_back(need);
    if (provider.is_started) {
      report_cycle(definition->unit);
    } else {
      plan_source(definition->unit);
    }
    chain_.pop_back();
  }
  if (provider.step) used.emplace(name, *definition);
  return member(provider.outline, name);
}

void Units::report_cycle(UnitId first) {
  if (std::exchange(has_cycle_, true)) return;  // One report of a cycle is enough.
  std::vector<Label> links;
  for (auto link = std::ranges::find(chain_, first, &Need::user); link != chain_.end(); ++link) {
    const UnitId next = link + 1 == chain_.end() ? first : (link + 1)->user;
    links.push_back({link->use.span, "this needs `" + unit(next).tree->file->name + "`"});
  }
  planner_.diagnostics.report({.code = Code::ImportCycle,
                               .message = "these files need each other, so none can come first",
                               .primary = links[0],
                               .related = {links.begin() + 1, links.end()},
                               .hint = "move what they share into a file of its own"});
}

OutlinePtr Units::basis_outline(ModuleName name) {
  const library::Name* found = basis_name(name, planner_.symbols);
  if (found == nullptr) return nullptr;
  const auto [entry, is_new] = basis_outlines_.try_emplace(found->file);
  if (is_new) {
    const library::File file = library::embedded().files[found->file];
    const SourceFile& source = planner_.sources.add_library(std::string(file.path), file.text);
    entry->second = outline(
        *parse(source, library::kLanguage), planner_.symbols,
        [&](const Use& use) { return use.needs_outline ? basis_outline(use.name) : nullptr; });
  }
  return member(entry->second, name);
}

}  // namespace simile::project::cm
