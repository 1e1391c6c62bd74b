// The types of inference: a union-find graph, which may be exponentially smaller than its spelling.
//
// One clock orders unknowns, type variables and type names by when they were made. An unknown may
// stand only for a type made of things no newer than itself, which keeps type names and explicit
// type variables in their scope, and a declaration generalises the unknowns that are newer than its
// start. Each node holds an upper bound on the times inside it, so most walks stop early.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "front/core/types.h"
#include "support/arena.h"
#include "support/hash.h"
#include "support/span.h"
#include "support/store.h"
#include "support/symbol.h"

namespace simile::elab {

using core::TyNameId;
enum class Ty : std::uint32_t {};
enum class ShapeId : std::uint32_t {};  // A set of labels, in Core's order.
enum class SpineId : std::uint32_t {};
using Tys = std::span<const Ty>;
using Time = std::uint32_t;

// The overloading classes of Definition appendix E, as a set.
using Classes = std::uint8_t;
inline constexpr Classes kIntClass = 1;
inline constexpr Classes kWordClass = 2;
inline constexpr Classes kRealClass = 4;
inline constexpr Classes kCharClass = 8;
inline constexpr Classes kStringClass = 16;

enum class TyKind : std::uint8_t {
  Link,     // head: the type it was unified with. first, count: where that happened.
  Alias,    // An abbreviation, kept for messages. head: its body. Operands: expansion, arguments.
  Unknown,  //
  Flex,     // A record with `...`. head: its FlexRecord. Operands: the fields it knows.
  Rigid,    // A type variable. head: its core::TyVarId. first: its Symbol, if it was written.
  Named,    // head: TyNameId
  Record,   // head: ShapeId
  Arrow,    //
  Error,    // Unifies with anything, so one mistake yields one message.
};

// What a type variable asks of its type. A function declared inside an `abstype` could have been
// given the abstract type itself, with its equality (Definition rule 19), so it asks for less.
enum class Demand : std::uint8_t { Nothing, EqualityOrAbstype, Equality };

struct TyNode {
  TyKind kind;
  bool open = false;                // It may hold an Unknown, a Flex or a Rigid.
  Demand demand = Demand::Nothing;  // Unknown, Flex, Rigid
  Classes classes = 0;              // Unknown, Rigid. The empty set is no constraint.
  Time time = 0;
  std::uint32_t head = 0;
  std::uint32_t first = 0;  // Its operands.
  std::uint32_t count = 0;
  std::uint32_t mark = 0;  // The last walk that came by, and what that made of it.
  Ty memo{};
};

// The parameters are Rigid or Flex nodes of the body.
struct Scheme {
  Tys parameters;
  Ty body;
};

struct TypeFn {
  TyNameId name = kNone<TyNameId>;  // If it is just a type name, there is no scheme.
  bool keeps_alias = false;
  Scheme scheme{{}, kNone<Ty>};

  bool is_name() const { return name != kNone<TyNameId>; }
};

enum class Equality : std::uint8_t { Never, IfArguments, Always };

// What inference adds to the core::TyName of the same id.
struct TypeName {
  std::uint32_t arity = 0;
  Equality equality = Equality::Never;
  Classes classes = 0;
  bool is_specified = false;  // A signature binds it.
  bool is_datatype = false;
  bool is_abstype = false;
  bool had_equality = false;  // Until its `abstype` ended.
  bool is_wanted = false;     // Signature matching has yet to find it.
  Time time = 0;
  Span declared;
  Tys captured;  // Enclosing type variables that its constructors mention.
  Ty nullary = kNone<Ty>;
  std::optional<TypeFn> hidden;    // By `:>`, if that made code.
  std::optional<TypeFn> realised;  // See realise().
};

// All instances of one flexible record share a spine, so they come to have the same labels, while
// the types of their fields may differ.
struct Spine {
  SpineId parent;
  ShapeId labels;
  bool is_closed = false;
};

struct FlexRecord {
  ShapeId known;
  SpineId spine;
};

// Why unification failed, at the innermost pair of types.
struct Conflict {
  enum class Kind : std::uint8_t { Clash, Circular, NoEquality, Escape };
  Kind kind = Kind::Clash;
  Ty expected{};
  Ty found{};
  Ty culprit{};  // The part without equality, or the name or variable that would escape.
};

// One memoised walk, which skips what is older than `since`.
struct Walk {
  std::uint32_t mark;
  Time since;
  std::uint32_t nodes_before;
};

class TypeGraph {
 public:
  struct TooLarge {};  // Thrown at any of these limits.
  static constexpr std::uint32_t kMaxNames = 1'000'000;
  static constexpr std::uint32_t kMaxInstanceNodes = 500'000;
  static constexpr std::uint32_t kMaxNodes = 30'000'000;

  TypeGraph(core::Types& core, Symbols& symbols);

  // type_graph.cpp
  Time tick() { return ++clock_; }
  static constexpr Ty error() { return Ty{0}; }
  Ty unknown(Classes classes = 0, Demand demand = Demand::Nothing);
  Ty rigid(Symbol name, bool equality, Classes classes = 0);
  Ty named(TyNameId name, Tys arguments = {});
  Ty record(ShapeId shape, Tys fields);
  Ty tuple(Tys elements) { return record(tuple_shape(elements.size()), elements); }
  Ty arrow(Ty from, Ty to);
  Ty flex(ShapeId known, Tys fields, SpineId spine);
  SpineId new_spine(ShapeId labels);
  TyNameId new_name(core::TyName core, TypeName name);
  ShapeId shape(std::span<const Symbol> sorted_labels);
  ShapeId tuple_shape(std::size_t size);
  bool label_less(Symbol a, Symbol b) const;
  bool is_tuple(ShapeId shape) const;
  bool is_tuple(Ty resolved) const;

  // References to nodes and names last only until the next is made.
  const TyNode& operator[](Ty type) const { return nodes_[type]; }
  TypeName& operator[](TyNameId name) { return names_[name]; }
  std::uint32_t size() const { return nodes_.size(); }
  TyKind kind(Ty type) const { return nodes_[type].kind; }
  Ty operand(Ty type, std::size_t i) const { return operands_[nodes_[type].first + i]; }
  TyNameId name_of(Ty named) const { return TyNameId{nodes_[named].head}; }
  FlexRecord flex_of(Ty flex) const { return flexes_[nodes_[flex].head]; }
  ShapeId shape_of(Ty record_or_flex) const;
  std::span<const Symbol> labels(ShapeId shape) const { return shapes_[shape]; }
  Ty field(Ty record_or_flex, Symbol label) const;  // Or kNone.
  Spine& spine(SpineId id);
  Ty skip_links(Ty type) { return kind(type) == TyKind::Link ? follow_links(type) : type; }
  Ty resolve(Ty type) {  // Skips aliases too.
    while (kind(type = skip_links(type)) == TyKind::Alias) type = operand(type, 0);
    return type;
  }
  bool is_undecided(Ty type) {
    const TyNode& node = nodes_[resolve(type)];
    return node.kind == TyKind::Unknown && node.classes == 0;
  }
  Span origin(Ty type);  // Where inference learnt it, if it was an unknown.
  // Each node inside `roots` that may be as new as `since`. The list lasts until the next call.
  Tys parts(Tys roots, Time since);

  // unify.cpp
  bool unify(Ty expected, Ty found, Span where);
  const Conflict& conflict() const { return conflict_; }
  // Takes type variables as new as `since` to admit equality.
  bool admits_equality(Ty type, Time since);
  bool admits_equality(const TypeFn& function);

  // schemes.cpp
  Tys generalise(Tys types, Time since);
  Walk instantiate(Tys parameters);  // With new unknowns. No other walk may come before its uses.
  Walk replace(Tys parameters, Tys arguments);
  Ty substitute(const Walk& walk, Ty type);
  void admit_abstypes(Tys parameters, Time since);
  Scheme with_new_parameters(const Scheme& scheme);
  Tys new_parameters(std::size_t count);
  TypeFn function(Scheme scheme);
  std::size_t arity(const TypeFn& function) const;
  bool is_error(const TypeFn& function) {
    return !function.is_name() && resolve(function.scheme.body) == error();
  }
  Ty apply(const TypeFn& function, Tys arguments);
  Ty abbreviate(const TypeFn& function, Tys arguments);  // Like apply(), but messages can tell.
  // Replaces each type name by its `realised`, if it has one.
  Walk new_walk(Time since) { return {++marks_, since, size()}; }
  Ty realise(const Walk& walk, Ty type);
  TypeFn realise(const Walk& walk, const TypeFn& function);

  TyNameId vector_name = kNone<TyNameId>;  // Strings are vectors, and are overloaded.

 private:
  Ty add(const TyNode& node);
  Ty compound(TyKind kind, std::uint32_t head, Tys operands, Time time = 0);
  Ty rebuild(Ty type, Tys operands);
  Ty follow_links(Ty type);
  void link(Ty from, Ty to);
  void collect_parts(const Walk& walk, Ty type);

  bool unify(Ty expected, Ty found);
  bool unify_different_kinds(Ty expected, Ty found);
  bool unify_unknowns(Ty a, Ty b);
  bool bind(Ty unknown, Ty type);
  bool is_in_classes(Ty type, Classes classes);
  bool unify_flexes(Ty expected, Ty found);
  bool unify_flex_with_record(Ty flex, Ty record, bool flex_is_expected);
  bool merge_spines(SpineId a, SpineId b);
  ShapeId united(ShapeId a, ShapeId b);
  bool fit_under(Ty owner, Ty type);
  bool fit_under(const Walk& walk, Ty owner, Ty type);
  bool meet_demand(Ty type, Demand demand);
  bool require_equality(const Walk& walk, Ty type, Demand demand);
  bool fail(Conflict::Kind kind, Ty culprit);

  core::Types& core_;
  Symbols& symbols_;
  Arena arena_;
  Store<Ty, TyNode> nodes_;
  std::vector<Ty> operands_;
  Store<TyNameId, TypeName> names_;
  Store<ShapeId, std::span<const Symbol>> shapes_;
  HashIndex<ShapeId> shape_index_;
  std::vector<ShapeId> tuple_shapes_;
  std::vector<FlexRecord> flexes_;
  Store<SpineId, Spine> spines_;
  std::vector<Ty> parts_;
  Time clock_ = 0;
  std::uint32_t marks_ = 0;

  // The current unification.
  Span where_;
  bool met_error_ = false;
  Conflict conflict_;
};

}  // namespace simile::elab
