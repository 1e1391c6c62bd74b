#include "front/elab/hints/type_errors.h"

#include <fmt/format.h>

#include <algorithm>

#include "front/elab/hints/mismatch.h"
#include "front/elab/hints/spans.h"

namespace simile::elab {

using syntax::TokenKind;

namespace {

struct Wording {
  std::string_view message;
  std::string_view reason;  // It labels the cause, and the expected type follows.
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

}  // namespace

void report_mismatch(FileContext& cx, Ty expected, Ty found, Span at, Site site, Span reason,
                     std::string_view hint) {
  Mismatch mismatch(cx.shared, cx.scope, expected, found);
  Diagnostic& diagnostic = mismatch.diagnostic;
  const Wording wording = wording_for(site);
  diagnostic.message = wording.message;
  // The program may have a `bool` of its own.
  constexpr std::string_view kBool = "`bool`";
  if (const std::size_t place = diagnostic.message.find(kBool); place != std::string::npos)
    diagnostic.message.replace(place, kBool.size(), mismatch.expected);
  diagnostic.primary = {at, "this has type " + mismatch.found};
  if (reason.begin != 0 && reason.begin != at.begin) {
    diagnostic.related.push_back({reason, fmt::format("{} {}", wording.reason, mismatch.expected)});
  } else if (!wording.reason.empty()) {
    diagnostic.primary.text += ", but " + mismatch.expected + " is expected";
  }
  diagnostic.hint = std::string(hint);
  add_restriction_hint(cx, mismatch, at, reason);
  mismatch.report();
}

void add_restriction_hint(FileContext& cx, Mismatch& mismatch, Span first, Span second) {
  constexpr std::size_t kMostTokens = 20;
  if (cx.types.conflict().kind != Conflict::Kind::Clash || !mismatch.diagnostic.hint.empty())
    return;
  for (const Span span : {first, second}) {
    const Items<syntax::Token> tokens = tokens_in(cx.tree, span);
    for (const syntax::Token& token : tokens.first(std::min(tokens.size(), kMostTokens))) {
      if (token.kind != TokenKind::Identifier) continue;
      const Key key = make_key(token.symbol, Space::Value);
      if (!cx.scope.binds_itself(key) || !cx.envs.values[ValueId{cx.scope.find(key)}].is_restricted)
        continue;
      mismatch.diagnostic.hint =
          cx.quoted(token.span) +
          " is not polymorphic, because its definition is not a value (the value restriction), "
          "so its first use fixed its type";
      return;
    }
  }
}

}  // namespace simile::elab
