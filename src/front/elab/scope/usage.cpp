#include "front/elab/scope/usage.h"

#include <fmt/format.h>

#include <algorithm>

#include "front/elab/context.h"

namespace simile::elab {
namespace {

// A datatype is there for its constructors, so its own name need not be mentioned.
bool declares_datatype(Context& context, Span name, Entry entry) {
  if (space_of(entry.key) != Space::Type) return false;
  const TyStr& type = context.envs.types[TyStrId{entry.id}];
  return !type.constructors.empty() ||
         (type.function.is_name() &&
          context.types[type.function.name].declared.begin == name.begin);
}

}  // namespace

Usage::Definition* Usage::find(std::uint32_t position) {
  const auto found = indices_.find(position);
  return found == indices_.end() ? nullptr : &definitions_[found->second];
}

void Usage::define(Span name, Entry entry, Severity severity) {
  // This leaves out `it`, the constructors of a replication, and later alternatives of a pattern.
  const bool is_written_here = context_.envs.declared_at(entry) == name.begin &&
                               symbol_of(entry.key) != context_.builtins.it;
  if (is_written_here && !declares_datatype(context_, name, entry) &&
      indices_.try_emplace(name.begin, definitions_.size()).second) {
    definitions_.push_back({name, entry, severity});
  }
}

void Usage::set_clauses(std::uint32_t function, Span clauses) {
  if (Definition* definition = find(function)) definition->clauses = clauses;
}

void Usage::set_wildcard(std::uint32_t variable, std::string text) {
  if (Definition* definition = find(variable)) definition->wildcard = std::move(text);
}

void Usage::note_use(Entry entry, std::uint32_t from) {
  if (Definition* definition = find(context_.envs.declared_at(entry)))
    definition->is_used |= from < definition->clauses.begin || from >= definition->clauses.end;
}

void Usage::export_all(Entry entry) {
  if (definitions_.empty() || entry.key == context_.builtins.gap) return;
  Definition* definition = find(context_.envs.declared_at(entry));
  if (definition == nullptr || std::exchange(definition->is_exported, true)) return;
  const Space space = space_of(entry.key);
  if (space != Space::Structure && space != Space::Functor) return;
  const EnvId env =
      space == Space::Functor ? context_.envs.functors[entry.id].result : EnvId{entry.id};
  for (const Entry member : context_.envs.structures[env].entries()) export_all(member);
}

std::string_view Usage::noun(const Definition& definition) const {
  if (space_of(definition.entry.key) != Space::Value)
    return noun_for(space_of(definition.entry.key));
  switch (context_.envs.values[ValueId{definition.entry.id}].status) {
    case Status::Constructor: return "constructor";
    case Status::Exception: return "exception";
    case Status::Variable: break;
  }
  return definition.clauses.end != 0 ? "function" : "variable";
}

void Usage::report_since(std::size_t mark) {
  const std::size_t first = context_.diagnostics.pending().size();
  for (const Definition& definition : std::span(definitions_).subspan(mark)) {
    const Symbol name = symbol_of(definition.entry.key);
    if (definition.is_used || definition.is_exported || context_.is_in_doubt(name)) continue;
    Diagnostic diagnostic{.code = Code::Unused,
                          .message = fmt::format("the {} {} is never used", noun(definition),
                                                 quote(context_.symbols.text(name))),
                          .primary = {definition.name},
                          .severity = definition.severity,
                          .is_unnecessary = true};
    if (!definition.wildcard.empty()) {
      diagnostic.hint = {quote(definition.wildcard) + " matches without binding a name",
                         replace_with(definition.name, definition.wildcard)};
    }
    context_.diagnostics.report(std::move(diagnostic));
  }
  context_.diagnostics.sort_from(first);
  forget_since(mark);
}

void Usage::forget_since(std::size_t mark) {
  for (; definitions_.size() > mark; definitions_.pop_back())
    indices_.erase(definitions_.back().name.begin);
}

}  // namespace simile::elab
