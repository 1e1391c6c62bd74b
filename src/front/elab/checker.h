// The static semantics of one file, or of one application of a functor, which makes Core as it
// goes. Its rules are in the elab_*.cpp files, under the Definition's numbers.
//
// Where the Definition leaves a choice:
//  - Overloading is resolved over a run of core declarations, which a module declaration or a
//    top-level semicolon ends.
//  - A flexible record may be generalised, and must have its labels by the end of the top-level
//  run.
//  - A type that the value restriction leaves open stays open to the end of the unit.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "front/elab/context.h"
#include "front/elab/match_check.h"
#include "front/syntax/tree.h"
#include "support/small_vector.h"

namespace simile::elab {

class Mismatch;
class Realisation;
using syntax::Items;
using syntax::Name;

enum class Origin : std::uint8_t { Program, Library };

// Parses and elaborates a file, and adds its code to the unit. Returns the bindings that it makes.
EnvId check_file(Context& context, const SourceFile& file, const syntax::Language& language,
                 BasisId basis, Origin origin);
// Likewise for some of a parsed file's `top_level`.
EnvId check_part(Context& context, const std::shared_ptr<const syntax::Tree>& tree,
                 Items<Items<syntax::DecId>> part, BasisId basis, Origin origin);

// Why two types must be equal.
enum class Site : std::uint8_t {
  Annotation,
  Condition,
  Operand,
  Branches,
  Elements,
  Raised,
  Handled,
  HandlerPattern,
  RulePatterns,
  RuleResults,
  Subject,
  Binding,
  ClausePatterns,
  ClauseResults,
  ConstructorArgument,
  Alternatives,
  Recursion,
};

class Checker {
 public:
  struct Mode {
    bool makes_code;
    bool warns;
    bool is_library;                   // Its type names count as the oldest.
    std::vector<TyNameId>* generated;  // Inside the check of a functor, the names made so far.
  };

  Checker(Context& context, std::shared_ptr<const syntax::Tree> tree, BasisId basis, Mode mode);
  Checker(const Checker&) = delete;
  Checker& operator=(const Checker&) = delete;
  ~Checker() { scope_.pop_to(floor_); }

  EnvId elab_program(Items<Items<syntax::DecId>> part, std::vector<core::DecId>& code);

  // What is in scope, innermost first, for messages.
  std::vector<Entry> visible_entries() const;

 private:
  using Mark = Scope::Mark;

  enum class Form : std::uint8_t { Expansive, Value, Constructor };  // Definition §4.7
  struct TypedExp {
    core::ExpId id;  // kNone if no code is made.
    Ty type;
    Span span;
    Form form = Form::Expansive;
  };
  struct TypedPat {
    core::PatId id;
    Ty type;
    Span span;
  };
  struct TypedMatch {
    std::span<const core::Rule> rules;
    Ty result;
  };
  struct LabelledType {
    Name label;
    Ty type;
  };
  struct SortedFields {
    ShapeId shape;
    SmallVector<Ty> types;
  };
  struct TypeVariable {
    Symbol name;
    Ty type;
  };
  struct ClauseHead {
    Name name;
    Items<syntax::PatId> infix;  // `left name right`, or empty.
    Items<syntax::PatId> curried;
    Span span;

    std::size_t arity() const { return curried.size() + (infix.empty() ? 0 : 1); }
  };
  struct PendingLiteral {
    syntax::TokenKind kind;
    Span span;
    Ty type;  // For a string, that of its characters.
    core::ExpId exp = kNone<core::ExpId>;
    core::PatId pat = kNone<core::PatId>;
  };
  struct PendingRecord {
    SpineId spine;
    Span span;
  };

  // checker.cpp
  std::string_view text(Symbol symbol) const { return context_.symbols.text(symbol); }
  std::string quoted(Span span) const { return quote(tree_.text(span)); }
  void report(Diagnostic diagnostic) { context_.diagnostics.report(std::move(diagnostic)); }
  std::uint32_t find(Key key, bool constructors_only = false) {
    const Mark place = scope_.place_of(key);
    return place >= floor_ ? scope_[place].id : context_.bases.find(basis_, key, constructors_only);
  }
  std::uint32_t find_opened_addition(Key key);
  // These report an unbound name, and return kNone.
  std::uint32_t lookup(const Name& name, Space space);
  template <class Id>
  Id lookup(const Name& name) {
    return Id{lookup(name, space_of(Id{}))};
  }
  std::uint32_t lookup_in(EnvId env, const Name& name, Space space, std::size_t first_qualifier);
  void bind_once(const Name& name, Entry entry, Mark since);
  void report_duplicate(const Name& name, Space space, Span earlier);
  void check_bindable(const Name& name, Status status);
  void open(EnvId env);
  EnvId close_structure(Mark mark);
  TyNameId new_type_name(Symbol symbol, TypeName name);
  TyNameId new_type_name_like(TyNameId model, bool is_specified);
  bool records(Span span) const {
    return context_.resolutions != nullptr && mode_.warns && is_users(span.begin);
  }
  void record(Span span, Ty type);
  void record(Span span, ValueId value);
  template <class Node>
  TypedExp make_exp(Node node, Ty type, Span span, Form form = Form::Expansive) {
    if (records(span)) record(span, type);
    if (!mode_.makes_code) return {kNone<core::ExpId>, type, span, form};
    return {program_.exps.add({node, provisional(type), span}), type, span, form};
  }
  template <class Node>
  TypedPat make_pat(Node node, Ty type, Span span) {
    if (records(span)) record(span, type);
    return {program_.pats.add({node, provisional(type)}), type, span};
  }
  template <class Range>
  auto keep_code(const Range& items) {
    return mode_.makes_code ? program_.arena.copy(items) : decltype(program_.arena.copy(items))();
  }
  core::DecId emit(core::Dec dec);

  // unbound.cpp
  void report_unbound(const Name& name, Key key, EnvId env, std::size_t qualifiers);
  void explain_missing_member(Diagnostic& diagnostic, Key key, EnvId env, const std::string& path);
  void explain_unbound(Diagnostic& diagnostic, const Name& name, Key key);

  // runaway.cpp
  void explain_errors(const syntax::Dec& dec, std::size_t first, Mark bindings);
  bool explain_foreign_word(std::size_t first);
  const syntax::Token* find_runaway_line(const syntax::Dec& dec);
  bool explain_runaway_line(const syntax::Dec& dec, std::size_t first);
  bool explain_val_function(const syntax::ValBind& binding);

  // type_errors.cpp
  bool expect(Ty expected, Ty found, Span at, Site site, Span reason = {}) {
    if (types_.unify(expected, found, at)) return true;
    report_mismatch(expected, found, at, site, reason);
    return false;
  }
  void report_mismatch(Ty expected, Ty found, Span at, Site site, Span reason);
  void report_bad_call(Items<syntax::ExpId> call, std::size_t index, const TypedExp& function,
                       const TypedExp& argument);
  void report_not_a_function(Items<syntax::ExpId> call, std::size_t index, const TypedExp& function,
                             const TypedExp& argument);
  void report_bad_operands(const TypedExp& function, const TypedExp& left, const TypedExp& right);
  std::string call_hint(Items<syntax::ExpId> call, std::size_t index, Ty function, Ty argument);
  std::string misapplication_hint(Items<syntax::ExpId> call, std::size_t index, Ty function);
  std::string operator_hint(const TypedExp& function, const TypedExp& left, const TypedExp& right);
  std::string missing_semicolon_hint(Items<syntax::ExpId> call, std::size_t index) const;
  void add_restriction_hint(Mismatch& mismatch, Span first, Span second);
  Items<syntax::Token> tokens_in(Span span) const;

  // elab_type.cpp
  Ty elab_type(syntax::TyId id);
  Ty elab(const syntax::ty::Variable& type, Span span);
  Ty elab(const syntax::ty::Apply& type, Span span);
  Ty elab(const syntax::ty::Record& type, Span span);
  Ty elab(const syntax::ty::Tuple& type, Span span);
  Ty elab(const syntax::ty::Arrow& type, Span span);
  Ty elab(const syntax::ty::Paren& type, Span span);
  TyStrId lookup_type(const Name& name);
  void sort_fields(std::span<LabelledType> fields, SortedFields& sorted);
  Ty record_type(std::span<LabelledType> fields);
  Ty flexible_record_type(std::span<LabelledType> fields, Span span);
  Ty find_type_variable(Symbol name) const;
  Ty bind_type_variable(Symbol name);
  Tys bind_type_parameters(Items<Name> names);
  TypeFn elab_type_function(const syntax::TypeBind& binding);

  // elab_literal.cpp
  Ty literal_type(PendingLiteral& literal);
  void resolve_overloading();
  void resolve_records();
  std::string_view literal_text(const PendingLiteral& literal);
  void report_out_of_range(const PendingLiteral& literal, std::string range);

  // elab_infix.cpp, and infix.h
  template <class Nodes, class Id>
  Fixity infix_status(const Nodes& nodes, Id id) {
    const auto* ident = std::get_if<syntax::Ident>(&nodes[id].node);
    return ident == nullptr ? kNone<Fixity> : infix_status(*ident);
  }
  Fixity infix_status(const syntax::Ident& ident);  // kNone unless it is used as an operator.
  template <class Operand, class Nodes, class Id>
  Operand elab_infix(const Nodes& nodes, Items<Id> atoms, Span span);
  void report_missing_operand(Span operator_span, bool on_left);
  void report_mixed_associativity(Span first, Span second);

  // elab_pat.cpp
  TypedPat elab_whole_pat(syntax::PatId id, Mark variables_since);
  TypedPat elab_pat(syntax::PatId id);
  TypedPat elab(const syntax::pat::Wildcard& pat, Span span);
  TypedPat elab_pat(const syntax::Literal& literal, Span span);
  TypedPat elab_pat(const syntax::Ident& ident, Span span);
  TypedPat elab(const syntax::pat::Record& pat, Span span);
  TypedPat elab(const syntax::pat::Tuple& pat, Span span);
  TypedPat elab(const syntax::pat::List& pat, Span span);
  TypedPat elab(const syntax::pat::Vector& pat, Span span);
  TypedPat elab(const syntax::pat::Paren& pat, Span span);
  TypedPat elab(const syntax::pat::Flat& pat, Span span);
  TypedPat elab(const syntax::pat::Typed& pat, Span span);
  TypedPat elab(const syntax::pat::Layered& pat, Span span);
  TypedPat elab(const syntax::pat::Or& pat, Span span);
  TypedPat elab_application(Items<syntax::PatId> atoms);
  TypedPat elab_binary(syntax::PatId op, const TypedPat& left, const TypedPat& right);
  TypedPat give_up(Items<syntax::PatId> atoms, Span span);
  TypedPat error_pat(Span span);
  TypedPat tuple_pat(std::span<const TypedPat> elements, Span span);
  std::span<const core::PatId> elab_elements(Items<syntax::PatId> elements, Ty element_type);
  ValueId find_constructor(const Name& name);
  TypedPat construct(const Name& name, ValueId constructor, const TypedPat* argument, Span span);
  TypedPat apply_constructor(const Name& name, const TypedPat& argument, Span span);
  TypedPat bind_variable(const Name& name);

  // elab_exp.cpp
  TypedExp elab_exp(syntax::ExpId id);
  TypedExp elab_exp(const syntax::Literal& literal, Span span);
  TypedExp elab_exp(const syntax::Ident& ident, Span span);
  TypedExp elab(const syntax::exp::Selector& exp, Span span);
  TypedExp elab(const syntax::exp::Record& exp, Span span);
  TypedExp elab(const syntax::exp::Tuple& exp, Span span);
  TypedExp elab(const syntax::exp::List& exp, Span span);
  TypedExp elab(const syntax::exp::Vector& exp, Span span);
  TypedExp elab(const syntax::exp::Paren& exp, Span span);
  TypedExp elab(const syntax::exp::Flat& exp, Span span);
  TypedExp elab(const syntax::exp::Typed& exp, Span span);
  TypedExp elab_value(const Name& name);
  TypedExp use_value(ValueId id, Span span);
  TypedExp tuple_exp(std::span<const TypedExp> elements, Span span);
  template <class Node>
  TypedExp elab_elements(Items<syntax::ExpId> elements, TyNameId container, Span span);
  TypedExp elab_application(Items<syntax::ExpId> atoms);
  TypedExp elab_binary(syntax::ExpId op, const TypedExp& left, const TypedExp& right);
  TypedExp give_up(Items<syntax::ExpId> atoms, Span span);
  bool apply(const TypedExp& function, const TypedExp& argument, Span span, TypedExp& result);

  // elab_control.cpp
  TypedExp elab(const syntax::exp::Sequence& exp, Span span);
  TypedExp elab(const syntax::exp::Let& exp, Span span);
  TypedExp elab(const syntax::exp::Logical& exp, Span span);
  TypedExp elab(const syntax::exp::Handle& exp, Span span);
  TypedExp elab(const syntax::exp::Raise& exp, Span span);
  TypedExp elab(const syntax::exp::If& exp, Span span);
  TypedExp elab(const syntax::exp::While& exp, Span span);
  TypedExp elab(const syntax::exp::Case& exp, Span span);
  TypedExp elab(const syntax::exp::Fn& exp, Span span);
  core::ExpId elab_expecting(Ty type, syntax::ExpId id, Site site);
  TypedMatch elab_match(Items<syntax::Rule> rules, MatchKind kind, Span span, Ty argument,
                        Span subject);
  Span result_span(syntax::ExpId id) const;
  Ty without_local_types(Ty type, Time since, Span span);
  void check_match_later(MatchKind kind, Span span, std::span<const MatchRow> rows,
                         bool may_swallow = false);

  // splice_use.cpp
  std::optional<std::string> used_file(Items<syntax::DecId> decs);
  void splice(const std::string& path, Span span, std::vector<core::DecId>& code);

  // elab_foreign.cpp
  TypedExp elab(const syntax::exp::Primitive& exp, Span span);
  TypedExp elab(const syntax::exp::Import& exp, Span span);
  TypedExp elab(const syntax::exp::Foreign& exp, Span span);

  // elab_val.cpp
  void elab(const syntax::dec::Val& dec, Span span);
  void elab(const syntax::dec::Expression& dec, Span span);
  Time enter_value_dec(const syntax::TypeVariables& variables);
  void elab_binding(const TypedPat& pat, const TypedExp& exp, Mark variables, Time start);
  void restrict_binding(const TypedExp& exp, Mark variables, Time start);
  void generalise(core::DecId dec, Tys types, Mark variables, Time start);
  void elab_recursive(Items<syntax::ValBind> bindings, Mark dec_mark, Time start);
  void bind_recursive(syntax::PatId id, core::dec::Function& function, Ty type, Mark dec_mark);
  void bind_function(const Name& name, core::dec::Function& function, Ty type, Mark dec_mark);

  // elab_fun.cpp
  void elab(const syntax::dec::Fun& dec, Span span);
  std::optional<ClauseHead> clause_head(const syntax::Clause& clause);
  bool clause_heads(const syntax::FunBind& binding, SmallVector<ClauseHead>& heads);
  core::ExpId elab_clauses(Items<syntax::Clause> clauses, std::span<const ClauseHead> heads,
                           Ty type);
  Ty elab_parameters(const ClauseHead& head, const ClauseHead& first, Ty type,
                     SmallVector<core::PatId>& pats);

  // elab_datatype.cpp
  void elab(const syntax::dec::Type& dec, Span span);
  void elab(const syntax::Datatypes& dec, Span span);
  void elab(const syntax::Replication& dec, Span span);
  void elab(const syntax::dec::Abstype& dec, Span span);
  void elab(const syntax::dec::Exception& dec, Span span);
  Mark duplicates_since() const { return in_signature() ? signature_mark_ : scope_.mark(); }
  void elab_abbreviations(Items<syntax::TypeBind> bindings, Mark since, bool is_withtype);
  struct Datatype;
  void elab_constructors(Datatype& datatype);
  void maximise_equality(std::span<const Datatype> datatypes, Time start);
  void capture_type_variables(std::span<const Datatype> datatypes, Time start);
  void bind_constructors(const Datatype& datatype, Mark since);
  ValueId new_exception(const Name& name, syntax::TyId argument);

  // elab_dec.cpp
  void elab_decs(Items<syntax::DecId> decs);
  void elab(const syntax::dec::Local& dec, Span span);
  void elab(const syntax::dec::Open& dec, Span span);
  void elab(const syntax::dec::Fixity& dec, Span span);

  // elab_signature.cpp
  bool in_signature() const { return signature_mark_ != 0; }
  void elab(const syntax::dec::Signature& dec, Span span);
  Signature elab_signature(syntax::SigExpId id);
  Signature elab_new_signature(syntax::SigExpId id);
  EnvId elab_sigexp(syntax::SigExpId id);
  EnvId elab_signature(const Name& name);
  EnvId elab_signature(const syntax::sig::Body& body);
  EnvId elab_signature(const syntax::sig::Where& where);
  void elab_where_type(EnvId env, const syntax::TypeBind& binding, Time start);
  void elab_where_structure(EnvId inner, EnvId outer, const std::string& path, Span span,
                            Time start);
  void define_type(TyStrId id, const TypeFn& definition, const std::string& what, Span span,
                   Time start);
  void elab(const syntax::spec::Val& spec, Span span);
  void elab(const syntax::spec::Type& spec, Span span);
  void elab(const syntax::spec::Exception& spec, Span span);
  void elab(const syntax::spec::Structure& spec, Span span);
  void elab(const syntax::spec::Include& spec, Span span);
  TypeFn current(const TypeFn& function);
  bool is_flexible(const TypeFn& function, Time since);

  // elab_sharing.cpp
  void elab(const syntax::spec::Sharing& spec, Span span);
  void share_types(std::span<const TyStrId> types, const std::string& name, Span span);
  void share_structures(std::span<const EnvId> structures, const std::string& path, Span span);

  // elab_structure.cpp
  void elab(const syntax::dec::Structure& dec, Span span);
  EnvId elab_strexp(syntax::StrExpId id);
  EnvId elab_structure(const Name& name, Span span);
  EnvId elab_structure(const syntax::str::Body& body, Span span);
  EnvId elab_structure(const syntax::str::Ascription& ascription, Span span);
  EnvId elab_structure(const syntax::str::Let& let, Span span);

  // elab_functor.cpp
  void elab(const syntax::dec::Functor& dec, Span span);
  FunctorId elab_functor(const syntax::FunctorBind& binding);
  BasisId capture(Items<syntax::Token> tokens);
  EnvId elab_structure(const syntax::str::Apply& apply, Span span);
  EnvId elab_functor_body(const Functor& functor, EnvId argument, Mode mode);
  void withhold_equality(EnvId formal, EnvId actual, Time since);

  Context& context_;
  TypeGraph& types_;
  Envs& envs_;
  Scope& scope_;
  core::Program& program_;
  const Builtins& builtins_;
  std::shared_ptr<const syntax::Tree> shared_tree_;
  const syntax::Tree& tree_;
  BasisId basis_;
  Mark floor_;  // The bindings below belong to the Checkers that are waiting for this one.
  Mode mode_;

  std::vector<core::DecId> code_;  // A stack: each `let` takes its own off the top.
  std::vector<TypeVariable> type_variables_;
  std::vector<Entry> earlier_withtypes_;
  std::unordered_set<std::string> reported_unbound_;
  Span current_dec_;
  std::size_t explained_ = 0;        // The pending diagnostics that explain_errors() has seen.
  std::size_t structure_depth_ = 0;  // The `struct`s around here.
  std::size_t value_depth_ = 0;      // The value declarations around here.
  Span unparenthesised_match_;       // The last that was the whole body of another match's rule.
  bool rule_may_be_swallowed_ = false;

  // The current pattern binds from `pat_mark_` on. A later alternative of an or-pattern takes its
  // variables from the first, which start at `alternative_mark_`.
  Mark pat_mark_ = 0;
  Mark alternative_mark_ = 0;

  // The innermost `sig`, and the names that the outermost one binds so far.
  Mark signature_mark_ = 0;
  Time signature_start_ = 0;
  std::vector<TyNameId> flexible_;

  // What waits for the end of a run of declarations.
  std::vector<Ty> overloaded_;
  std::vector<PendingLiteral> literals_;
  std::vector<PendingRecord> records_;
  std::vector<Match> matches_;
};

}  // namespace simile::elab
