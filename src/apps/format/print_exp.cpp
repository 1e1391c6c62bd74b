// Expressions.
#include <algorithm>
#include <utility>

#include "apps/format/printer.h"

namespace simile::format {

namespace exp = syntax::exp;
using syntax::Rule;

void Printer::print(ExpId id) {
  const Span span = node(id).span;
  std::visit(
      Overloaded{
          [&](const syntax::Literal&) { out_.token(); },
          [&](const syntax::Ident&) { words_until(span.end); },
          [&](const exp::Selector&) {
            out_.token();
            out_.token();
          },
          [&](const exp::Record& record) { brackets(record.fields); },
          [&](const exp::Tuple& tuple) { brackets(tuple.elements); },
          [&](const exp::List& list) { brackets(list.elements); },
          [&](const exp::Vector& vector) { brackets(vector.elements); },
          [&](const exp::Sequence& sequence) { brackets(sequence.steps); },
          [&](const exp::Paren& paren) { brackets(Items<ExpId>(&paren.inner, 1)); },
          [&](const exp::Let& e) { let(e); },
          [&](const exp::Flat& e) { flat(e); },
          [&](const exp::Typed& typed) {
            print(typed.inner);
            constraint(typed.type);
          },
          [&](const exp::Logical& e) { logical(e); },
          [&](const exp::Handle& e) { handle(e); },
          [&](const exp::Raise& raise) {
            keyword();
            print(raise.exception);
          },
          [&](const exp::If& e) { ladder(e); },
          [&](const exp::While& loop) {
            const auto align = doc_.align();
            guarded(loop.condition, loop.body);
          },
          [&](const exp::Case& e) { case_of(e); },
          [&](const exp::Fn& fn) { id == last_fn_ ? fn_head(fn.rules[0]) : match(fn.rules); },
          [&](const exp::Primitive& e) { foreign(e.type, span); },
          [&](const exp::Import& e) { foreign(e.type, span); },
          [&](const exp::Foreign& e) { foreign(e.type, span); },
          [&](const exp::CommandLineConstant& e) { foreign(e.type, span); },
      },
      node(id).node);
}

void Printer::flat(const exp::Flat& flat) {
  const ExpId fn = last_argument_fn(flat.atoms.back());
  if (fn == kNone<ExpId>) return chain(flat.atoms);
  const auto group = doc_.group();
  const ExpId outer_fn = std::exchange(last_fn_, fn);
  const ExpId outer_argument = std::exchange(last_argument_, flat.atoms.back());
  chain(flat.atoms);
  last_fn_ = outer_fn;
  last_argument_ = outer_argument;
  hanging_body(only_rule(fn)->body);
  out_.token();
}

// The `fn` of `(fn x => ...)` or of `(a, b, fn x => ...)`.
syntax::ExpId Printer::last_argument_fn(ExpId atom) const {
  Items<ExpId> parts;
  if (const auto* paren = as<exp::Paren>(atom)) parts = {&paren->inner, 1};
  if (const auto* tuple = as<exp::Tuple>(atom)) parts = tuple->elements;
  const auto is_fn = [&](ExpId part) { return as<exp::Fn>(part) != nullptr; };
  const bool qualifies = !parts.empty() && only_rule(parts.back()) != nullptr &&
                         std::ranges::count_if(parts, is_fn) == 1 &&
                         !has_comment_before_separator(parts);
  return qualifies ? parts.back() : kNone<ExpId>;
}

const Rule* Printer::only_rule(ExpId id) const {
  const auto* fn = as<exp::Fn>(id);
  return fn != nullptr && fn->rules.size() == 1 ? fn->rules.data() : nullptr;
}

// `fn pattern =>`
void Printer::fn_head(const Rule& rule) {
  keyword();
  optional_bar();
  aligned(rule.pat);
  spaced_token();
}

void Printer::optional_bar() {
  if (out_.at(Bar)) keyword();
}

// What follows `=>`, indented from the line that holds the `=>`.
void Printer::hanging_body(ExpId body) {
  for (const Rule* rule = only_rule(body); rule != nullptr; rule = only_rule(body)) {
    const auto group = doc_.group();
    const auto hang = doc_.hang(2);
    out_.gap(Gap::Line);
    fn_head(*rule);
    body = rule->body;
  }
  const auto group = doc_.group();
  const auto hang = doc_.hang(2);
  out_.gap(Gap::Line);
  print(body);
}

// What follows `=` or `=>`. It moves to the next line if the enclosing group is broken, but for the
// `fn x =>` at its start.
void Printer::body(ExpId body, int columns) {
  if (only_rule(body) == nullptr) return indented(body, Gap::Line, columns);
  const auto indent = doc_.indent(columns - 2);
  hanging_body(body);
}

void Printer::rule(const Rule& rule) {
  const auto group = doc_.group();
  print(rule.pat);
  spaced_token();
  body(rule.body, 2);
}

// The rules after the first, with their bars at the current indentation.
void Printer::later_rules(Items<Rule> rules, Gap gap) {
  for (const Rule& later : rules.subspan(1)) {
    out_.item_gap(gap);
    keyword();
    const auto align = doc_.align();
    rule(later);
  }
}

// `fn` or `handle`, and its rules.
void Printer::match(Items<Rule> rules) {
  const auto group = doc_.group();
  const auto start = doc_.align();
  if (rules.size() == 1) {
    fn_head(rules[0]);
    return body(rules[0].body, 2);
  }
  const auto bars = doc_.indent(static_cast<int>(tree_.text(out_.next().span).size()) - 1);
  keyword();
  optional_bar();
  {
    const auto align = doc_.align();
    rule(rules[0]);
  }
  later_rules(rules, Gap::Line);
}

void Printer::case_of(const exp::Case& exp) {
  const auto group = doc_.group();
  const auto align = doc_.align();
  keyword();
  aligned(exp.subject);
  spaced_token();
  const Gap gap = exp.rules.size() == 1 ? Gap::Line : Gap::Newline;
  first_alternative(gap);
  {
    const auto indent = doc_.indent(2);
    rule(exp.rules[0]);
  }
  later_rules(exp.rules, gap);
}

// Writes the gap before the first of some alternatives. If that has no bar, it leaves room for one.
void Printer::first_alternative(Gap gap) {
  const auto indent = doc_.indent(out_.at(Bar) ? 0 : 2);
  out_.gap(gap);
  optional_bar();
}

void Printer::ladder(const exp::If& exp) {
  const auto group = doc_.group();
  const auto align = doc_.align();
  for (const exp::Arm& arm : exp.arms) {
    guarded(arm.condition, arm.body);
    token_after(exp.arms.size() == 1 ? Gap::Line : Gap::Newline);
    if (&arm != &exp.arms.back()) out_.gap(Gap::Space);
  }
  const auto otherwise = doc_.group();
  indented(exp.otherwise);
}

// `if condition then body` or `while condition do body`.
void Printer::guarded(ExpId condition, ExpId body) {
  {
    const auto group = doc_.group();
    keyword();
    aligned(condition);
    token_after(Gap::Line);
  }
  const auto group = doc_.group();
  indented(body);
}

void Printer::logical(const exp::Logical& exp) {
  const auto group = doc_.group();
  {
    // The `andalso` that binds tighter than this `orelse` does not line up with it.
    const auto indent = doc_.indent(as<exp::Logical>(exp.operands[0]) != nullptr ? 2 : 0);
    print(exp.operands[0]);
  }
  for (const ExpId operand : exp.operands.subspan(1)) {
    out_.gap(Gap::Line);
    keyword();
    aligned(operand);
  }
}

void Printer::handle(const exp::Handle& exp) {
  const auto group = doc_.group();
  print(exp.body);
  out_.gap(Gap::Line);
  match(exp.rules);
}

void Printer::let(const exp::Let& exp) {
  const auto group = doc_.group();
  const auto align = doc_.align();
  const Gap gap = block_gap(exp.decs);
  out_.token();
  const Fixities::Mark outer = fixities_.mark();
  block(exp.decs, gap);
  {
    const auto indent = doc_.indent(2);
    out_.gap(gap);
    statements(exp.body);
  }
  end_block(gap);
  fixities_.forget(outer);
}

// `_import "name" attributes : type;`
void Printer::foreign(TyId type, Span span) {
  out_.token();
  while (!out_.at(Colon) && out_.is_before(node(type).span.begin)) spaced_token();
  out_.at(Colon) ? constraint(type) : indented(type, Gap::Space);  // `*:` is one token.
  while (out_.is_before(span.end)) {
    word_gap();
    out_.token();
  }
}

}  // namespace simile::format
