// `where type` (Definition rule 64), and SML/NJ's `where` for structures.
#include <fmt/format.h>

#include <string>

#include "front/elab/rules/signature.h"
#include "front/elab/rules/type.h"

namespace simile::elab {
namespace {

void define_type(RuleContext& cx, TyStrId id, const TypeFn& definition, const std::string& what,
                 Span span, Time start) {
  const TypeFn target = realised_so_far(cx, cx.envs.types[id].function);
  if (cx.types.is_error(target)) return;
  const auto fail = [&](const std::string& reason) {
    cx.report({.code = Code::BadWhereType,
               .message = fmt::format("cannot define {}: {}", what, reason),
               .primary = {span},
               .related = {{cx.envs.types[id].declared, "it is specified here"}}});
  };
  const auto shown = [&] { return quote(cx.show(definition)); };
  if (!is_flexible(cx, target, start)) return fail("it already has a definition");
  const TypeName name = cx.types[target.name];
  if (name.arity != cx.types.arity(definition)) {
    return fail(fmt::format("it has {} parameter{}", name.arity, name.arity == 1 ? "" : "s"));
  }
  if (name.equality != Equality::Never && !cx.types.admits_equality(definition)) {
    return fail("it must admit equality, and " + shown() + " does not");
  }
  if (name.is_datatype && !definition.is_name() && !cx.types.is_error(definition)) {
    return fail("it is a datatype, and " + shown() + " is not");
  }
  if (name.is_datatype && definition.is_name() && cx.types[definition.name].is_specified) {
    cx.types[definition.name].is_datatype = true;
  }
  cx.types[target.name].realised = definition;
}

// Rule 64.
void elab_where_type(RuleContext& cx, EnvId env, const syntax::TypeBind& binding, Time start) {
  const TypeFn definition = realised_so_far(cx, elab_type_function(cx, binding));
  const TyStrId id{lookup_in(cx, env, binding.name, Space::Type, 0)};
  if (id == kNone<TyStrId>) return;
  define_type(cx, id, definition, cx.quoted(binding.name.span) + " with `where type`",
              syntax::join(binding.name.span, cx.tree.types[binding.type].span), start);
}

// SML/NJ's `where A = B` defines each type of A that is still abstract as that of B.
void elab_where_structure(RuleContext& cx, EnvId inner, EnvId outer, const std::string& path,
                          Span span, Time start) {
  if (outer == cx.builtins.unknown_env) return;
  cx.shared.bases.force(outer);
  for (const Entry& entry : std::span(cx.envs.structures[inner].entries())) {
    const bool is_type = space_of(entry.key) == Space::Type;
    if (is_type ? !is_flexible(cx, realised_so_far(cx, cx.envs.types[TyStrId{entry.id}].function),
                               start)
                : space_of(entry.key) != Space::Structure) {
      continue;
    }
    const std::string name = path + std::string(cx.text(symbol_of(entry.key)));
    const std::uint32_t found = cx.envs.structures[outer].find(entry.key);
    if (found == kUnbound) {
      cx.report({.code = Code::MissingMember,
                 .message = fmt::format("{} has no {} {}", cx.quoted(span),
                                        noun_for(space_of(entry.key)), quote(name)),
                 .primary = {span}});
    } else if (is_type) {
      define_type(cx, TyStrId{entry.id},
                  realised_so_far(cx, cx.envs.types[TyStrId{found}].function), quote(name), span,
                  start);
    } else {
      elab_where_structure(cx, EnvId{entry.id}, EnvId{found}, name + ".", span, start);
    }
  }
}

}  // namespace

EnvId elab_sigexp(RuleContext& cx, const syntax::sig::Where& where) {
  const Time start = cx.types.tick();
  const EnvId env = elab_sigexp(cx, where.base);
  for (const syntax::TypeBind& binding : where.types) elab_where_type(cx, env, binding, start);
  for (const auto& [inner, outer] : where.structures) {
    const EnvId part =
        inner.symbol == kNone<Symbol> ? env : EnvId{lookup_in(cx, env, inner, Space::Structure, 0)};
    const auto whole = lookup<EnvId>(cx, outer);
    if (part != kNone<EnvId> && whole != kNone<EnvId>) {
      cx.recorder.sharing(part, whole);
      elab_where_structure(cx, part, whole, "", outer.span, start);
    }
  }
  return env;
}

}  // namespace simile::elab
