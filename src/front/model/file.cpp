#include "front/model/file.h"

#include <algorithm>

namespace simile::model {

std::optional<elab::Space> space_of(Kind kind) {
  switch (kind) {
    case Kind::Variable:
    case Kind::Constructor:
    case Kind::Exception: return elab::Space::Value;
    case Kind::Type: return elab::Space::Type;
    case Kind::Structure: return elab::Space::Structure;
    case Kind::Signature: return elab::Space::Signature;
    case Kind::Functor: return elab::Space::Functor;
    case Kind::Directive: return elab::Space::Fixity;
    case Kind::TypeVariable:
    case Kind::Label: break;
  }
  return std::nullopt;
}

Kind kind_of(const elab::Envs& envs, elab::Entry entry) {
  switch (space_of(entry.key)) {
    case elab::Space::Type: return Kind::Type;
    case elab::Space::Structure: return Kind::Structure;
    case elab::Space::Signature: return Kind::Signature;
    case elab::Space::Functor: return Kind::Functor;
    case elab::Space::Fixity: return Kind::Directive;
    case elab::Space::Value: break;
  }
  if (entry.id == elab::kUnbound) return Kind::Variable;
  switch (envs.values[elab::ValueId{entry.id}].status) {
    case elab::Status::Constructor: return Kind::Constructor;
    case elab::Status::Exception: return Kind::Exception;
    case elab::Status::Variable: break;
  }
  return Kind::Variable;
}

bool File::holds(std::uint32_t position) const {
  return tree != nullptr && position - tree->file->base <= tree->file->text.size();
}

std::span<const Name> File::names_in(Span span) const {
  const auto from = [&](std::uint32_t position) {
    return std::ranges::partition_point(
        names, [&](const Name& name) { return name.span.begin < position; });
  };
  return {from(span.begin), from(span.end)};
}

const Name* File::name_at(std::uint32_t position) const {
  const std::span<const Name> before = names_in({0, position + 1});
  return before.empty() || before.back().span.end < position ? nullptr : &before.back();
}

elab::Ty File::type_of(Span span) const {
  const auto found = std::ranges::partition_point(nodes, [&](const Typed& node) {
    return node.span.begin != span.begin ? node.span.begin < span.begin : node.span.end > span.end;
  });
  const bool is_there =
      found != nodes.end() && found->span.begin == span.begin && found->span.end == span.end;
  return is_there ? found->type : kNone<elab::Ty>;
}

const Typed* File::node_around(Span span) const {
  auto node = std::ranges::partition_point(
      nodes, [&](const Typed& each) { return each.span.begin <= span.begin; });
  while (node != nodes.begin()) {
    if ((--node)->span.end >= span.end) return &*node;
  }
  return nullptr;
}

const Operator* File::operator_at(std::uint32_t position) const {
  const auto found = std::ranges::lower_bound(operators, position, {}, &Operator::position);
  return found != operators.end() && found->position == position ? &*found : nullptr;
}

}  // namespace simile::model
