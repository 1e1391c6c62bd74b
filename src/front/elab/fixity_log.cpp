#include "front/elab/fixity_log.h"

#include <algorithm>

#include "front/elab/context.h"

namespace simile::elab {

void FixityLog::enter(const Context& context, const syntax::Dec& dec,
                      const std::function<std::uint32_t(Key)>& find) {
  if (names_.empty()) {
    for (const Entry& entry : context.envs.structures[context.builtins.for_programs].entries()) {
      if (space_of(entry.key) == Space::Fixity) names_.insert(symbol_of(entry.key));
    }
  }
  if (const auto* fixity = std::get_if<syntax::dec::Fixity>(&dec.node)) {
    for (const syntax::Name& name : fixity->names) names_.insert(name.symbol);
  }
  const bool binds_value = std::holds_alternative<syntax::dec::Val>(dec.node) ||
                           std::holds_alternative<syntax::dec::Expression>(dec.node);
  if (!binds_value || !is_users(dec.span.begin)) return;

  Infixes infixes;
  for (const Symbol name : names_) {
    if (const std::optional<Infix> infix = as_infix(Fixity{find(make_key(name, Space::Fixity))})) {
      infixes.emplace(name, *infix);
    }
  }
  const bool is_unchanged = !declarations_.empty() && *declarations_.back().infixes == infixes;
  declarations_.push_back({dec.span, is_unchanged
                                         ? declarations_.back().infixes
                                         : std::make_shared<const Infixes>(std::move(infixes))});
}

FixityLog::Infixes FixityLog::at(Span span) const {
  const auto around =
      std::find_if(declarations_.rbegin(), declarations_.rend(), [&](const Declaration& dec) {
        return dec.span.begin <= span.begin && span.begin < dec.span.end;
      });
  return around == declarations_.rend() ? Infixes() : *around->infixes;
}

}  // namespace simile::elab
