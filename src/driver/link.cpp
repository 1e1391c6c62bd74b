#include "driver/link.h"

#include <dlfcn.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <filesystem>

#include "abi/machine.h"
#include "back/bytecode/file.h"
#include "back/link/executable.h"
#include "driver/embedded_runtime.h"
#include "driver/engine.h"
#include "driver/error.h"
#include "driver/exports.h"
#include "driver/files.h"
#include "runtime/control/start.h"

namespace simile::driver {
namespace {

namespace fs = std::filesystem;

// Every program has these. Some are linker scripts or empty archives, which dlopen refuses.
constexpr std::array<std::string_view, 7> kAlwaysLinked = {"c",       "dl", "gmp", "m",
                                                           "pthread", "rt", "util"};

bool is_always_linked(const std::string& library) {
  return std::ranges::count(kAlwaysLinked, library) != 0;
}

bool is_shared_library(const fs::path& file) {
  return file.extension() == ".so" || file.filename().native().find(".so.") != std::string::npos;
}

// The file in the first of `dirs` that has it. Failing that, its bare name, for the system to find.
fs::path find_shared_library(const fs::path& name, const std::vector<std::string>& dirs) {
  for (const std::string& dir : dirs) {
    if (fs::exists(dir / name)) return fs::absolute(dir / name).lexically_normal();
  }
  return name;
}

void open_shared_library(const fs::path& file) {
  if (dlopen(file.c_str(), RTLD_LAZY | RTLD_GLOBAL) == nullptr) {
    throw Error(fmt::format("cannot load {}", dlerror()));
  }
}

std::vector<std::string> missing_imports(std::vector<std::string> imports) {
  std::erase_if(imports, [](const std::string& name) {
    return name == ssa::Import::kIndirect || runtime::resolve_import(name.c_str()) != nullptr;
  });
  return imports;
}

void run_c_compiler(std::vector<std::string> command) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments[0], nullptr, nullptr, arguments.data(), environ);
  if (error != 0) {
    throw Error(
        fmt::format("cannot run `{}` to link C code: {}", command[0], std::strerror(error)));
  }
  int status = 0;
  if (waitpid(child, &status, 0) < 0 || status != 0) {
    throw Error(fmt::format("`{}` could not link the program", command[0]));
  }
}

// What names the user's C to `cc`. The executable remembers where its shared libraries were.
std::vector<std::string> link_inputs(const LinkOptions& options) {
  std::vector<std::string> words;
  const auto search = [&](const fs::path& dir) {
    words.insert(words.end(), {"-L" + dir.native(), "-Xlinker", "-rpath=" + dir.native()});
  };
  for (const std::string& dir : options.library_dirs) search(fs::absolute(dir));
  for (const std::string& file : options.files) {
    const fs::path path =
        is_shared_library(file) ? find_shared_library(file, {"."}) : fs::path(file);
    if (is_shared_library(path) && path.has_parent_path()) search(path.parent_path());
    words.push_back(is_shared_library(path) ? "-l:" + path.filename().native() : file);
  }
  for (const std::string& library : options.libraries) {
    if (!is_always_linked(library)) words.push_back("-l" + library);
  }
  words.insert(words.end(), options.link_options.begin(), options.link_options.end());
  return words;
}

// They are defined only if there is C that could call them, or the program imports them itself.
bool needs_definitions(const Exports& exports, const std::vector<std::string>& imports,
                       const LinkOptions& options) {
  return !exports.names.empty() &&
         (!link_inputs(options).empty() ||
          std::ranges::find_first_of(imports, exports.names) != imports.end());
}

void define_in_process(const Exports& exports, std::vector<std::string> command) {
  const TemporaryFolder folder;
  replace_file(folder.file("exports.c"), exports.source, 0666);
  command.insert(command.end(), {"-O", "-shared", "-fPIC", "-o", folder.file("exports.so"),
                                 folder.file("exports.c")});
  run_c_compiler(std::move(command));
  open_shared_library(folder.file("exports.so"));
}

// As src/runtime/CMakeLists.txt links the ready-made runtime, but with the user's C. The program
// finds its imports by name, so the linker is told to keep them, and to fail without them.
std::string link_runtime(std::vector<std::string> command, const std::vector<std::string>& inputs,
                         const std::vector<std::string>& imports, const Exports& exports) {
  const TemporaryFolder folder;
  replace_file(folder.file("runtime.o"), runtime_object(), 0666);
  replace_file(folder.file("exports.c"), exports.source, 0666);
  command.insert(command.end(),
                 {kHasNativeEngine ? "-no-pie" : "-pie", "-rdynamic", "-Wl,--no-as-needed", "-o",
                  folder.file("runtime"), folder.file("runtime.o")});
  if (!exports.names.empty()) command.push_back(folder.file("exports.c"));
  if (kHasNativeEngine) {
    command.push_back(fmt::format("-Wl,--section-start=.simile_text={:#x}", abi::kCodeBegin));
    command.push_back(fmt::format("-Wl,--section-start=.simile_data={:#x}", abi::kDataBegin));
  }
  for (const std::string& name : imports) command.push_back("-Wl,--require-defined=" + name);
  command.insert(command.end(), inputs.begin(), inputs.end());
  command.insert(command.end(), {"-lgmp", "-lm"});
  run_c_compiler(std::move(command));
  return read_file(folder.file("runtime"));
}

std::optional<std::string> runtime_for(std::vector<std::string> imports, const LinkOptions& options,
                                       Session& session) {
  const std::vector<std::string> inputs = link_inputs(options);
  const Exports exports(imports);
  const bool brings_c = !inputs.empty() || needs_definitions(exports, imports, options);
  const std::vector<std::string> missing = missing_imports(std::move(imports));
  if (brings_c) return link_runtime(options.cc, inputs, missing, exports);
  if (!session.require_none_missing(missing)) return std::nullopt;
  return std::string(runtime_executable());
}

}  // namespace

bool link_in_process(std::vector<std::string> imports, const LinkOptions& options,
                     Session& session) {
  if (const Exports exports(imports); needs_definitions(exports, imports, options)) {
    define_in_process(exports, options.cc);
  }
  for (const std::string& file : options.files) {
    if (!is_shared_library(file)) {
      throw Error(fmt::format("`run` links only shared libraries; use `build` for `{}`", file));
    }
    open_shared_library(find_shared_library(file, {"."}));
  }
  for (const std::string& library : options.libraries) {
    if (is_always_linked(library)) continue;
    open_shared_library(find_shared_library("lib" + library + ".so", options.library_dirs));
  }
  return session.require_none_missing(missing_imports(std::move(imports)));
}

std::optional<std::string> link_executable(const link::Image& image, const LinkOptions& options,
                                           Session& session) {
  const std::optional<std::string> runtime = runtime_for(image.imports, options, session);
  if (!runtime) return std::nullopt;
  return link::make_executable(image, *runtime);
}

// src/back/vm/exe/main.cpp reads what this appends.
std::optional<std::string> link_executable(const bytecode::Module& module,
                                           const LinkOptions& options, Session& session) {
  std::optional<std::string> executable = runtime_for(imports_of(module), options, session);
  if (!executable) return std::nullopt;
  const std::string file = bytecode::encode(module);
  const std::uint64_t size = file.size();
  executable->append(file).append(reinterpret_cast<const char*>(&size), sizeof size);
  return executable;
}

// The program comes first, so that it starts each of its sections.
std::string link_assembly(const std::string& file, const LinkOptions& options) {
  const std::string contents = read_file(file);
  if (contents.find(".simile_data") == std::string::npos) {
    throw Error(fmt::format("`{}` does not come from `simile build -S`", file));
  }
  std::vector<std::string> command = options.cc;
  command.push_back(fs::absolute(file));
  return link_runtime(command, link_inputs(options), {}, Exports(export_imports_in(contents)));
}

std::vector<std::string> imports_of(const bytecode::Module& module) {
  std::vector<std::string> symbols;
  symbols.reserve(module.imports.size());
  for (const bytecode::Import& import : module.imports) symbols.push_back(import.symbol);
  return symbols;
}

}  // namespace simile::driver
