#include "driver/session.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "abi/symbol.h"
#include "back/bytecode/compile.h"
#include "back/bytecode/verify.h"
#include "back/link/compile.h"
#include "back/vm/load.h"
#include "driver/error.h"
#include "driver/jit_host.h"
#include "driver/runtime_calls.h"
#include "driver/uncalled_main.h"
#include "front/elab/context.h"
#include "front/model/model.h"
#include "front/project/disk_reader.h"
#include "middle/mono/mono.h"
#include "middle/ssa/lambda.h"
#include "support/internal_error.h"
#include "support/limit_error.h"

namespace simile::driver {
namespace {

// The user's files are elaborated after the library files that they need, so search from the end.
Span find_import(const core::Program& program, Symbol name) {
  for (std::uint32_t i = program.exps.size(); i-- > 0;) {
    const core::Exp& exp = program.exps[id_at<core::ExpId>(i)];
    const auto* import = std::get_if<core::exp::Import>(&exp.node);
    if (import != nullptr && import->name == name) return exp.span;
  }
  return {};
}

Diagnostic needs_compiler(Span place) {
  return {.code = Code::OpenProgram,
          .message = "this needs the compiler while the program runs",
          .primary = {place},
          .hint = "`simile run` has it; other commands take only `use \"FILE\";` at top level"};
}

bool is_unbound(const Diagnostic& diagnostic) { return diagnostic.code == Code::Unbound; }

}  // namespace

Session::Session(Options options) : options_(std::move(options)) {}

Session::Session(const Session& other, core::Unit unit)
    : options_(other.options_), front_end_(other.front_end_), unit_(std::move(unit)) {}

bool Session::stage(std::string_view name, const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  try {
    work();
  } catch (const mono::ForeignError& error) {
    diagnostics_.report(
        {.code = Code::BadImport, .message = error.what(), .primary = {error.span}});
  } catch (const LimitError& error) {
    diagnostics_.report({.code = Code::Limit, .message = error.what(), .primary = {error.span}});
  }
  if (options_.on_stage_done)
    options_.on_stage_done(name, std::chrono::steady_clock::now() - start);
  return flush_diagnostics();
}

// Whether there has been no error since the last call.
bool Session::flush_diagnostics() {
  for (Diagnostic& diagnostic : diagnostics_.take()) {
    project::reword_if_about_main(diagnostic, sources_);
    options_.on_diagnostic(diagnostic, sources_);
  }
  const std::size_t errors = diagnostics_.error_count();
  return std::exchange(errors_shown_, errors) == errors;
}

bool Session::load(std::span<const std::string> paths) {
  return stage("load", [&] {
    std::vector<const SourceFile*> files;
    for (const std::string& path : paths) {
      std::error_code error;
      files.push_back(sources_.read(path, error));
      if (!error) continue;
      const bool may_be_argument = options_.project.takes_arguments && files.size() > 1 &&
                                   !project::is_source(path) && !project::is_project_file(path);
      throw Error(fmt::format("cannot read `{}`: {}{}", path, error.message(),
                              may_be_argument ? "; the program's arguments go after `--`" : ""));
    }
    plan_ = project::resolve(files, options_.project, symbols_, sources_, diagnostics_);
  });
}

bool Session::check(const std::function<void(const Checked&)>& inspect) {
  const auto elaborate = [&] {
    elab::Elaborator elaborator(options_.elab, symbols_, sources_, diagnostics_, core_,
                                project::disk_reader(sources_));
    std::optional<model::Model> model;
    if (inspect) model.emplace(elaborator.context());
    const elab::BasisId exports = project::elaborate(plan_, elaborator);
    unit_ = elaborator.finish_unit();
    opened_at_ = elaborator.opened_at();
    if (options_.warns_of_uncalled_main && unit_)
      warn_of_uncalled_main(elaborator.context(), exports);
    if (model && !diagnostics_.has_errors())
      inspect({elaborator.context(), *model, exports, unit_});
    // Its declarations may need what `use` will declare, so their errors mean nothing.
    if (is_open() || (opened_at_ && std::ranges::any_of(diagnostics_.pending(), is_unbound))) {
      diagnostics_.take();
      if (!is_open()) diagnostics_.report(needs_compiler(*opened_at_));
    }
  };
  return (unit_ || stage("elaborate", elaborate)) && !is_open();
}

bool Session::check_library() {
  return stage("elaborate", [&] {
    elab::Elaborator(options_.elab, symbols_, sources_, diagnostics_, core_,
                     project::disk_reader(sources_))
        .check_library();
  });
}

std::optional<lambda::Nesting> Session::translate() {
  std::optional<lambda::Nesting> nesting;
  if (opened_at_) {
    diagnostics_.report(needs_compiler(*opened_at_));
    flush_diagnostics();
    return nesting;
  }
  core_.detects_overflow = options_.detects_overflow;
  const mono::Uncalled uncalled = keeps_uncalled_ ? mono::Uncalled::Keep : mono::Uncalled::Drop;
  stage("mono", [&] {
    nesting =
        mono::Monomorphiser(core_, symbols_, ssa_, check_runtime_call).add_main(*unit_, uncalled);
  });
  return nesting;
}

bool Session::optimize() {
  const std::optional<lambda::Nesting> nesting = translate();
  return nesting && run_pipeline(*nesting);
}

bool Session::run_pipeline(const lambda::Nesting& nesting) {
  return stage("optimize", [&] {
    for (const ssa::FunctionId function : pipeline_.run_unit(nesting)) {
      if (!is_for_jit_) pipeline_.finish(function);
    }
  });
}

std::vector<std::string> Session::called_imports() const {
  std::set<std::string_view> names;
  for (const ssa::Function& function : ssa_.functions) {
    for (const ssa::Instr& instr : function.body.instrs) {
      if (instr.op == ssa::Op::CallC) names.insert(ssa_[instr.import()].name);
    }
  }
  return {names.begin(), names.end()};
}

std::optional<link::Image> Session::compile() {
  std::optional<link::Image> image;
  if (check() && optimize())
    stage("native", [&] { image = link::compile(ssa_, sources_, native_options()); });
  return image;
}

std::optional<std::vector<std::string>> Session::prepare_jit() {
  is_for_jit_ = true;
  if (!check() || !optimize()) return std::nullopt;
  return called_imports();
}

bool Session::start_jit() {
  return stage("native", [&] {
    link::Jit::Host host = jit_host(options_.writes_perf_map);
    host.prepare = [this](ssa::FunctionId function) { pipeline_.finish(function); };
    jit_ = std::make_unique<link::Jit>(ssa_, sources_, native_options(), std::move(host));
  });
}

const abi::ImageHeader& Session::image() const { return jit_ ? jit_->image() : vm::image(); }

std::optional<bytecode::Module> Session::compile_bytecode() {
  std::optional<bytecode::Module> module;
  options_.ssa.is_for_native_code = false;
  if (check() && optimize())
    stage("bytecode", [&] { module = std::move(bytecode::Compiler(ssa_, sources_).module()); });
  if (module && options_.ssa.verify) {
    if (const auto fault = bytecode::find_fault(*module))
      internal_error("bytecode", fault->message);
  }
  return module;
}

bool Session::require_none_missing(std::span<const std::string> imports) {
  for (const std::string& name : imports) {
    const std::string_view c_name = abi::c_name_of(name);
    const bool is_called = c_name == name;
    if (!is_called && ssa_.is_open) continue;  // The input may be about to export that name.
    diagnostics_.report({.code = Code::UnresolvedImport,
                         .message = fmt::format("cannot find the C {} {}",
                                                is_called ? "function" : "symbol", quote(c_name)),
                         .primary = {find_import(core_, symbols_.intern(name))},
                         .hint = "name what defines it with `-lNAME` or `--link FILE`"});
  }
  return flush_diagnostics();
}

}  // namespace simile::driver
