// Patterns.
#include "apps/format/printer.h"

namespace simile::format {

namespace pat = syntax::pat;

void Printer::print(PatId id) {
  std::visit(Overloaded{
                 [&](const pat::Wildcard&) { out_.token(); },
                 [&](const syntax::Literal&) { out_.token(); },
                 [&](const syntax::Ident&) { words_until(node(id).span.end); },
                 [&](const pat::Record& record) { brackets(record.fields); },
                 [&](const pat::Tuple& tuple) { brackets(tuple.elements); },
                 [&](const pat::List& list) { brackets(list.elements); },
                 [&](const pat::Vector& vector) { brackets(vector.elements); },
                 [&](const pat::Paren& paren) { brackets(Items<PatId>(&paren.inner, 1)); },
                 [&](const pat::Flat& flat) { chain(flat.atoms); },
                 [&](const pat::Typed& typed) {
                   print(typed.inner);
                   constraint(typed.type);
                 },
                 [&](const pat::Layered& layered) {
                   print(layered.variable);
                   spaced_token();
                   const auto group = doc_.group();
                   indented(layered.inner, Gap::Hug);
                 },
                 [&](const pat::Or& choice) {
                   const auto group = doc_.group();
                   print(choice.alternatives[0]);
                   for (const PatId alternative : choice.alternatives.subspan(1)) {
                     out_.gap(Gap::Fill);
                     keyword();
                     aligned(alternative);
                   }
                 },
             },
             node(id).node);
}

}  // namespace simile::format
