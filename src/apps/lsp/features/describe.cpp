#include "apps/lsp/features/describe.h"

#include "front/elab/echo.h"

namespace simile::lsp {

Vantage::Vantage(const View& view, std::uint32_t position, Style style)
    : context_(view.context),
      scope_(model::scope_at(view.context, view.file, position)),
      printer_(view.context, scope_.get(), style) {}

elab::Entry Vantage::find(std::string_view name, elab::Space space) const {
  const std::size_t dot = name.rfind('.');
  const elab::Key key = make_key(context_.symbols.intern(name.substr(dot + 1)), space);
  if (dot == std::string_view::npos) return {key, scope_->find(key)};
  const elab::EnvId structure{find(name.substr(0, dot), elab::Space::Structure).id};
  if (structure == kNone<elab::EnvId>) return {key, elab::kUnbound};
  context_.bases.force(structure);
  return {key, context_.envs.structures[structure].find(key)};
}

std::string Vantage::nonfix(Symbol name) const {
  const bool is_infix = scope_->infix_status({{name}}) != kNone<elab::Fixity>;
  return std::string(is_infix ? "op " : "").append(context_.symbols.text(name));
}

std::string Vantage::unwritten(bool hides_fail) const {
  for (const std::string name : {"Fail", "General.Fail"}) {
    const elab::ValueId id{find(name, elab::Space::Value).id};
    if (id == kNone<elab::ValueId> || (hides_fail && name == "Fail")) continue;
    const elab::Value& value = context_.envs.values[id];
    if (value.status == elab::Status::Exception && !is_users(value.declared.begin))
      return "raise " + name + " \"not implemented\"";
  }
  return "let exception NotImplemented in raise NotImplemented end";
}

std::string Vantage::specification(elab::Entry entry) {
  constexpr std::size_t kMostMembers = 40;
  return elab::specification(context_, printer_, entry, {.members = kMostMembers, .depth = 1});
}

bool is_function(elab::TypeGraph& types, elab::Ty type) {
  return types.kind(types.resolve(type)) == elab::TyKind::Arrow;
}

Category category_of(elab::Context& context, elab::Entry entry) {
  const model::Kind kind = model::kind_of(context.envs, entry);
  if (kind != model::Kind::Variable || entry.id == elab::kUnbound) return {kind};
  return {kind,
          is_function(context.types, context.envs.values[elab::ValueId{entry.id}].scheme.body)};
}

Category category_of(elab::Context& context, const model::Name& name) {
  return name.is_value() ? category_of(context, name.entry()) : Category{name.kind};
}

}  // namespace simile::lsp
