#include "apps/lsp/features/definition.h"

#include <algorithm>

#include "apps/lsp/features/references.h"
#include "front/model/links.h"

namespace simile::lsp {
namespace {

// The library may define a structure under another name, and then only the start is marked.
std::vector<Span> spans_of(const View& view, const model::Name& name,
                           const std::vector<std::uint32_t>& positions) {
  std::vector<Span> spans;
  for (const std::uint32_t position : positions) {
    const Span span{position, position + (name.span.end - name.span.begin)};
    const bool is_spelt = view.context.sources.text(span) == view.text(name.symbol);
    if (position != 0) spans.push_back(is_spelt ? span : Span{position, position});
  }
  return spans;
}

std::vector<Span> follow_links(const View& view, const model::Name& name,
                               std::vector<std::uint32_t> (model::Links::*follow)(std::uint32_t)
                                   const) {
  if (!space_of(name.kind) || name.definition == 0) return {};
  model::Links links(view.context, name.entry().key);
  for (const model::Files& files : {view.analysis.files(), view.analysis.library_files()}) {
    for (const auto& file : files) {
      for (const elab::Pairing& pairing : file->pairings) {
        if (pairing.kind != elab::Pairing::Kind::Sharing) links.add(pairing);
      }
    }
  }
  return spans_of(view, name, (links.*follow)(name.definition));
}

std::vector<Span> or_definition(const View& view, const model::Name& name,
                                std::vector<Span> spans) {
  return spans.empty() ? spans_of(view, name, {name.definition}) : std::move(spans);
}

// An Alias node knows its abbreviation only by that one's body.
Span abbreviation_place(const elab::Envs& envs, elab::Ty body) {
  const auto found = std::ranges::find_if(envs.types, [&](const elab::TyStr& type) {
    return type.function.keeps_alias && type.function.scheme.body == body;
  });
  return found == envs.types.end() ? Span() : found->declared;
}

}  // namespace

std::vector<Span> definitions(const View& view, const model::Name& name) {
  // A label has no definition, but its first mention is usually in the declaration of a type.
  if (name.kind == model::Kind::Label) return {references(view, name).names.at(0).span};
  if (name.role != model::Role::Defines) return spans_of(view, name, {name.definition});
  return specifications(view, name);
}

std::vector<Span> specifications(const View& view, const model::Name& name) {
  return or_definition(view, name, follow_links(view, name, &model::Links::specifications_of));
}

std::vector<Span> implementations(const View& view, const model::Name& name) {
  return or_definition(view, name, follow_links(view, name, &model::Links::implementations_of));
}

std::vector<Span> type_definitions(const View& view, const model::Name& name) {
  constexpr std::size_t kMostParts = 100;
  if (name.kind == model::Kind::Type) return spans_of(view, name, {name.definition});
  if (!name.is_value() || !name.is_bound()) return {};
  elab::TypeGraph& types = view.context.types;
  const model::Typed* node = view.file.node_around(name.span);
  std::vector<elab::Ty> parts = {node != nullptr && node->span.end == name.span.end
                                     ? node->type
                                     : view.context.envs.values[name.value()].scheme.body};
  std::vector<Span> spans;
  for (std::size_t i = 0; i < std::min(parts.size(), kMostParts); ++i) {
    const elab::Ty part = types.skip_links(parts[i]);
    Span place;
    if (types.kind(part) == elab::TyKind::Named) place = types[types.name_of(part)].declared;
    const bool is_alias = types.kind(part) == elab::TyKind::Alias;
    if (is_alias) place = abbreviation_place(view.context.envs, elab::Ty{types[part].head});
    if (place.begin != 0 && std::ranges::count(spans, place.begin, &Span::begin) == 0)
      spans.push_back(place);
    // An alias's first operand is its expansion.
    for (std::size_t j = is_alias && place.begin != 0 ? 1 : 0; j < types[part].count; ++j)
      parts.push_back(types.operand(part, j));
  }
  const auto is_own = [](Span span) { return is_users(span.begin); };
  if (std::ranges::any_of(spans, is_own)) std::erase_if(spans, std::not_fn(is_own));
  return spans;
}

std::string named_file(const Analysis& analysis, std::uint32_t position) {
  for (const auto& [span, path] : analysis.named_paths()) {
    if (touches(span, {position, position}) && project::is_present(path)) return real_path(path);
  }
  return "";
}

}  // namespace simile::lsp
