// The wording of type errors in expressions and patterns, and the hints for common slips.
#include <fmt/core.h>

#include <algorithm>

#include "front/elab/checker.h"
#include "front/elab/mismatch.h"
#include "front/elab/suggest.h"

namespace simile::elab {
namespace {

using syntax::ExpId;
using syntax::TokenKind;

struct Wording {
  std::string_view message;
  std::string_view reason;  // The expected type follows it.
};

Wording wording_for(Site site) {
  switch (site) {
    case Site::Annotation:
      return {"this does not have the type that is written for it", "expected"};
    case Site::Condition: return {"a condition must be a `bool`", ""};
    case Site::Operand: return {"the operands of `andalso` and `orelse` must be `bool`s", ""};
    case Site::Branches: return {"the branches of this `if` have different types", "this has type"};
    case Site::Elements: return {"the elements of this list have different types", "this has type"};
    case Site::Raised: return {"only an exception can be raised", ""};
    case Site::Handled:
      return {"a handler must give the type of the expression it guards", "this has type"};
    case Site::HandlerPattern: return {"a handler's pattern must match exceptions", ""};
    case Site::RulePatterns:
      return {"the patterns of this match have different types", "this has type"};
    case Site::RuleResults:
      return {"the results of this match have different types", "this has type"};
    case Site::Subject: return {"this pattern cannot match the value", "the value has type"};
    case Site::Binding: return {"this value does not fit its pattern", "the pattern has type"};
    case Site::ClausePatterns:
      return {"this pattern does not fit the function's argument", "this has type"};
    case Site::ClauseResults: return {"this does not fit the function's result", "this has type"};
    case Site::ConstructorArgument:
      return {"this pattern does not fit its constructor", "this takes"};
    case Site::Alternatives: return {"these alternatives have different types", "this has type"};
    case Site::Recursion: break;
  }
  return {"this function does not have the type at which it is used", "it is used as"};
}

// The parts of a tuple that is written out, or nothing.
Items<ExpId> tuple_elements(const syntax::Tree& tree, ExpId id) {
  const auto* tuple = std::get_if<syntax::exp::Tuple>(&tree.exps[id].node);
  return tuple != nullptr ? tuple->elements : Items<ExpId>();
}

}  // namespace

Items<syntax::Token> Checker::tokens_in(Span span) const {
  const auto begin_of = [](const syntax::Token& token) { return token.span.begin; };
  return {std::ranges::lower_bound(tree_.tokens, span.begin, {}, begin_of),
          std::ranges::lower_bound(tree_.tokens, span.end, {}, begin_of)};
}

void Checker::add_restriction_hint(Mismatch& mismatch, Span first, Span second) {
  constexpr std::size_t kMostTokens = 20;
  if (types_.conflict().kind != Conflict::Kind::Clash || !mismatch.diagnostic.hint.empty()) return;
  for (const Span span : {first, second}) {
    const Items<syntax::Token> tokens = tokens_in(span);
    for (const syntax::Token& token : tokens.first(std::min(tokens.size(), kMostTokens))) {
      if (token.kind != TokenKind::Identifier) continue;
      const Mark place = scope_.place_of(make_key(token.symbol, Space::Value));
      if (place < floor_ || !envs_.values[ValueId{scope_[place].id}].is_restricted) continue;
      mismatch.diagnostic.hint =
          quoted(token.span) +
          " is not polymorphic, because its definition is not a value (the value restriction), "
          "so its first use fixed its type";
      return;
    }
  }
}

void Checker::report_mismatch(Ty expected, Ty found, Span at, Site site, Span reason) {
  Mismatch mismatch(context_, *this, expected, found);
  Diagnostic& diagnostic = mismatch.diagnostic;
  const Wording wording = wording_for(site);
  diagnostic.message = wording.message;
  diagnostic.primary = {at, "this has type " + mismatch.found};
  if (reason.begin != 0 && reason.begin != at.begin) {
    diagnostic.related.push_back({reason, fmt::format("{} {}", wording.reason, mismatch.expected)});
  } else if (!wording.reason.empty()) {
    diagnostic.primary.text += ", but " + mismatch.expected + " is expected";
  }
  if (rule_may_be_swallowed_) {
    diagnostic.hint = "if this rule belongs to the outer match, put the inner one in parentheses";
  }
  add_restriction_hint(mismatch, at, reason);
  mismatch.report();
}

// `val x = 1` and then `print "a"` on the next line reads as the call `1 print "a"`.
std::string Checker::missing_semicolon_hint(Items<ExpId> call, std::size_t index) const {
  const auto indentation = [&](std::uint32_t position) {
    const std::string_view line =
        tree_.text({position - static_cast<std::uint32_t>(tree_.column(position)), position});
    return std::min(line.find_first_not_of(" \t"), line.size());
  };
  const std::size_t first = indentation(tree_.exps[call[0]].span.begin);
  for (std::size_t i = index; i > 0; --i) {
    const std::uint32_t begin = tree_.exps[call[i]].span.begin;
    const bool is_named = std::holds_alternative<syntax::Ident>(tree_.exps[call[i]].node);
    if (tree_.starts_line(begin) && tree_.column(begin) <= first &&
        (is_named || tree_.column(begin) < tree_.column(tree_.exps[call[0]].span.begin))) {
      return fmt::format("if a new expression starts at {}, put `;` before it",
                         quoted(tokens_in(tree_.exps[call[i]].span)[0].span));
    }
  }
  return "";
}

std::string Checker::call_hint(Items<ExpId> call, std::size_t index, Ty function, Ty argument) {
  std::string hint = missing_semicolon_hint(call, index);
  if (!hint.empty()) return hint;
  const std::string_view name = tree_.text(tokens_in(tree_.exps[call[0]].span)[0].span);
  const std::string_view shown =
      std::holds_alternative<syntax::Ident>(tree_.exps[call[0]].node) ? name : "f";
  const Ty parameter = types_.resolve(types_.operand(function, 0));
  const bool is_curried = types_.kind(types_.resolve(types_.operand(function, 1))) == TyKind::Arrow;
  const bool has_more = index + 1 < call.size();
  argument = types_.resolve(argument);
  if (name == "!" && argument == builtins_.boolean) return "`!` reads a `ref`; negation is `not`";
  if (types_.kind(argument) == TyKind::Arrow && has_more && !is_curried) {
    return fmt::format("`{0} g x` means `({0} g) x`; to apply `g` first, write `{0} (g x)`", shown);
  }
  if (types_.is_tuple(parameter) && !types_.is_tuple(argument)) {
    const bool comma_follows =
        tokens_in({tree_.exps[call.back()].span.end, UINT32_MAX})[0].kind == TokenKind::Comma;
    if (has_more)
      return fmt::format("the function takes a tuple: write `{0} (x, y)`, not `{0} x y`", shown);
    if (comma_follows)
      return fmt::format("the parentheses go around the arguments: write `{} (x, y)`", shown);
  }
  if (is_curried && !tuple_elements(tree_, call[index]).empty() && !types_.is_tuple(parameter)) {
    return fmt::format("the function is curried: write `{0} x y`, not `{0} (x, y)`", shown);
  }
  if (types_.kind(parameter) == TyKind::Arrow && types_.kind(argument) != TyKind::Arrow &&
      has_more) {
    return "a function must come here; are the arguments in the right order?";
  }
  return "";
}

void Checker::report_bad_call(Items<ExpId> call, std::size_t index, const TypedExp& function,
                              const TypedExp& argument) {
  if (argument.type == TypeGraph::error()) return;
  const Ty callee = types_.resolve(function.type);
  if (types_.kind(callee) != TyKind::Arrow)
    return report_not_a_function(call, index, function, argument);
  Ty expected = types_.operand(callee, 0);
  Ty found = argument.type;
  Span at = argument.span;
  std::string position;
  // In a tuple that is written out, blame the element that does not fit.
  const Items<ExpId> elements = tuple_elements(tree_, call[index]);
  const Ty parameters = types_.resolve(expected);
  const Ty arguments = types_.resolve(found);
  if (types_.is_tuple(parameters) && types_[parameters].count == elements.size()) {
    for (std::size_t i = 0; i < elements.size() && position.empty(); ++i) {
      if (types_.unify(types_.operand(parameters, i), types_.operand(arguments, i), at)) continue;
      expected = types_.operand(parameters, i);
      found = types_.operand(arguments, i);
      at = tree_.exps[elements[i]].span;
      position = fmt::format(" as part {} of its argument", i + 1);
    }
  }
  Mismatch mismatch(context_, *this, expected, found);
  const syntax::Exp& head = tree_.exps[call[0]];
  const bool is_named = std::holds_alternative<syntax::Ident>(head.node) ||
                        std::holds_alternative<syntax::exp::Selector>(head.node);
  mismatch.diagnostic.message =
      fmt::format("{} cannot take this {}", is_named ? quoted(head.span) : "the function",
                  index == 1 ? "argument" : fmt::format("as argument {}", index));
  mismatch.diagnostic.primary = {at, "this has type " + mismatch.found};
  mismatch.diagnostic.related = {{function.span, "this needs " + mismatch.expected + position}};
  mismatch.diagnostic.hint = call_hint(call, index, callee, argument.type);
  add_restriction_hint(mismatch, function.span, at);
  if (types_.origin(expected).begin == 0) mismatch.add_origin(function.type);
  mismatch.report();
}

void Checker::report_not_a_function(Items<ExpId> call, std::size_t index, const TypedExp& function,
                                    const TypedExp& argument) {
  Mismatch mismatch(context_, *this, function.type, argument.type);
  Diagnostic& diagnostic = mismatch.diagnostic;
  diagnostic.primary = {function.span, "this has type " + mismatch.expected};
  if (types_.conflict().kind != Conflict::Kind::Clash) {
    diagnostic.message = "this cannot be applied to its argument";
    diagnostic.related = {{argument.span, "the argument has type " + mismatch.found}};
    return mismatch.report();
  }
  const syntax::Exp& head = tree_.exps[call[0]];
  const bool is_overfed = index > 1 && std::holds_alternative<syntax::Ident>(head.node);
  diagnostic.code = Code::NotAFunction;
  diagnostic.message = is_overfed ? quoted(head.span) + " is given too many arguments"
                                  : "this is given an argument, but is not a function";
  diagnostic.related = {{argument.span, is_overfed ? "this is one too many" : "the argument"}};
  diagnostic.hint = misapplication_hint(call, index, function.type);
  report(std::move(diagnostic));
}

// Why `call[index]` may have been written after something that takes no argument.
std::string Checker::misapplication_hint(Items<ExpId> call, std::size_t index, Ty function) {
  std::string hint = missing_semicolon_hint(call, index);
  if (!hint.empty()) return hint;
  const syntax::Exp& head = tree_.exps[call[0]];
  const syntax::Exp& argument = tree_.exps[call[index]];
  const syntax::Token* first = tokens_in(head.span).data();
  const bool is_literal = std::holds_alternative<syntax::Literal>(head.node);
  if (is_literal && first != tree_.tokens.data() && first[-1].kind != TokenKind::Equals &&
      first[-1].symbol != kNone<Symbol> && first - 1 != tree_.tokens.data() &&
      (first[-2].kind == TokenKind::Identifier || first[-2].kind == TokenKind::LongIdentifier)) {
    return fmt::format("to pass `{0}` as an argument, write `op {0}`", tree_.text(first[-1].span));
  }
  const auto* ident = std::get_if<syntax::Ident>(&argument.node);
  if (ident != nullptr && !ident->has_op && index + 1 < call.size() &&
      is_symbolic(tree_.text(argument.span))) {
    return fmt::format("`{0}` is not an operator here; `infix {0}` makes it one",
                       tree_.text(argument.span));
  }
  const auto* list = std::get_if<syntax::exp::List>(&argument.node);
  if (list != nullptr && list->elements.size() == 1 &&
      tree_.exps[call[index - 1]].span.end == argument.span.begin) {
    return types_.is_tuple(types_.resolve(function))
               ? "the first part of a tuple is `#1 t`"
               : "to take an element, write `List.nth (xs, i)`, `Array.sub (a, i)` or the like";
  }
  if (index > 1 && std::holds_alternative<syntax::Ident>(head.node))
    return "an argument that is itself a call needs parentheses, as in `f (g x)`";
  return "is an operator or a comma missing between them?";
}

std::string Checker::operator_hint(const TypedExp& function, const TypedExp& left,
                                   const TypedExp& right) {
  const std::string_view name = tree_.text(function.span);
  const std::string left_type = TypePrinter(context_, nullptr).show(left.type);
  const std::string right_type = TypePrinter(context_, nullptr).show(right.type);
  const bool left_is_function = types_.kind(types_.resolve(left.type)) == TyKind::Arrow;
  if (name == "-" && left_is_function)
    return "`f -1` subtracts 1 from `f`; negation is `~`, as in `f ~1`";
  const Items<syntax::Token> left_tokens = tokens_in(left.span);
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
  if (name == "+" && left_type == "string") return "`^` joins strings";
  if (name == "+" && left_type.ends_with(" list")) return "`@` joins lists";
  if (name == "/" && left_type == "int") return "`/` divides reals; `div` divides integers";
  if (name == "div" && left_type == "real") return "`div` divides integers; `/` divides reals";
  if (name == "::" && left_type == right_type && left_type.ends_with(" list"))
    return "`::` adds one element; `@` joins two lists";
  if (name == "@" && right_type == left_type + " list")
    return "`@` joins two lists; `::` adds one element";
  if (name == "=" && left_type.ends_with(" ref"))
    return "`=` compares; `:=` assigns, and `!` reads";
  if (name == "^" && left_type == "int" && right_type == "int")
    return "`^` joins strings; for powers, see `IntInf.pow` and `Math.pow`";
  return "";
}

void Checker::report_bad_operands(const TypedExp& function, const TypedExp& left,
                                  const TypedExp& right) {
  if (left.type == TypeGraph::error() || right.type == TypeGraph::error()) return;
  const std::string name = quoted(function.span);
  const Span whole = syntax::join(left.span, right.span);
  const Ty callee = types_.resolve(function.type);
  const Ty parameters =
      types_.kind(callee) == TyKind::Arrow ? types_.resolve(types_.operand(callee, 0)) : callee;
  if (types_.kind(callee) != TyKind::Arrow || !types_.is_tuple(parameters) ||
      types_[parameters].count != 2) {
    const Ty operands = types_.tuple(std::array{left.type, right.type});
    Mismatch mismatch(context_, *this, parameters, operands);
    mismatch.diagnostic.message = name + " cannot take these operands";
    mismatch.diagnostic.primary = {whole, "together they have type " + mismatch.found};
    mismatch.diagnostic.related = {{function.span, "this has type " + mismatch.describe(callee)}};
    mismatch.diagnostic.hint = "an infix operator is a function that takes a pair";
    return mismatch.report();
  }
  const bool left_fits = types_.unify(types_.operand(parameters, 0), left.type, whole);
  const TypedExp& culprit = left_fits ? right : left;
  const Ty expected = types_.operand(parameters, left_fits ? 1 : 0);
  if (left_fits) types_.unify(expected, right.type, whole);
  Mismatch mismatch(context_, *this, expected, culprit.type);
  const bool must_agree = left_fits && types_.operand(parameters, 0) == expected &&
                          types_.origin(expected).begin == whole.begin;
  const std::string_view side = left_fits ? "right" : "left";
  mismatch.diagnostic.message = must_agree
                                    ? fmt::format("the operands of {} have different types", name)
                                    : fmt::format("{} cannot take this on its {}", name, side);
  mismatch.diagnostic.primary = {culprit.span, "this has type " + mismatch.found};

  mismatch.diagnostic.related = {must_agree
                                     ? Label{left.span, "this has type " + mismatch.expected}
                                     : Label{function.span, "this needs " + mismatch.expected}};
  mismatch.diagnostic.hint = operator_hint(function, left, right);
  add_restriction_hint(mismatch, left.span, right.span);
  mismatch.report();
}

}  // namespace simile::elab
