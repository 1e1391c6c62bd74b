#include "apps/cli/running.h"

#include <malloc.h>

#include <cstdlib>
#include <optional>

#include "apps/cli/bytecode_file.h"
#include "apps/cli/failure.h"
#include "apps/cli/terminal.h"
#include "apps/repl/top_level.h"
#include "back/vm/load.h"
#include "driver/cache.h"
#include "driver/large_stack.h"
#include "driver/loaded_c.h"
#include "runtime/control/start.h"

namespace simile::repl {
// The build generates this from apps/repl/hooks.cpp.
extern const runtime::FunctionTable kTopLevelFunctions;
}  // namespace simile::repl

namespace simile::cli {
namespace {

// Runs a program that has been loaded. `name` becomes its CommandLine.name.
[[noreturn]] void run_loaded(const abi::ImageHeader& image, const std::string& name,
                             const Words& arguments) {
  std::vector<const char*> words = {name.c_str()};
  for (const std::string& argument : arguments) words.push_back(argument.c_str());
  words.push_back(nullptr);
  runtime::run_image(image, static_cast<int>(words.size() - 1), words.data());
}

// Brings a closed program into this process. Each method returns false once it has reported an
// error.
class Loader {
 public:
  // `settings` are the words that go into the cache's key. With none, the cache is not used.
  Loader(const Request& request, Words settings)
      : request_(request), settings_(std::move(settings)), session_(recording_options()) {}

  bool load() {
    const Words& files = request_.files;
    if (files.size() == 1 && is_bytecode_file(files[0]) &&
        request_.chosen_engine != driver::Engine::Native) {
      return load_module(read_bytecode(files[0], request_));
    }
    require_sources(request_);
    if (!session_.load(files)) return false;
    if (request_.engine() == driver::Engine::Native) return load_native();
    return settings_.empty() ? load_module(session_.compile_bytecode()) : load_through_cache();
  }

  bool is_open() const { return session_.is_open(); }
  const abi::ImageHeader& image() const { return session_.image(); }

 private:
  driver::Options recording_options() {
    driver::Options options = session_options(request_);
    options.on_diagnostic = [this](const Diagnostic& diagnostic, const Sources& sources) {
      const std::string text = render(request_, diagnostic, sources);
      write(stderr, text);
      shown_ += text;
    };
    return options;
  }

  bool load_through_cache() {
    settings_.emplace_back(wants_colour() ? "in colour" : "plain");
    const driver::Cache cache(settings_, session_.files());
    if (std::optional<driver::Cache::Entry> entry = cache.find()) {
      write(stderr, entry->warnings);
      return load_module(std::move(entry->module));
    }
    shown_.clear();  // Loading shows its own warnings every time.
    std::optional<bytecode::Module> module = session_.compile_bytecode();
    if (!module || !link(*module)) return false;
    cache.keep(*module, shown_);
    vm::load(std::move(*module));
    return true;
  }

  bool link(const bytecode::Module& module) {
    return driver::link_in_process(driver::imports_of(module), request_.link, session_);
  }

  bool load_module(std::optional<bytecode::Module> module) {
    if (!module || !link(*module)) return false;
    vm::load(std::move(*module));
    return true;
  }

  bool load_native() {
    const std::optional<Words> imports = session_.prepare_jit();
    return imports && driver::link_in_process(*imports, request_.link, session_) &&
           session_.start_jit();
  }

  const Request& request_;
  Words settings_;
  std::string shown_;
  driver::Session session_;
};

}  // namespace

void add_running_options(CommandLine& line, Request& request) {
  add_engine_option(line, request, "native, or vm to interpret bytecode");
  line.flag({"--perf-map", "", "Name the generated code for perf, in /tmp/perf-PID.map"},
            request.options.writes_perf_map);
  add_link_options(line, request, "Load this shared library");
  add_source_options(line, request);
  add_compiler_options(line, request);
}

void run_program(Request request, const Words& arguments, const Words& cache_settings) {
  request.options.elab.splices_use = false;
  request.options.project.takes_arguments = true;
  bool is_open = false;
  const abi::ImageHeader* image = nullptr;
  std::optional<Loader> loader;
  driver::on_large_stack([&] {
    const bool is_loaded = loader.emplace(request, cache_settings).load();
    is_open = loader->is_open();
    if (!is_loaded && !is_open) exit_now(EXIT_FAILURE);
    if (!is_open) image = &loader->image();
    // Only native code needs this compiler while it runs.
    if (is_open || request.engine() == driver::Engine::Vm) loader.reset();
  });
  if (is_open) run_top_level(request, arguments, /*has_console=*/false);
  malloc_trim(0);
  run_loaded(*image, request.files.back(), arguments);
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
