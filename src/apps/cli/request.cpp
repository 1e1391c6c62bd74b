#include "apps/cli/request.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "apps/cli/bytecode_file.h"
#include "apps/cli/pass_times.h"
#include "apps/cli/terminal.h"
#include "driver/large_stack.h"
#include "front/project/annotations.h"
#include "front/project/default_type.h"
#include "support/render.h"

namespace simile::cli {
namespace {

void set_path_variable(Request& request, const std::string& binding) {
  const std::size_t equals = binding.find('=');
  if (equals == 0 || equals == std::string::npos) {
    throw UsageError("--path-var takes NAME=DIR, not " + quote(binding));
  }
  request.options.project.paths.variables[binding.substr(0, equals)] = binding.substr(equals + 1);
}

void set_optimisation(Request& request, const std::string& level) {
  if (level.size() != 1 || level < "0" || level > "3") {
    throw UsageError("there is no -O" + level + "; use -O0 or -O1");
  }
  request.options.ssa.optimize = level != "0";
}

void set_engine(Request& request, const std::string& name) {
  if (name == "native" && !driver::kHasNativeEngine) {
    throw UsageError("Simile has no native back end for this processor; use --engine=vm");
  }
  request.chosen_engine = name == "vm" ? driver::Engine::Vm : driver::Engine::Native;
}

CommandLine::Take setter(Request& request, void (*set)(Request&, const std::string&)) {
  return [&request, set](const std::string& word) { set(request, word); };
}

}  // namespace

Request::Request() {
  options.project.paths.variables = {
      {"TARGET", "self"},         {"TARGET_ARCH", driver::kArchitecture},
      {"TARGET_OS", "linux"},     {"DEFAULT_INT", "int64"},
      {"DEFAULT_WORD", "word64"}, {"DEFAULT_REAL", "real64"},
      {"DEFAULT_CHAR", "char8"},  {"DEFAULT_WIDECHAR", "widechar32"}};
}

void add_source_options(CommandLine& line, Request& request) {
  add_language_options(line, request);
  add_format_option(line, request);
}

void add_language_options(CommandLine& line, Request& request) {
  line.operands("FILE", "Source (.sml) and project (.mlb, .cm) files, in order", request.files);
  add_dialect_options(line, request);
  line.flag({"-w,--no-warnings", "", "Show only errors"}, request.no_warnings);
}

void add_dialect_options(CommandLine& line, Request& request) {
  project::Options& project = request.options.project;
  line.each({"--default-type", "TYPE", "int32, int64, intinf, word32 or word64"},
            setter(request, set_default_type));
  line.each({"--default-ann", "ANN", "An annotation, such as 'allowSuccessorML true'"},
            setter(request, set_default_annotation));
  line.flag({"--strict", "", "Refuse every extension of Standard ML '97"}, project.strict);
  line.each({"--path-var", "NAME=DIR", "The value of $(NAME) in .mlb files, or $NAME in .cm"},
            setter(request, set_path_variable));
  line.list({"--lib-dir", "DIR", "Look here for libraries, as $(SML_LIB)"},
            project.paths.library_dirs);
}

void add_format_option(CommandLine& line, Request& request) {
  line.choice({"--format", "FORMAT", "Of errors and warnings: text or json"}, {"text", "json"},
              [&request](const std::string& format) { request.json = format == "json"; });
}

void add_compiler_options(CommandLine& line, Request& request) {
  driver::Options& options = request.options;
  line.each({"-O", "LEVEL", "-O0 turns optimisation off; -O1 to -O3 are all the default"},
            setter(request, set_optimisation));
  line.each({"--skip", "PASS", "Leave out this pass", true}, [&options](const std::string& pass) {
    require_pass(pass);
    options.ssa.skip.push_back(pass);
  });
  line.flag({"--time-passes", "", "Show the time of each stage and pass", true},
            request.time_passes);
  add_checking_options(line, request);
}

void add_checking_options(CommandLine& line, Request& request) {
  driver::Options& options = request.options;
  line.flag({"--verify", "", "Check the program after every pass", true}, options.ssa.verify);
  line.value({"--basis-dir", "DIR", "Read the library from this folder", true},
             options.elab.basis_dir);
}

void add_link_options(CommandLine& line, Request& request, const std::string& help_for_files) {
  line.list({"-l", "NAME", "Link the C library libNAME"}, request.link.libraries);
  line.list({"-L", "DIR", "Look here for C libraries"}, request.link.library_dirs);
  line.list({"--link", "FILE", help_for_files}, request.link.files);
}

void add_main_option(CommandLine& line, Request& request) {
  line.value({"--main", "FUNCTION", "Call this with the command line, as SML/NJ's ml-build does"},
             request.options.project.main);
}

void add_engine_option(CommandLine& line, Request& request, const std::string& help) {
  line.choice({"--engine", "ENGINE", help}, {"native", "vm"}, setter(request, set_engine));
}

void set_default_type(Request& request, const std::string& type) {
  const std::string fault =
      project::choose_default_type(type, request.options.elab, request.options.project.paths);
  if (!fault.empty()) throw UsageError(fault);
}

void set_default_annotation(Request& request, const std::string& annotation) {
  if (const auto fault = project::annotate(request.options.project.language, annotation)) {
    throw UsageError(fault->message);
  }
}

void require_pass(const std::string& name) {
  std::string known;
  for (const std::string_view pass : ssa::pass_names()) {
    if (pass == name) return;
    known.append(known.empty() ? "" : ", ").append(pass);
  }
  throw UsageError("there is no pass " + quote(name) + "; the passes are " + known);
}

void require_sources(const Request& request) {
  if (request.files.empty()) throw UsageError("name a .sml, .mlb or .cm file");
  const auto file = std::ranges::find_if(request.files, is_bytecode_file);
  if (file == request.files.end()) return;
  throw UsageError(quote(*file) + " is bytecode, which only the VM can run, and by itself");
}

std::string render(const Request& request, Diagnostic diagnostic, const Sources& sources) {
  if (request.no_warnings && diagnostic.severity == Severity::Warning) return {};
  if (request.reword_hint != nullptr)
    diagnostic.hint.text = request.reword_hint(diagnostic.hint.text);
  return request.json ? render_json(diagnostic, sources)
                      : render_text(diagnostic, sources, wants_colour());
}

driver::Options session_options(const Request& request) {
  driver::Options options = request.options;
  options.elab.verify = options.ssa.verify;
  if (options.project.strict) options.project.language.forbid_extensions();
  options.on_diagnostic = [&request](const Diagnostic& diagnostic, const Sources& sources) {
    write(stderr, render(request, diagnostic, sources));
  };
  if (request.time_passes) report_times(options);
  return options;
}

void with_sources(const Request& request, const std::function<bool(driver::Session&)>& work) {
  require_sources(request);
  driver::on_large_stack([&] {
    driver::Session session(session_options(request));
    exit_now(session.load(request.files) && work(session) ? EXIT_SUCCESS : EXIT_FAILURE);
  });
  std::abort();
}

}  // namespace simile::cli
