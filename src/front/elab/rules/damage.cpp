#include "front/elab/rules/damage.h"

#include "front/elab/hints/spans.h"

namespace simile::elab {

void distrust_damage(Context& context, const syntax::Tree& tree) {
  context.diagnostics.silence(tree.damage);
  const auto doubt = [&](Span text, Span certain) {
    for (const syntax::Token& token : tokens_in(tree, text)) {
      if (token.kind == syntax::TokenKind::Identifier) context.doubtful[token.symbol] = certain;
    }
  };
  for (const Span span : tree.broken) doubt(span, {tree.file->base, span.end});
  for (const Span span : tree.damage) doubt(span, {});
}

void forget_types(RuleContext& cx, Span item, Mark bindings) {
  // What an `open` or a replication binds was declared elsewhere, and must stay as it is.
  const auto is_own = [&](Span declared) {
    return declared.begin >= item.begin && declared.begin < item.end &&
           cx.tree.is_damaged(declared.begin);
  };
  for (Mark place = bindings; place < cx.scope.mark(); ++place) {
    const Entry entry = cx.scope[place];
    if (entry.key == kNone<Key>) continue;
    if (space_of(entry.key) == Space::Value) {
      Value& value = cx.envs.values[ValueId{entry.id}];
      if (is_own(value.declared)) value.scheme.body = TypeGraph::error();
    } else if (space_of(entry.key) == Space::Type) {
      TyStr& type = cx.envs.types[TyStrId{entry.id}];
      if (is_own(type.declared)) type.function = cx.envs.types[cx.builtins.unknown_type].function;
    }
  }
}

}  // namespace simile::elab
