// Making and reading the nodes of the type graph.
#include "front/elab/types/type_graph.h"

#include <algorithm>
#include <array>
#include <string>
#include <tuple>

namespace simile::elab {

TypeGraph::TypeGraph(core::Types& core, Symbols& symbols) : core_(core), symbols_(symbols) {
  add({.kind = TyKind::Error});
}

Ty TypeGraph::add(const TyNode& node) {
  if (size() >= kMaxNodes) throw TooLarge();
  return nodes_.add(node);
}

Ty TypeGraph::compound(TyKind kind, std::uint32_t head, Tys operands, Time time) {
  TyNode node{.kind = kind,
              .open = kind == TyKind::Flex,
              .time = time,
              .head = head,
              .first = static_cast<std::uint32_t>(operands_.size()),
              .count = static_cast<std::uint32_t>(operands.size())};
  if (operands_.size() >= 4 * std::size_t{kMaxNodes}) throw TooLarge();
  for (const Ty given : operands) {
    const TyNode& part = nodes_[skip_links(given)];
    node.open |= part.open;
    node.time = std::max(node.time, part.time);
    operands_.push_back(given);
  }
  return add(node);
}

Ty TypeGraph::unknown(Classes classes, Demand demand) {
  return add({TyKind::Unknown, true, demand, classes, tick()});
}

Ty TypeGraph::rigid(Symbol name, bool equality, Classes classes) {
  return add({TyKind::Rigid, true, equality ? Demand::Equality : Demand::Nothing, classes, tick(),
              index_of(core_.new_variable()), index_of(name)});
}

Ty TypeGraph::named(TyNameId name, Tys arguments) {
  if (arguments.empty() && names_[name].nullary != kNone<Ty>) return names_[name].nullary;
  const Ty type = compound(TyKind::Named, index_of(name), arguments, names_[name].time);
  if (arguments.empty()) names_[name].nullary = type;
  return type;
}

Ty TypeGraph::record(ShapeId shape, Tys fields) {
  return compound(TyKind::Record, index_of(shape), fields);
}

Ty TypeGraph::arrow(Ty from, Ty to) { return compound(TyKind::Arrow, 0, std::array{from, to}); }

Ty TypeGraph::flex(ShapeId known, Tys fields, SpineId spine) {
  flexes_.push_back({known, spine});
  return compound(TyKind::Flex, static_cast<std::uint32_t>(flexes_.size() - 1), fields, tick());
}

SpineId TypeGraph::new_spine(ShapeId labels) {
  return spines_.add({id_at<SpineId>(spines_.size()), labels});
}

Spine& TypeGraph::spine(SpineId id) {
  while (spines_[id].parent != id) id = spines_[id].parent = spines_[spines_[id].parent].parent;
  return spines_[id];
}

TyNameId TypeGraph::new_name(core::TyName core, TypeName name) {
  if (names_.size() >= kMaxNames) throw TooLarge();
  core_.names.add(std::move(core));
  return names_.add(name);
}

ShapeId TypeGraph::shape(std::span<const Symbol> sorted_labels) {
  return shape_index_.intern(
      hash_ids(1, sorted_labels),
      [&](ShapeId known) { return std::ranges::equal(shapes_[known], sorted_labels); },
      [&] { return shapes_.add(arena_.copy(sorted_labels)); });
}

ShapeId TypeGraph::tuple_shape(std::size_t size) {
  if (size >= tuple_shapes_.size()) tuple_shapes_.resize(size + 1, kNone<ShapeId>);
  if (tuple_shapes_[size] == kNone<ShapeId>) {
    std::vector<Symbol> numerals;
    for (std::size_t i = 1; i <= size; ++i) numerals.push_back(symbols_.intern(std::to_string(i)));
    tuple_shapes_[size] = shape(numerals);
  }
  return tuple_shapes_[size];
}

bool TypeGraph::label_less(Symbol a, Symbol b) const {
  const auto key = [&](Symbol label) {
    const std::string_view text = symbols_.text(label);
    const bool is_numeral = text[0] >= '0' && text[0] <= '9';
    return std::pair(is_numeral ? text.size() : SIZE_MAX, text);
  };
  return key(a) < key(b);
}

bool TypeGraph::is_tuple(ShapeId shape) const {
  const std::span<const Symbol> all = labels(shape);
  return all.size() >= 2 && symbols_.text(all.back()) == std::to_string(all.size());
}

bool TypeGraph::is_tuple(Ty resolved) const {
  return kind(resolved) == TyKind::Record && is_tuple(shape_of(resolved));
}

ShapeId TypeGraph::shape_of(Ty record_or_flex) const {
  const TyNode& node = nodes_[record_or_flex];
  return node.kind == TyKind::Flex ? flexes_[node.head].known : ShapeId{node.head};
}

Ty TypeGraph::field(Ty record_or_flex, Symbol label) const {
  const std::span<const Symbol> all = labels(shape_of(record_or_flex));
  const auto found = std::ranges::find(all, label);
  return found == all.end() ? kNone<Ty> : operand(record_or_flex, found - all.begin());
}

Ty TypeGraph::follow_links(Ty type) {
  Ty root = type;
  // A link between two plain unknowns records no place, so it takes the place of the next link.
  Span origin;
  for (; kind(root) == TyKind::Link; root = Ty{nodes_[root].head}) {
    if (origin.begin == 0) origin = {nodes_[root].first, nodes_[root].count};
  }
  while (type != root) {
    TyNode& node = nodes_[type];
    if (node.first == 0) std::tie(node.first, node.count) = std::pair(origin.begin, origin.end);
    type = Ty{std::exchange(node.head, index_of(root))};
  }
  return root;
}

void TypeGraph::link(Ty from, Ty to) {
  TyNode& node = nodes_[from];
  const Span origin = node.kind == TyKind::Unknown && !is_undecided(to) ? where_ : Span();
  node = {.kind = TyKind::Link, .head = index_of(to), .first = origin.begin, .count = origin.end};
}

Span TypeGraph::origin(Ty type) {
  skip_links(type);
  const TyNode& node = nodes_[type];
  return node.kind == TyKind::Link ? Span{node.first, node.count} : Span();
}

Tys TypeGraph::parts(Tys roots, Time since) {
  parts_.clear();
  const Walk walk = new_walk(since);
  for (const Ty root : roots) collect_parts(walk, root);
  return parts_;
}

void TypeGraph::collect_parts(const Walk& walk, Ty type) {
  type = skip_links(type);
  TyNode& node = nodes_[type];
  if (node.time < walk.since || node.mark == walk.mark) return;
  node.mark = walk.mark;
  parts_.push_back(type);
  for (std::size_t i = 0; i < node.count; ++i) collect_parts(walk, operand(type, i));
}

}  // namespace simile::elab
