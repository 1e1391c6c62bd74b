// The types of inference: a union-find graph, which may be exponentially smaller than its spelling.
//
// One clock orders unknowns, type variables and type names by when they were made, and does the job
// of levels. An unknown may stand only for a type made of things no newer than itself, which keeps
// type names and explicit type variables in their scope. A declaration generalises the unknowns
// that are newer than its start. Each node holds an upper bound on the times inside it, so most
// walks stop early.
#pragma once

#include <cstdint>
#include <exception>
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

// Each kind gives its own meaning to a TyNode's `head` and operands. The kinds from Named on are
// last because two such nodes unify part by part if their heads are equal.
enum class TyKind : std::uint8_t {
  // A node that unification has replaced by the node `head`. It has no operands, so `first` and
  // `count` hold the span at which that happened.
  Link,
  // A use of an abbreviation, kept for messages. `head` is the body of the abbreviation's TypeFn,
  // which identifies it. The operands are the expansion, and then the arguments.
  Alias,
  // A type that is yet to be inferred.
  Unknown,
  // A record with `...`. `head` indexes its FlexRecord, and the operands are the fields that it
  // knows.
  Flex,
  // A type variable. `head` is its core::TyVarId, and `first` is its Symbol if the user wrote one.
  Rigid,
  // The TyNameId `head`, applied to the operands.
  Named,
  // `head` is the ShapeId of its labels, and the operands are its fields.
  Record,
  // A function from the first operand to the second.
  Arrow,
  // The type of a faulty phrase. It unifies with anything, so one mistake yields one message.
  Error,
};

// Whether a type variable needs its type to admit equality. Inside an `abstype` the abstract type
// still has equality (Definition rule 19), so a function declared there accepts that type ever
// after.
enum class Demand : std::uint8_t { Nothing, EqualityOrAbstype, Equality };

struct TyNode {
  TyKind kind;
  bool open = false;                // It may contain an Unknown, a Flex or a Rigid.
  Demand demand = Demand::Nothing;  // Only an Unknown, a Flex or a Rigid has one.
  Classes classes = 0;              // What an Unknown or a Rigid is overloaded on, if anything.
  Time time = 0;
  std::uint32_t head = 0;
  // Its operands are `count` entries of the graph's table, from `first` on.
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  // The last Walk that visited it, and that walk's result for it.
  std::uint32_t mark = 0;
  Ty memo{};
};

// The parameters are Rigid or Flex nodes of the body.
struct Scheme {
  Tys parameters;
  Ty body;
};

// A type function (Definition §4.2): either a type name, or a body over some parameters.
struct TypeFn {
  TyNameId name = kNone<TyNameId>;
  bool keeps_alias = false;  // Its uses become Alias nodes, so messages can show the abbreviation.
  Scheme scheme{{}, kNone<Ty>};  // A name has none, unless it keeps an alias.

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
  // It admitted equality until its `abstype` ended.
  bool had_equality = false;
  // It is flexible in a signature that is being matched, and has yet to be found in the structure.
  bool is_wanted = false;
  Time time = 0;
  Span declared;
  Tys contents;  // The argument types of its constructors, which decide its equality.
  // The enclosing type variables that its constructors mention.
  Tys captured;
  Ty nullary = kNone<Ty>;  // The one node for a name that takes no arguments.
  // The type that `:>` hid behind it. This is recorded only when code is made.
  std::optional<TypeFn> hidden;
  // What it stands for under the current realisation, or by `where` or `sharing`.
  std::optional<TypeFn> realised;
};

// All instances of one flexible record share a spine, so they come to have the same labels, while
// the types of their fields may differ.
struct Spine {
  SpineId parent;  // Spines are merged by union-find.
  ShapeId labels;
  bool is_closed = false;  // The record has no labels but these.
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

// One pass over some types. It stamps each node with `mark` so as to visit it once, and skips the
// nodes that are older than `since`. Starting another walk may overwrite its stamps.
struct Walk {
  std::uint32_t mark;
  Time since;
  std::uint32_t nodes_before;  // The size of the graph at its start, to limit what it may add.
};

class TypeGraph {
 public:
  struct TooLarge : std::exception {};  // It is thrown when one of these limits is reached.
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
  // A type name's spelling, kind and constructors, which Core holds.
  const core::TyName& core_name(TyNameId name) const { return core_.names[name]; }
  const core::TyName& core_name(Ty named) const { return core_name(name_of(named)); }
  FlexRecord flex_of(Ty flex) const { return flexes_[nodes_[flex].head]; }
  ShapeId shape_of(Ty record_or_flex) const;
  std::span<const Symbol> labels(ShapeId shape) const { return shapes_[shape]; }
  Ty field(Ty record_or_flex, Symbol label) const;  // Returns kNone if it has none.
  Spine& spine(SpineId id);
  Ty skip_links(Ty type) { return kind(type) == TyKind::Link ? follow_links(type) : type; }
  Ty resolve(Ty type) {  // Skips both links and aliases.
    while (kind(type = skip_links(type)) == TyKind::Alias) type = operand(type, 0);
    return type;
  }
  // Whether nothing at all is known of the type yet.
  bool is_undecided(Ty type) {
    const TyNode& node = nodes_[resolve(type)];
    return node.kind == TyKind::Unknown && node.classes == 0;
  }
  // If the type was an unknown, this is the place at which inference decided it.
  Span origin(Ty type);
  // The nodes of `roots`, leaving out parts that are older than `since`. The next call reuses the
  // list.
  Tys parts(Tys roots, Time since);

  // unify.cpp
  // On failure, conflict() says why, and the parts that were unified before stay unified.
  bool unify(Ty expected, Ty found, Span where);
  const Conflict& conflict() const { return conflict_; }
  // Type variables made at or after `since` count as admitting equality, as a datatype's own do.
  bool admits_equality(Ty type, Time since);
  bool admits_equality(const TypeFn& function);
  // Definition §4.9: gives equality to as many of the datatypes as their `contents` allow.
  void maximise_equality(std::span<const TyNameId> datatypes, Time since);

  // schemes.cpp
  // Turns the unknowns made since `since` into type variables, and returns the parameters of the
  // scheme.
  Tys generalise(Tys types, Time since);
  // These start a walk in which substitute() replaces the parameters, by new unknowns or by
  // `arguments`. No other walk may start until the last substitute().
  Walk instantiate(Tys parameters);
  Walk replace(Tys parameters, Tys arguments);
  Ty substitute(const Walk& walk, Ty type);
  // Weakens the equality that the parameters made since `since` demand to EqualityOrAbstype.
  void admit_abstypes(Tys parameters, Time since);
  Scheme with_new_parameters(const Scheme& scheme);
  Tys new_parameters(std::size_t count);
  TypeFn function(Scheme scheme);
  // The function that is just `name`, as an abbreviation that messages keep.
  TypeFn synonym(TyNameId name);
  std::size_t arity(const TypeFn& function) const;
  bool is_error(const TypeFn& function) {
    return !function.is_name() && resolve(function.scheme.body) == error();
  }
  Ty apply(const TypeFn& function, Tys arguments);
  // Like apply(), but makes an Alias node if the function keeps one.
  Ty abbreviate(const TypeFn& function, Tys arguments);
  Walk new_walk(Time since) { return {++marks_, since, size()}; }
  // Replaces each type name by its `realised`, if it has one.
  Ty realise(const Walk& walk, Ty type);
  TypeFn realise(const Walk& walk, const TypeFn& function);

  // Unification must know `vector`, because strings are vectors and `<` is overloaded on them.
  TyNameId vector_name = kNone<TyNameId>;

 private:
  Ty add(const TyNode& node);
  Ty compound(TyKind kind, std::uint32_t head, Tys operands, Time time = 0);
  Ty rebuild(Ty type, Tys operands);
  Ty realise_alias(const Walk& walk, Ty alias, Tys operands);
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

  // These describe the unification that is under way.
  Span where_;
  bool met_error_ = false;  // Once a part is Error, the rest is not compared.
  Conflict conflict_;
};

}  // namespace simile::elab
