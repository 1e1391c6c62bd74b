#include "front/elab/signatures/merge_copies.h"

#include <algorithm>
#include <unordered_map>

namespace simile::elab {
namespace {

// Types, values and structures get equal numbers if they differ in nothing, not even in where
// they were specified, so no message changes.
class Merger {
 public:
  Merger(Context& context, Time since)
      : types_(context.types), envs_(context.envs), since_(since) {}

  EnvId merge(EnvId env) {
    if (const auto known = merged_.find(env); known != merged_.end()) return known->second;
    const std::span<const Entry> original = envs_.structures[env].entries();
    std::vector<Entry> entries(original.begin(), original.end());
    Description description = begin(Tag::Structure);
    const EnvId origin = envs_.structures[env].origin;
    description.insert(description.end(), {index_of(origin), envs_.structures[env].declared_at});
    for (Entry& entry : entries) {
      if (space_of(entry.key) == Space::Structure) entry.id = index_of(merge(EnvId{entry.id}));
      if (space_of(entry.key) == Space::Value && origin != kNone<EnvId>) {
        // In instances of one signature, values have equal types wherever the types are equal.
        description.push_back(envs_.values[ValueId{entry.id}].id);
      } else {
        describe(entry, description);
      }
    }
    const auto [first, is_new] = structures_.try_emplace(number(description), env);
    if (is_new && !std::ranges::equal(entries, original, {}, &Entry::id, &Entry::id)) {
      first->second = envs_.add_like(env, entries);
    }
    return merged_[env] = first->second;
  }

 private:
  enum class Tag : std::uint8_t { Structure, Value, TypeStructure, Compound, Leaf };
  enum class Number : std::uint32_t {};
  using Description = std::vector<std::uint32_t>;

  static Description begin(Tag tag) { return {static_cast<std::uint32_t>(tag)}; }

  Number number(const Description& description) {
    return index_.intern(
        hash_ids(0, description),
        [&](Number known) { return std::ranges::equal(descriptions_[known], description); },
        [&] { return descriptions_.add(arena_.copy(description)); });
  }

  void describe(const Entry& entry, Description& description) {
    std::uint32_t id = entry.id;
    if (space_of(entry.key) == Space::Value) id = index_of(number(envs_.values[ValueId{id}]));
    if (space_of(entry.key) == Space::Type) id = index_of(number(envs_.types[TyStrId{id}]));
    description.insert(description.end(), {index_of(entry.key), id});
  }

  // Copies of a scheme share its parameters, so it is enough to compare their bodies.
  Number number(const Value& value) {
    Description description = begin(Tag::Value);
    description.insert(description.end(),
                       {value.declared.begin, value.id, index_of(number(value.scheme.body))});
    return number(description);
  }

  Number number(const TyStr& type) {
    const TypeFn& function = type.function;
    Description description = begin(Tag::TypeStructure);
    description.insert(description.end(), {type.declared.begin, index_of(function.name)});
    if (!function.is_name()) {
      description.push_back(index_of(number(function.scheme.body)));
      for (const Ty parameter : function.scheme.parameters)
        description.push_back(index_of(parameter));
    }
    for (const Entry& constructor : type.constructors) describe(constructor, description);
    return number(description);
  }

  Number number(Ty type) {
    type = types_.skip_links(type);
    if (const auto known = type_numbers_.find(type); known != type_numbers_.end()) {
      return known->second;
    }
    const TyNode node = types_[type];
    const bool is_leaf = node.count == 0 || node.kind == TyKind::Flex || node.time < since_;
    Description description = begin(is_leaf ? Tag::Leaf : Tag::Compound);
    if (is_leaf) {
      description.push_back(index_of(type));
    } else {
      description.insert(description.end(), {static_cast<std::uint32_t>(node.kind), node.head});
      for (std::size_t i = 0; i < node.count; ++i) {
        description.push_back(index_of(number(types_.operand(type, i))));
      }
    }
    return type_numbers_[type] = number(description);
  }

  TypeGraph& types_;
  Envs& envs_;
  Time since_;
  Arena arena_;
  Store<Number, std::span<const std::uint32_t>> descriptions_;
  HashIndex<Number> index_;
  std::unordered_map<Ty, Number> type_numbers_;
  std::unordered_map<Number, EnvId> structures_;
  std::unordered_map<EnvId, EnvId> merged_;
};

}  // namespace

EnvId merge_copies(Context& context, EnvId signature, Time since) {
  return Merger(context, since).merge(signature);
}

}  // namespace simile::elab
