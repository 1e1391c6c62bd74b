#include "front/elab/hints/suggest.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "front/elab/hints/spans.h"
#include "support/words.h"

namespace simile::elab {
namespace {

struct ForeignHabit {
  std::string_view name;
  std::string_view hint;
  std::string_view replacement;  // It is empty if no one word will do.
};

// Operators and keywords, which change how the text around them was meant.
constexpr std::string_view kComments = "a comment is written `(* like this *)`";
constexpr std::array kForeignSyntax{
    ForeignHabit{"==", "equality is `=`", "="},
    ForeignHabit{"!=", "inequality is `<>`", "<>"},
    ForeignHabit{"/=", "inequality is `<>`", "<>"},
    ForeignHabit{"===", "equality is `=`", "="},
    ForeignHabit{"!==", "inequality is `<>`", "<>"},
    ForeignHabit{"~=", "inequality is `<>`", "<>"},
    ForeignHabit{"=<", "write `<=`", "<="},
    ForeignHabit{"&", "write `andalso`", "andalso"},
    ForeignHabit{"&&", "write `andalso`", "andalso"},
    ForeignHabit{"||", "write `orelse`", "orelse"},
    ForeignHabit{"or", "write `orelse`", "orelse"},
    ForeignHabit{"%", "the remainder is `mod`", "mod"},
    ForeignHabit{"**", "for powers, see `IntInf.pow` and `Math.pow`"},
    ForeignHabit{"++", "`@` joins lists, and `^` joins strings"},
    ForeignHabit{"<-", "assignment is `:=`", ":="},
    ForeignHabit{"+=", "write `r := !r + 1`"},
    ForeignHabit{"-=", "write `r := !r - 1`"},
    ForeignHabit{"//", "`div` divides integers, and a comment is written `(* like this *)`"},
    ForeignHabit{"/*", kComments},
    ForeignHabit{"--", kComments},
    ForeignHabit{"def", "a function is declared as in `fun f x = result`"},
    ForeignHabit{"var", "a variable is declared as in `val x = 1`", "val"},
    ForeignHabit{"return", "a function's result is its body, with no keyword"},
    ForeignHabit{"match", "write `case x of pattern => result`"},
};

constexpr std::string_view kPrinting = "`print` writes a string, and `^` joins strings";
constexpr std::array kForeignValues{
    ForeignHabit{"len", "a list has a `length`, and a string a `size`", "length"},
    ForeignHabit{"head", "the function is called `hd`", "hd"},
    ForeignHabit{"tail", "the function is called `tl`", "tl"},
    ForeignHabit{"reverse", "the function is called `rev`", "rev"},
    ForeignHabit{"fst", "the first part of a pair is `#1 pair`", "#1"},
    ForeignHabit{"snd", "the second part of a pair is `#2 pair`", "#2"},
    ForeignHabit{"Just", "an option is `SOME x` or `NONE`", "SOME"},
    ForeignHabit{"Nothing", "an option is `SOME x` or `NONE`", "NONE"},
    ForeignHabit{"float", "`real` turns an `int` into a real", "real"},
    ForeignHabit{"int", "`round`, `floor` and `trunc` turn a real into an `int`", "trunc"},
    ForeignHabit{"string_of_int", "the function is called `Int.toString`", "Int.toString"},
    ForeignHabit{"failwith", "write `raise Fail \"message\"`"},
    ForeignHabit{"throw", "write `raise`", "raise"},
    ForeignHabit{"println", kPrinting},
    ForeignHabit{"printf", kPrinting},
    ForeignHabit{"exit", "a program ends early with `OS.Process.exit OS.Process.success`"},
};
constexpr std::array kForeignTypes{
    ForeignHabit{"float", "the type is called `real`", "real"},
    ForeignHabit{"double", "the type is called `real`", "real"},
    ForeignHabit{"boolean", "the type is called `bool`", "bool"},
    ForeignHabit{"integer", "the type is called `int`", "int"},
    ForeignHabit{"str", "the type is called `string`", "string"},
    ForeignHabit{"void", "the type is called `unit`", "unit"},
};
constexpr std::string_view kLeaving = "`:quit` or Ctrl-D leaves the REPL";
constexpr std::array kConsoleWords{
    ForeignHabit{"exit", kLeaving},
    ForeignHabit{"quit", kLeaving},
    ForeignHabit{"help", "`:help` lists the REPL's commands, and `:doc NAME` describes a name"},
};

Hint for_habit(const Context& context, std::span<const ForeignHabit> habits, Key wanted,
               Span span) {
  const auto habit =
      std::ranges::find(habits, context.symbols.text(symbol_of(wanted)), &ForeignHabit::name);
  if (habit == habits.end()) return {};
  if (habit->replacement.empty()) return std::string(habit->hint);
  return {std::string(habit->hint), replace_word(context.sources, span, habit->replacement)};
}

Hint for_any_habit(const Context& context, Key wanted, Span span) {
  if (space_of(wanted) == Space::Type) return for_habit(context, kForeignTypes, wanted, span);
  if (space_of(wanted) != Space::Value) return {};
  const bool is_typed_in = context.sources.file_at(span.begin)->name == "stdIn";
  Hint hint = is_typed_in ? for_habit(context, kConsoleWords, wanted, span) : Hint();
  if (hint.empty()) hint = for_habit(context, kForeignSyntax, wanted, span);
  return hint.empty() ? for_habit(context, kForeignValues, wanted, span) : hint;
}

// The Basis structures whose members people most often leave unqualified.
constexpr std::array kCommonStructures{"List",   "Int",      "Real",  "String", "Math",  "Char",
                                       "Option", "ListPair", "Array", "Vector", "TextIO"};
constexpr std::size_t kMostOwners = 3;

// Counts insertions, deletions, replacements and swaps of neighbours, and ignores case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto same = [](unsigned char x, unsigned char y) {
    return std::tolower(x) == std::tolower(y);
  };
  std::vector<std::size_t> before(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  for (std::size_t j = 0; j <= b.size(); ++j) row[j] = j;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] =
          std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1)});
      if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
        row[j] = std::min(row[j], before[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::string in_other_space(const Context& context, Key wanted, std::span<const Entry> entries) {
  for (const Entry& entry : entries) {
    if (symbol_of(entry.key) == symbol_of(wanted) && entry.key != wanted &&
        space_of(entry.key) != Space::Fixity) {
      return fmt::format("{} is a {}, not a {}", quote(context.symbols.text(symbol_of(wanted))),
                         noun_for(space_of(entry.key)), noun_for(space_of(wanted)));
    }
  }
  return "";
}

// The structures in scope that have `wanted`: the program's own, then the library's commonest.
Hint in_structures(Context& context, Key wanted, Span span, std::span<const Entry> in_scope) {
  std::vector<std::string> names;
  const auto consider = [&](Key structure, std::uint32_t id) {
    if (id == kUnbound || names.size() == kMostOwners) return;
    if (context.envs.structures[EnvId{id}].find(wanted) == kUnbound) return;
    names.push_back(fmt::format("{}.{}", context.symbols.text(symbol_of(structure)),
                                context.symbols.text(symbol_of(wanted))));
  };
  for (const Entry& entry : in_scope) {
    if (space_of(entry.key) == Space::Structure && !context.bases.is_in_library(entry.key))
      consider(entry.key, entry.id);
  }
  for (const char* name : kCommonStructures) {
    const Key key = make_key(context.symbols.intern(name), Space::Structure);
    if (space_of(wanted) == Space::Value && std::ranges::count(in_scope, key, &Entry::key) != 0)
      consider(key, context.bases.find(Bases::kPublicLibrary, key));
  }
  if (names.empty()) return {};
  Hint hint = "did you mean " + one_of(names) + "?";
  for (const std::string& name : names) hint.fixes.push_back(replace_with(span, name));
  return hint;
}

}  // namespace

bool is_symbolic(std::string_view name) {
  return !name.empty() && std::isalnum(static_cast<unsigned char>(name[0])) == 0;
}

bool is_lower_case(std::string_view name) {
  return !name.empty() && name[0] >= 'a' && name[0] <= 'z';
}

bool is_foreign_syntax(std::string_view name) {
  return std::ranges::count(kForeignSyntax, name, &ForeignHabit::name) != 0;
}

std::string_view closest_name(const Context& context, Key wanted, std::span<const Entry> entries) {
  constexpr std::size_t kLongestCompared = 100;
  const std::string_view name = context.symbols.text(symbol_of(wanted));
  if (name.size() > kLongestCompared) return {};
  std::size_t bound = name.size() / 3 + 1;
  std::string_view best;
  for (const Entry& entry : entries) {
    if (space_of(entry.key) != space_of(wanted) || entry.key == wanted) continue;
    const std::string_view other = context.symbols.text(symbol_of(entry.key));
    if (is_symbolic(other) != is_symbolic(name) || other.size() >= name.size() + bound) continue;
    if (const std::size_t distance = edit_distance(name, other); distance < bound) {
      bound = distance;
      best = other;
    }
  }
  return best;
}

Hint suggest_name(Context& context, Key wanted, Span span, std::span<const Entry> in_scope) {
  const std::string_view name = context.symbols.text(symbol_of(wanted));
  if (Hint habit = for_any_habit(context, wanted, span); !habit.empty()) return habit;
  if (is_symbolic(name) && name.size() > 1 && (name.back() == '~' || name.back() == '!')) {
    return {fmt::format("symbols that touch make one name: put a space before `{}`", name.back()),
            {"Insert a space", {{{span.end - 1, span.end - 1}, " "}}}};
  }
  if (context.bases.is_in_library(wanted)) {
    return "the Basis Library has it; the .mlb file must first name `$(SML_LIB)/basis/basis.mlb`";
  }
  const Hint hint = in_structures(context, wanted, span, in_scope);
  return hint.empty() ? suggest_member(context, wanted, span, in_scope, "") : hint;
}

Hint suggest_member(const Context& context, Key wanted, Span span, std::span<const Entry> members,
                    const std::string& path) {
  const std::string_view near = closest_name(context, wanted, members);
  const bool differs_in_case =
      !near.empty() && edit_distance(near, context.symbols.text(symbol_of(wanted))) == 0;
  std::string hint = differs_in_case ? "" : in_other_space(context, wanted, members);
  if (!hint.empty() || near.empty()) return hint;
  return {fmt::format("did you mean `{}{}`?", path, near), replace_with(span, near)};
}

}  // namespace simile::elab
