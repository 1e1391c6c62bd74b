#include "apps/lsp/features/references.h"

#include <algorithm>
#include <set>

#include "front/model/links.h"
#include "front/project/outline.h"

namespace simile::lsp {
namespace {

elab::ShapeId record_shape(elab::TypeGraph& types, const model::Name& label) {
  const elab::Ty record = types.resolve(elab::Ty{label.id});
  return types.kind(record) == elab::TyKind::Flex ? types.spine(types.flex_of(record).spine).labels
                                                  : types.shape_of(record);
}

Mentions find_mentions(elab::Context& context, const model::Name& target,
                       const std::vector<const model::File*>& files) {
  std::set<std::uint32_t> definitions = {target.definition};
  const std::optional<elab::Space> space = space_of(target.kind);
  if (space && target.definition != 0) {
    model::Links links(context, target.entry().key);
    for (const model::File* file : files) {
      for (const elab::Pairing& pairing : file->pairings) links.add(pairing);
    }
    for (const std::uint32_t joined : links.joined_to(target.definition))
      definitions.insert(joined);
  }
  const auto is_meant = [&](const model::Name& name) {
    if (name.symbol != target.symbol || !name.is_bound()) return false;
    if (space ? space_of(name.kind) != space : name.kind != target.kind) return false;
    return name.kind == model::Kind::Label
               ? record_shape(context.types, name) == record_shape(context.types, target)
               : definitions.contains(name.definition);
  };
  Mentions mentions{
      {}, target.kind != model::Kind::Label && !std::ranges::all_of(definitions, is_users)};
  std::set<std::uint32_t> seen;
  for (const model::File* file : files) {
    for (const model::Name& name : file->names) {
      if (is_meant(name) && seen.insert(name.span.begin).second) mentions.names.push_back(name);
    }
  }
  return mentions;
}

// A .cm file names the modules that it exports, but nothing elaborates those names.
void add_listed_exports(const View& view, const std::vector<const model::File*>& files,
                        const model::Name& target, Mentions& mentions) {
  if (target.kind < model::Kind::Structure || view.analysis.listed_exports().empty()) return;
  for (const model::File* file : files) {
    if (!file->holds(target.definition)) continue;
    for (const auto& [module, span] : project::top_level_modules(*file->tree)) {
      for (const elab::Renaming& listed : view.analysis.listed_exports()) {
        if (span.begin != target.definition ||
            module != project::ModuleName{listed.kind, listed.from})
          continue;
        model::Name& name = mentions.names.emplace_back(target);
        name.span = listed.span;
        name.role = model::Role::Uses;
      }
    }
  }
}

}  // namespace

Mentions references(const View& view, const model::Name& name) {
  std::vector<const model::File*> files;
  for (const auto& file : view.analysis.files()) files.push_back(file.get());
  Mentions mentions = find_mentions(view.context, name, files);
  add_listed_exports(view, files, name, mentions);
  return mentions;
}

Mentions highlights(const View& view, const model::Name& name) {
  return find_mentions(view.context, name, {&view.file});
}

}  // namespace simile::lsp
