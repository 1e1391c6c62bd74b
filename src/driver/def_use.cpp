// Lists where each name of a program is defined and used, in the form that MLton's editor modes
// read: `variable x a.sml 1.5 "int"`, and then an indented line for each use.
#include <fmt/format.h>

#include <array>
#include <map>
#include <set>

#include "driver/listings.h"
#include "front/elab/type_printer.h"
#include "front/model/model.h"

namespace simile::driver {
namespace {

// These are in the order of model::Kind, whose later kinds are not listed.
constexpr std::array kListedKinds = {"variable",  "constructor", "exception", "type",
                                     "structure", "signature",   "functor"};

struct DefinitionAndUses {
  const model::Name* definition = nullptr;
  std::set<std::uint32_t> uses;
};

// The key is the position of the definition.
std::map<std::uint32_t, DefinitionAndUses> group_names(const model::Model& model) {
  std::map<std::uint32_t, DefinitionAndUses> groups;
  for (const auto& file : model.files()) {
    for (const model::Name& name : file->names) {
      if (static_cast<std::size_t>(name.kind) >= kListedKinds.size()) continue;
      DefinitionAndUses& group = groups[name.definition];
      if (name.role == model::Role::Defines) group.definition = &name;
      if (name.role == model::Role::Uses && name.span.begin != name.definition)
        group.uses.insert(name.span.begin);
    }
  }
  return groups;
}

}  // namespace

std::string def_use_listing(const Checked& program, const ShowPath& show_path) {
  elab::Context& context = program.context;
  elab::TypePrinter printer(context, nullptr, elab::TypePrinter::Style::Echo);
  const auto place = [&](std::uint32_t position) {
    const Location at = context.sources.locate(position);
    return fmt::format("{} {}.{}", show_path(at.file->name), at.line, at.column);
  };
  std::string text;
  for (const auto& [position, group] : group_names(program.model)) {
    if (group.definition == nullptr) continue;
    const model::Name& name = *group.definition;
    text += fmt::format("{} {} {}", kListedKinds[static_cast<std::size_t>(name.kind)],
                        context.symbols.text(name.symbol), place(position));
    if (name.is_value()) {
      printer.forget_variables();
      text += fmt::format(" \"{}\"", printer.show(context.envs.values[name.value()].scheme.body));
    }
    text += '\n';
    for (const std::uint32_t use : group.uses) text += "    " + place(use) + '\n';
  }
  return text;
}

}  // namespace simile::driver
