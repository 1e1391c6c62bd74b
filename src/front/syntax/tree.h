// The syntax of one file, as written: derived forms and parentheses stay, and infix is unresolved.
#pragma once

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "front/syntax/language.h"
#include "front/syntax/token.h"
#include "support/arena.h"
#include "support/sources.h"
#include "support/store.h"

namespace simile::syntax {

enum class TyId : std::uint32_t {};
enum class PatId : std::uint32_t {};
enum class ExpId : std::uint32_t {};
enum class DecId : std::uint32_t {};
enum class SpecId : std::uint32_t {};
enum class SigExpId : std::uint32_t {};
enum class StrExpId : std::uint32_t {};
enum class PathId : std::uint32_t {};

template <class T>
using Items = std::span<const T>;

// Any identifier, type variable or label.
struct Name {
  Symbol symbol;
  PathId path = kNone<PathId>;  // The `A.B` of `A.B.x`.
  Span span;

  bool is_long() const { return path != kNone<PathId>; }
  // The error node. Where the text lacks a name, or a type, pattern, expression, structure or
  // signature, the parser puts a name that takes no room, just after the token before it.
  bool is_missing() const { return span.begin == span.end; }
};

struct Ident {
  Name name;
  bool has_op = false;
};

struct Literal {  // Its text is at the node's span.
  TokenKind kind;
};

template <class Id>
struct Field {
  Name label;
  Id value;
};

template <class... Kinds>
struct Node {
  std::variant<Kinds...> node;
  Span span;
};

namespace ty {
struct Variable {
  Symbol name;
};
struct Apply {
  Items<TyId> arguments;
  Name constructor;
};
struct Record {
  Items<Field<TyId>> fields;
};
struct Tuple {
  Items<TyId> elements;
};
struct Arrow {
  TyId from;
  TyId to;
};
struct Paren {
  TyId inner;
};
}  // namespace ty
using Ty = Node<ty::Variable, ty::Apply, ty::Record, ty::Tuple, ty::Arrow, ty::Paren>;

namespace pat {
struct Wildcard {};
struct Record {  // The field `x` is `x = x`, with both at the same place.
  Items<Field<PatId>> fields;
  bool flexible;
};
struct Tuple {
  Items<PatId> elements;
};
struct List {
  Items<PatId> elements;
};
struct Vector {
  Items<PatId> elements;
};
struct Paren {
  PatId inner;
};
struct Flat {
  Items<PatId> atoms;
};
struct Typed {
  PatId inner;
  TyId type;
};
struct Layered {
  PatId variable;  // An Ident, perhaps inside a Typed.
  PatId inner;
};
struct Or {
  Items<PatId> alternatives;
};
}  // namespace pat
using Pat = Node<pat::Wildcard, Literal, Ident, pat::Record, pat::Tuple, pat::List, pat::Vector,
                 pat::Paren, pat::Flat, pat::Typed, pat::Layered, pat::Or>;

struct Rule {
  PatId pat;
  ExpId body;
};

namespace exp {
struct Selector {
  Name label;
};
struct Record {
  Items<Field<ExpId>> fields;
};
struct Tuple {
  Items<ExpId> elements;
};
struct List {
  Items<ExpId> elements;
};
struct Vector {
  Items<ExpId> elements;
};
struct Sequence {
  Items<ExpId> steps;
};
struct Paren {
  ExpId inner;
};
struct Let {
  Items<DecId> decs;
  ExpId body;
};
struct Flat {  // Applications and infix operators, as in `f x + 1`.
  Items<ExpId> atoms;
};
struct Typed {
  ExpId inner;
  TyId type;
};
struct Logical {
  Items<ExpId> operands;
  bool is_andalso;
};
struct Handle {
  Items<Rule> rules;
  ExpId body;
};
struct Raise {
  ExpId exception;
};
struct Arm {
  ExpId condition;
  ExpId body;
};
struct If {  // A whole `else if` ladder.
  Items<Arm> arms;
  ExpId otherwise;
};
struct While {
  ExpId condition;
  ExpId body;
};
struct Case {
  Items<Rule> rules;
  ExpId subject;
};
struct Fn {
  Items<Rule> rules;
};
struct Primitive {
  Name name;
  TyId type;
};
struct Import {
  Name name;
  TyId type;
};
struct Foreign {  // MLton's other ways to reach C.
  // `_export`, `_address`, `_symbol`, `_symbol "x" alloc`, `_symbol *` and `_import *`
  enum class Kind : std::uint8_t { Export, Address, Variable, NewVariable, VariableAt, ImportAt };
  Name name;
  TyId type;
  Kind kind;
};
struct CommandLineConstant {  // `_command_line_const "name" : type = fallback;`
  Name name;
  TyId type;
  ExpId fallback;
};
}  // namespace exp
using Exp = Node<Literal, Ident, exp::Selector, exp::Record, exp::Tuple, exp::List, exp::Vector,
                 exp::Sequence, exp::Paren, exp::Let, exp::Flat, exp::Typed, exp::Logical,
                 exp::Handle, exp::Raise, exp::If, exp::While, exp::Case, exp::Fn, exp::Primitive,
                 exp::Import, exp::Foreign, exp::CommandLineConstant>;

// The type variables of a value declaration (Definition §4.6).
struct TypeVariables {
  Items<Name> declared;
  Items<Name> unguarded;  // Those it mentions outside any smaller value declaration, with repeats.
};
struct ValBind {
  PatId pat;
  ExpId exp;
  bool is_recursive;  // It follows a `rec`.
  bool is_lazy = false;
};
struct Clause {
  Items<PatId> atoms;  // The function's name is among them; fixity decides where.
  TyId result;         // Optional.
  ExpId body;
};
struct FunBind {
  Items<Clause> clauses;
  bool is_lazy = false;
};
struct TypeBind {
  Items<Name> parameters;
  Name name;
  TyId type;  // Optional in a specification.
};
struct ConBind {
  Name name;
  TyId argument;  // Optional.
};
struct DatatypeBind {
  Items<Name> parameters;
  Name name;
  Items<ConBind> constructors;
  bool is_lazy = false;
};
struct Datatypes {
  Items<DatatypeBind> bindings;
  Items<TypeBind> withtypes;
};
struct Replication {
  Name name;
  Name original;
};
struct ExceptionBind {
  Name name;
  TyId argument;                    // Optional.
  Name original = {kNone<Symbol>};  // Of `exception name = original`.
};
struct StructureBind {
  Name name;
  StrExpId body;  // A constraint on the name is an Ascription here.
};
struct SignatureBind {
  Name name;
  SigExpId body;
};
struct FunctorBind {
  Name name;
  Name parameter;  // Its symbol is kNone in `functor F (specs)`.
  SigExpId signature;
  StrExpId body;
  Items<Token> tokens;
};

enum class Associativity : std::uint8_t { Nonfix, Left, Right };

namespace dec {
struct Val {
  TypeVariables variables;
  Items<ValBind> bindings;
};
struct Fun {
  TypeVariables variables;
  Items<FunBind> bindings;
};
struct Type {
  Items<TypeBind> bindings;
};
struct Abstype {
  Datatypes datatypes;
  Items<DecId> body;
};
struct Exception {
  Items<ExceptionBind> bindings;
};
struct Local {
  Items<DecId> hidden;
  Items<DecId> body;
};
struct Open {
  Items<Name> structures;
};
struct Fixity {
  Items<Name> names;
  Associativity associativity;
  std::uint8_t precedence;
};
struct Structure {
  Items<StructureBind> bindings;
};
struct Signature {
  Items<SignatureBind> bindings;
};
struct Functor {
  Items<FunctorBind> bindings;
};
struct Expression {  // At top level, where it binds `it`.
  TypeVariables variables;
  ExpId exp;
};
}  // namespace dec
using Dec = Node<dec::Val, dec::Fun, dec::Type, Datatypes, Replication, dec::Abstype,
                 dec::Exception, dec::Local, dec::Open, dec::Fixity, dec::Structure, dec::Signature,
                 dec::Functor, dec::Expression>;

namespace spec {
struct ValDescription {
  Name name;
  TyId type;
  Items<Name> variables;  // Those in `type`, with repeats.
};
struct Val {
  Items<ValDescription> descriptions;
};
struct Type {
  Items<TypeBind> descriptions;
  bool is_eqtype;
};
struct Exception {
  Items<ConBind> descriptions;
};
struct Structure {
  Items<SignatureBind> descriptions;
};
struct Include {
  Items<SigExpId> signatures;
};
struct Sharing {
  Items<Name> names;
  bool of_types;
};
}  // namespace spec
using Spec = Node<spec::Val, spec::Type, Datatypes, Replication, spec::Exception, spec::Structure,
                  spec::Include, spec::Sharing>;

namespace sig {
struct Body {
  Items<SpecId> specs;
};
struct StructureDefinition {
  Name inner;  // Its symbol is kNone in the specification `structure A : base = outer`.
  Name outer;
};
struct Where {
  Items<TypeBind> types;
  SigExpId base;
  Items<StructureDefinition> structures;
};
}  // namespace sig
using SigExp = Node<Name, sig::Body, sig::Where>;

namespace str {
struct Body {
  Items<DecId> decs;
};
struct Ascription {
  StrExpId inner;
  SigExpId signature;
  bool is_opaque;
};
struct Apply {
  Name functor;
  StrExpId argument;
};
struct Let {
  Items<DecId> decs;
  StrExpId body;
};
}  // namespace str
using StrExp = Node<Name, str::Body, str::Ascription, str::Apply, str::Let>;

struct Tree {
  const SourceFile* file = nullptr;
  Language language;
  bool has_errors = false;
  // After a syntax error, this is all the text outside the declarations and specifications that are
  // sound, in order. Its nodes are the parser's guesses, so only their names can be trusted.
  std::vector<Span> damage;
  // The outermost declarations with an error of their own. They may have ended too early or too
  // late, and so may hold bindings that the text after them was meant to see.
  std::vector<Span> broken;
  bool is_cut_short = false;  // An error may have hidden any number of declarations.
  std::vector<Token> tokens;
  std::vector<Span> comments;
  std::vector<Items<DecId>> top_level;  // The runs of declarations between semicolons.

  Store<TyId, Ty> types;
  Store<PatId, Pat> pats;
  Store<ExpId, Exp> exps;
  Store<DecId, Dec> decs;
  Store<SpecId, Spec> specs;
  Store<SigExpId, SigExp> signatures;
  Store<StrExpId, StrExp> structures;
  Store<PathId, Items<Symbol>> paths;
  Arena arena;

  std::string_view text(Span span) const {
    return file->text.substr(span.begin - file->base, span.end - span.begin);
  }
  bool is_damaged(std::uint32_t position) const;
  // How far into its line a position is, in bytes, and whether only spaces come before it there.
  std::size_t column(std::uint32_t position) const;
  bool starts_line(std::uint32_t position) const;
};

inline Span join(Span first, Span last) { return {first.begin, last.end}; }

}  // namespace simile::syntax
