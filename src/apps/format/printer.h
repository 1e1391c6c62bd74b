// The style: which gap goes between each two tokens of a syntax tree. The tree gives the structure
// and the Writer gives the text, so no token can be lost or invented here.
//
// A `print` starts at its phrase's first token, after the gap, and stops after its last token.
#pragma once

#include <variant>

#include "apps/format/fixities.h"
#include "apps/format/writer.h"
#include "front/syntax/tree.h"
#include "support/overloaded.h"

namespace simile::format {

class Printer {
 public:
  Printer(const syntax::Tree& tree, Symbols& symbols, pretty::Document& document);
  void print_program();

 private:
  using enum syntax::TokenKind;
  template <class T>
  using Items = syntax::Items<T>;
  using TyId = syntax::TyId;
  using PatId = syntax::PatId;
  using ExpId = syntax::ExpId;
  using DecId = syntax::DecId;
  using SpecId = syntax::SpecId;
  using SigExpId = syntax::SigExpId;
  using StrExpId = syntax::StrExpId;

  const syntax::Ty& node(TyId id) const { return tree_.types[id]; }
  const syntax::Pat& node(PatId id) const { return tree_.pats[id]; }
  const syntax::Exp& node(ExpId id) const { return tree_.exps[id]; }
  const syntax::Dec& node(DecId id) const { return tree_.decs[id]; }
  const syntax::Spec& node(SpecId id) const { return tree_.specs[id]; }
  const syntax::SigExp& node(SigExpId id) const { return tree_.signatures[id]; }
  const syntax::StrExp& node(StrExpId id) const { return tree_.structures[id]; }
  template <class Id>
  const auto& node(const syntax::Field<Id>& field) const {
    return node(field.value);
  }
  template <class Kind, class Id>
  const Kind* as(Id id) const {
    return std::get_if<Kind>(&node(id).node);
  }

  // printer.cpp
  void keyword();
  void token_after(Gap gap);
  void spaced_token();
  void words_until(std::uint32_t position);
  void word_gap();
  void filled_words(std::uint32_t end);
  void semicolons();
  void end_block(Gap gap);
  // Writes the gap that follows a keyword or `=`, and then the phrase, indented.
  template <class Id>
  void indented(Id phrase, Gap gap = Gap::Line, int columns = 2) {
    const auto indent = doc_.indent(columns);
    out_.gap(gap);
    print(phrase);
  }
  template <class Id>
  void aligned(Id phrase) {
    const auto align = doc_.align();
    print(phrase);
  }

  // print_sequence.cpp, for types, patterns and expressions alike.
  template <class Item>
  void brackets(Items<Item> items);
  template <class Item>
  void ungrouped_brackets(Items<Item> items);
  template <class Item>
  void elements(Items<Item> items, Gap gap, bool separators_lead);
  template <class Item>
  bool has_comment_before_separator(Items<Item> items) const;
  template <class Id>
  void print(const syntax::Field<Id>& field);
  template <class Id>
  void chain(Items<Id> atoms);
  template <class Id>
  void operands(Items<Id> atoms, std::span<const Operator> operators);
  template <class Id>
  void application(Items<Id> atoms);
  template <class Id>
  bool is_prefix_operator(Items<Id> atoms, std::size_t at) const;
  template <class Item>
  bool is_word(const Item& item) const;
  void statements(ExpId body);

  // print_type.cpp
  void print(TyId id);
  void arrows(TyId id);
  void constraint(TyId type);

  // print_pat.cpp
  void print(PatId id);

  // print_exp.cpp
  void print(ExpId id);
  void flat(const syntax::exp::Flat& flat);
  ExpId last_argument_fn(ExpId atom) const;
  const syntax::Rule* only_rule(ExpId id) const;
  void fn_head(const syntax::Rule& rule);
  void hanging_body(ExpId body);
  void body(ExpId body, int columns);
  void optional_bar();
  void first_alternative(Gap gap);
  void rule(const syntax::Rule& rule);
  void later_rules(Items<syntax::Rule> rules, Gap gap);
  void match(Items<syntax::Rule> rules);
  void case_of(const syntax::exp::Case& exp);
  void ladder(const syntax::exp::If& exp);
  void guarded(ExpId condition, ExpId body);
  void logical(const syntax::exp::Logical& exp);
  void handle(const syntax::exp::Handle& exp);
  void let(const syntax::exp::Let& exp);
  void foreign(TyId type, Span span);

  // print_dec.cpp
  template <class Id>
  void declarations(Items<Id> items, Gap first);
  template <class Id>
  void block(Items<Id> items, Gap gap);
  Gap block_gap(Items<DecId> decs) const;
  template <class Binding>
  void bindings(Items<Binding> items) {
    for (const Binding& binding : items) {
      if (&binding != items.data()) out_.item_gap(Gap::Newline);
      const auto group = doc_.group();
      keyword();
      print(binding);
    }
  }
  void print(DecId id);
  void print(const syntax::ValBind& binding);
  void print(const syntax::FunBind& binding);
  void clause(const syntax::Clause& clause, int columns);
  void print(const syntax::TypeBind& binding);
  void print(const syntax::DatatypeBind& binding);
  void print(const syntax::ConBind& binding);
  void print(const syntax::ExceptionBind& binding);
  void datatypes(const syntax::Datatypes& datatypes);
  void value_declaration(const syntax::dec::Val& dec);
  void preamble(std::uint32_t position);
  void local(const syntax::dec::Local& local);

  // print_module.cpp
  void print(SpecId id);
  void print(const syntax::spec::ValDescription& description);
  void print(SigExpId id);
  void print(StrExpId id);
  void print(const syntax::StructureBind& binding);
  void print(const syntax::SignatureBind& binding);
  void print(const syntax::FunctorBind& binding);
  void ascription(SigExpId signature, int columns);
  void share(const syntax::spec::Sharing& sharing);
  void where(const syntax::sig::Where& where);
  void constrained_body(StrExpId id);
  void functor_argument(StrExpId id);
  template <class PrintInside>
  void parenthesised(const PrintInside& print_inside);
  bool starts_with_sig(SigExpId id) const;

  const syntax::Tree& tree_;
  pretty::Document& doc_;
  Writer out_;
  Fixities fixities_;
  // The `fn` that ends the application being printed. The application prints its body, and the
  // bracket after that, so that the body is indented from the application and not from the `fn`.
  ExpId last_fn_ = kNone<ExpId>;
  ExpId last_argument_ = kNone<ExpId>;
};

}  // namespace simile::format
