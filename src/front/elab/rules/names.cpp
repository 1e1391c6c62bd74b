#include "front/elab/rules/names.h"

#include <fmt/format.h>

#include <algorithm>

#include "support/internal_error.h"

namespace simile::elab {
namespace {

void report_duplicate(RuleContext& cx, const Name& name, Space space, Span earlier,
                      BindingGroup group) {
  cx.report(
      {.code = Code::Duplicate,
       .message = fmt::format("the {} {} is {} twice", noun_for(space), quote(cx.text(name.symbol)),
                              group.is_signature ? "specified" : "bound"),
       .primary = {name.span, "again here"},
       .related = {{earlier, "first here"}}});
}

}  // namespace

Key first_key(const syntax::Tree& tree, const Name& name, Space space) {
  return name.is_long() ? make_key(tree.paths[name.path][0], Space::Structure)
                        : make_key(name.symbol, space);
}

std::uint32_t lookup(RuleContext& cx, const Name& name, Space space) {
  const Key key = first_key(cx.tree, name, space);
  std::uint32_t id = cx.scope.find(key);
  if (cx.shared.bases.has_top_level() && !cx.shared.opened_at && !cx.mode.is_library)
    cx.shared.opened_at = name.span;
  if (id == kUnbound) id = cx.scope.find_addition(key);
  if (id == kUnbound) cx.unbound.report(cx, name, key, kNone<EnvId>, 0);
  cx.recorder.name(name.span, 0, {key, id}, Role::Uses);
  return id != kUnbound && name.is_long() ? lookup_in(cx, EnvId{id}, name, space, 1) : id;
}

std::uint32_t lookup_in(RuleContext& cx, EnvId env, const Name& name, Space space,
                        std::size_t first_qualifier) {
  const Items<Symbol> path = name.is_long() ? cx.tree.paths[name.path] : Items<Symbol>();
  for (std::size_t i = first_qualifier;; ++i) {
    const bool is_last = i == path.size();
    const Key key = is_last ? make_key(name.symbol, space) : make_key(path[i], Space::Structure);
    cx.shared.bases.force(env);
    std::uint32_t id = cx.envs.structures[env].find(key);
    if (id == kUnbound) id = cx.shared.additions.find(cx.envs.structures[env].entries(), key);
    if (id == kUnbound) cx.unbound.report(cx, name, key, env, i);
    cx.recorder.name(name.span, i, {key, id}, Role::Uses);
    if (id == kUnbound || is_last) return id;
    env = EnvId{id};
  }
}

std::uint32_t library_member(Context& context, std::string_view structure, std::string_view member,
                             Space space) {
  const EnvId env{context.bases.find(
      Bases::kWholeLibrary, make_key(context.symbols.intern(structure), Space::Structure))};
  const Key key = make_key(context.symbols.intern(member), space);
  const std::uint32_t id = env == kNone<EnvId> ? kUnbound : context.envs.structures[env].find(key);
  if (id == kUnbound)
    internal_error("elab", fmt::format("the library lacks {}.{}", structure, member));
  return id;
}

void bind_once(RuleContext& cx, const Name& name, Entry entry, BindingGroup group) {
  if (name.is_missing() && entry.key != cx.builtins.gap) return;
  if (const Mark place = cx.scope.place_of(entry.key);
      place >= group.since && entry.key != cx.builtins.gap) {
    const Space space = space_of(entry.key);
    Span earlier;
    if (space == Space::Value) earlier = cx.envs.values[ValueId{cx.scope[place].id}].declared;
    if (space == Space::Type) earlier = cx.envs.types[TyStrId{cx.scope[place].id}].declared;
    report_duplicate(cx, {symbol_of(entry.key), name.path, name.span}, space, earlier, group);
  }
  cx.recorder.name(name.span, 0, entry, Role::Defines);
  if (cx.finds_unused && !group.is_signature) {
    cx.shared.usage.define(name.span, entry,
                           cx.tree.language.warns_of_unused ? Severity::Warning : Severity::Remark);
  }
  cx.scope.bind(entry);
}

void check_bindable(RuleContext& cx, const Name& name, Status status) {
  if (status == Status::Variable && cx.tree.language.smlnj_dialect) return;
  const bool is_reserved =
      std::ranges::find(cx.builtins.reserved, name.symbol) != cx.builtins.reserved.end();
  if (!is_reserved && (status == Status::Variable || name.symbol != cx.builtins.it)) return;
  cx.report(
      {.code = Code::ReservedName,
       .message = quote(cx.text(name.symbol)) +
                  (is_reserved ? " cannot be given a new meaning" : " cannot be a constructor"),
       .primary = {name.span}});
}

void check_not_constructor(RuleContext& cx, const Name& name) {
  const syntax::Report level = cx.tree.language.redefined_constructor;
  if (level == syntax::Report::Ignore || !cx.mode.warns) return;
  const ValueId id{cx.scope.find(make_key(name.symbol, Space::Value))};
  if (id == kNone<ValueId> || cx.envs.values[id].status == Status::Variable) return;
  cx.shared.report_as(
      level, {.code = Code::RedefinedConstructor,
              .message = "this function hides the constructor " + quote(cx.text(name.symbol)),
              .primary = {name.span}});
}

}  // namespace simile::elab
