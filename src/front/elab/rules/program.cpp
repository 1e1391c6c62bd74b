#include "front/elab/rules/program.h"

#include <fmt/format.h>

#include "front/elab/rules/damage.h"
#include "front/elab/rules/dec.h"
#include "front/elab/rules/use.h"
#include "front/syntax/parse.h"
#include "support/limit_error.h"

namespace simile::elab {
namespace {

// Rules 87 to 89.
EnvId elab_program(RuleContext& cx, Items<Items<syntax::DecId>> part,
                   std::vector<core::DecId>& code) {
  try {
    for (const Items<syntax::DecId> decs : part) {
      if (const auto path = cx.shared.options.splices_use ? used_file(cx, decs) : std::nullopt) {
        splice(cx, *path, cx.tree.decs[decs[0]].span, code);
        cx.recorder.scope_after(cx.tree.decs[decs[0]].span);
        continue;
      }
      elab_decs(cx, decs);
      if (cx.tree.language.resolve_scope != syntax::ResolveScope::Program)
        cx.deferred.resolve_all();
    }
    cx.deferred.resolve_all();
  } catch (const TypeGraph::TooLarge&) {
    cx.report({.code = Code::TypeTooLarge,
               .message = "the types in this declaration are too large",
               .primary = {cx.nesting.dec},
               .hint = fmt::format(
                   "one type may have {} distinct parts; a program, {} parts and {} names",
                   TypeGraph::kMaxInstanceNodes, TypeGraph::kMaxNodes, TypeGraph::kMaxNames)});
    return cx.builtins.unknown_env;
  } catch (const LimitError& error) {
    cx.report({.code = Code::Limit, .message = error.what(), .primary = {cx.nesting.dec}});
    return cx.builtins.unknown_env;
  }
  if (cx.tree.is_cut_short) cx.scope.open(cx.builtins.unknown_env);
  cx.code.move_to(code);
  return cx.envs.add(cx.scope.own_entries());
}

// Whether a file's exports are used is known only once the whole program has been read. An editor
// and the REPL never have the whole program, so for them all exports count as used.
void review_usage(RuleContext& cx, EnvId exports, std::size_t definitions) {
  Context& shared = cx.shared;
  const bool is_partial = shared.options.gives_remarks || shared.bases.has_top_level();
  if (exports == cx.builtins.unknown_env) return shared.usage.forget_since(definitions);
  if (!is_partial && !cx.tree.language.forces_used) return;
  for (const Entry entry : cx.envs.structures[exports].entries()) shared.usage.export_all(entry);
  if (shared.options.gives_remarks) shared.usage.report_since(definitions);
}

}  // namespace

EnvId check_file(Context& context, const SourceFile& file, const syntax::Language& language,
                 BasisId basis, Origin origin) {
  std::shared_ptr<const syntax::Tree> tree =
      syntax::parse(file, language, context.symbols, context.diagnostics);
  return check_part(context, tree, tree->top_level, basis, origin);
}

EnvId check_part(Context& context, const std::shared_ptr<const syntax::Tree>& tree,
                 Items<Items<syntax::DecId>> part, BasisId basis, Origin origin) {
  if (tree->has_errors) distrust_damage(context, *tree);
  const bool is_library = origin == Origin::Library;
  const Mode mode{.makes_code = !context.options.check_only,
                  .warns = !is_library || context.checks_library,
                  .is_library = is_library};
  RuleContext cx(context, tree, basis, mode);
  if (context.observer != nullptr) context.observer->enter_file(tree);
  cx.recorder.scope_from(tree->file->base);
  const std::size_t definitions = context.usage.mark();
  const EnvId env = elab_program(cx, part, is_library ? context.unit.library : context.unit.decs);
  if (cx.finds_unused) review_usage(cx, env, definitions);
  if (context.observer != nullptr) context.observer->leave_file();
  return env;
}

}  // namespace simile::elab
