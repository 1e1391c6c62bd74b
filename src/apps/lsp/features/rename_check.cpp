#include "apps/lsp/features/rename_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "front/model/links.h"

namespace simile::lsp {
namespace {

// What the two names mean at each place. No other name can have changed its meaning. Places are
// numbered, since the edits move them.
struct Meanings {
  struct Meaning {
    Span span;
    model::Kind kind;
    model::Role role;
    bool is_infix;
    std::string definition;

    bool operator==(const Meaning& other) const {
      return kind == other.kind && role == other.role && is_infix == other.is_infix &&
             definition == other.definition;
    }
  };

  std::vector<Meaning> names;
  std::set<std::pair<std::string, std::string>> links;
};

Meanings meanings_in(Analysis& analysis, const Renaming& renaming) {
  elab::Context& context = analysis.context();
  const std::array symbols = {context.symbols.intern(renaming.from),
                              context.symbols.intern(renaming.to)};
  const auto is_concerned = [&](const model::Name& name) {
    return std::ranges::count(symbols, name.symbol) != 0 && name.kind != model::Kind::Directive &&
           name.kind != model::Kind::Label;
  };
  const model::Files files = analysis.files();
  std::map<std::uint32_t, std::size_t> numbers;
  for (const auto& file : files) {
    for (const model::Name& name : file->names) {
      if (is_concerned(name)) numbers.emplace(name.span.begin, numbers.size());
    }
  }
  const auto identify = [&](std::uint32_t position) {
    if (numbers.contains(position)) return std::to_string(numbers[position]);
    const SourceFile* file = context.sources.file_at(position);
    if (file == nullptr) return std::string("built in");
    return is_users(position) ? file->name
                              : fmt::format("{} {}", file->name, position - file->base);
  };

  Meanings meanings;
  for (const auto& file : files) {
    for (const model::Name& name : file->names) {
      if (!is_concerned(name)) continue;
      meanings.names.push_back({name.span, name.kind, name.role,
                                file->operator_at(name.span.begin) != nullptr,
                                name.is_bound() ? identify(name.definition) : "unbound"});
    }
  }
  const std::optional<elab::Space> space = space_of(renaming.kind);
  if (!space) return meanings;
  for (const Symbol symbol : symbols) {
    model::Links links(context, make_key(symbol, *space));
    for (const auto& file : files) {
      for (const elab::Pairing& pairing : file->pairings) links.add(pairing);
    }
    for (const auto [specification, implementation] : links.all())
      meanings.links.emplace(identify(specification), identify(implementation));
  }
  return meanings;
}

std::vector<const Diagnostic*> errors_in(const Analysis& analysis) {
  std::vector<const Diagnostic*> errors;
  analysis.visit_diagnostics([&](const std::string& /*path*/, const Diagnostic& diagnostic) {
    if (diagnostic.severity == Severity::Error) errors.push_back(&diagnostic);
  });
  return errors;
}

std::string place_in_words(Analysis& analysis, Span span) {
  const std::optional<FileRange> place = analysis.source_set().locate(span);
  if (!place) return "";
  return fmt::format(" at {}:{}", std::filesystem::path(place->path).filename().native(),
                     place->range.start.line + 1);
}

}  // namespace

void apply_edits(const FileEdits& file, Texts& texts) {
  const SourceSet& files = file.analysis->source_set();
  const SourceFile& source = *files.sources.file_at(file.edits[0].span.begin);
  std::string text;
  std::size_t copied = 0;
  for (const Edit& edit : file.edits) {
    text += source.text.substr(copied, edit.span.begin - source.base - copied);
    text += edit.text;
    copied = edit.span.end - source.base;
  }
  texts.open(files.path_at(source.base), text.append(source.text.substr(copied)));
}

void check_renaming(Analysis& analysis, Texts& edited, const Renaming& renaming) {
  Analysis trial(analysis.root(), analysis.settings(), edited);
  trial.finish();
  const Meanings before = meanings_in(analysis, renaming);
  const Meanings after = meanings_in(trial, renaming);
  const auto changed = std::ranges::mismatch(before.names, after.names).in1;
  const bool is_same_shape = before.names.size() == after.names.size();
  if (is_same_shape && changed != before.names.end()) {
    throw Refusal(fmt::format("{} is in use: the {}{} would change its meaning", quote(renaming.to),
                              quote(analysis.context().sources.text(changed->span)),
                              place_in_words(analysis, changed->span)));
  }
  const std::vector<const Diagnostic*> old_errors = errors_in(analysis);
  const std::vector<const Diagnostic*> new_errors = errors_in(trial);
  const auto fresh =
      std::ranges::mismatch(new_errors, old_errors, {}, &Diagnostic::code, &Diagnostic::code).in1;
  if (fresh != new_errors.end()) {
    throw Refusal(fmt::format("that would be an error{}: {}",
                              place_in_words(trial, (*fresh)->primary.span), (*fresh)->message));
  }
  if (!is_same_shape || before.links != after.links) {
    throw Refusal(quote(renaming.to) +
                  " is in use: a signature would be met by another definition");
  }
}

}  // namespace simile::lsp
