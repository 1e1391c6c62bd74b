// Each stage of a program as text, for `simile emit` and the top level's `:emit`.
#include <map>

#include "back/bytecode/compile.h"
#include "back/bytecode/text.h"
#include "back/link/compile.h"
#include "driver/session.h"
#include "front/core/print.h"
#include "front/elab/echo.h"
#include "front/project/disk_reader.h"
#include "front/syntax/lexer.h"
#include "front/syntax/parse.h"
#include "front/syntax/print.h"
#include "middle/ssa/lambda.h"
#include "middle/ssa/print.h"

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

std::optional<std::string> Session::emit(Ir ir, std::string_view pass, bool with_library) {
  if (ir == Ir::Tokens || ir == Ir::Ast) return emit_syntax(ir);
  if (ir == Ir::Types) return emit_types();
  if (!check()) return std::nullopt;
  if (ir == Ir::Core) return core::print(core_, unit_.value().decs, symbols_, options_.place_marks);
  if (ir == Ir::Bytecode) return emit_bytecode(with_library);
  if (ir == Ir::Lir || ir == Ir::Asm) return emit_native(ir, with_library);
  return emit_ssa(ir, pass, with_library);
}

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

std::optional<std::string> Session::emit_bytecode(bool with_library) {
  std::optional<std::string> text;
  options_.ssa.is_for_native_code = false;
  const auto write = [&] {
    bytecode::Compiler compiler(ssa_, sources_);
    text = with_library ? bytecode::disassemble(compiler.module()) : compiler.users_code();
  };
  if (optimize()) stage("bytecode", write);
  return text;
}

std::optional<std::string> Session::emit_native(Ir ir, bool with_library) {
  const link::Extent extent = with_library ? link::Extent::Whole : link::Extent::UsersCode;
  std::optional<std::string> text;
  const auto write = [&] {
    text = ir == Ir::Lir ? link::lir_text(ssa_, native_options(), extent)
                         : link::assembly(ssa_, sources_, native_options(), extent);
  };
  if (optimize()) stage("native", write);
  return text;
}

std::optional<std::string> Session::emit_ssa(Ir ir, std::string_view pass, bool with_library) {
  std::map<ssa::FunctionId, std::string> shown;
  ssa::Printer printer(ssa_, options_.place_marks);
  const auto show = [&](ssa::FunctionId id) {
    const ssa::Function& function = ssa_.functions[id];
    if (with_library ? function.is_live() : ssa::has_users_code(function)) {
      shown[id] = printer.text(id);
    }
  };
  options_.ssa.after_pass = [&](std::string_view name, ssa::FunctionId id) {
    if (name == pass) show(id);
  };
  if (!(ir == Ir::Lambda ? translate().has_value() : optimize())) return std::nullopt;
  if (pass.empty()) {
    for (const ssa::FunctionId id : ssa_.functions.ids()) show(id);
  }
  std::string text;
  for (const auto& [id, function] : shown) text += (text.empty() ? "" : "\n") + function;
  return text;
}

}  // namespace simile::driver
