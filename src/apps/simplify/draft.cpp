#include "apps/simplify/draft.h"

#include <algorithm>
#include <set>

#include "front/elab/type_printer.h"
#include "front/project/disk_reader.h"

namespace simile::simplify {

Draft::Draft(const Request& request, std::string text) {
  diagnostics_.keep_all();
  std::vector<const SourceFile*> files;
  for (const SourceFile* file : std::span(request.files).first(request.files.size() - 1))
    files.push_back(&sources_.add(file->name, std::string(file->text)));
  file_ = files.emplace_back(&sources_.add(request.files.back()->name, std::move(text)));
  const project::Plan plan =
      project::resolve(files, request.project, symbols_, sources_, diagnostics_);
  may_change_rounding_ = std::ranges::any_of(plan.files, [](const SourceFile* file) {
    return file->text.find("setRoundingMode") != std::string_view::npos;
  });

  elab::Options options = request.elab;
  options.check_only = true;
  elaborator_ = std::make_unique<elab::Elaborator>(options, symbols_, sources_, diagnostics_, core_,
                                                   project::disk_reader(sources_));
  model_ = std::make_unique<model::Model>(elaborator_->context());
  project::elaborate(plan, *elaborator_);
  elaborator_->finish_unit();
  for (const Diagnostic& diagnostic : diagnostics_.take()) {
    if (diagnostic.severity == Severity::Error) errors_.push_back(diagnostic.primary.span);
  }
  static const model::File unread;  // The parser may have given up.
  modelled_ = model_->file_at(file_->base);
  if (modelled_ == nullptr) modelled_ = &unread;
  if (errors_.empty()) read_terms();
}

std::size_t Draft::tokens_in(Span span) const {
  const auto from = [&](std::uint32_t position) {
    return std::ranges::partition_point(modelled_->tree->tokens, [&](const syntax::Token& token) {
      return token.span.begin < position;
    });
  };
  return from(span.end) - from(span.begin);
}

TermId Draft::bare(TermId id) const {
  while (terms_[id].kind == Kind::Paren || terms_[id].kind == Kind::Typed) id = terms_[id].parts[0];
  return id;
}

const Variable& Draft::variable(std::uint32_t binder) const {
  static const Variable unknown;
  const auto found = variables_.find(binder);
  return found == variables_.end() ? unknown : found->second;
}

std::string Draft::type_of(Span span) const {
  const elab::Ty type = modelled_->type_of(span);
  if (type == kNone<elab::Ty>) return "?";
  return elab::TypePrinter(elaborator_->context(), nullptr).show(type);
}

ScalarType Draft::scalar_type(TermId id) const {
  using enum ScalarType::Kind;
  using Name = core::TyNameKind;
  const elab::Ty found = modelled_->type_of(terms_[bare(id)].span);
  if (found == kNone<elab::Ty>) return {};
  elab::TypeGraph& types = elaborator_->context().types;
  elab::Ty type = types.resolve(found);
  const auto is_named = [&] { return types.kind(type) == elab::TyKind::Named; };
  const bool is_vector = is_named() && types.name_of(type) == types.vector_name;
  if (is_vector) type = types.resolve(types.operand(type, 0));
  if (!is_named()) return {};
  const core::TyName& name = core_.types.names[types.name_of(type)];
  if (name.kind == Name::Char && name.bits == 8) return {is_vector ? String : Char, 8};
  if (is_vector) return {};
  if (types.name_of(type) == core_.builtins.bool_name) return {Bool};
  if (name.kind == Name::IntInf) return {Int};
  if (name.kind == Name::Real && name.bits == 64 && !may_change_rounding_) return {Real, 64};
  return {name.kind == Name::Int ? Int : name.kind == Name::Word ? Word : None, name.bits};
}

// Without code, a type that `:>` makes is like a new datatype.
bool Draft::is_sealed_off(const Term& name) const {
  elab::Context& context = elaborator_->context();
  const auto declared_names = [&](std::uint32_t position) {
    const elab::Ty type = context.envs.values[modelled_->name_at(position)->value()].scheme.body;
    std::set<core::TyNameId> names;
    for (const elab::Ty part : context.types.parts({&type, 1}, 0)) {
      if (context.types.kind(part) != elab::TyKind::Named) continue;
      const core::TyNameId found = context.types.name_of(part);
      if (core_.types.names[found].kind == core::TyNameKind::Datatype) names.insert(found);
    }
    return names;
  };
  return !std::ranges::includes(declared_names(name.binder), declared_names(name.span.end - 1));
}

std::string Draft::describe_position(std::uint32_t position) const {
  const SourceFile* file = sources_.file_at(position);
  return file == nullptr ? "" : file->name + ':' + std::to_string(position - file->base);
}

}  // namespace simile::simplify
