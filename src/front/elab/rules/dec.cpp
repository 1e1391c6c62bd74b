// Declarations that arrange others (Definition rules 21 to 24, and 56 to 60).
#include "front/elab/rules/dec.h"

#include <utility>

#include "front/elab/rules/damage.h"
#include "front/elab/rules/structure.h"

namespace simile::elab {
namespace {

// Rules 21 and 58.
void elab_dec(RuleContext& cx, const syntax::dec::Local& dec) {
  const Mark hidden = cx.scope.mark();
  elab_decs(cx, dec.hidden);
  const Mark body = cx.scope.mark();
  elab_decs(cx, dec.body);
  cx.scope.erase(hidden, body);
}

// Rule 22.
void elab_dec(RuleContext& cx, const syntax::dec::Open& dec) {
  SmallVector<EnvId> structures;
  for (const Name& name : dec.structures) structures.push_back(lookup_structure(cx, name));
  for (const EnvId structure : structures) cx.scope.open(structure);
}

void elab_dec(RuleContext& cx, const syntax::dec::Fixity& dec) {
  for (const Name& name : dec.names) {
    const Entry entry = make_entry(name.symbol, make_fixity(dec.associativity, dec.precedence));
    cx.recorder.name(name.span, 0, entry, Role::Uses);
    cx.scope.bind(entry);
    if (dec.associativity != syntax::Associativity::Nonfix)
      cx.shared.infix_names.insert(name.symbol);
  }
}

}  // namespace

void elab_decs(RuleContext& cx, Items<syntax::DecId> decs) {
  for (const syntax::DecId id : decs) {
    const syntax::Dec& dec = cx.tree.decs[id];
    const Span outer = std::exchange(cx.nesting.dec, dec.span);
    const Mark bindings = cx.scope.mark();
    const std::size_t first = cx.shared.diagnostics.pending().size();
    cx.recorder.scope_from(dec.span.begin);
    std::visit([&](const auto& node) { elab_dec(cx, node); }, dec.node);
    if (cx.tree.has_errors && cx.tree.is_damaged(dec.span.begin)) {
      forget_types(cx, dec.span, bindings);
    } else {
      cx.slips.review(cx, dec, first, bindings);
    }
    cx.recorder.scope_after(dec.span);
    if (cx.tree.language.resolve_scope == syntax::ResolveScope::Dec && cx.nesting.value_decs == 0)
      cx.deferred.resolve_all();
    cx.nesting.dec = outer;
  }
}

}  // namespace simile::elab
