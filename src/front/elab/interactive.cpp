#include "front/elab/interactive.h"

#include <algorithm>
#include <unordered_set>

#include "front/elab/context.h"

namespace simile::elab {
namespace {

// `path` is empty, or ends in a dot.
std::vector<Entry> entries_under(Context& context, BasisId basis, std::string_view path) {
  if (path.empty()) return context.bases.entries(basis);
  path.remove_suffix(1);
  const std::uint32_t found = find_long(context, basis, path, Space::Structure);
  if (found == kUnbound) return {};
  context.bases.force(EnvId{found});
  const std::span<const Entry> entries = context.envs.structures[EnvId{found}].entries();
  return {entries.begin(), entries.end()};
}

}  // namespace

std::uint32_t find_long(Context& context, BasisId basis, std::string_view name, Space space) {
  const std::size_t dot = name.rfind('.');
  const Key key = make_key(context.symbols.intern(name.substr(dot + 1)), space);
  if (dot == std::string_view::npos) return context.bases.find(basis, key);
  const std::uint32_t structure = find_long(context, basis, name.substr(0, dot), Space::Structure);
  if (structure == kUnbound) return kUnbound;
  context.bases.force(EnvId{structure});
  const Env env = context.envs.structures[EnvId{structure}];
  const std::uint32_t member = env.find(key);
  return member != kUnbound ? member : context.additions.find(env.entries(), key);
}

std::vector<std::string> completions(Context& context, BasisId basis, std::string_view prefix) {
  const std::string path(prefix.substr(0, prefix.rfind('.') + 1));
  const std::vector<Entry> entries = entries_under(context, basis, path);
  std::vector<std::string> names;
  for (const Entry& entry : entries) {
    const std::string name = path + std::string(context.symbols.text(symbol_of(entry.key)));
    if (!name.starts_with(prefix) || space_of(entry.key) == Space::Fixity ||
        context.additions.is_marker(entry.key))
      continue;
    names.push_back(space_of(entry.key) == Space::Structure ? name + "." : name);
  }
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

std::vector<Entry> meanings(Context& context, BasisId basis, std::string_view name) {
  const Symbol symbol = context.symbols.intern(name.substr(name.rfind('.') + 1));
  std::vector<Entry> found;
  for (const Space space :
       {Space::Value, Space::Type, Space::Structure, Space::Signature, Space::Functor}) {
    const std::uint32_t id = find_long(context, basis, name, space);
    if (id == kUnbound) continue;
    if (space == Space::Structure) context.bases.force(EnvId{id});
    found.push_back({make_key(symbol, space), id});
  }
  return found;
}

std::optional<Infix> as_infix(Fixity fixity) {
  if (fixity == kNone<Fixity> || associativity_of(fixity) == syntax::Associativity::Nonfix)
    return std::nullopt;
  return Infix{precedence_of(fixity), associativity_of(fixity) == syntax::Associativity::Right};
}

std::optional<Infix> infix_status(Context& context, BasisId basis, Symbol name) {
  return as_infix(Fixity{context.bases.find(basis, make_key(name, Space::Fixity))});
}

bool exports_constructors(Context& context, BasisId basis, core::TyNameId datatype) {
  std::vector<Entry> pending = context.bases.entries(basis);
  std::unordered_set<std::uint32_t> seen;
  while (!pending.empty()) {
    const Entry entry = pending.back();
    pending.pop_back();
    if (entry.id == kUnbound) continue;
    if (space_of(entry.key) == Space::Type) {
      const TyStr& type = context.envs.types[TyStrId{entry.id}];
      if (type.function.name == datatype && !type.constructors.empty()) return true;
    } else if (space_of(entry.key) == Space::Structure && seen.insert(entry.id).second) {
      const std::span<const Entry> members = context.envs.structures[EnvId{entry.id}].entries();
      pending.insert(pending.end(), members.begin(), members.end());
    }
  }
  return false;
}

core::TypeId specified_type(Context& context, core::TyNameId datatype, Symbol constructor) {
  for (const TyStr& type : context.envs.types) {
    if (type.function.name != datatype) continue;
    const auto entry =
        std::ranges::find(type.constructors, make_key(constructor, Space::Value), &Entry::key);
    if (entry != type.constructors.end())
      return context.core_types.convert(context.envs.values[ValueId{entry->id}].scheme.body);
  }
  return kNone<core::TypeId>;
}

}  // namespace simile::elab
