// What one elaboration of one file decided about its text.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "front/elab/observer.h"

namespace simile::model {

using elab::MissedCases;
using elab::Role;

enum class Kind : std::uint8_t {
  Variable,
  Constructor,
  Exception,
  Type,
  Structure,
  Signature,
  Functor,
  Directive,  // A name in an `infix`, `infixr` or `nonfix` declaration.
  TypeVariable,
  Label,
};

// The name space in which a kind of name is bound. Type variables and labels have none.
std::optional<elab::Space> space_of(Kind kind);
Kind kind_of(const elab::Envs& envs, elab::Entry entry);

// One place where a name is written. Each part of a long name is a Name of its own.
struct Name {
  Span span;
  Symbol symbol;
  // The position of the name that defines it, which may be in the library. It is 0 for a label, a
  // directive, and a name that is built in or unbound.
  std::uint32_t definition;
  // What it stands for here: an Entry's id, which is kUnbound after an error. For a type variable
  // it is that variable's Ty, and for a label it is its record's.
  std::uint32_t id;
  Kind kind;
  Role role;

  bool is_value() const { return kind <= Kind::Exception; }
  bool is_bound() const { return id != elab::kUnbound; }
  elab::ValueId value() const { return elab::ValueId{id}; }
  elab::Entry entry() const { return {make_key(symbol, space_of(kind).value()), id}; }
};

// An expression or a pattern. An application inside a Flat is one too.
struct Typed {
  Span span;
  elab::Ty type;
};

// An identifier that is used as an infix operator.
struct Operator {
  std::uint32_t position;
  elab::Fixity fixity;
  std::uint32_t operands_end = 0;  // It is 0 in a clause's head, and after an error.
};

// The bindings of a file form a tree, in which each leads to those that were in scope before it.
enum class BindingId : std::uint32_t {};
struct Binding {
  elab::Entry entry;
  BindingId outer;  // The first binding of all stands for nothing, and ends each path.
};

// What is in scope from `position` up to the next such point.
struct ScopePoint {
  std::uint32_t position;
  BindingId innermost;
  elab::BasisId basis;
};

// The first four lists are sorted by position. A library file has only `pairings`.
struct File {
  std::shared_ptr<const syntax::Tree> tree;  // It is null for a renaming in a project file.
  std::vector<Name> names;
  std::vector<Typed> nodes;  // Of two that start together, the longer is first.
  std::vector<Operator> operators;
  std::vector<ScopePoint> scopes;
  Store<BindingId, Binding> bindings{1};
  std::vector<elab::Pairing> pairings;
  std::vector<MissedCases> missed_cases;

  bool holds(std::uint32_t position) const;
  // The names that start inside `span`.
  std::span<const Name> names_in(Span span) const;
  // The name around or just before a position, or null. In `{x}` the variable wins over the label.
  const Name* name_at(std::uint32_t position) const;
  // The last part of a name of the tree, or null if elaboration did not reach it.
  const Name* name_of(const syntax::Name& name) const {
    return name.is_missing() ? nullptr : name_at(name.span.end - 1);
  }
  // The type of the node with exactly this span, or kNone.
  elab::Ty type_of(Span span) const;
  // The smallest node that holds all of `span`, or null.
  const Typed* node_around(Span span) const;
  const Operator* operator_at(std::uint32_t position) const;

  // Folds the atoms of a Flat that had no errors, grouped as elaboration grouped them. It calls
  // `atom(id)` on each from left to right, and combines the results with `apply(function,
  // argument)` and `binary(left, op, right)`. `store` is the tree's `exps` or `pats`.
  template <class Nodes, class Id, class Atom, class Apply, class Binary>
  auto fold(const Nodes& store, syntax::Items<Id> atoms, Atom atom, Apply apply,
            Binary binary) const {
    std::vector<decltype(atom(atoms[0]))> parts;  // Operands and operators, in turn.
    std::vector<const Operator*> waiting;
    for (const Id id : atoms) {
      auto part = atom(id);
      if (const Operator* infix = operator_at(store[id].span.begin)) {
        waiting.push_back(infix);
      } else if (parts.size() % 2 == 1) {
        part = apply(std::move(parts.back()), std::move(part));
        parts.pop_back();
      }
      parts.push_back(std::move(part));
      while (!waiting.empty() && waiting.back()->operands_end == store[id].span.end) {
        const auto left = parts.end() - 3;
        *left = binary(std::move(left[0]), std::move(left[1]), std::move(left[2]));
        parts.erase(left + 1, parts.end());
        waiting.pop_back();
      }
    }
    return std::move(parts[0]);
  }
};

}  // namespace simile::model
