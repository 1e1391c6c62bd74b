#include "front/elab/rules/use.h"

#include <fmt/format.h>

#include <algorithm>

#include "front/elab/constants.h"
#include "front/elab/rules/program.h"

namespace simile::elab {

std::optional<std::string> used_file(RuleContext& cx, Items<syntax::DecId> decs) {
  if (decs.size() != 1) return std::nullopt;
  const auto* dec = std::get_if<syntax::dec::Expression>(&cx.tree.decs[decs[0]].node);
  const auto* flat =
      dec == nullptr ? nullptr : std::get_if<syntax::exp::Flat>(&cx.tree.exps[dec->exp].node);
  if (flat == nullptr || flat->atoms.size() != 2) return std::nullopt;
  const syntax::Exp& function = cx.tree.exps[flat->atoms[0]];
  const syntax::Exp* argument = &cx.tree.exps[flat->atoms[1]];
  if (const auto* paren = std::get_if<syntax::exp::Paren>(&argument->node))
    argument = &cx.tree.exps[paren->inner];
  const auto* literal = std::get_if<syntax::Literal>(&argument->node);
  if (literal == nullptr || literal->kind != syntax::TokenKind::String ||
      cx.tree.text(function.span) != "use")
    return std::nullopt;
  const Key key = make_key(cx.shared.symbols.intern("use"), Space::Value);
  if (cx.scope.binds_itself(key) || !cx.shared.bases.is_from_library(cx.scope.basis(), key))
    return std::nullopt;
  return constant_text(cx.tree.text(argument->span), cx.types.core_name(cx.builtins.character));
}

void splice(RuleContext& cx, const std::string& path, Span span, std::vector<core::DecId>& code) {
  std::error_code error;
  const std::string identity = cx.shared.files.identify(path);
  const bool is_cycle = std::ranges::count(cx.shared.files_in_use, identity) > 0;
  const SourceFile* file = is_cycle ? nullptr : cx.shared.files.read(path, error);
  if (file == nullptr) {
    cx.report({.code = is_cycle ? Code::ImportCycle : Code::BadPath,
               .message = is_cycle
                              ? quote(path) + " uses itself"
                              : fmt::format("cannot read {}: {}", quote(path), error.message()),
               .primary = {span}});
    return cx.scope.open(cx.builtins.unknown_env);
  }
  cx.code.move_to(code);
  const BasisId here = cx.scope.basis_with(cx.scope.own_entries());
  cx.shared.files_in_use.push_back(identity);
  cx.scope.open(check_file(cx.shared, *file, cx.tree.language, here, Origin::Program));
  cx.shared.files_in_use.pop_back();
}

}  // namespace simile::elab
