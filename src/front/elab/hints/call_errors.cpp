#include "front/elab/hints/call_errors.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "front/elab/hints/mismatch.h"
#include "front/elab/hints/spans.h"
#include "front/elab/hints/suggest.h"
#include "front/elab/hints/type_errors.h"

namespace simile::elab {

using syntax::ExpId;
using syntax::TokenKind;

namespace {

// The parts of a tuple that is written out, or nothing.
Items<ExpId> tuple_elements(const syntax::Tree& tree, ExpId id) {
  const auto* tuple = std::get_if<syntax::exp::Tuple>(&tree.exps[id].node);
  return tuple != nullptr ? tuple->elements : Items<ExpId>();
}

Span span_of(const syntax::Tree& tree, Items<ExpId> atoms) {
  return syntax::join(tree.exps[atoms.front()].span, tree.exps[atoms.back()].span);
}

// Turns `x y` into `(x, y)`.
Fix as_tuple(const syntax::Tree& tree, Items<ExpId> arguments) {
  Fix fix = parenthesise(span_of(tree, arguments));
  fix.title = "Pass the arguments as a tuple";
  for (const ExpId id : arguments.first(arguments.size() - 1)) {
    const std::uint32_t end = tree.exps[id].span.end;
    fix.edits.insert(fix.edits.end() - 1, {{end, end}, ","});
  }
  return fix;
}

// Turns `(x, g y)` into `x (g y)`.
Fix as_curried(const syntax::Tree& tree, ExpId tuple) {
  const Span span = tree.exps[tuple].span;
  std::string text = tree.text({span.begin - 1, span.begin}) == " " ? "" : " ";
  for (const ExpId id : tuple_elements(tree, tuple)) {
    const syntax::Exp& element = tree.exps[id];
    const bool is_atomic = tokens_in(tree, element.span).size() == 1 ||
                           std::holds_alternative<syntax::exp::List>(element.node);
    text += fmt::format(fmt::runtime(is_atomic ? "{} " : "({}) "), tree.text(element.span));
  }
  text.pop_back();
  return {"Pass the arguments one by one", {{span, std::move(text)}}};
}

// `val x = 1` and then `print "a"` on the next line reads as the call `1 print "a"`.
Hint missing_semicolon_hint(FileContext& cx, Items<ExpId> call, std::size_t index) {
  const auto indentation = [&](std::uint32_t position) {
    const std::string_view line =
        cx.tree.text({position - static_cast<std::uint32_t>(cx.tree.column(position)), position});
    return std::min(line.find_first_not_of(" \t"), line.size());
  };
  const std::size_t first = indentation(cx.tree.exps[call[0]].span.begin);
  for (std::size_t i = index; i > 0; --i) {
    const std::uint32_t begin = cx.tree.exps[call[i]].span.begin;
    const bool is_named = std::holds_alternative<syntax::Ident>(cx.tree.exps[call[i]].node);
    if (cx.tree.starts_line(begin) && cx.tree.column(begin) <= first &&
        (is_named || cx.tree.column(begin) < cx.tree.column(cx.tree.exps[call[0]].span.begin))) {
      return {fmt::format("if a new expression starts at {}, put `;` before it",
                          cx.quoted(tokens_in(cx.tree, cx.tree.exps[call[i]].span)[0].span)),
              insert_at(cx.tree.exps[call[i - 1]].span.end, ";")};
    }
  }
  return "";
}

Hint call_hint(FileContext& cx, Items<ExpId> call, std::size_t index, Ty function, Ty argument) {
  Hint hint = missing_semicolon_hint(cx, call, index);
  if (!hint.empty()) return hint;
  const std::string_view name =
      cx.tree.text(tokens_in(cx.tree, cx.tree.exps[call[0]].span)[0].span);
  const std::string_view shown =
      std::holds_alternative<syntax::Ident>(cx.tree.exps[call[0]].node) ? name : "f";
  const Ty parameter = cx.types.resolve(cx.types.operand(function, 0));
  const bool is_curried =
      cx.types.kind(cx.types.resolve(cx.types.operand(function, 1))) == TyKind::Arrow;
  const bool has_more = index + 1 < call.size();
  argument = cx.types.resolve(argument);
  if (name == "!" && argument == cx.builtins.boolean) {
    return {"`!` reads a `ref`; negation is `not`",
            replace_word(cx.shared.sources, cx.tree.exps[call[0]].span, "not")};
  }
  const std::string found = TypePrinter(cx.shared, nullptr).show(argument);
  const Span place = cx.tree.exps[call[0]].span;
  if (name == "length" && found == "string")
    return {"`length` is for lists; a string has a `size`", replace_with(place, "size")};
  if (name == "size" && found.ends_with(" list"))
    return {"`size` is for strings; a list has a `length`", replace_with(place, "length")};
  const bool is_list_function = name == "hd" || name == "tl" || name == "rev" || name == "null";
  if (found == "string" && (is_list_function || (index > 1 && (name == "map" || name == "foldl"))))
    return "a string is not a list; `explode` makes one of it, and `implode` goes back";
  if (name == "print" && cx.types.is_tuple(argument))
    return "`print` takes one string; `^` joins strings";
  if (cx.types.kind(argument) == TyKind::Arrow && has_more && !is_curried) {
    return {
        fmt::format("`{0} g x` means `({0} g) x`; to apply `g` first, write `{0} (g x)`", shown),
        parenthesise(span_of(cx.tree, call.subspan(index)))};
  }
  if (cx.types.is_tuple(parameter) && !cx.types.is_tuple(argument)) {
    const bool comma_follows =
        tokens_in(cx.tree, {cx.tree.exps[call.back()].span.end, UINT32_MAX})[0].kind ==
        TokenKind::Comma;
    if (has_more) {
      return {fmt::format("the function takes a tuple: write `{0} (x, y)`, not `{0} x y`", shown),
              as_tuple(cx.tree, call.subspan(index))};
    }
    if (comma_follows)
      return fmt::format("the parentheses go around the arguments: write `{} (x, y)`", shown);
  }
  if (is_curried && !tuple_elements(cx.tree, call[index]).empty() &&
      !cx.types.is_tuple(parameter)) {
    return {fmt::format("the function is curried: write `{0} x y`, not `{0} (x, y)`", shown),
            as_curried(cx.tree, call[index])};
  }
  if (cx.types.kind(parameter) == TyKind::Arrow && cx.types.kind(argument) != TyKind::Arrow &&
      has_more) {
    return "a function must come here; are the arguments in the right order?";
  }
  return "";
}

// Why `call[index]` may have been written after something that takes no argument.
Hint misapplication_hint(FileContext& cx, Items<ExpId> call, std::size_t index, Ty function) {
  Hint hint = missing_semicolon_hint(cx, call, index);
  if (!hint.empty()) return hint;
  const syntax::Exp& head = cx.tree.exps[call[0]];
  const syntax::Exp& argument = cx.tree.exps[call[index]];
  const syntax::Token* first = tokens_in(cx.tree, head.span).data();
  const bool is_literal = std::holds_alternative<syntax::Literal>(head.node);
  if (is_literal && first != cx.tree.tokens.data() && first[-1].kind != TokenKind::Equals &&
      first[-1].symbol != kNone<Symbol> && first - 1 != cx.tree.tokens.data() &&
      (first[-2].kind == TokenKind::Identifier || first[-2].kind == TokenKind::LongIdentifier)) {
    const std::string_view name = cx.tree.text(first[-1].span);
    return {fmt::format("to pass `{0}` as an argument, write `op {0}`", name),
            replace_with(first[-1].span,
                         fmt::format("(op {}{})", name, name.ends_with('*') ? " " : ""))};
  }
  const auto* ident = std::get_if<syntax::Ident>(&argument.node);
  if (ident != nullptr && !ident->has_op && index + 1 < call.size() &&
      is_symbolic(cx.tree.text(argument.span))) {
    return fmt::format("`{0}` is not an operator here; `infix {0}` makes it one",
                       cx.tree.text(argument.span));
  }
  const auto* list = std::get_if<syntax::exp::List>(&argument.node);
  if (list != nullptr && list->elements.size() == 1 &&
      cx.tree.exps[call[index - 1]].span.end == argument.span.begin) {
    return cx.types.is_tuple(cx.types.resolve(function))
               ? "the first part of a tuple is `#1 t`"
               : "to take an element, write `List.nth (xs, i)`, `Array.sub (a, i)` or the like";
  }
  if (index > 1 && std::holds_alternative<syntax::Ident>(head.node))
    return "an argument that is itself a call needs parentheses, as in `f (g x)`";
  return "is an operator or a comma missing between them?";
}

Hint operator_hint(FileContext& cx, const TypedExp& function, const TypedExp& left,
                   const TypedExp& right) {
  const std::string_view name = cx.tree.text(function.span);
  const std::string left_type = TypePrinter(cx.shared, nullptr).show(left.type);
  const std::string right_type = TypePrinter(cx.shared, nullptr).show(right.type);
  const bool left_is_function = cx.types.kind(cx.types.resolve(left.type)) == TyKind::Arrow;
  const auto write = [&](std::string_view word, const char* why) {
    return Hint(why, replace_word(cx.shared.sources, function.span, word));
  };
  if (name == "-" && left_is_function)
    return write("~", "`f -1` subtracts 1 from `f`; negation is `~`, as in `f ~1`");
  const Items<syntax::Token> left_tokens = tokens_in(cx.tree, left.span);
  const bool left_is_call = left_tokens.size() > 1 && left_tokens[0].symbol != kNone<Symbol>;
  if (left_is_call && (left_type == "unit" || left_type == "exn")) {
    return fmt::format("`f x {0} y` means `(f x) {0} y`; write `f (x {0} y)`", name);
  }
  if ((name[0] == '<' || name[0] == '>') && left_type == "bool" && right_type != "bool")
    return "comparisons do not chain: write `a < b andalso b < c`";
  if (name == ":=" && !left_type.ends_with(" ref"))
    return "only a `ref` can be assigned to; make one with `val r = ref 0`";
  if (name == "::" && left_type == right_type + " list")
    return "`::` adds to the front; to add to the end, write `xs @ [x]`";
  if (name == "+" && left_type == "string") return write("^", "`^` joins strings");
  if (name == "+" && left_type.ends_with(" list")) return write("@", "`@` joins lists");
  if (name == "/" && left_type == "int")
    return write("div", "`/` divides reals; `div` divides integers");
  if (name == "div" && left_type == "real")
    return write("/", "`div` divides integers; `/` divides reals");
  if (name == "::" && left_type == right_type && left_type.ends_with(" list"))
    return write("@", "`::` adds one element; `@` joins two lists");
  if (name == "@" && right_type == left_type + " list")
    return write("::", "`@` joins two lists; `::` adds one element");
  if ((name == "::" && left_type == right_type) ||
      (name == "@" && left_type == right_type + " list")) {
    return {fmt::format("{} needs a list on its right, such as `[x]`", quote(name)),
            wrap(right.span, "[", "]", "Put it in a list")};
  }
  if (name == "^" && left_type.ends_with(" list"))
    return write("@", "`^` joins strings; `@` joins lists");
  if (name == "@" && left_type == "string") return write("^", "`@` joins lists; `^` joins strings");
  if (name == "mod" && left_type == "real") return "`mod` is for integers; reals have `Real.rem`";
  if (name == "=" && left_type.ends_with(" ref"))
    return write(":=", "`=` compares; `:=` assigns, and `!` reads");
  if (name == "^" && left_type == "int" && right_type == "int")
    return "`^` joins strings; for powers, see `IntInf.pow` and `Math.pow`";
  return "";
}

// The part of `general` that stands where `part` does in its instance, or kNone. The search is
// limited, since a type may be far larger than its graph.
Ty counterpart(TypeGraph& types, Ty general, Ty instance, Ty part, int& budget) {
  const Ty from = types.resolve(general);
  const Ty to = types.resolve(instance);
  if (--budget < 0 || types.kind(from) != types.kind(to) || types[from].count != types[to].count)
    return kNone<Ty>;
  if (to == types.resolve(part)) return general;
  Ty found = kNone<Ty>;
  for (std::size_t i = 0; i < types[to].count && found == kNone<Ty>; ++i)
    found = counterpart(types, types.operand(from, i), types.operand(to, i), part, budget);
  return found;
}

// An instance of a polymorphic function's type does not know what decided its parts, but the
// function's scheme does. `callee` is what is left of the instance before argument `index`.
void add_origin_in_definition(FileContext& cx, Mismatch& mismatch, const syntax::Exp& head,
                              std::size_t index, Ty callee) {
  const Conflict conflict = cx.types.conflict();
  const auto* ident = std::get_if<syntax::Ident>(&head.node);
  if (ident == nullptr || ident->name.is_long() || conflict.kind != Conflict::Kind::Clash ||
      cx.types.origin(conflict.expected).begin != 0) {
    return;
  }
  const ValueId id{cx.scope.find(make_key(ident->name.symbol, Space::Value))};
  if (id == kNone<ValueId>) return;
  const Value& value = cx.envs.values[id];
  Ty general = cx.types.resolve(value.scheme.body);
  for (; index > 1 && cx.types.kind(general) == TyKind::Arrow; --index)
    general = cx.types.resolve(cx.types.operand(general, 1));
  int budget = 1000;
  const Ty part = counterpart(cx.types, general, callee, conflict.expected, budget);
  if (part == kNone<Ty> || cx.types.origin(part).begin == 0) return;
  mismatch.add_origin(part, conflict.expected);
  // A clause often takes a parameter's type from the result of an earlier one.
  while (cx.types.kind(general) == TyKind::Arrow) {
    const Ty result = cx.types.operand(general, 1);
    general = cx.types.resolve(result);
    if (general == cx.types.resolve(part)) mismatch.add_origin(result, conflict.expected);
  }
}

void report_not_a_function(FileContext& cx, Items<ExpId> call, std::size_t index,
                           const TypedExp& function, const TypedExp& argument) {
  Mismatch mismatch(cx.shared, cx.scope, function.type, argument.type);
  Diagnostic& diagnostic = mismatch.diagnostic;
  diagnostic.primary = {function.span, "this has type " + mismatch.expected};
  if (cx.types.conflict().kind != Conflict::Kind::Clash) {
    diagnostic.message = "this cannot be applied to its argument";
    diagnostic.related = {{argument.span, "the argument has type " + mismatch.found}};
    return mismatch.report();
  }
  const syntax::Exp& head = cx.tree.exps[call[0]];
  const bool is_overfed = index > 1 && std::holds_alternative<syntax::Ident>(head.node);
  diagnostic.code = Code::NotAFunction;
  diagnostic.message = is_overfed ? cx.quoted(head.span) + " is given too many arguments"
                                  : "this is given an argument, but is not a function";
  diagnostic.related = {{argument.span, is_overfed ? "this is one too many" : "the argument"}};
  diagnostic.hint = misapplication_hint(cx, call, index, function.type);
  cx.report(std::move(diagnostic));
}

}  // namespace

void report_bad_call(FileContext& cx, Items<ExpId> call, std::size_t index,
                     const TypedExp& function, const TypedExp& argument) {
  if (argument.type == TypeGraph::error()) return;
  const Ty callee = cx.types.resolve(function.type);
  if (cx.types.kind(callee) != TyKind::Arrow)
    return report_not_a_function(cx, call, index, function, argument);
  Ty expected = cx.types.operand(callee, 0);
  Ty found = argument.type;
  Span at = argument.span;
  std::string position;
  // In a tuple that is written out, blame the element that does not fit.
  const Items<ExpId> elements = tuple_elements(cx.tree, call[index]);
  const Ty parameters = cx.types.resolve(expected);
  const Ty arguments = cx.types.resolve(found);
  if (cx.types.is_tuple(parameters) && cx.types[parameters].count == elements.size()) {
    for (std::size_t i = 0; i < elements.size() && position.empty(); ++i) {
      if (cx.types.unify(cx.types.operand(parameters, i), cx.types.operand(arguments, i), at))
        continue;
      expected = cx.types.operand(parameters, i);
      found = cx.types.operand(arguments, i);
      at = cx.tree.exps[elements[i]].span;
      position = fmt::format(" as part {} of its argument", i + 1);
    }
  }
  Mismatch mismatch(cx.shared, cx.scope, expected, found);
  const syntax::Exp& head = cx.tree.exps[call[0]];
  const bool is_named = std::holds_alternative<syntax::Ident>(head.node) ||
                        std::holds_alternative<syntax::exp::Selector>(head.node);
  mismatch.diagnostic.message =
      fmt::format("{} cannot take this {}", is_named ? cx.quoted(head.span) : "the function",
                  index == 1 ? "argument" : fmt::format("as argument {}", index));
  mismatch.diagnostic.primary = {at, "this has type " + mismatch.found};
  mismatch.diagnostic.related = {{function.span, "this needs " + mismatch.expected + position}};
  mismatch.diagnostic.hint = call_hint(cx, call, index, callee, argument.type);
  add_restriction_hint(cx, mismatch, function.span, at);
  if (cx.types.origin(expected).begin == 0) mismatch.add_origin(function.type);
  add_origin_in_definition(cx, mismatch, head, index, callee);
  mismatch.report();
}

void report_bad_operands(FileContext& cx, const TypedExp& function, const TypedExp& left,
                         const TypedExp& right) {
  if (left.type == TypeGraph::error() || right.type == TypeGraph::error()) return;
  const std::string name = cx.quoted(function.span);
  const Span whole = syntax::join(left.span, right.span);
  const Ty callee = cx.types.resolve(function.type);
  const Ty parameters = cx.types.kind(callee) == TyKind::Arrow
                            ? cx.types.resolve(cx.types.operand(callee, 0))
                            : callee;
  if (cx.types.kind(callee) != TyKind::Arrow || !cx.types.is_tuple(parameters) ||
      cx.types[parameters].count != 2) {
    const Ty operands = cx.types.tuple(std::array{left.type, right.type});
    Mismatch mismatch(cx.shared, cx.scope, parameters, operands);
    mismatch.diagnostic.message = name + " cannot take these operands";
    mismatch.diagnostic.primary = {whole, "together they have type " + mismatch.found};
    mismatch.diagnostic.related = {{function.span, "this has type " + mismatch.describe(callee)}};
    mismatch.diagnostic.hint = "an infix operator is a function that takes a pair";
    return mismatch.report();
  }
  const bool left_fits = cx.types.unify(cx.types.operand(parameters, 0), left.type, whole);
  const TypedExp& culprit = left_fits ? right : left;
  const Ty expected = cx.types.operand(parameters, left_fits ? 1 : 0);
  if (left_fits) cx.types.unify(expected, right.type, whole);
  Mismatch mismatch(cx.shared, cx.scope, expected, culprit.type);
  const bool must_agree = left_fits && cx.types.operand(parameters, 0) == expected &&
                          cx.types.origin(expected).begin == whole.begin;
  const std::string_view side = left_fits ? "right" : "left";
  mismatch.diagnostic.message = must_agree
                                    ? fmt::format("the operands of {} have different types", name)
                                    : fmt::format("{} cannot take this on its {}", name, side);
  mismatch.diagnostic.primary = {culprit.span, "this has type " + mismatch.found};

  mismatch.diagnostic.related = {must_agree
                                     ? Label{left.span, "this has type " + mismatch.expected}
                                     : Label{function.span, "this needs " + mismatch.expected}};
  mismatch.diagnostic.hint = operator_hint(cx, function, left, right);
  add_restriction_hint(cx, mismatch, left.span, right.span);
  mismatch.report();
}

}  // namespace simile::elab
