// `simile run` loads a program into this process, and starts it.
#include <malloc.h>

#include <cstdlib>
#include <optional>

#include "apps/cli/bytecode_file.h"
#include "apps/cli/request.h"
#include "apps/cli/running.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "back/vm/load.h"
#include "driver/cache.h"
#include "driver/large_stack.h"

namespace simile::cli {
namespace {

// Each method returns false once it has reported an error.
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

void run_program(Request request, const Words& arguments, const Words& cache_settings) {
  request.options.elab.splices_use = false;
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

int run_command(CommandLine& line) {
  Request request;
  bool no_cache = false;
  const Words arguments = line.take_program_arguments();
  line.flag({"--no-cache", "", "Neither read nor write the VM's cache"}, no_cache);
  add_main_option(line, request);
  add_running_options(line, request);
  line.parse();
  const bool uses_cache = !no_cache && request.options.elab.basis_dir.empty();
  run_program(std::move(request), arguments, uses_cache ? line.words() : Words());
}

}  // namespace simile::cli
