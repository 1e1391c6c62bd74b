// Looking names up and binding them. Every use and every definition of a name passes through here.
#pragma once

#include "front/elab/rules/rule_context.h"

namespace simile::elab {

// The key of the first part of a name: `A` for `A.B.x`, and the name itself if it is short.
Key first_key(const syntax::Tree& tree, const Name& name, Space space);

// These report a name that is not bound, and return kUnbound, which is kNone as any id.
std::uint32_t lookup(RuleContext& cx, const Name& name, Space space);
template <class Id>
Id lookup(RuleContext& cx, const Name& name) {
  return Id{lookup(cx, name, space_of(Id{}))};
}
// Looks in `env`, skipping the qualifiers of `name` before `first_qualifier`.
std::uint32_t lookup_in(RuleContext& cx, EnvId env, const Name& name, Space space,
                        std::size_t first_qualifier);

// A member of one of the library's structures, whatever the program has in scope.
std::uint32_t library_member(Context& context, std::string_view structure, std::string_view member,
                             Space space);

// The bindings among which no name may occur twice (Definition §2.9 and §3.5): those of one
// pattern, one declaration or one signature.
struct BindingGroup {
  Mark since;
  bool is_signature = false;
};

void bind_once(RuleContext& cx, const Name& name, Entry entry, BindingGroup group);

// For bindings joined by `and`, which cannot see each other: elaborates them all, and only then
// binds each one's name to what `elaborate` returned for it.
template <class Binding, class Elaborate>
void bind_together(RuleContext& cx, Items<Binding> bindings, Elaborate elaborate) {
  SmallVector<Entry> entries;
  for (const Binding& binding : bindings)
    entries.push_back(make_entry(binding.name.symbol, elaborate(binding)));
  const BindingGroup group{cx.scope.mark()};
  for (std::size_t i = 0; i < bindings.size(); ++i)
    bind_once(cx, bindings[i].name, entries[i], group);
}

// Reports a name such as `nil` or `it` that may not be given this status (Definition §2.9 and
// §3.5).
void check_bindable(RuleContext& cx, const Name& name, Status status);

// If an annotation asks for it, reports a function that takes the name of a constructor in scope.
void check_not_constructor(RuleContext& cx, const Name& name);

}  // namespace simile::elab
