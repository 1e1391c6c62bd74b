#include "middle/mono/declarations.h"

#include "middle/mono/applications.h"
#include "middle/mono/describe.h"
#include "middle/mono/expressions.h"
#include "middle/mono/patterns.h"

namespace simile::mono {

namespace pat = core::pat;

Emitter::Tag tag_fields(Context& cx, core::VarId tag) {
  constexpr std::size_t kMostNodes = 200;
  std::string description;
  if (const core::Type& type = cx.core.types[cx.core.vars[tag].type];
      type.kind == core::TypeKind::Arrow) {
    const core::TypeId argument = type.operands[0];
    description =
        describe(cx.core, cx.symbols, cx.types, {1, cx.types.of(argument), argument}, kMostNodes);
  }
  return {cx.emitter.bytes(cx.name_of(tag)), cx.emitter.bytes(description)};
}

bool declare_template(Context& cx, core::DecId id, Level level) {
  const bool is_top_level = level != Level::Local;
  const auto& node = cx.core.decs[id].node;
  const auto scope = [&] {
    return is_top_level ? kNone<lambda::ScopeId> : cx.variables.new_scope();
  };
  if (const auto* exception = std::get_if<core::dec::Exception>(&node)) {
    if (is_top_level)
      cx.variables.bind_constant(exception->tag,
                                 cx.emitter.static_tag(tag_fields(cx, exception->tag)));
    return is_top_level;
  }
  if (const auto* rec = std::get_if<core::dec::Rec>(&node)) {
    const lambda::ScopeId shared = scope();
    for (const core::dec::Function& function : rec->functions) {
      cx.templates.add(
          {Template::Kind::Function, rec->variables, function.fn, kNone<core::PatId>, shared},
          std::span(&function.var, 1));
    }
    return true;
  }

  const auto& val = std::get<core::dec::Val>(node);
  const core::Exp& exp = cx.core.exps[val.exp];
  const auto* bind = std::get_if<pat::Bind>(&cx.core.pats[val.pat].node);
  const auto* use = std::get_if<core::exp::Variable>(&exp.node);
  const bool names_template = use != nullptr && cx.templates.binding(use->var) != kNone<TemplateId>;
  Template::Kind kind = Template::Kind::Value;
  if (bind != nullptr && bind->inner == kNone<core::PatId>) {
    if (std::holds_alternative<core::exp::Fn>(exp.node)) kind = Template::Kind::Function;
    if (names_template || is_builtin(exp)) kind = Template::Kind::Alias;
  }
  if (kind == Template::Kind::Value && level != Level::Library) {
    if (val.variables.empty()) return false;
    // It is matched once for the sake of Bind, whether or not its variables are used.
    const auto match_once = [&] { evaluate(cx, val.pat, val.exp); };
    if (is_refutable(cx.core, val.pat))
      is_top_level ? cx.initialisers.add(match_once) : match_once();
  }
  cx.templates.add({kind, val.variables, val.exp, val.pat,
                    kind == Template::Kind::Alias ? kNone<lambda::ScopeId> : scope()},
                   bound_by(cx.core, val.pat));
  return true;
}

void declaration(Context& cx, core::DecId id) {
  if (declare_template(cx, id, Level::Local)) return;
  if (const auto* val = std::get_if<core::dec::Val>(&cx.core.decs[id].node))
    return evaluate(cx, val->pat, val->exp);
  const core::VarId tag = std::get<core::dec::Exception>(cx.core.decs[id].node).tag;
  cx.variables.bind(tag, cx.emitter.fresh_tag(tag_fields(cx, tag)));
}

void evaluate(Context& cx, core::PatId id, core::ExpId exp) {
  const Typed subject{value(cx, exp), cx.type_of(exp)};
  const auto& node = cx.core.pats[id].node;
  if (std::holds_alternative<pat::Wildcard>(node)) return;
  if (const auto* bind = std::get_if<pat::Bind>(&node);
      bind != nullptr && bind->inner == kNone<core::PatId>) {
    cx.variables.bind(bind->var, subject.leaves);
    return;
  }
  const core::Rule rule{std::span(&id, 1), exp};
  const Label matched = cx.code().new_label();
  cx.code().position = cx.core.exps[exp].span.begin;
  match(cx, std::span(&subject, 1), std::span(&rule, 1), cx.emitter.failures.bind,
        [&](const core::Rule&) { cx.code().jump(matched); });
  if (cx.code().begin(matched)) return;
  // The pattern can never match, but later declarations may still name its variables.
  for (const core::VarId var : bound_by(cx.core, id)) {
    cx.variables.bind(var, cx.emitter.join(matched, cx.types.of(cx.core.vars[var].type)));
  }
}

void match(Context& cx, std::span<const Typed> subjects, std::span<const core::Rule> rules,
           Value failure, const std::function<void(const core::Rule&)>& body, bool is_handler) {
  const Label no_match = cx.code().new_label();
  const std::uint32_t position = cx.code().position;
  const std::vector<MatchedRule> matched = Matcher(cx.core, cx.emitter, [&](core::VarId tag) {
                                             return cx.variables.read(tag)[0];
                                           }).run(subjects, rules, no_match);
  Values arguments;
  for (std::size_t i = 0; i < rules.size(); ++i) {
    if (!cx.code().begin(matched[i].label, &arguments)) continue;
    std::span<const Value> rest = arguments;
    for (const core::VarId var : matched[i].variables) {
      const std::size_t count = cx.types.leaves(cx.types.of(cx.core.vars[var].type)).size();
      cx.variables.bind(var, Leaves(rest.first(count)));
      rest = rest.subspan(count);
    }
    body(rules[i]);
  }
  cx.code().position = position;
  if (cx.code().begin(no_match)) is_handler ? cx.code().pass_on(failure) : cx.code().raise(failure);
}

}  // namespace simile::mono
