// Which of a session's declarations an expression depends on.
#include <algorithm>
#include <unordered_set>

#include "apps/step/code.h"
#include "apps/step/step.h"

namespace simile::step {
namespace {

// Whether values of a type can hold a ref or an array. A function may close over one.
class CellFinder {
 public:
  explicit CellFinder(const core::Types& types) : types_(types) {}

  bool may_hold_cell(core::TypeId id) {
    if (id == kNone<core::TypeId> || !seen_.insert(id).second) return false;
    const core::Type& type = types_[id];
    const auto holds = [&](core::TypeId part) { return may_hold_cell(part); };
    if (type.kind == core::TypeKind::Arrow || std::ranges::any_of(type.operands, holds))
      return true;
    if (type.kind != core::TypeKind::Named) return false;
    const core::TyName& name = types_.names[type.name];
    return name.kind == core::TyNameKind::Ref || name.kind == core::TyNameKind::Array ||
           holds(name.hidden) || std::ranges::any_of(name.constructors, [&](core::ConId con) {
             return holds(types_.constructors[con].argument);
           });
  }

 private:
  const core::Types& types_;
  std::unordered_set<core::TypeId> seen_;
};

}  // namespace

// It depends on those that it names, and on those that name a cell of theirs, directly or not,
// since they may have assigned to it.
void keep_only_needed(Subject& subject, core::ExpId exp) {
  const Code code(subject);
  std::unordered_set<core::DecId> needed;
  std::unordered_set<core::DecId> reaches_cell;
  const Code::Visit need = [&](core::VarId var) { needed.insert(code.declaration_of(var)); };
  const auto has_cell = [&](core::DecId dec) {
    const core::ExpId operand = code.operand_of(dec);
    return operand != kNone<core::ExpId> && code.find<core::exp::Variable>(operand) == nullptr &&
           CellFinder(subject.program.types).may_hold_cell(code[operand].type);
  };
  code.for_each_use(exp, need);
  for (std::size_t count = 0; count != needed.size();) {
    count = needed.size();
    for (auto dec = subject.decs.rbegin(); dec != subject.decs.rend(); ++dec) {
      if (needed.contains(*dec)) code.for_each_use(*dec, need);
    }
    for (const core::DecId dec : subject.decs) {
      bool reaches = needed.contains(dec) && has_cell(dec);
      code.for_each_use(dec, [&](core::VarId var) {
        reaches |= reaches_cell.contains(code.declaration_of(var));
      });
      if (reaches) reaches_cell.insert(dec);
      if (reaches && code.operand_of(dec) != kNone<core::ExpId>) needed.insert(dec);
    }
  }
  std::erase_if(subject.decs, [&](core::DecId dec) { return !needed.contains(dec); });
}

}  // namespace simile::step
