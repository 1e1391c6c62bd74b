// Declarations that arrange others (Definition rules 21 to 24, and 56 to 60).
#include <algorithm>

#include "front/elab/checker.h"

namespace simile::elab {

void Checker::elab_decs(Items<syntax::DecId> decs) {
  for (const syntax::DecId id : decs) {
    const syntax::Dec& dec = tree_.decs[id];
    const Span outer = std::exchange(current_dec_, dec.span);
    const Mark bindings = scope_.mark();
    const std::vector<Diagnostic>& pending = context_.diagnostics.pending();
    const std::size_t first = pending.size();
    std::visit([&](const auto& node) { elab(node, dec.span); }, dec.node);
    if (pending.size() > std::max(first, explained_)) explain_errors(dec, first, bindings);
    current_dec_ = outer;
  }
}

// Rules 21 and 58.
void Checker::elab(const syntax::dec::Local& dec, Span /*span*/) {
  const Mark hidden = scope_.mark();
  elab_decs(dec.hidden);
  const Mark body = scope_.mark();
  elab_decs(dec.body);
  scope_.erase(hidden, body);
}

// Rule 22.
void Checker::elab(const syntax::dec::Open& dec, Span /*span*/) {
  SmallVector<EnvId> structures;
  for (const Name& name : dec.structures) structures.push_back(elab_structure(name, name.span));
  for (const EnvId structure : structures) open(structure);
}

void Checker::elab(const syntax::dec::Fixity& dec, Span /*span*/) {
  for (const Name& name : dec.names) {
    scope_.bind(make_entry(name.symbol, make_fixity(dec.associativity, dec.precedence)));
  }
}

}  // namespace simile::elab
