#include "front/project/annotations.h"

#include <algorithm>
#include <array>
#include <utility>

#include "support/diagnostic.h"
#include "support/words.h"

namespace simile::project {
namespace {

using syntax::Language;
using syntax::Report;

struct Feature {
  std::string_view name;
  bool Language::*member;
  std::string_view group;  // An annotation that sets it along with others.
  bool is_successor_ml = true;
};

constexpr std::array kFeatures = {
    Feature{"allowDoDecls", &Language::do_declarations},
    Feature{"allowExtendedNumConsts", &Language::extended_numbers, "allowExtendedConsts"},
    Feature{"allowExtendedTextConsts", &Language::extended_text, "allowExtendedConsts"},
    Feature{"allowLineComments", &Language::line_comments},
    Feature{"allowOptBar", &Language::optional_bars},
    Feature{"allowOptSemicolon", &Language::optional_semicolons},
    Feature{"allowOrPats", &Language::or_patterns},
    Feature{"allowRecordPunExps", &Language::record_punning},
    Feature{"allowSigWithtype", &Language::signature_withtype},
    Feature{"allowVectorExps", &Language::vector_expressions, "allowVectorExpsAndPats"},
    Feature{"allowVectorPats", &Language::vector_patterns, "allowVectorExpsAndPats"},
    Feature{"allowLazy", &Language::lazy_keyword, "", false},
    Feature{"allowFFI", &Language::foreign_calls, "", false},
    Feature{"allowConstant", &Language::command_line_constants, "", false},
    Feature{"warnUnused", &Language::warns_of_unused, "", false},
};

struct Check {
  std::string_view name;
  Report Language::*member;
};

constexpr std::array kChecks = {
    Check{"nonexhaustiveBind", &Language::nonexhaustive_bind},
    Check{"nonexhaustiveMatch", &Language::nonexhaustive_match},
    Check{"nonexhaustiveRaise", &Language::nonexhaustive_handler},
    Check{"redundantBind", &Language::redundant_bind},
    Check{"redundantMatch", &Language::redundant_match},
    Check{"redundantRaise", &Language::redundant_handler},
    Check{"sequenceNonUnit", &Language::non_unit_step},
    Check{"valrecConstr", &Language::redefined_constructor},
};

// Each takes `default`, or `ignore` to excuse a match that misses only exceptions.
constexpr std::array kExceptionChecks = {
    std::pair{"nonexhaustiveExnBind", &Language::bind_needs_exceptions},
    std::pair{"nonexhaustiveExnMatch", &Language::match_needs_exceptions},
    std::pair{"nonexhaustiveExnRaise", &Language::handler_needs_exceptions},
};

// MLton's `strdec` is the default, although Simile gives a flexible record a little longer.
constexpr std::array kResolveScopes = {
    std::pair{"dec", syntax::ResolveScope::Dec},
    std::pair{"strdec", syntax::ResolveScope::Default},
    std::pair{"topdec", syntax::ResolveScope::TopDec},
    std::pair{"program", syntax::ResolveScope::Program},
};

// None of these asks for a message, or changes what a program does if Simile accepts it at all.
constexpr std::array<std::string_view, 6> kWithoutEffect = {
    "allowOverload",          "allowPrim", "allowRedefineSpecialIds",
    "allowSpecifySpecialIds", "deadCode",  "ffiStr"};

bool sets(std::string_view name, const Feature& feature) {
  return name == feature.name || name == feature.group ||
         (name == "allowSuccessorML" && feature.is_successor_ml);
}

std::optional<Report> parse_report(std::string_view word) {
  if (word == "ignore") return Report::Ignore;
  if (word == "warn") return Report::Warn;
  if (word == "error") return Report::Error;
  return std::nullopt;
}

}  // namespace

bool is_annotation_name(std::string_view name) {
  Language scratch;
  const std::optional<AnnotationFault> fault = annotate(scratch, name);
  return !fault || !fault->is_unknown;
}

std::optional<AnnotationFault> annotate(Language& language, std::string_view annotation) {
  const std::vector<std::string> words = split_words(annotation);
  if (words.empty()) return AnnotationFault{false, "this annotation is empty"};
  const std::string& name = words[0];
  const std::string argument = words.size() == 2 ? words[1] : "";

  if (name == "forceUsed") {
    language.forces_used = true;
    return std::nullopt;
  }
  if (name == "resolveScope") {
    const auto* scope =
        std::ranges::find(kResolveScopes, argument, [](const auto& each) { return each.first; });
    if (scope == kResolveScopes.end())
      return AnnotationFault{false, quote(name) + " takes `dec`, `strdec`, `topdec` or `program`"};
    language.resolve_scope = scope->second;
    return std::nullopt;
  }

  bool is_known = std::ranges::find(kWithoutEffect, name) != kWithoutEffect.end();
  for (const Feature& feature : kFeatures) {
    if (!sets(name, feature)) continue;
    if (argument != "true" && argument != "false") {
      return AnnotationFault{false, quote(name) + " takes `true` or `false`"};
    }
    language.*feature.member = argument == "true";
    is_known = true;
  }
  for (const Check& check : kChecks) {
    if (name != check.name) continue;
    const std::optional<Report> report = parse_report(argument);
    if (!report) return AnnotationFault{false, quote(name) + " takes `warn`, `error` or `ignore`"};
    language.*check.member = *report;
    is_known = true;
  }
  for (const auto& [check, member] : kExceptionChecks) {
    if (name != check) continue;
    if (argument != "default" && argument != "ignore") {
      return AnnotationFault{false, quote(name) + " takes `default` or `ignore`"};
    }
    language.*member = argument == "default";
    is_known = true;
  }
  // "other:name" is meant for another compiler.
  if (is_known || name.find(':') != std::string::npos) return std::nullopt;
  return AnnotationFault{true, "unknown annotation " + quote(name)};
}

}  // namespace simile::project
