// Types.
#include "apps/format/printer.h"

namespace simile::format {

namespace ty = syntax::ty;

void Printer::print(TyId id) {
  std::visit(Overloaded{
                 [&](const ty::Variable&) { out_.token(); },
                 [&](const ty::Apply& apply) {
                   if (apply.arguments.empty()) return out_.token();
                   apply.arguments.size() == 1 ? print(apply.arguments[0])
                                               : brackets(apply.arguments);
                   spaced_token();
                 },
                 [&](const ty::Record& record) { brackets(record.fields); },
                 [&](const ty::Tuple& tuple) {
                   const auto group = doc_.group();
                   print(tuple.elements[0]);
                   for (const TyId element : tuple.elements.subspan(1)) {
                     out_.gap(Gap::Fill);
                     keyword();
                     aligned(element);
                   }
                 },
                 [&](const ty::Arrow&) { arrows(id); },
                 [&](const ty::Paren& paren) { brackets(Items<TyId>(&paren.inner, 1)); },
             },
             node(id).node);
}

void Printer::arrows(TyId id) {
  const auto group = doc_.group();
  for (const auto* arrow = as<ty::Arrow>(id); arrow != nullptr; arrow = as<ty::Arrow>(id)) {
    aligned(arrow->from);
    out_.gap(Gap::Line);
    keyword();
    id = arrow->to;
  }
  aligned(id);
}

// `: type`, after a pattern or an expression.
void Printer::constraint(TyId type) {
  const auto group = doc_.group();
  const auto indent = doc_.indent(2);
  out_.gap(Gap::Line);
  keyword();
  aligned(type);
}

}  // namespace simile::format
