#include "apps/cli/build_command.h"

#include <cstdlib>

#include "apps/cli/output_file.h"
#include "apps/cli/subcommands.h"
#include "back/bytecode/file.h"
#include "driver/executable.h"
#include "support/files.h"

namespace simile::cli {
namespace {

std::optional<std::string> bytecode_file(const Request& request, driver::Session& session) {
  const std::optional<bytecode::Module> module = session.compile_bytecode();
  if (!module || !driver::link_in_process(driver::imports_of(*module), request.link, session)) {
    return std::nullopt;
  }
  return bytecode::encode(*module);
}

bool write_assembly(const Request& request, const std::string& output, driver::Session& session) {
  if (!session.check()) return false;
  const std::string path = output_path(output, ".s", inputs_of(request, session));
  const std::optional<std::string> text = session.emit(driver::Ir::Asm, {}, /*with_library=*/true);
  if (text) replace_file(path, *text, 0666);
  return text.has_value();
}

bool is_assembled(const Words& files) {
  return files.size() == 1 && (files[0].ends_with(".s") || files[0].ends_with(".o"));
}

}  // namespace

bool build(const Request& request, const std::string& output, driver::Session& session) {
  if (!session.check()) return false;
  const bool is_bytecode = request.chosen_engine == driver::Engine::Vm;
  const std::string path =
      output_path(output, is_bytecode ? ".smb" : "", inputs_of(request, session));
  const std::optional<std::string> bytes =
      is_bytecode ? bytecode_file(request, session) : driver::executable(session, request.link);
  if (bytes) replace_file(path, *bytes, is_bytecode ? 0666 : 0777);
  return bytes.has_value();
}

int build_command(CommandLine& line) {
  Request request;
  std::string output;
  bool stops_at_assembly = false;
  line.value({"-o,--output", "EXE", "By default, the last FILE without its suffix"}, output);
  line.flag({"-S", "", "Write assembly (.s), which `simile build` can link"}, stops_at_assembly);
  line.flag({"-g", "", "Add DWARF, for gdb, perf and the like"}, request.options.writes_dwarf);
  line.flag({"--static", "", "Make one file that needs no shared library"}, request.link.is_static);
  add_engine_option(line, request, "native, or vm to write a bytecode file (.smb)");
  add_main_option(line, request);
  add_link_options(line, request, "Link this shared library, archive, object or C file");
  add_source_options(line, request);
  add_compiler_options(line, request);
  line.parse();
  if (stops_at_assembly && request.chosen_engine == driver::Engine::Vm) {
    throw UsageError("-S is for native code; `simile emit bytecode` shows the VM's");
  }
  if (request.link.is_static &&
      (stops_at_assembly || request.chosen_engine == driver::Engine::Vm)) {
    throw UsageError("--static is for executables, and not for assembly or bytecode");
  }
  if (request.options.writes_dwarf && (stops_at_assembly || is_assembled(request.files) ||
                                       request.chosen_engine == driver::Engine::Vm)) {
    throw UsageError("-g is for executables that are built from source");
  }
  if (is_assembled(request.files) && !stops_at_assembly) {
    Words inputs = linked_files(request);
    inputs.insert(inputs.begin(), request.files[0]);
    const std::string path = output_path(output, "", inputs);
    replace_file(path, driver::link_assembly(request.files[0], request.link), 0777);
    return EXIT_SUCCESS;
  }
  request.options.warns_of_uncalled_main = request.options.project.main.empty() &&
                                           !request.files.empty() &&
                                           !project::is_source(request.files.back());
  with_sources(request, [&](driver::Session& session) {
    return (stops_at_assembly ? write_assembly : build)(request, output, session);
  });
}

}  // namespace simile::cli
