#include "driver/uncalled_main.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "front/elab/context.h"

namespace simile::driver {
namespace {

struct MainFunction {
  std::string name;
  elab::Value value;
};

bool can_be_main(elab::Context& context, const elab::Value& value) {
  if (value.target != elab::Value::Target::Variable || !is_users(value.declared.begin))
    return false;
  elab::TypeGraph& types = context.types;
  const elab::Ty text = types.named(types.vector_name, std::array{context.builtins.character});
  const elab::Ty words = types.named(context.builtins.list, std::array{text});
  // `OS.Process.status` is `int`.
  const elab::Ty wanted =
      types.arrow(types.tuple(std::array{text, words}), context.builtins.integer);
  return types.unify(
      wanted, types.substitute(types.instantiate(value.scheme.parameters), value.scheme.body), {});
}

std::vector<MainFunction> find_main_functions(elab::Context& context, elab::BasisId exports) {
  const elab::Key key = make_key(context.symbols.intern("main"), elab::Space::Value);
  std::vector<MainFunction> found;
  for (const elab::Entry entry : context.bases.declared_entries(exports)) {
    const bool is_structure = space_of(entry.key) == elab::Space::Structure;
    if (entry.id == elab::kUnbound || (!is_structure && entry.key != key)) continue;
    const std::uint32_t id =
        is_structure ? context.envs.structures[elab::EnvId{entry.id}].find(key) : entry.id;
    if (id == elab::kUnbound) continue;
    const elab::Value value = context.envs.values[elab::ValueId{id}];
    if (!can_be_main(context, value)) continue;
    found.push_back({fmt::format("{}{}", context.symbols.text(symbol_of(entry.key)),
                                 is_structure ? ".main" : ""),
                     value});
  }
  return found;
}

}  // namespace

void warn_of_uncalled_main(elab::Context& context, elab::BasisId exports) {
  const std::vector<MainFunction> functions = find_main_functions(context, exports);
  if (functions.empty()) return;
  for (const core::Exp& exp : context.program.exps) {
    const auto* use = std::get_if<core::exp::Variable>(&exp.node);
    const auto is_used = [&](const MainFunction& each) {
      return each.value.id == index_of(use->var);
    };
    if (use != nullptr && std::ranges::any_of(functions, is_used)) return;
  }
  const MainFunction& last = functions.back();
  context.diagnostics.report(
      {.code = Code::Unused,
       .message = "nothing calls " + quote(last.name),
       .primary = {last.value.declared},
       .hint = "to start the program there, add " + quote("--main " + last.name),
       .severity = Severity::Warning});
}

}  // namespace simile::driver
