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

bool is_same_sort(model::Kind a, model::Kind b) {
  return space_of(a) ? space_of(a) == space_of(b) : a == b;
}

// There is at least one target, and all have the same spelling and name space.
Mentions find_mentions(elab::Context& context, std::span<const model::Name> targets,
                       const std::vector<const model::File*>& files) {
  const model::Name& first = targets[0];
  const bool is_label = first.kind == model::Kind::Label;
  std::set<std::uint32_t> definitions;
  std::set<elab::ShapeId> shapes;
  std::optional<model::Links> links;
  if (space_of(first.kind)) {
    links.emplace(context, first.entry().key);
    for (const model::File* file : files) {
      for (const elab::Pairing& pairing : file->pairings) links->add(pairing);
    }
  }
  for (const model::Name& target : targets) {
    if (is_label) {
      shapes.insert(record_shape(context.types, target));
    } else if (definitions.insert(target.definition).second && links && target.definition != 0) {
      for (const std::uint32_t joined : links->joined_to(target.definition))
        definitions.insert(joined);
    }
  }
  const auto is_meant = [&](const model::Name& name) {
    if (name.symbol != first.symbol || !name.is_bound() || !is_same_sort(name.kind, first.kind))
      return false;
    return is_label ? shapes.contains(record_shape(context.types, name))
                    : definitions.contains(name.definition);
  };
  Mentions mentions{{}, !std::ranges::all_of(definitions, is_users)};
  std::set<std::uint32_t> seen;
  for (const model::File* file : files) {
    for (const model::Name& name : file->names) {
      if (is_meant(name) && seen.insert(name.span.begin).second) mentions.names.push_back(name);
    }
  }
  return mentions;
}

// A .cm file names the modules that it exports, but nothing elaborates those names.
void add_listed_exports(const Analysis& analysis, const std::vector<const model::File*>& files,
                        model::Name target, Mentions& mentions) {
  for (const model::File* file : files) {
    if (!file->holds(target.definition) || file->tree == nullptr) continue;
    for (const auto& [module, span] : project::top_level_modules(*file->tree)) {
      for (const elab::Renaming& listed : analysis.listed_exports()) {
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

Mentions mentions_in(Analysis& analysis, std::span<const model::Name> targets) {
  if (targets.empty()) return {};
  std::vector<const model::File*> files;
  for (const auto& file : analysis.files()) files.push_back(file.get());
  Mentions mentions = find_mentions(analysis.context(), targets, files);
  if (targets[0].kind < model::Kind::Structure || analysis.listed_exports().empty())
    return mentions;
  for (std::size_t i = 0, count = mentions.names.size(); i < count; ++i) {
    if (mentions.names[i].role == model::Role::Defines)
      add_listed_exports(analysis, files, mentions.names[i], mentions);
  }
  return mentions;
}

// Whether the name is defined where no other file can reach it.
bool is_local(const View& view, const model::Name& name) {
  if (name.kind == model::Kind::TypeVariable) return true;
  const auto holds = [&](Span span) {
    return span.begin <= name.definition && name.definition < span.end;
  };
  for (const syntax::Dec& dec : view.tree.decs) {
    const auto* fun = std::get_if<syntax::dec::Fun>(&dec.node);
    if (fun == nullptr || !holds(dec.span)) continue;
    const auto is_its_name = [&](const syntax::FunBind& function) {
      const model::Name* defined = view.function_name(function);
      return defined != nullptr && defined->span.begin == name.definition;
    };
    if (std::ranges::none_of(fun->bindings, is_its_name)) return true;
  }
  return std::ranges::any_of(view.tree.exps, holds, &syntax::Exp::span);
}

// The mentions of one thing in several projects. Each has its own positions, so they are joined by
// their places in the files that they share.
class SharedMentions {
 public:
  SharedMentions(std::string text, model::Kind kind) : text_(std::move(text)), kind_(kind) {}

  // Returns whether any of the places is new.
  bool add(const ProjectMentions& project) {
    const std::size_t before = places_.size();
    for (const model::Name& name : project.mentions.names) {
      const Place place = place_of(*project.analysis, name);
      if (place.first.empty()) continue;
      places_.insert(place);
      paths.insert(place.first);
      if (name.role == model::Role::Defines || paths.size() == 1)
        defining_paths.insert(place.first);
    }
    return places_.size() != before;
  }

  // The project's names at the places so far.
  std::vector<model::Name> known_in(Analysis& analysis) const {
    const Symbol symbol = analysis.context().symbols.intern(text_);
    std::vector<model::Name> known;
    for (const auto& file : analysis.files()) {
      std::ranges::copy_if(file->names, std::back_inserter(known), [&](const model::Name& name) {
        return name.symbol == symbol && name.is_bound() && is_same_sort(name.kind, kind_) &&
               places_.contains(place_of(analysis, name));
      });
    }
    return known;
  }

  std::set<std::string> paths;
  std::set<std::string> defining_paths;  // A label has no definition, so its first file counts.

 private:
  using Place = std::pair<std::string, std::uint32_t>;

  static Place place_of(Analysis& analysis, const model::Name& name) {
    const SourceSet& files = analysis.source_set();
    const std::uint32_t position = name.span.begin;
    return {files.path_at(position), position - files.sources.file_at(position)->base};
  }

  std::string text_;
  model::Kind kind_;
  std::set<Place> places_;
};

}  // namespace

Mentions references(const View& view, const model::Name& name) {
  return mentions_in(view.analysis, {&name, 1});
}

// A client may tie the name to more definitions, which have other clients, so this goes round until
// it finds no new place.
std::vector<ProjectMentions> all_references(Workspace& workspace, const View& view,
                                            const model::Name& name) {
  std::vector<ProjectMentions> all = {{&view.analysis, references(view, name)}};
  const bool is_own = name.kind == model::Kind::Label || is_users(name.definition);
  if (!is_own || is_local(view, name)) return all;
  SharedMentions shared(view.text(name.symbol), name.kind);
  for (bool has_grown = shared.add(all[0]); std::exchange(has_grown, false);) {
    for (Analysis* analysis : workspace.holders(shared.paths, shared.defining_paths)) {
      if (std::ranges::count(all, analysis, &ProjectMentions::analysis) == 0)
        all.push_back({analysis});
    }
    if (all.size() == 1) break;
    for (ProjectMentions& project : all) {
      project.mentions = mentions_in(*project.analysis, shared.known_in(*project.analysis));
      has_grown |= shared.add(project);
    }
  }
  return all;
}

Mentions highlights(const View& view, const model::Name& name) {
  return find_mentions(view.context, {&name, 1}, {&view.file});
}

}  // namespace simile::lsp
