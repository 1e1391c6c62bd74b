// MLton's `_command_line_const`, a constant whose value the compiler's command line may replace.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "front/elab/constants.h"
#include "front/elab/hints/type_errors.h"
#include "front/elab/rules/exp.h"
#include "front/elab/rules/type.h"

namespace simile::elab {
namespace {

bool is_spelled_with(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

// Whether `text` is a number that constant_text can read. A word needs no `0w`.
bool is_number_of_kind(std::string text, core::TyNameKind kind) {
  using enum core::TyNameKind;
  if (kind == Real) {
    std::ranges::replace(text, '~', '-');
    char* end = nullptr;
    std::strtod(text.c_str(), &end);
    return *end == '\0' && is_spelled_with(text, "0123456789.eE-");
  }
  if (kind != Int && kind != IntInf && kind != Word) return false;
  if (kind == Word && text.starts_with("0w")) text.erase(1, 1);
  if (kind != Word && text.starts_with('~')) text.erase(0, 1);
  return text.starts_with("0x") ? is_spelled_with(text.substr(2), "0123456789abcdefABCDEF")
                                : is_spelled_with(text, "0123456789");
}

// Core's spelling of `given` as a string or a number of this type, if it is one.
std::optional<std::string> given_literal(RuleContext& cx, std::string given, Ty type) {
  if (cx.types.kind(type) != TyKind::Named) return std::nullopt;
  if (cx.types.name_of(type) == cx.types.vector_name) {
    const bool is_string = cx.types.resolve(cx.types.operand(type, 0)) == cx.builtins.character;
    return is_string ? std::optional(given) : std::nullopt;
  }
  if (given.starts_with('-')) given[0] = '~';
  const core::TyName& name = cx.types.core_name(type);
  return is_number_of_kind(given, name.kind) ? constant_text(given, name) : std::nullopt;
}

}  // namespace

TypedExp elab_exp(RuleContext& cx, const syntax::exp::CommandLineConstant& exp, Span span) {
  const Ty type = cx.types.resolve(elab_type(cx, exp.type));
  const TypedExp fallback = elab_exp(cx, exp.fallback);
  if (!cx.types.unify(type, fallback.type, span)) {
    report_mismatch(cx, type, fallback.type, fallback.span, Site::Annotation,
                    cx.tree.types[exp.type].span);
    return error_exp(span);
  }
  const std::string_view name = cx.text(exp.name.symbol);
  const auto entry = cx.shared.options.constants.find(name);
  if (entry == cx.shared.options.constants.end() || cx.types.kind(type) == TyKind::Error) {
    return {fallback.id, type, span, Form::Value};
  }
  const std::string& given = entry->second;
  if (type == cx.builtins.boolean && (given == "true" || given == "false")) {
    const Key key = make_key(cx.shared.symbols.intern(given), Space::Value);
    return use_value(cx, ValueId{cx.envs.structures[cx.builtins.for_programs].find(key)}, span);
  }
  if (const std::optional<std::string> text = given_literal(cx, given, type)) {
    const core::Literal literal{cx.shared.program.arena.copy_text(*text)};
    return cx.code.exp(literal, type, span, Form::Value);
  }
  cx.report({.code = Code::OutOfRange,
             .message = fmt::format("-const gives {} the value {}, which is not of type {}",
                                    quote(name), quote(given), quote(cx.show(type))),
             .primary = {span}});
  return error_exp(span);
}

}  // namespace simile::elab
