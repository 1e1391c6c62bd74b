// What types, patterns and expressions have in common: lists in brackets, and chains of atoms.
#include <algorithm>
#include <vector>

#include "apps/format/printer.h"

namespace simile::format {

using syntax::Field;
using syntax::Ident;
using syntax::TokenKind;

namespace {

bool is_long_string(std::string_view text) {
  constexpr std::size_t kLongest = 24;
  return text.starts_with('"') &&
         (text.size() > kLongest || text.find('\n') != std::string_view::npos);
}

}  // namespace

// A name, a constant or the like, of which several can share a line without hiding each other.
template <class Item>
bool Printer::is_word(const Item& item) const {
  if constexpr (std::is_same_v<Item, ExpId>) {
    return as<Ident>(item) || as<syntax::Literal>(item) || as<syntax::exp::Selector>(item);
  } else if constexpr (std::is_same_v<Item, PatId>) {
    return as<Ident>(item) || as<syntax::Literal>(item) || as<syntax::pat::Wildcard>(item);
  } else if constexpr (std::is_same_v<Item, Field<PatId>> || std::is_same_v<Item, Field<ExpId>>) {
    return is_word(item.value) && node(item).span.begin == item.label.span.begin;
  } else {
    return false;
  }
}

template <class Item>
bool Printer::has_comment_before_separator(Items<Item> items) const {
  return items.size() > 1 && std::any_of(items.begin(), items.end() - 1, [&](const Item& item) {
           return out_.comment_ends_line_after(node(item).span.end);
         });
}

// No comment moves past a token, so where one comes before a separator, separators start lines.
template <class Item>
void Printer::elements(Items<Item> items, Gap gap, bool separators_lead) {
  for (const Item& item : items) {
    if (&item != items.data() && separators_lead) {
      out_.closing_comments();
      {
        const auto outdent = doc_.indent(-2);
        out_.item_gap(Gap::Newline);
      }
      out_.token();
      out_.gap(Gap::Pad);
    } else if (&item != items.data()) {
      out_.token();
      out_.item_gap(gap);
    }
    print(item);
  }
}

// A lone element gets no group here, so that a Gap::Hug before the bracket measures the element's
// own.
template <class Item>
void Printer::brackets(Items<Item> items) {
  if (items.size() <= 1 && !out_.at(TokenKind::LeftBrace)) return ungrouped_brackets(items);
  const auto group = doc_.group();
  ungrouped_brackets(items);
}

template <class Item>
void Printer::ungrouped_brackets(Items<Item> items) {
  bool is_left_open = false;
  if constexpr (std::is_same_v<Item, ExpId>)
    is_left_open = !items.empty() && items.back() == last_fn_;
  const bool separators_lead = has_comment_before_separator(items);
  const auto is_short_word = [&](const Item& item) {
    return is_word(item) && !is_long_string(tree_.text(node(item).span));
  };
  const Gap gap = std::ranges::all_of(items, is_short_word) ? Gap::Fill : Gap::Line;
  const auto outer = doc_.align();
  out_.token();
  {
    const auto inner = doc_.align(separators_lead ? 1 : 0);
    out_.gap(separators_lead ? Gap::Pad : Gap::None);
    elements(items, gap, separators_lead);
    if (is_left_open) return;
    if (out_.at(TokenKind::Comma)) {  // Before the `...` of a pattern.
      out_.token();
      out_.gap(gap);
    }
    if (out_.at(TokenKind::Ellipsis) || out_.at(TokenKind::Semicolon)) out_.token();
    out_.closing_comments();
  }
  token_after(separators_lead ? Gap::Newline : Gap::None);
}

// The body of a `let`, where a sequence needs no brackets.
void Printer::statements(ExpId body) {
  const auto* sequence = as<syntax::exp::Sequence>(body);
  if (sequence == nullptr || node(body).span.begin != node(sequence->steps[0]).span.begin) {
    return print(body);
  }
  elements(sequence->steps, Gap::Newline, has_comment_before_separator(sequence->steps));
  semicolons();
}

template <class Id>
void Printer::print(const Field<Id>& field) {
  if (node(field).span.begin == field.label.span.begin) return print(field.value);
  const auto group = doc_.group();
  out_.token();
  spaced_token();
  if constexpr (std::is_same_v<Id, ExpId>) {
    body(field.value, 2);
  } else {
    indented(field.value);
  }
}

template <class Id>
void Printer::chain(Items<Id> atoms) {
  std::vector<Operator> operators;
  for (std::size_t at = 1; at + 1 < atoms.size(); ++at) {
    const auto* ident = as<Ident>(atoms[at]);
    const Operator found = ident != nullptr ? fixities_.find(*ident) : Operator();
    if (!found.is_infix()) continue;
    operators.resize(atoms.size());
    operators[at++] = found;  // What follows is an operand.
  }
  operands(atoms, operators);
}

// Breaks at the loosest operators first. An operator starts its line, except for `:=`.
template <class Id>
void Printer::operands(Items<Id> atoms, std::span<const Operator> operators) {
  const auto loosest = std::ranges::min_element(operators, {}, &Operator::tightness);
  if (loosest == operators.end() || !loosest->is_infix()) return application(atoms);
  const auto group = doc_.group();
  for (std::size_t start = 0, end = 0; start < atoms.size(); start = ++end) {
    while (end < atoms.size() && operators[end].tightness != loosest->tightness) ++end;
    const auto operand = [&] {
      operands(atoms.subspan(start, end - start), operators.subspan(start, end - start));
    };
    if (start == 0) {
      operand();
    } else if (tree_.text(out_.next().span) == ":=") {
      spaced_token();
      const auto indent = doc_.indent(2);
      out_.gap(Gap::Line);
      operand();
    } else {
      out_.gap(loosest->is_standard ? Gap::Fill : Gap::Line);
      keyword();
      const auto align = doc_.align();
      operand();
    }
  }
}

// `!r` and `~x`. Further along, the symbol may be an infix from another file, so it is left as is.
template <class Id>
bool Printer::is_prefix_operator(Items<Id> atoms, std::size_t at) const {
  const Span span = node(atoms[at]).span;
  const std::string_view text = tree_.text(span);
  return (text == "!" || text == "~") && !as<syntax::Literal>(atoms[at + 1]) &&
         (at == 0 || span.end == node(atoms[at + 1]).span.begin);
}

template <class Id>
void Printer::application(Items<Id> atoms) {
  if (atoms.size() == 1) return print(atoms[0]);
  const auto group = doc_.group();
  print(atoms[0]);
  const auto indent = doc_.indent(2);
  bool only_words = true;
  for (std::size_t at = 1; at < atoms.size(); ++at) {
    const bool follows_word = is_word(atoms[at - 1]);
    only_words = only_words && follows_word;
    bool can_hug = only_words && at + 1 == atoms.size();
    if constexpr (std::is_same_v<Id, ExpId>) can_hug = can_hug && atoms[at] != last_argument_;
    if (is_prefix_operator(atoms, at - 1)) {
      out_.gap(Gap::None);
    } else if (follows_word && is_word(atoms[at])) {
      out_.gap(Gap::Fill);
    } else {
      out_.gap(can_hug ? Gap::Hug : Gap::Line);
    }
    print(atoms[at]);
  }
}

template void Printer::brackets(Items<TyId>);
template void Printer::brackets(Items<PatId>);
template void Printer::brackets(Items<ExpId>);
template void Printer::brackets(Items<Field<TyId>>);
template void Printer::brackets(Items<Field<PatId>>);
template void Printer::brackets(Items<Field<ExpId>>);
template void Printer::chain(Items<PatId>);
template void Printer::chain(Items<ExpId>);
template bool Printer::has_comment_before_separator(Items<ExpId>) const;

}  // namespace simile::format
