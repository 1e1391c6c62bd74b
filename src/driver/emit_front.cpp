// The stages of the front end as text: tokens, syntax trees and types.
#include "driver/session.h"
#include "front/elab/echo.h"
#include "front/project/disk_reader.h"
#include "front/syntax/lexer.h"
#include "front/syntax/parse.h"
#include "front/syntax/print.h"

namespace simile::driver {
namespace {

constexpr std::size_t kWidth = 80;

// Joins the texts of the source files, each under its name if there are several.
template <class Show>
std::string show_sources(const project::Plan& plan, const Show& show) {
  std::vector<std::pair<const SourceFile*, std::string>> texts;
  for (const project::StepId id : plan.steps.ids()) {
    if (const auto* step = std::get_if<project::step::Elaborate>(&plan.steps[id])) {
      texts.emplace_back(step->file, show(id, *step));
    }
  }
  if (texts.size() == 1) return std::move(texts[0].second);
  std::string all;
  for (const auto& [file, text] : texts) all.append("== ").append(file->name).append("\n") += text;
  return all;
}

}  // namespace

std::optional<std::string> Session::emit_syntax(Ir ir) {
  const auto show = [&](project::StepId /*id*/, const project::step::Elaborate& step) {
    if (ir == Ir::Ast) {
      return print_tree(*parse(*step.file, step.language, symbols_, diagnostics_),
                        options_.place_marks);
    }
    return print_tokens(*step.file, lex(*step.file, step.language, symbols_, diagnostics_).tokens);
  };
  std::string text;
  if (!stage("parse", [&] { text = show_sources(plan_, show); })) return std::nullopt;
  return text;
}

std::optional<std::string> Session::emit_types() {
  options_.elab.check_only = true;
  elab::Elaborator elaborator(options_.elab, symbols_, sources_, diagnostics_, core_,
                              project::disk_reader(sources_));
  Store<project::StepId, elab::BasisId> bases;
  const auto elaborate = [&] {
    bases = project::elaborate_steps(plan_, elaborator);
    elaborator.finish_unit();
  };
  if (!stage("elaborate", elaborate)) return std::nullopt;

  return show_sources(plan_, [&](project::StepId id, const project::step::Elaborate& step) {
    const auto tree = parse(*step.file, step.language, symbols_, diagnostics_);
    std::vector<syntax::DecId> decs;
    for (const auto run : tree->top_level) decs.insert(decs.end(), run.begin(), run.end());
    pretty::Document document;
    const elab::Declared declared{tree.get(), decs, bases[step.context], bases[id],
                                  options_.place_marks};
    echo(elaborator.context(), declared, document, {});
    const std::string text = document.render(kWidth);
    return text.empty() ? text : text + '\n';
  });
}

}  // namespace simile::driver
