// In a program that is compiled whole, a top-level `use "file";` stands for the file's text.
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "front/elab/checker.h"
#include "front/elab/constants.h"

namespace simile::elab {

// The path, if the declarations are just that, with the library's `use`.
std::optional<std::string> Checker::used_file(Items<syntax::DecId> decs) {
  if (decs.size() != 1) return std::nullopt;
  const auto* dec = std::get_if<syntax::dec::Expression>(&tree_.decs[decs[0]].node);
  const auto* flat =
      dec == nullptr ? nullptr : std::get_if<syntax::exp::Flat>(&tree_.exps[dec->exp].node);
  if (flat == nullptr || flat->atoms.size() != 2) return std::nullopt;
  const syntax::Exp& function = tree_.exps[flat->atoms[0]];
  const syntax::Exp* argument = &tree_.exps[flat->atoms[1]];
  if (const auto* paren = std::get_if<syntax::exp::Paren>(&argument->node))
    argument = &tree_.exps[paren->inner];
  const auto* literal = std::get_if<syntax::Literal>(&argument->node);
  if (literal == nullptr || literal->kind != syntax::TokenKind::String ||
      tree_.text(function.span) != "use")
    return std::nullopt;
  const Key key = make_key(context_.symbols.intern("use"), Space::Value);
  if (scope_.place_of(key) >= floor_ || !context_.bases.is_from_library(basis_, key))
    return std::nullopt;
  return constant_text(tree_.text(argument->span),
                       program_.types.names[types_.name_of(builtins_.character)]);
}

void Checker::splice(const std::string& path, Span span, std::vector<core::DecId>& code) {
  std::error_code error;
  const std::string real_path = std::filesystem::weakly_canonical(path, error);
  const bool is_cycle = std::ranges::count(context_.files_in_use, real_path) > 0;
  const SourceFile* file = is_cycle ? nullptr : context_.sources.read(path, error);
  if (file == nullptr) {
    report({.code = is_cycle ? Code::ImportCycle : Code::BadPath,
            .message = is_cycle ? quote(path) + " uses itself"
                                : fmt::format("cannot read {}: {}", quote(path), error.message()),
            .primary = {span}});
    return open(builtins_.unknown_env);
  }
  code.insert(code.end(), code_.begin(), code_.end());
  code_.clear();
  Bases& bases = context_.bases;
  const BasisId here = bases.extend(basis_, bases.add(envs_.add(scope_.visible_since(floor_))));
  context_.files_in_use.push_back(real_path);
  open(check_file(context_, *file, tree_.language, here, Origin::Program));
  context_.files_in_use.pop_back();
}

}  // namespace simile::elab
