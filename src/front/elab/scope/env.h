// Environments (Definition §4.2 and §5.1). An Env is a finished one, such as a structure's. The one
// that declarations are being added to is a Scope (scope.h).
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "front/elab/elaborator.h"
#include "front/elab/types/type_graph.h"
#include "front/syntax/tree.h"

namespace simile::elab {

enum class ValueId : std::uint32_t {};
enum class TyStrId : std::uint32_t {};
enum class EnvId : std::uint32_t {};
enum class SignatureId : std::uint32_t {};
enum class FunctorId : std::uint32_t {};
enum class Fixity : std::uint32_t {};  // Packs an associativity and a precedence.

constexpr Fixity make_fixity(syntax::Associativity associativity, unsigned precedence) {
  return Fixity{precedence << 2U | static_cast<unsigned>(associativity)};
}
constexpr unsigned precedence_of(Fixity fixity) { return index_of(fixity) >> 2U; }
constexpr syntax::Associativity associativity_of(Fixity fixity) {
  return static_cast<syntax::Associativity>(index_of(fixity) & 3U);
}

// The first five are in the order of library::NameKind.
enum class Space : std::uint8_t { Value, Type, Structure, Signature, Functor, Fixity };
inline constexpr std::uint32_t kSpaces = 6;

constexpr Space space_of(ValueId /*id*/) { return Space::Value; }
constexpr Space space_of(TyStrId /*id*/) { return Space::Type; }
constexpr Space space_of(EnvId /*id*/) { return Space::Structure; }
constexpr Space space_of(SignatureId /*id*/) { return Space::Signature; }
constexpr Space space_of(FunctorId /*id*/) { return Space::Functor; }
constexpr Space space_of(Fixity /*id*/) { return Space::Fixity; }
std::string_view noun_for(Space space);

// A name together with its name space.
enum class Key : std::uint32_t {};
constexpr Key make_key(Symbol symbol, Space space) {
  return Key{index_of(symbol) * kSpaces + static_cast<std::uint32_t>(space)};
}
constexpr Symbol symbol_of(Key key) { return Symbol{index_of(key) / kSpaces}; }
constexpr Space space_of(Key key) { return static_cast<Space>(index_of(key) % kSpaces); }

inline constexpr std::uint32_t kUnbound = UINT32_MAX;  // Cast to any id type, it is kNone.

struct Entry {
  Key key;
  std::uint32_t id;  // A ValueId, a TyStrId and so on, by the key's space.
};

template <class Id>
constexpr Entry make_entry(Symbol symbol, Id id) {
  return {make_key(symbol, space_of(id)), index_of(id)};
}

enum class Status : std::uint8_t { Variable, Constructor, Exception };

// A signature can change a value's status and scheme. `target`, `id` and `arguments` still say what
// the value is in Core, so that matching a signature needs no code.
struct Value {
  // Suspension is `$`, and Lazy is a constructor of a lazy datatype (rules/lazy.h).
  enum class Target : std::uint8_t {
    Variable,
    Constructor,
    Exception,
    Primitive,
    Suspension,
    Lazy
  };
  Scheme scheme;
  // The types to give for the Core variable's type variables, written over the scheme's parameters.
  Tys arguments;
  Span declared;
  std::uint32_t specified_at = 0;  // The position of its name in the last signature that it met.
  std::uint32_t id = kUnbound;     // A VarId, a ConId or a Prim, by `target`.
  Target target = Target::Variable;
  Status status = Status::Variable;
  bool is_restricted = false;  // The value restriction kept it from being polymorphic.
};

// A type structure (Definition §4.2): what the name of a type stands for.
struct TyStr {
  TypeFn function;
  std::span<const Entry> constructors;
  Span declared;
};

struct Underlay;

struct Env {
  std::span<const Entry> own;  // In order of declaration, each key once.
  // A hash table of indices into `own`, which is empty if they are few.
  std::span<const std::uint32_t> slots;
  // A large structure that this one opened. It is shared and not copied, and `own` may hide its
  // keys.
  const Underlay* underlay = nullptr;
  // The named signature that this is an instance of, if any. Two instances differ only in what
  // their types stand for, so where their types agree, so do their values.
  EnvId origin = kNone<EnvId>;
  // Only messages and tools use these two.
  EnvId unconstrained = kNone<EnvId>;  // The structure before a signature cut it down.
  // The source position of its name in a signature. With an Observer, also that in a declaration.
  std::uint32_t declared_at = 0;

  std::uint32_t find(Key key) const;
  std::span<const Entry> entries() const;  // All of them, each key once.
  std::size_t size() const;                // It counts those that are hidden too.

 private:
  std::uint32_t find_own(Key key) const;
};

struct Underlay {
  Env env;
  mutable std::vector<Entry> all{};  // The entries of the Env above, once they have been asked for.
};

struct Signature {
  EnvId env;
  std::span<const TyNameId> flexible;  // The names that matching may replace by other types.
  std::uint32_t declared_at = 0;       // The source position of its name.
};

struct Functor {
  std::shared_ptr<const syntax::Tree> tree;
  const syntax::FunctorBind* binding;
  BasisId closure;  // What was in scope at its declaration.
  Signature parameter;
  // This is kNone for a library functor, whose body is not checked until it is applied.
  EnvId result = kNone<EnvId>;
  std::vector<TyNameId> generated;  // The type names that each application makes anew.
  std::uint32_t declared_at = 0;    // The source position of its name.
};

struct Envs {
  EnvId add(std::span<const Entry> distinct_entries);
  // These entries, over those of `opened`.
  EnvId add_over(EnvId opened, std::vector<Entry> distinct_entries);
  // The entries must have the keys of `model`, in the same order, since the two share a hash table.
  EnvId add_like(EnvId model, std::span<const Entry> entries);
  // The id of a copy of a structure, a signature or a functor, whose name is at `position`.
  std::uint32_t redeclare(Entry module, std::uint32_t position);
  // The position of the name that declares this. It is 0 for a fixity or what is built in.
  std::uint32_t declared_at(Entry entry) const;

  Store<ValueId, Value> values;
  Store<TyStrId, TyStr> types;
  Store<EnvId, Env> structures;
  Store<SignatureId, Signature> signatures;
  // This is a deque so that a functor stays in place while its body declares or loads others.
  std::deque<Functor> functors;
  std::deque<Underlay> underlays;
  Arena arena;
};

// Removes each entry that a later one with the same key hides.
void keep_last_of_each(std::vector<Entry>& entries);

}  // namespace simile::elab
