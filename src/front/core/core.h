// Core: explicitly typed, polymorphic SML without modules. `elab` makes it and `mono` reads it.
//
// Every variable has one binding, and every node one parent: a functor's body is elaborated afresh
// for each application. Types are equal only once Sealed names are replaced by what they hide.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "front/core/prim.h"
#include "front/core/types.h"
#include "support/arena.h"
#include "support/span.h"
#include "support/store.h"
#include "support/symbol.h"

namespace simile::core {

enum class VarId : std::uint32_t {};
enum class ExpId : std::uint32_t {};
enum class PatId : std::uint32_t {};
enum class DecId : std::uint32_t {};

// A value variable, or the tag of an exception constructor (whose type is exn or `t -> exn`).
struct Var {
  Symbol name;
  TypeId type;
};

// A constant, already checked against the range of its node's type. By that type, `text` is:
//   int, word, char  a number for strtol's base 0, of any size: "-12", "0xFF", no leading zeros;
//   real             a number for strtod;
//   string           the elements' bytes, little-endian when they are wide.
struct Literal {
  std::string_view text;
};

namespace pat {
struct Wildcard {};
struct Bind {  // `x`, or `x as inner`
  VarId var;
  PatId inner = kNone<PatId>;
};
struct Construct {
  ConId con;
  PatId argument = kNone<PatId>;
};
struct Exception {
  VarId tag;
  PatId argument = kNone<PatId>;
};
// `ref p`, or if it `forces`, `$ p`. That matches the value of a suspension, which is held as
// lib/internal/smlnj/suspension.sml says.
struct Ref {
  PatId contents;
  bool forces = false;
};
struct Field {
  Symbol label;
  PatId pat;
};
struct Record {  // The fields are in any order, and after `...` some may be missing.
  std::span<const Field> fields;
};
struct List {
  std::span<const PatId> elements;
};
struct Vector {
  std::span<const PatId> elements;
};
struct Or {  // Each alternative binds the same VarIds.
  std::span<const PatId> alternatives;
};
}  // namespace pat

struct Pat {
  std::variant<pat::Wildcard, pat::Bind, Literal, pat::Construct, pat::Exception, pat::Ref,
               pat::Record, pat::List, pat::Vector, pat::Or>
      node;
  TypeId type;
};

struct Rule {
  std::span<const PatId> pats;  // There is one, except in a curried `fun`.
  ExpId body;
};

namespace exp {
// A use of a variable has one type argument for each of its declaration's `variables`. It has none
// inside its own dec::Rec, where it is monomorphic.
struct Variable {
  VarId var;
  std::span<const TypeId> arguments;
};
struct Constructor {
  ConId con;
};
struct Exception {
  VarId tag;
};
struct Primitive {  // `ref`, `=` and the overloaded operators become these too.
  Prim prim;
};
struct Import {  // `_import "name" : t;`, a C function
  Symbol name;
};
struct Selector {  // `#label`
  Symbol label;
};
struct Field {
  Symbol label;
  ExpId exp;
};
struct Record {  // The fields are in order of evaluation.
  std::span<const Field> fields;
};
struct List {
  std::span<const ExpId> elements;
};
struct Vector {
  std::span<const ExpId> elements;
};
struct Apply {
  ExpId function;
  ExpId argument;
};
struct Fn {  // Takes one curried argument for each pattern of a rule, and then matches.
  std::span<const Rule> rules;
};
struct Case {
  ExpId subject;
  std::span<const Rule> rules;
};
struct Arm {
  ExpId condition;
  ExpId body;
};
struct If {  // A whole `else if` ladder.
  std::span<const Arm> arms;
  ExpId otherwise;
};
struct AndAlso {
  std::span<const ExpId> operands;
};
struct OrElse {
  std::span<const ExpId> operands;
};
struct Sequence {
  std::span<const ExpId> steps;
};
struct While {
  ExpId condition;
  ExpId body;
};
struct Let {
  std::span<const DecId> decs;
  ExpId body;
};
struct Raise {
  ExpId exception;
};
struct Handle {
  ExpId body;
  std::span<const Rule> rules;
};
}  // namespace exp

struct Exp {
  std::variant<Literal, exp::Variable, exp::Constructor, exp::Exception, exp::Primitive,
               exp::Import, exp::Selector, exp::Record, exp::List, exp::Vector, exp::Apply, exp::Fn,
               exp::Case, exp::If, exp::AndAlso, exp::OrElse, exp::Sequence, exp::While, exp::Let,
               exp::Raise, exp::Handle>
      node;
  TypeId type;
  Span span;
};

namespace dec {
// An expansive `exp` has no `variables`: a type variable that only it mentions stands for unit.
struct Val {
  std::span<const TyVarId> variables;
  PatId pat;
  ExpId exp;
};
struct Function {
  VarId var;
  ExpId fn;  // An exp::Fn.
};
struct Rec {  // `fun` and `val rec`
  std::span<const TyVarId> variables;
  std::span<const Function> functions;
};
struct Exception {  // Makes a new tag each time it is evaluated. A replication needs no Dec.
  VarId tag;
};
}  // namespace dec

struct Dec {
  std::variant<dec::Val, dec::Rec, dec::Exception> node;
};

// The types and exceptions that the compiler itself refers to. No Dec binds these exceptions.
struct Builtins {
  TyNameId bool_name;  // Its constructors are `false`, then `true`.
  TyNameId list_name;  // Its constructors are `nil`, then `::`.
  VarId match, bind, overflow, div, subscript, size;
};

// A structure's or a functor's binding. All that remains of it is the name for what it holds.
struct Module {
  Symbol name;
  Span body;
};

// All the Core that a Session has made.
struct Program {
  Types types;
  Store<VarId, Var> vars;
  Store<PatId, Pat> pats;
  Store<ExpId, Exp> exps;
  Store<DecId, Dec> decs;
  std::vector<Module> modules;  // Each comes before those within it.
  Builtins builtins{};
  bool detects_overflow = true;  // If not, ints of 8, 16, 32 and 64 bits wrap around.
  Arena arena;                   // Owns the nodes' spans and texts.
};

// An `_export`, which C may refer to even if it is never evaluated.
struct Export {
  Symbol name;
  ExpId exp;  // (argument -> result) -> unit
};

// What is compiled together: a whole program, or one input of the top level.
struct Unit {
  // The library's declarations, in order of dependency. Each is evaluated only if the program
  // reaches a variable that it binds.
  std::vector<DecId> library;
  std::vector<DecId> decs;
  std::vector<Export> exports;
  ExpId on_uncaught;  // exn -> unit: reports the exception and exits.
  ExpId on_finish;    // unit -> unit: flushes, after the last declaration.
};

}  // namespace simile::core
