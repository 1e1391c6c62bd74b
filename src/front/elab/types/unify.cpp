// Unification, and the equality attribute (Definition §4.4).
#include <algorithm>

#include "front/elab/types/type_graph.h"
#include "support/small_vector.h"

namespace simile::elab {

using enum TyKind;

bool TypeGraph::unify(Ty expected, Ty found, Span where) {
  where_ = where;
  met_error_ = false;
  conflict_ = {.expected = kNone<Ty>};
  return unify(expected, found);
}

bool TypeGraph::unify(Ty expected, Ty found) {
  const Ty a = resolve(expected);
  const Ty b = resolve(found);
  if (a == b || met_error_) return true;
  const TyNode x = nodes_[a];
  const TyNode y = nodes_[b];
  if (x.kind == y.kind && x.head == y.head && x.kind >= Named) {
    for (std::size_t i = 0; i < x.count; ++i) {
      if (!unify(operands_[x.first + i], operands_[y.first + i])) return false;
    }
    // Merging the two keeps this linear in the size of the graph.
    if (!met_error_) link(std::max(a, b), std::min(a, b));
    return true;
  }
  if (unify_different_kinds(skip_links(expected), skip_links(found))) return true;
  if (conflict_.expected == kNone<Ty>) {
    conflict_.expected = expected;
    conflict_.found = found;
  }
  return false;
}

bool TypeGraph::unify_different_kinds(Ty expected, Ty found) {
  const Ty a = resolve(expected);
  const Ty b = resolve(found);
  if (kind(a) == Error || kind(b) == Error) {
    if (const Ty other = kind(a) == Error ? b : a; kind(other) == Unknown) link(other, error());
    met_error_ = true;
    return true;
  }
  if (kind(a) == Unknown) return kind(b) == Unknown ? unify_unknowns(a, b) : bind(a, found);
  if (kind(b) == Unknown) return bind(b, expected);
  if (kind(a) == Flex && kind(b) == Flex) return unify_flexes(a, b);
  if (kind(a) == Flex && kind(b) == Record) return unify_flex_with_record(a, b, true);
  if (kind(a) == Record && kind(b) == Flex) return unify_flex_with_record(b, a, false);
  return false;
}

bool TypeGraph::fail(Conflict::Kind kind, Ty culprit) {
  conflict_.kind = kind;
  conflict_.culprit = culprit;
  return false;
}

bool TypeGraph::unify_unknowns(Ty a, Ty b) {
  if (nodes_[a].time > nodes_[b].time) std::swap(a, b);
  TyNode& older = nodes_[a];
  const TyNode& newer = nodes_[b];
  const Demand demand = std::max(older.demand, newer.demand);
  const bool equality = demand != Demand::Nothing;
  Classes classes = older.classes | newer.classes;
  if (older.classes != 0 && newer.classes != 0) {
    classes = older.classes & newer.classes;
    if (classes == 0) return false;
  }
  if (equality && classes == kRealClass) {
    return fail(Conflict::Kind::NoEquality, older.classes == kRealClass ? a : b);
  }
  // An overloaded node survives a plain one, whose link then records where it became overloaded.
  const bool keep_newer = older.classes == 0 && newer.classes != 0;
  TyNode& kept = nodes_[keep_newer ? b : a];
  kept.time = older.time;
  kept.demand = demand;
  kept.classes = equality ? classes & ~kRealClass : classes;
  link(keep_newer ? a : b, keep_newer ? b : a);
  return true;
}

bool TypeGraph::bind(Ty unknown, Ty type) {
  const TyNode node = nodes_[unknown];
  if (node.classes != 0 && !is_in_classes(resolve(type), node.classes)) return false;
  if (!fit_under(unknown, type)) return false;
  if (!meet_demand(type, node.demand)) return false;
  link(unknown, type);
  return true;
}

bool TypeGraph::is_in_classes(Ty type, Classes classes) {
  if (kind(type) != Named) return false;
  if (name_of(type) != vector_name) return (names_[name_of(type)].classes & classes) != 0;
  if ((classes & kStringClass) == 0) return false;
  const Ty element = resolve(operand(type, 0));
  if (kind(element) == Unknown) return unify_unknowns(element, unknown(kCharClass));
  return is_in_classes(element, kCharClass);
}

ShapeId TypeGraph::united(ShapeId a, ShapeId b) {
  if (a == b) return a;
  std::vector<Symbol> all;
  std::ranges::set_union(labels(a), labels(b), std::back_inserter(all),
                         [&](Symbol x, Symbol y) { return label_less(x, y); });
  return shape(all);
}

bool TypeGraph::merge_spines(SpineId a, SpineId b) {
  Spine& x = spine(a);
  Spine& y = spine(b);
  const ShapeId all = united(x.labels, y.labels);
  if ((x.is_closed && x.labels != all) || (y.is_closed && y.labels != all)) return false;
  x.labels = all;
  x.is_closed |= y.is_closed;
  y.parent = x.parent;
  return true;
}

bool TypeGraph::unify_flexes(Ty expected, Ty found) {
  if (!fit_under(expected, found) || !fit_under(found, expected)) return false;
  if (!merge_spines(flex_of(expected).spine, flex_of(found).spine)) return false;
  const ShapeId known = united(shape_of(expected), shape_of(found));
  SmallVector<Ty> fields;
  for (const Symbol label : labels(known)) {
    const Ty a = field(expected, label);
    const Ty b = field(found, label);
    if (a != kNone<Ty> && b != kNone<Ty> && !unify(a, b)) return false;
    fields.push_back(a != kNone<Ty> ? a : b);
  }
  const Ty merged = flex(known, fields, flex_of(expected).spine);
  nodes_[merged].time = std::min(nodes_[expected].time, nodes_[found].time);
  if (!meet_demand(merged, std::max(nodes_[expected].demand, nodes_[found].demand))) return false;
  link(expected, merged);
  link(found, merged);
  return true;
}

bool TypeGraph::unify_flex_with_record(Ty flex, Ty record, bool flex_is_expected) {
  const ShapeId all = shape_of(record);
  Spine& shared = spine(flex_of(flex).spine);
  if (shared.is_closed && shared.labels != all) return false;
  for (const Symbol label : labels(shared.labels)) {
    if (field(record, label) == kNone<Ty>) return false;
  }
  if (!fit_under(flex, record)) return false;
  shared.labels = all;
  shared.is_closed = true;
  for (const Symbol label : labels(shape_of(flex))) {
    const Ty known = field(flex, label);
    const Ty actual = field(record, label);
    if (!(flex_is_expected ? unify(known, actual) : unify(actual, known))) return false;
  }
  if (!meet_demand(record, nodes_[flex].demand)) return false;
  link(flex, record);
  return true;
}

// Whether the unknown or flexible record `owner` may stand for `type`. If so, the unknowns in
// `type` become as old as it.
bool TypeGraph::fit_under(Ty owner, Ty type) {
  return fit_under(new_walk(nodes_[owner].time), owner, type);
}

bool TypeGraph::fit_under(const Walk& walk, Ty owner, Ty type) {
  type = skip_links(type);
  TyNode& node = nodes_[type];
  if (node.time < walk.since || node.mark == walk.mark) return true;
  if (type == owner) return fail(Conflict::Kind::Circular, owner);
  node.mark = walk.mark;
  const bool is_variable = node.kind == Unknown || node.kind == Flex;
  Time time = is_variable ? walk.since : 0;
  if (node.kind == Rigid) time = node.time;
  if (node.kind == Named) time = names_[name_of(type)].time;
  if (time > walk.since) return fail(Conflict::Kind::Escape, type);
  bool open = is_variable || node.kind == Rigid;
  for (std::size_t i = 0; i < node.count; ++i) {
    const Ty part = skip_links(operand(type, i));
    if (!fit_under(walk, owner, part)) return false;
    time = std::max(time, nodes_[part].time);
    open |= nodes_[part].open;
  }
  node.time = time;
  node.open = open;
  return true;
}

bool TypeGraph::meet_demand(Ty type, Demand demand) {
  return demand == Demand::Nothing || require_equality(new_walk(UINT32_MAX), type, demand);
}

bool TypeGraph::require_equality(const Walk& walk, Ty type, Demand demand) {
  type = resolve(type);
  TyNode& node = nodes_[type];
  if (std::exchange(node.mark, walk.mark) == walk.mark) return true;
  bool admits = true;
  switch (node.kind) {
    case Unknown:
    case Flex:
      admits = node.classes != kRealClass;
      if (admits) {
        node.demand = std::max(node.demand, demand);
        node.classes &= ~kRealClass;
      }
      break;
    case Rigid: admits = node.demand != Demand::Nothing || node.time >= walk.since; break;
    case Named:
      if (names_[name_of(type)].equality == Equality::Always) return true;
      admits = names_[name_of(type)].equality != Equality::Never ||
               (demand == Demand::EqualityOrAbstype && names_[name_of(type)].had_equality);
      break;
    case Arrow: admits = false; break;
    case Link:
    case Alias:
    case Record:
    case Error: break;
  }
  if (!admits) return fail(Conflict::Kind::NoEquality, type);
  for (std::size_t i = 0; i < node.count; ++i) {
    if (!require_equality(walk, operand(type, i), demand)) return false;
  }
  return true;
}

bool TypeGraph::admits_equality(Ty type, Time since) {
  return require_equality(new_walk(since), type, Demand::Equality);
}

bool TypeGraph::admits_equality(const TypeFn& function) {
  if (function.is_name()) return names_[function.name].equality != Equality::Never;
  return admits_equality(function.scheme.body, 0);
}

void TypeGraph::maximise_equality(std::span<const TyNameId> datatypes, Time since) {
  for (const TyNameId name : datatypes) names_[name].equality = Equality::IfArguments;
  const auto admits = [&](Ty type) { return admits_equality(type, since); };
  for (bool changed = true; changed;) {
    changed = false;
    for (const TyNameId name : datatypes) {
      TypeName& datatype = names_[name];
      if (datatype.equality == Equality::Never || std::ranges::all_of(datatype.contents, admits))
        continue;
      datatype.equality = Equality::Never;
      changed = datatypes.size() > 1;
    }
  }
}

}  // namespace simile::elab
