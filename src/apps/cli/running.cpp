#include "apps/cli/running.h"

#include "apps/cli/failure.h"
#include "apps/repl/top_level.h"
#include "driver/large_stack.h"
#include "driver/loaded_c.h"
#include "runtime/control/start.h"

namespace simile::repl {
extern const runtime::FunctionTable
    kTopLevelFunctions;  // The build generates it from apps/repl/hooks.cpp.
}

namespace simile::cli {

void add_running_options(CommandLine& line, Request& request) {
  add_engine_option(line, request, "native, or vm to interpret bytecode");
  line.flag({"--perf-map", "", "Name the generated code for perf, in /tmp/perf-PID.map"},
            request.options.writes_perf_map);
  add_link_options(line, request, "Load this shared library");
  add_source_options(line, request);
  add_compiler_options(line, request);
}

void run_loaded(const abi::ImageHeader& image, const std::string& name, const Words& arguments) {
  std::vector<const char*> words = {name.c_str()};
  for (const std::string& argument : arguments) words.push_back(argument.c_str());
  words.push_back(nullptr);
  runtime::run_image(image, static_cast<int>(words.size() - 1), words.data());
}

void run_top_level(const Request& request, const Words& arguments, bool has_console) {
  driver::Options options = session_options(request);
  options.elab.splices_use = false;
  options.project.language.smlnj_dialect = !options.project.strict;
  driver::offer_functions(repl::kTopLevelFunctions);
  driver::OpenSession session(std::move(options), request.link);
  driver::on_large_stack([&] { session.start(has_console ? "repl" : "script", request.engine()); });
  repl::TopLevel top_level(session, request.files, has_console);
  repl::serve(top_level, report_current_exception);
  run_loaded(session.image(), has_console ? "simile" : request.files.back(), arguments);
}

}  // namespace simile::cli
