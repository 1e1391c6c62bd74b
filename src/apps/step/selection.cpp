#include "apps/step/selection.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "apps/step/options.h"
#include "front/elab/context.h"
#include "front/elab/interactive.h"

namespace simile::step {
namespace {

using elab::Space;

std::vector<elab::Entry> members_of(elab::Context& context, std::uint32_t structure) {
  context.bases.force(elab::EnvId{structure});
  const auto entries = context.envs.structures[elab::EnvId{structure}].entries();
  return {entries.begin(), entries.end()};
}

// Gives kNone for a constructor or a primitive, or if the value is unbound.
core::VarId variable_of(const elab::Context& context, std::uint32_t id) {
  if (id == elab::kUnbound) return kNone<core::VarId>;
  const elab::Value& value = context.envs.values[elab::ValueId{id}];
  return value.target == elab::Value::Target::Variable ? core::VarId{value.id} : kNone<core::VarId>;
}

bool is_function(elab::Context& context, std::uint32_t id) {
  if (id == elab::kUnbound) return false;
  const elab::Ty type = context.envs.values[elab::ValueId{id}].scheme.body;
  return context.types.kind(context.types.resolve(type)) == elab::TyKind::Arrow;
}

std::vector<PlainDefinition> plain_definitions(elab::Context& context,
                                               std::span<const std::string> into) {
  std::vector<PlainDefinition> definitions;
  std::unordered_set<std::string_view> known;
  const auto text_of = [&](const elab::Entry& entry) {
    return std::string(context.symbols.text(elab::symbol_of(entry.key)));
  };
  const std::uint32_t all =
      elab::find_long(context, elab::Bases::kWholeLibrary, "PlainDefinitions", Space::Structure);
  for (const elab::Entry& structure : members_of(context, all)) {
    for (const elab::Entry& member : members_of(context, structure.id)) {
      const core::VarId plain = variable_of(context, member.id);
      if (plain == kNone<core::VarId>) continue;
      const std::string name = text_of(structure) + '.' + text_of(member);
      const std::uint32_t original =
          elab::find_long(context, elab::Bases::kPublicLibrary, name, Space::Value);
      definitions.push_back({variable_of(context, original), plain, false});
      for (const std::string& wanted : into) {
        if (wanted != name && wanted != text_of(structure) && wanted != text_of(member)) continue;
        definitions.back().is_chosen = true;
        known.insert(wanted);
      }
    }
  }
  for (const std::string& wanted : into) {
    if (known.contains(wanted)) continue;
    throw OptionError("--into takes `List`, `ListPair`, `Option`, their functions and `o`, not " +
                      quote(wanted));
  }
  return definitions;
}

void add_functions_of(elab::Context& context, std::uint32_t structure,
                      std::unordered_set<std::uint32_t>& seen, std::vector<core::VarId>& out) {
  if (!seen.insert(structure).second) return;
  for (const elab::Entry& member : members_of(context, structure)) {
    const Space space = elab::space_of(member.key);
    if (space == Space::Structure) add_functions_of(context, member.id, seen, out);
    if (space == Space::Value && is_function(context, member.id))
      out.push_back(variable_of(context, member.id));
  }
}

// The user's functions of this name, in whatever scope they are declared.
void add_functions_named(const core::Program& program, Symbol name, std::vector<core::VarId>& out) {
  const auto add = [&](core::VarId var, core::ExpId exp) {
    if (var == kNone<core::VarId> || exp == kNone<core::ExpId>) return;
    if (program.vars[var].name == name && is_users(program.exps[exp].span.begin) &&
        std::holds_alternative<core::exp::Fn>(program.exps[exp].node))
      out.push_back(var);
  };
  for (const core::Dec& dec : program.decs) {
    if (const auto* rec = std::get_if<core::dec::Rec>(&dec.node)) {
      for (const core::dec::Function& function : rec->functions) add(function.var, function.fn);
    } else if (const auto* val = std::get_if<core::dec::Val>(&dec.node)) {
      const auto* bind = std::get_if<core::pat::Bind>(&program.pats[val->pat].node);
      if (bind != nullptr) add(bind->var, val->exp);
    }
  }
}

}  // namespace

Selection select(elab::Context& context, elab::BasisId basis, std::span<const std::string> into,
                 std::span<const std::string> over) {
  Selection selection;
  if (!into.empty()) selection.plain = plain_definitions(context, into);
  for (const std::string& name : over) {
    std::vector<core::VarId> found;
    std::unordered_set<std::uint32_t> seen;
    const std::uint32_t value = elab::find_long(context, basis, name, Space::Value);
    const std::uint32_t structure = elab::find_long(context, basis, name, Space::Structure);
    if (is_function(context, value)) found.push_back(variable_of(context, value));
    if (structure != elab::kUnbound) add_functions_of(context, structure, seen, found);
    add_functions_named(context.program, context.symbols.intern(name), found);
    if (found.empty() && structure == elab::kUnbound)
      throw OptionError(fmt::format("--over finds no function or structure {}", quote(name)));
    std::erase(found, kNone<core::VarId>);
    selection.over.insert(selection.over.end(), found.begin(), found.end());
  }
  return selection;
}

}  // namespace simile::step
