// The recursive-descent parser behind parse(). Its productions are in the parse_*.cpp files.
//
// Every production returns a node. A missing phrase becomes a missing name, a missing token is
// sought ahead or else taken as read, and what fits nowhere is skipped by the enclosing list of
// declarations. After one error, the rest of its declaration raises no more.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "front/syntax/recovery.h"
#include "front/syntax/tree.h"
#include "support/diagnostic.h"
#include "support/small_vector.h"

namespace simile::syntax {

class Parser {
 public:
  // For the first token of each block, such as `let`, the earliest token at which it may end.
  using Blocks = std::map<const Token*, const Token*>;

  // The declarations of the `unclosed` blocks end where their indentation says.
  Parser(Tree& tree, Symbols& symbols, Blocks unclosed = {});
  std::vector<Diagnostic> parse_program();
  // The blocks that may have taken in the declarations after them, for want of an `in` or `end`.
  Blocks find_unclosed_blocks();

 private:
  using enum TokenKind;
  // Which declarations may appear. TopLocal has those of Top, inside a `local`.
  enum class Level : std::uint8_t { Core, Structure, TopLocal, Top };
  // A list of declarations or specifications that is being read.
  struct Block {
    const Token* opener;  // It is null at top level.
    TokenKind terminator;
    bool holds_specs = false;
    const Token* first_item = nullptr;
    const Token* broken_item = nullptr;  // The items indented under it are really its parts.
  };
  struct BlockEnd {
    const Token* opener;
    const Token* closer;  // Its `in`, `end` or `)`, or null if that is missing.
    const Token* last_fault;
  };
  // The state of the enclosing declaration or specification, which end_item() restores.
  struct OuterItem {
    const Token* start;
    std::size_t faults;
    bool is_recovering;
  };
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
  Span since(const Token* first) const {
    return first == next_ ? here() : join(first->span, next_[-1].span);
  }
  Span here() const;  // The empty span after the last token that was read.
  void expect(TokenKind kind) {
    if (!accept(kind)) miss(kind);
  }
  // Expects a later part of the phrase that `opener` began.
  void expect_for(const Token* opener, TokenKind kind) {
    if (!accept(kind)) miss_for(opener, kind);
  }
  void close_block(const Token* opener, TokenKind kind) {
    block_ends_.push_back({opener, at(kind) ? next_ : nullptr, last_fault_});
    expect_for(opener, kind);
  }
  void deepen();
  void check_length(std::size_t atoms);
  void require(bool enabled, std::string_view extension, Span span,
               std::string_view annotation = "");
  Name take_name();
  Name missing_name();
  Name parse_short_name(std::string_view what);
  Name parse_module_name(std::string_view what);
  Name parse_long_name(std::string_view what);
  Name parse_value_name();
  Ident parse_ident();
  Name parse_label();

  // parse_errors.cpp
  void fail(std::string_view expected, Hint hint = {});
  void fail(Diagnostic diagnostic);
  void note_fault();
  Diagnostic unexpected(std::string_view expected) const;
  Diagnostic unclosed(const Token* opener, TokenKind kind);
  void miss(TokenKind kind, Hint hint = {});
  void miss_for(const Token* opener, TokenKind kind);
  void resume_after(const Token* opener, TokenKind kind);
  Name fail_for_name(std::string_view what, Hint hint = {});
  std::string reserved_word_hint() const;
  bool at_item(const Block& block) const {
    return block.holds_specs ? starts_spec(next_->kind) : starts_dec(next_->kind) || at(Do);
  }
  bool at_end_of(const Block& block) const;
  bool ends_by_layout(const Block& block);
  void skip_junk(const Block& block);
  bool leave_or_skip(const Block& block, OuterItem outer);
  OuterItem begin_item(Block& block);
  bool is_suspect(const Block& block, OuterItem outer);
  void end_item(Block& block, OuterItem outer);

  // (item | ";")*, except that a semicolon ends a run of declarations at top level.
  template <class Id, class ParseItem>
  Items<Id> parse_block(Block block, ParseItem parse_item) {
    SmallVector<Id> items;
    while (!at_end_of(block)) {
      if (accept(TokenKind::Semicolon)) continue;
      if (!unclosed_.empty() && ends_by_layout(block)) break;
      const OuterItem outer = begin_item(block);
      const Id item = at_item(block) ? parse_item() : kNone<Id>;
      if (item != kNone<Id>) items.push_back(item);
      const bool is_outer_item = next_ == item_ && at_item(block) && leave_or_skip(block, outer);
      end_item(block, outer);
      if (is_outer_item) break;
    }
    return tree_.arena.copy(items);
  }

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
  ExpId fail_for_exp(std::string_view what, Hint hint = {});
  Hint missing_exp_hint();
  ExpId parse_unbracketed_operand();
  ExpId parse_parenthesised_exp();
  ExpId parse_sequence(const Token* first, ExpId head, TokenKind closer);
  ExpId parse_let();
  ExpId parse_foreign();
  ExpId parse_command_line_constant();
  Field<ExpId> parse_exp_field();
  Rule parse_rule();

  // parse_dec.cpp
  Items<DecId> parse_decs(Level level, const Token* opener, TokenKind terminator);
  Items<DecId> parse_decs_and(Level level, const Token* opener, TokenKind terminator);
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
  Items<SpecId> parse_specs(const Token* opener, TokenKind terminator);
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
  const Token* next_;
  std::size_t depth_ = 0;
  std::vector<Name> mentioned_;  // The type variables seen in the open value declarations.

  std::vector<Diagnostic> errors_;
  std::size_t faults_ = 0;  // It also counts the errors that are not reported.
  const Token* last_fault_ = nullptr;
  const Token* item_ = nullptr;  // The start of the innermost declaration or specification.
  bool is_recovering_ = false;   // That item has had an error.
  Layout layout_{tree_};
  OutermostSpans sound_;
  OutermostSpans broken_;
  Blocks unclosed_;
  std::vector<BlockEnd> block_ends_;
};

}  // namespace simile::syntax
