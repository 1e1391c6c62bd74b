#include "front/elab/hints/mismatch.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "front/elab/hints/generated.h"
#include "front/elab/hints/suggest.h"
#include "support/words.h"

namespace simile::elab {

using enum TyKind;

namespace {

// Changes a label in each selector and pattern that asked it of this record. It has one fix or
// none.
std::vector<Fix> relabel(Context& context, SpineId record, Symbol label, std::string_view to) {
  Fix fix = replace_with({}, to);
  fix.edits.clear();
  for (const auto& [name, spine] : context.flexible_labels) {
    const Span span = name.span;
    if (name.symbol != label || !is_users(span.begin) ||
        &context.types.spine(spine) != &context.types.spine(record) ||
        std::ranges::count(fix.edits, span.begin, [](const Edit& edit) { return edit.span.begin; }))
      continue;
    // In `{x, ...}` the label is also a variable, which keeps its name.
    const SourceFile& file = *context.sources.file_at(span.begin);
    const std::size_t before = file.text.find_last_not_of(" \t\r\n", span.begin - file.base - 1);
    const std::size_t after = file.text.find_first_not_of(" \t\r\n", span.end - file.base);
    const bool is_pun =
        file.text[before] != '#' && (after >= file.text.size() || file.text[after] != '=');
    fix.edits.push_back(
        {span, is_pun ? fmt::format("{} = {}", to, context.symbols.text(label)) : std::string(to)});
  }
  if (fix.edits.empty()) return {};
  return {std::move(fix)};
}

}  // namespace

Mismatch::Mismatch(Context& context, const ScopeFrame& scope, Ty expected_type, Ty found_type)
    : context_(context),
      types_(context.types),
      printer_(context,
               context.diagnostics.error_count() < Diagnostics::kMaxKept ? &scope : nullptr),
      conflict_(types_.conflict()),
      expected_type_(expected_type),
      found_type_(found_type) {
  printer_.reserve_variables(expected_type);
  printer_.reserve_variables(found_type);
  const bool wants_any_equality =
      conflict_.kind == Conflict::Kind::NoEquality && types_.is_undecided(expected_type);
  expected = wants_any_equality ? "a type with equality" : describe(expected_type);
  found = describe(found_type);
}

std::string Mismatch::describe(Ty type) {
  const Classes classes = types_[types_.resolve(type)].classes;
  if (std::popcount(classes) < 2) return quote(printer_.show(type));
  const Builtins& builtins = context_.builtins;
  const std::array defaults{builtins.integer, builtins.word, builtins.real, builtins.character,
                            types_.named(types_.vector_name, {&builtins.character, 1})};
  std::vector<std::string> choices;
  for (std::size_t bit = 0; bit < defaults.size(); ++bit) {
    if ((classes >> bit & 1) != 0) choices.push_back(printer_.show(defaults[bit]));
  }
  return one_of(choices);
}

void Mismatch::add_difference() {
  const TypePrinter::Marked wanted = printer_.show_against(expected_type_, found_type_);
  const TypePrinter::Marked given = printer_.show_against(found_type_, expected_type_);
  const auto says_more = [](const TypePrinter::Marked& marked, const std::string& label) {
    if (marked.marks.empty()) return false;
    const bool is_all_marked = marked.marks.size() == marked.text.size() &&
                               marked.marks[0] == '^' &&
                               marked.marks.find(' ') == std::string::npos;
    return !is_all_marked ||
           (label != quote(marked.text) && label.find("` or `") == std::string::npos);
  };
  if (!says_more(wanted, expected) && !says_more(given, found)) return;
  const auto row = [](std::string_view title, const TypePrinter::Marked& marked) {
    std::string text = fmt::format("{:>8}: {}", title, marked.text);
    return marked.marks.empty() ? text : fmt::format("{}\n{:10}{}", text, "", marked.marks);
  };
  diagnostic.note = row("expected", wanted) + '\n' + row("found", given);
}

void Mismatch::report() {
  switch (conflict_.kind) {
    case Conflict::Kind::Clash: explain_clash(); break;
    case Conflict::Kind::Circular: explain_circularity(); break;
    case Conflict::Kind::NoEquality: explain_equality(); break;
    case Conflict::Kind::Escape: explain_escape(); break;
  }
  drop_generated_labels(context_.sources, diagnostic);
  context_.diagnostics.report(std::move(diagnostic));
}

// The caller's hint knows more about the place, so it wins.
void Mismatch::suggest(Hint hint) {
  if (diagnostic.hint.empty()) diagnostic.hint = std::move(hint);
}

void Mismatch::add_origin(Ty type, Ty instance) {
  const Span origin = types_.origin(type);
  const auto overlaps = [&](const Label& label) {
    return label.span.begin < origin.end && origin.begin < label.span.end;
  };
  const Sources& sources = context_.sources;
  if (sources.file_at(origin.begin) != sources.file_at(diagnostic.primary.span.begin) ||
      overlaps(diagnostic.primary) || std::ranges::any_of(diagnostic.related, overlaps)) {
    return;
  }
  diagnostic.related.push_back({origin, describe(instance) + " comes from here"});
}

std::string Mismatch::currying_hint() {
  const auto part = [&](Ty type, std::size_t i) { return types_.resolve(types_.operand(type, i)); };
  const auto is_curried_form_of = [&](Ty curried, Ty tupled) {
    return types_.kind(curried) == Arrow && types_.kind(tupled) == Arrow &&
           types_.is_tuple(part(tupled, 0)) && types_.kind(part(tupled, 1)) != Arrow &&
           !types_.is_tuple(part(curried, 0)) && types_.kind(part(curried, 1)) == Arrow;
  };
  const Ty wanted = types_.resolve(expected_type_);
  const Ty given = types_.resolve(found_type_);
  if (is_curried_form_of(given, wanted))
    return "this function is curried, as in `f x y`, but must take a tuple, as in `f (x, y)`";
  if (is_curried_form_of(wanted, given))
    return "this function takes a tuple, as in `f (x, y)`, but must be curried, as in `f x y`";
  return "";
}

void Mismatch::explain_clash() {
  add_difference();
  add_origin(conflict_.expected);
  add_origin(conflict_.found);
  suggest(currying_hint());
  const Ty a = types_.resolve(conflict_.expected);
  const Ty b = types_.resolve(conflict_.found);
  explain_abstraction(a, b);
  if (types_.kind(a) == Flex && types_.kind(b) == Record) explain_missing_field(a, b);
  if (types_.kind(a) == Rigid || types_.kind(b) == Rigid) {
    suggest(describe(types_.kind(a) == Rigid ? a : b) +
            " stands for any type, so the code cannot assume which");
  }
  suggest_default_type();
  suggest_conversion(a, b);
}

void Mismatch::explain_abstraction(Ty a, Ty b) {
  const auto name_of = [&](Ty type) {
    return types_.kind(type) == Named ? types_[types_.name_of(type)] : TypeName{};
  };
  const auto spelling = [&](Ty type) { return types_.core_name(type).name; };
  const TypeName first = name_of(a);
  const TypeName second = name_of(b);
  if (first.is_specified && second.is_specified)
    suggest("the functor's parameter does not say that these are the same; `sharing type` would");
  if (types_.kind(a) == Named && types_.kind(b) == Named && spelling(a) == spelling(b))
    explain_namesakes(a, b);
  for (const Ty type : {a, b}) {
    const TypeName name = name_of(type);
    if (name.time == 0 || name.is_datatype) continue;  // The library's names are the oldest.
    suggest(describe(type) +
            " is abstract: a signature hides what it is, unless `where type` says");
  }
}

// For two type names that are spelt alike.
void Mismatch::explain_namesakes(Ty a, Ty b) {
  const Span first = types_[types_.name_of(a)].declared;
  const Span second = types_[types_.name_of(b)].declared;
  const SourceFile* one = context_.sources.file_at(first.begin);
  const SourceFile* other = context_.sources.file_at(second.begin);
  // The inputs of the REPL share a name, but not a first line.
  if (one != other && one != nullptr && other != nullptr && one->first_line == other->first_line &&
      first.begin - one->base == second.begin - other->base &&
      context_.files.identify(one->name) == context_.files.identify(other->name)) {
    diagnostic.related.push_back({first, "both types are declared here"});
    return suggest(quote(one->name) +
                   " was loaded twice, and each load makes new types; a file that a project "
                   "lists needs no `use`");
  }
  if (first.begin != second.begin) {
    diagnostic.related.push_back({first, describe(a) + " is declared here"});
    diagnostic.related.push_back({second, describe(b) + " is declared here"});
  }
  suggest("each `datatype`, each `:>` and each application of a functor makes a new type");
}

void Mismatch::suggest_default_type() {
  if (conflict_.kind != Conflict::Kind::Clash) return;
  const Ty a = types_.resolve(conflict_.expected);
  const Ty b = types_.resolve(conflict_.found);
  suggest_default_type(a, b);
  suggest_default_type(b, a);
}

// Code for another compiler may take `int` or `word` to have that compiler's size. Both types must
// be resolved.
void Mismatch::suggest_default_type(Ty usual, Ty sized) {
  const bool is_int = usual == types_.resolve(context_.builtins.integer);
  if ((!is_int && usual != types_.resolve(context_.builtins.word)) || types_.kind(sized) != Named)
    return;
  const core::TyName& name = types_.core_name(sized);
  if (name.kind != (is_int ? core::TyNameKind::Int : core::TyNameKind::Word) ||
      (name.bits != 32 && name.bits != 64)) {
    return;
  }
  suggest(fmt::format("if the code takes `{0}` to have {1} bits, give `--default-type {0}{1}`",
                      is_int ? "int" : "word", name.bits));
}

void Mismatch::explain_missing_field(Ty flex, Ty record) {
  std::vector<Entry> fields;
  for (const Symbol label : types_.labels(types_.shape_of(record)))
    fields.push_back({make_key(label, Space::Value), 0});
  for (const Symbol label : types_.labels(types_.spine(types_.flex_of(flex).spine).labels)) {
    if (types_.field(record, label) != kNone<Ty>) continue;
    const std::string_view near = closest_name(context_, make_key(label, Space::Value), fields);
    Hint hint = fmt::format("{} has no field {}{}", describe(conflict_.found),
                            quote(context_.symbols.text(label)),
                            near.empty() ? "" : "; did you mean " + quote(near) + "?");
    if (!near.empty()) hint.fixes = relabel(context_, types_.flex_of(flex).spine, label, near);
    return suggest(std::move(hint));
  }
}

// Both types must be resolved.
void Mismatch::suggest_conversion(Ty wanted, Ty given) {
  const auto classes = [&](Ty type) {
    return types_.kind(type) == Named ? types_[types_.name_of(type)].classes : types_[type].classes;
  };
  const auto is_string = [&](Ty type) { return printer_.show(type) == "string"; };
  if ((classes(wanted) | classes(given)) == (kIntClass | kRealClass) && classes(wanted) != 0 &&
      classes(given) != 0) {
    suggest(
        "`int` and `real` never mix: `real n` and `round x` convert, and `1.0` is a real constant");
  }
  // A function can be applied only if the whole phrase is what has the wrong type.
  const auto convert = [&](std::string_view function, const char* words) {
    const Span span = diagnostic.primary.span;
    const std::string_view text = context_.sources.text(span);
    const bool is_atomic = text.find_first_of(" \n(") == std::string_view::npos;
    Fix fix = wrap(span, fmt::format("({} {}", function, is_atomic ? "" : "("),
                   is_atomic ? ")" : "))", "Apply " + quote(function));
    suggest(given == types_.resolve(found_type_) ? Hint(words, std::move(fix)) : Hint(words));
  };
  if (wanted == context_.builtins.boolean && classes(given) == kIntClass)
    suggest("a number is not a truth value; compare it, as in `n <> 0`");
  if (is_string(wanted)) {
    if (classes(given) == kIntClass)
      convert("Int.toString", "`Int.toString` turns an `int` into a string");
    if (classes(given) == kRealClass)
      convert("Real.toString", "`Real.toString` turns a `real` into a string");
    if (classes(given) == kCharClass) convert("str", "`str` turns a character into a string");
    if (types_.resolve(found_type_) == context_.builtins.boolean)
      convert("Bool.toString", "`Bool.toString` turns a `bool` into a string");
  }
  if (classes(wanted) == kCharClass && is_string(given)) suggest("a character is written `#\"a\"`");
  if (given != types_.resolve(found_type_)) return;
  if (types_.kind(given) == Arrow) suggest("this is a function; is an argument missing?");
  if (types_.kind(given) != Named || types_.kind(wanted) == Arrow) return;
  if (types_.name_of(given) == context_.builtins.ref) suggest("`!` reads the contents of a `ref`");
  if (printer_.show(given).ends_with(" option"))
    suggest("an option may be `NONE`: take it apart with `case`, or use `valOf` or `getOpt`");
}

void Mismatch::explain_circularity() {
  const bool expected_is_part = types_.resolve(conflict_.expected) == conflict_.culprit;
  diagnostic.code = Code::CircularType;
  diagnostic.note =
      fmt::format("{} would have to be {}, which contains it", describe(conflict_.culprit),
                  describe(expected_is_part ? conflict_.found : conflict_.expected));
  suggest("look for swapped or missing arguments, or `::` in place of `@`");
}

void Mismatch::explain_equality() {
  const Ty culprit = types_.resolve(conflict_.culprit);
  diagnostic.code = Code::NoEquality;
  diagnostic.message =
      fmt::format("values of type {} cannot be compared for equality", describe(culprit));
  const TyNode node = types_[culprit];
  if (node.kind == Named && types_[types_.name_of(culprit)].classes != kRealClass) {
    const TypeName& name = types_[types_.name_of(culprit)];
    suggest(name.is_datatype && !name.is_abstype
                ? "one of its constructors holds a type without equality; use pattern matching"
                : "the type is abstract, and only an `eqtype` has equality");
    if (culprit == context_.builtins.exn)
      diagnostic.hint = "tell exceptions apart by pattern matching";
  } else if (node.kind == Rigid) {
    suggest("a type variable that admits equality has two quotes, as in `''a`");
  } else if (node.kind == Arrow) {
    suggest("functions have no equality; is an argument missing?");
  } else {
    suggest("reals have no `=`: use `Real.== (x, y)`, or test whether `abs (x - y)` is small");
  }
}

void Mismatch::explain_escape() {
  const Ty culprit = conflict_.culprit;
  if (types_.kind(culprit) == Rigid) {
    diagnostic.code = Code::TypeVariableScope;
    diagnostic.message =
        fmt::format("the type variable {} would escape its declaration", describe(culprit));
    return suggest(
        "it is tied here to a value from outside; bind it at the outer declaration, as in `fun 'a "
        "f ...`");
  }
  const TyNameId name = types_.name_of(culprit);
  const std::string shown = quote(context_.symbols.text(types_.core_name(name).name));
  diagnostic.code = Code::EscapingType;
  diagnostic.message = fmt::format("type {} escapes its scope", shown);
  diagnostic.related.push_back({types_[name].declared, shown + " is declared here"});
  suggest("a variable cannot hold a type that is declared after it; move the declaration up");
}

}  // namespace simile::elab
