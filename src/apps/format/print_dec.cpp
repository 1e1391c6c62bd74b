// Declarations of the core language, and blocks of declarations.
#include <algorithm>

#include "apps/format/printer.h"

namespace simile::format {

namespace dec = syntax::dec;

// Prints each item on a line of its own, after the gap `first`.
template <class Id>
void Printer::declarations(Items<Id> items, Gap first) {
  semicolons();
  for (const Id& item : items) {
    &item == items.data() ? out_.gap(first) : out_.item_gap(Gap::Newline);
    print(item);
    semicolons();
  }
}

// The declarations after a keyword, and the `in` or `end` after them.
template <class Id>
void Printer::block(Items<Id> items, Gap gap) {
  {
    const auto indent = doc_.indent(2);
    declarations(items, gap);
  }
  end_block(gap);
}

template void Printer::declarations(Items<DecId>, Gap);
template void Printer::declarations(Items<SpecId>, Gap);
template void Printer::block(Items<DecId>, Gap);
template void Printer::block(Items<SpecId>, Gap);

// Only a block of one small declaration may stay on a line.
Gap Printer::block_gap(Items<DecId> decs) const {
  const bool is_small = decs.empty() || (decs.size() == 1 && !as<dec::Fun>(decs[0]));
  return is_small ? Gap::Line : Gap::Newline;
}

void Printer::print(DecId id) {
  const Span span = node(id).span;
  std::visit(Overloaded{
                 [&](const dec::Val& val) { value_declaration(val); },
                 [&](const dec::Fun& fun) { bindings(fun.bindings); },
                 [&](const dec::Type& type) { bindings(type.bindings); },
                 [&](const syntax::Datatypes& types) { datatypes(types); },
                 [&](const syntax::Replication&) { words_until(span.end); },
                 [&](const dec::Abstype& abstype) {
                   datatypes(abstype.datatypes);
                   token_after(Gap::Newline);
                   block(abstype.body, Gap::Newline);
                 },
                 [&](const dec::Exception& exception) { bindings(exception.bindings); },
                 [&](const dec::Local& d) { local(d); },
                 [&](const dec::Open&) { filled_words(span.end); },
                 [&](const dec::Fixity& fixity) {
                   fixities_.declare(fixity);
                   filled_words(span.end);
                 },
                 [&](const dec::Structure& structure) { bindings(structure.bindings); },
                 [&](const dec::Signature& signature) { bindings(signature.bindings); },
                 [&](const dec::Functor& functor) { bindings(functor.bindings); },
                 [&](const dec::Expression& expression) { print(expression.exp); },
             },
             node(id).node);
}

void Printer::value_declaration(const dec::Val& dec) {
  if (!out_.at(Do)) return bindings(dec.bindings);
  keyword();
  aligned(dec.bindings[0].exp);
}

// Type variables, `rec` and `lazy`, if any come before `position`.
void Printer::preamble(std::uint32_t position) {
  if (!out_.is_before(position)) return;
  words_until(position);
  out_.gap(Gap::Space);
}

void Printer::print(const syntax::ValBind& binding) {
  preamble(node(binding.pat).span.begin);
  aligned(binding.pat);
  spaced_token();
  body(binding.exp, 2);
}

void Printer::print(const syntax::FunBind& binding) {
  const Items<syntax::Clause> clauses = binding.clauses;
  preamble(node(clauses[0].atoms[0]).span.begin);
  clause(clauses[0], clauses.size() == 1 ? 2 : 6);
  for (const syntax::Clause& later : clauses.subspan(1)) {
    {
      const auto indent = doc_.indent(2);
      out_.item_gap(Gap::Newline);
      keyword();
    }
    clause(later, 6);
  }
}

void Printer::clause(const syntax::Clause& clause, int columns) {
  const auto group = doc_.group();
  {
    const auto align = doc_.align();
    chain(clause.atoms);
    if (clause.result != kNone<TyId>) constraint(clause.result);
  }
  spaced_token();
  body(clause.body, columns);
}

void Printer::print(const syntax::TypeBind& binding) {
  words_until(binding.name.span.end);
  if (binding.type == kNone<TyId>) return;
  spaced_token();
  indented(binding.type);
}

// An enumeration or a pair of constructors may stay on a line.
void Printer::print(const syntax::DatatypeBind& binding) {
  const Items<syntax::ConBind> constructors = binding.constructors;
  const bool is_enumeration = std::ranges::all_of(
      constructors, [](const syntax::ConBind& each) { return each.argument == kNone<TyId>; });
  const Gap gap = is_enumeration || constructors.size() <= 2 ? Gap::Line : Gap::Newline;
  words_until(binding.name.span.end);
  spaced_token();
  const auto indent = doc_.indent(constructors.size() == 1 && !out_.at(Bar) ? 0 : 2);
  first_alternative(gap);
  aligned(constructors[0]);
  for (const syntax::ConBind& later : constructors.subspan(1)) {
    out_.item_gap(gap);
    keyword();
    aligned(later);
  }
}

void Printer::print(const syntax::ConBind& binding) {
  words_until(binding.name.span.end);
  if (binding.argument == kNone<TyId>) return;
  spaced_token();
  const auto group = doc_.group();
  indented(binding.argument, Gap::Hug);
}

void Printer::print(const syntax::ExceptionBind& binding) {
  if (binding.original.symbol != kNone<Symbol>) return words_until(binding.original.span.end);
  print(syntax::ConBind{binding.name, binding.argument});
}

void Printer::datatypes(const syntax::Datatypes& datatypes) {
  bindings(datatypes.bindings);
  if (datatypes.withtypes.empty()) return;
  out_.item_gap(Gap::Newline);
  bindings(datatypes.withtypes);
}

void Printer::local(const dec::Local& local) {
  const auto group = doc_.group();
  const Gap gap = std::max(block_gap(local.hidden), block_gap(local.body));
  out_.token();
  const Fixities::Mark hidden = fixities_.mark();
  block(local.hidden, gap);
  const Fixities::Mark body = fixities_.mark();
  block(local.body, gap);
  fixities_.forget(hidden, body);
}

}  // namespace simile::format
