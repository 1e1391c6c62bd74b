#include "apps/lsp/features/hover.h"

#include "apps/lsp/features/describe.h"

namespace simile::lsp {
namespace {

std::optional<Hover> hover_label(const View& view, const model::Name& label) {
  elab::TypeGraph& types = view.context.types;
  const elab::Ty field = types.field(types.resolve(elab::Ty{label.id}), label.symbol);
  if (field == kNone<elab::Ty>) return std::nullopt;
  return Hover{label.span, view.text(label.symbol) + " : " +
                               Vantage(view, label.span.begin).printer().show(field)};
}

Hover hover_binding(const View& view, const model::Name& name) {
  Vantage here(view, name.span.begin);
  Hover result{name.span, here.specification(name.entry()), "",
               documentation(view.context, name.entry())};
  const model::Typed* node = view.file.node_around(name.span);
  // A constructor in a pattern is part of a longer node, and has no type of its own.
  if (!name.is_value() || node == nullptr || node->span.end != name.span.end) return result;
  const auto show = [&](elab::Ty type) {
    here.printer().forget_variables();
    return here.printer().show(type);
  };
  const elab::Scheme scheme = view.context.envs.values[name.value()].scheme;
  const std::string instance = show(node->type);
  if (!scheme.parameters.empty() && instance != show(scheme.body)) result.type_here = instance;
  return result;
}

// A constant, or the bracket or keyword at either end of an expression or a pattern.
std::optional<Hover> hover_node(const View& view, std::uint32_t position) {
  const std::span<const syntax::Token> tokens = view.tokens_before(position + 1);
  if (tokens.empty() || tokens.back().span.end <= position) return std::nullopt;
  const Span token = tokens.back().span;
  const model::Typed* node = view.file.node_around(token);
  if (node == nullptr || node->type == elab::TypeGraph::error() ||
      (node->span.begin != token.begin && node->span.end != token.end))
    return std::nullopt;
  return Hover{node->span, Vantage(view, token.begin).printer().show(node->type)};
}

}  // namespace

std::optional<Hover> hover(const View& view, std::uint32_t position) {
  const model::Name* name = view.file.name_at(position);
  if (name == nullptr) return hover_node(view, position);
  if (!name->is_bound()) return std::nullopt;
  if (name->kind == model::Kind::Label) return hover_label(view, *name);
  if (name->kind == model::Kind::TypeVariable) return Hover{name->span, view.text(name->symbol)};
  return hover_binding(view, *name);
}

}  // namespace simile::lsp
