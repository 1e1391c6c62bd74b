// The recursive-descent parser behind parse(). Its productions are in the parse_*.cpp files.
//
// A syntax error unwinds to the enclosing list of declarations, which skips to the next one by
// its indentation.
#pragma once

#include <string>
#include <vector>

#include "front/syntax/tree.h"
#include "support/diagnostic.h"
#include "support/small_vector.h"

namespace simile::syntax {

class Parser {
 public:
  Parser(Tree& tree, Symbols& symbols, Diagnostics& diagnostics);
  void parse_program();

 private:
  using enum TokenKind;
  // Which declarations may appear. TopLocal has those of Top, inside a `local`.
  enum class Level : std::uint8_t { Core, Structure, TopLocal, Top };
  struct Unwind {};
  struct GiveUp {};

  // Restores the depth of nesting at the end of a production.
  class Nesting {
   public:
    explicit Nesting(Parser& parser) : parser_(parser), outer_(parser.depth_) { parser.deepen(); }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { parser_.depth_ = outer_; }

   private:
    Parser& parser_;
    std::size_t outer_;
  };

  // parser.cpp
  bool at(TokenKind kind) const { return next_->kind == kind; }
  TokenKind ahead(std::ptrdiff_t distance) const {
    return &tree_.tokens.back() - next_ < distance ? TokenKind::EndOfFile : next_[distance].kind;
  }
  bool accept(TokenKind kind) {
    if (!at(kind)) return false;
    ++next_;
    return true;
  }
  Span since(const Token* first) const { return join(first->span, next_[-1].span); }
  void expect(TokenKind kind);
  void expect_for(const Token* opener, TokenKind kind);
  [[noreturn]] void fail(std::string_view expected, std::string hint = "");
  [[noreturn]] void fail(Diagnostic diagnostic);
  Diagnostic unexpected(std::string_view expected) const;
  std::string reserved_word_hint() const;
  const Token* unclosed_by_indentation(const Token* opener) const;
  bool recover(const Token* start);
  void deepen();
  void check_length(std::size_t atoms);
  void require(bool enabled, std::string_view extension, Span span,
               std::string_view annotation = "");
  Name take_name();
  Name parse_short_name(std::string_view what);
  Name parse_module_name(std::string_view what);
  Name parse_long_name(std::string_view what);
  Name parse_value_name();
  Ident parse_ident();
  Name parse_label();

  template <class Id, class Item, class Kind>
  Id add(Store<Id, Item>& store, const Token* first, Kind node) {
    return store.add({node, since(first)});
  }

  // item (separator item)*
  template <class T>
  Items<T> separated(TokenKind separator, T (Parser::*parse_item)()) {
    return continued((this->*parse_item)(), separator, parse_item);
  }

  // "|"? item ("|" item)*
  template <class T>
  Items<T> alternatives(T (Parser::*parse_item)()) {
    if (accept(TokenKind::Bar)) {
      require(tree_.language.optional_bars, "bars before the first alternative", next_[-1].span,
              "allowOptBar");
    }
    return separated(TokenKind::Bar, parse_item);
  }

  template <class T>
  Items<T> continued(T first, TokenKind separator, T (Parser::*parse_item)()) {
    SmallVector<T> items;
    items.push_back(first);
    while (accept(separator)) items.push_back((this->*parse_item)());
    return tree_.arena.copy(items);
  }

  // opener (item ("," item)*)? closer
  template <class T>
  Items<T> bracketed(TokenKind closer, T (Parser::*parse_item)()) {
    const Token* opener = next_++;
    const Items<T> items = at(closer) ? Items<T>() : separated(TokenKind::Comma, parse_item);
    expect_for(opener, closer);
    return items;
  }

  // parse_type.cpp
  TyId parse_type();
  TyId parse_applied_type();
  TyId parse_atomic_type();
  Field<TyId> parse_type_field();
  TyId parse_type_after(TokenKind introducer);
  Name parse_type_variable();
  Items<Name> parse_type_parameters();
  Items<Name> take_mentioned(std::size_t from);
  void forget_mentioned(std::size_t from, Items<Name> parameters);

  // parse_pat.cpp
  bool at_atomic_pat() const;
  PatId parse_pat();
  PatId parse_layered_pat();
  PatId finish_pat(const Token* first, PatId pat);
  Items<PatId> parse_atomic_pats();
  PatId parse_atomic_pat();
  PatId parse_record_pat();
  Field<PatId> parse_pat_field();

  // parse_exp.cpp
  bool at_atomic_exp() const;
  bool at_keyword_exp() const;
  bool at_foreign() const { return next_->kind >= Prim && next_->kind <= CSymbol; }
  ExpId parse_exp();
  ExpId parse_andalso();
  ExpId parse_typed_exp();
  ExpId parse_keyword_exp();
  ExpId parse_if();
  ExpId parse_flat_exp();
  ExpId parse_atomic_exp();
  ExpId parse_parenthesised_exp();
  ExpId parse_sequence(const Token* first, ExpId head, TokenKind closer);
  ExpId parse_let();
  ExpId parse_foreign();
  ExpId parse_command_line_constant();
  Field<ExpId> parse_exp_field();
  Rule parse_rule();

  // parse_dec.cpp
  static bool starts_dec(TokenKind kind);
  Items<DecId> parse_decs(Level level);
  DecId parse_dec(Level level);
  DecId parse_top_level_exp();
  void expect_definition(const Token* left_side);
  void follow_lazy_switch();
  bool accept_lazy();
  DecId parse_val();
  DecId parse_do();
  DecId parse_fun();
  FunBind parse_fun_bind();
  Clause parse_clause();
  TypeBind parse_type_bind();
  bool at_replication() const;
  Replication parse_replication();
  Datatypes parse_datatypes();
  DatatypeBind parse_datatype_bind();
  ConBind parse_con_bind();
  ExceptionBind parse_exception_bind();
  DecId parse_abstype();
  DecId parse_local(Level level);
  DecId parse_open();
  DecId parse_fixity();

  // parse_module.cpp
  DecId parse_module_dec(Level level);
  StructureBind parse_structure_bind();
  SignatureBind parse_signature_bind();
  FunctorBind parse_functor_bind();
  StrExpId parse_constrained_body();
  StrExpId parse_strexp();
  StrExpId parse_atomic_strexp();
  StrExpId parse_functor_argument();
  SigExpId parse_sigexp();
  TypeBind parse_where_type();
  sig::StructureDefinition parse_structure_definition(Name inner);
  Items<SpecId> parse_specs();
  SpecId parse_spec();
  spec::ValDescription parse_val_description();
  TypeBind parse_type_head();
  TypeBind parse_type_description();
  spec::Type parse_type_descriptions();
  SignatureBind parse_structure_description();
  spec::Include parse_include();
  Name parse_shared_name();

  Tree& tree_;
  Symbols& symbols_;
  Diagnostics& diagnostics_;
  const Token* next_;
  const Token* last_error_ = nullptr;
  std::size_t depth_ = 0;
  std::vector<Name> mentioned_;  // The type variables seen in the open value declarations.
};

}  // namespace simile::syntax
