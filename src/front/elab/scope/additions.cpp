#include "front/elab/scope/additions.h"

#include <fmt/format.h>

#include <algorithm>

#include "front/elab/context.h"

namespace simile::elab {

EnvId Additions::mark(EnvId structure, EnvId actual, Symbol signature) {
  const std::string_view text = context_.symbols.text(signature);
  const Symbol additions = context_.symbols.intern(fmt::format("{}'2015", text));
  if (context_.bases.library_name(make_key(additions, Space::Structure)) == nullptr) {
    return structure;
  }
  // A structure has no signatures of its own, so every walk over one passes this space by.
  const Symbol unspellable = context_.symbols.intern(fmt::format("({})", text));
  const Entry marker{make_key(unspellable, Space::Signature),
                     static_cast<std::uint32_t>(marked_.size())};
  marked_.push_back({additions, element_of(actual)});
  if (!is_marker(marker.key)) markers_.push_back(marker);

  const std::span<const Entry> members = context_.envs.structures[structure].entries();
  std::vector<Entry> entries(members.begin(), members.end());
  entries.push_back(marker);
  const EnvId marked = context_.envs.add(entries);
  context_.envs.structures[marked].origin = context_.envs.structures[structure].origin;
  return marked;
}

std::uint32_t Additions::find(std::span<const Entry> entries, Key key) {
  if (space_of(key) != Space::Value) return kUnbound;
  for (std::size_t i = entries.size(); i-- > 0;) {
    if (!is_marker(entries[i].key)) continue;
    const Marked marked = marked_[entries[i].id];
    const Key name = make_key(marked.additions, Space::Structure);
    const std::uint32_t additions = context_.bases.find(Bases::kWholeLibrary, name);
    if (additions == kUnbound) continue;  // Its own file is the one that is asking.
    context_.bases.force(EnvId{additions});
    const std::uint32_t id = context_.envs.structures[EnvId{additions}].find(key);
    if (id != kUnbound) return index_of(specialise(ValueId{id}, marked.element));
  }
  return kUnbound;
}

Ty Additions::element_of(EnvId structure) {
  for (const std::string_view name : {"elem", "char"}) {
    const Key key = make_key(context_.symbols.intern(name), Space::Type);
    const std::uint32_t id = context_.envs.structures[structure].find(key);
    if (id != kUnbound) return context_.types.apply(context_.envs.types[TyStrId{id}].function, {});
  }
  return kNone<Ty>;
}

// The value with `element` in place of its type variable `'elem`.
ValueId Additions::specialise(ValueId id, Ty element) {
  TypeGraph& types = context_.types;
  Value value = context_.envs.values[id];
  const Symbol name = context_.symbols.intern("'elem");
  std::vector<Ty> parameters(value.scheme.parameters.begin(), value.scheme.parameters.end());
  const auto variable = std::ranges::find(
      parameters, name, [&](Ty parameter) { return Symbol{types[parameter].first}; });
  if (element == kNone<Ty> || variable == parameters.end()) return id;
  const Walk walk = types.replace({&*variable, 1}, {&element, 1});
  const std::span<Ty> arguments = context_.envs.arena.copy(value.arguments);
  for (Ty& argument : arguments) argument = types.substitute(walk, argument);
  parameters.erase(variable);
  value.scheme = {context_.envs.arena.copy(parameters), types.substitute(walk, value.scheme.body)};
  value.arguments = arguments;
  return context_.envs.values.add(value);
}

bool Additions::is_marker(Key key) const {
  return space_of(key) == Space::Signature &&
         std::ranges::find(markers_, key, &Entry::key) != markers_.end();
}

}  // namespace simile::elab
