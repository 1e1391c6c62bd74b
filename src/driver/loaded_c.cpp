#include "driver/loaded_c.h"

#include <dlfcn.h>
#include <fmt/format.h>
#include <gnu/lib-names.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>
#include <vector>

#include "driver/c_compiler.h"
#include "driver/error.h"
#include "support/files.h"

namespace simile::driver {
namespace {

namespace fs = std::filesystem;

// This is global because a process has only one set of loaded libraries.
struct LoadedC {
  std::vector<void*> handles;  // Of the user's libraries, in the order of the search.
  runtime::FunctionTable offered;
  bool has_libraries = false;
} loaded_c;

// The definition in libc, libm or GMP itself, even if the process uses another in its place.
void* system_definition(const char* name) {
  // A search through a handle also covers what that library needs, so libm's covers libc.
  static const std::array handles = {dlopen(LIBM_SO, RTLD_LAZY | RTLD_NOLOAD),
                                     dlopen("libgmp.so.10", RTLD_LAZY | RTLD_NOLOAD)};
  for (void* const handle : handles) {
    if (void* const address = handle == nullptr ? nullptr : dlsym(handle, name)) return address;
  }
  return nullptr;
}

// Its symbols become global, as they are in an executable, so that later libraries can use them.
bool load(const fs::path& library) {
  void* const handle = dlopen(library.c_str(), RTLD_LAZY | RTLD_GLOBAL);
  if (handle != nullptr) loaded_c.handles.push_back(handle);
  return handle != nullptr;
}

// The file in the first of `folders` that has it, or else its bare name for the system to find.
fs::path find_library(const fs::path& name, const std::vector<std::string>& folders) {
  for (const std::string& folder : folders) {
    if (fs::exists(folder / name)) return fs::absolute(folder / name).lexically_normal();
  }
  return name;
}

std::vector<fs::path> shared_libraries(const LinkOptions& options) {
  std::vector<fs::path> libraries;
  for (const std::string& file : options.files) {
    if (!is_shared_library(file)) {
      throw Error(fmt::format("`run` links only shared libraries; use `build` for `{}`", file));
    }
    libraries.push_back(find_library(file, {"."}));
  }
  for (const std::string& name : options.libraries) {
    if (is_always_linked(name)) continue;
    libraries.push_back(find_library("lib" + name + ".so", options.library_dirs));
  }
  return libraries;
}

// Has `cc` make an empty library that needs all of these, and loads that one. This follows linker
// scripts, such as libncurses.so, and lets the libraries need each other in any order.
bool load_through_linker(const std::vector<fs::path>& libraries, const LinkOptions& options) try {
  const TemporaryFolder folder;
  const std::vector<std::string> inputs = link_inputs(
      {.library_dirs = options.library_dirs, .files = {libraries.begin(), libraries.end()}});
  std::vector<std::string> command = options.cc;
  command.insert(command.end(), {"-shared", "-Wl,--no-as-needed", "-o", folder.file("all.so")});
  command.insert(command.end(), inputs.begin(), inputs.end());
  return run_c_compiler(std::move(command)).succeeded && load(folder.file("all.so"));
} catch (const Error&) {
  return false;  // There is no `cc`, so the loader's own reason is the one to give.
}

}  // namespace

void load_libraries(const LinkOptions& options) {
  if (std::exchange(loaded_c.has_libraries, true)) return;
  const std::vector<fs::path> libraries = shared_libraries(options);
  if (std::ranges::all_of(libraries, load)) return;
  const std::string reason = dlerror();
  if (!load_through_linker(libraries, options)) throw Error("cannot load " + reason);
}

void load_c_source(const std::string& source, const LinkOptions& options) {
  const TemporaryFolder folder;
  replace_file(folder.file("exports.c"), source, 0666);
  std::vector<std::string> command = options.cc;
  command.insert(command.end(), {"-O", "-shared", "-fPIC", "-o", folder.file("exports.so"),
                                 folder.file("exports.c")});
  const CompilerReply reply = run_c_compiler(std::move(command));
  if (!reply.succeeded) {
    throw Error(fmt::format("`{}` could not define the program's exports:\n{}", options.cc[0],
                            reply.messages));
  }
  if (!load(folder.file("exports.so"))) throw Error(fmt::format("cannot load {}", dlerror()));
}

void offer_functions(runtime::FunctionTable functions) { loaded_c.offered = functions; }

// The process may use a copy of a variable such as `environ`, or a preloaded `malloc`. The program
// must use the same one.
void* find_system_symbol(const char* name) {
  return system_definition(name) == nullptr ? nullptr : dlsym(RTLD_DEFAULT, name);
}

void* find_loaded_symbol(const char* name) {
  if (const auto* const function = find_named(loaded_c.offered, name)) return function->address();
  for (void* const handle : loaded_c.handles) {
    // Each of them needs libc, which must not come before the user's later libraries.
    void* const address = dlsym(handle, name);
    if (address != nullptr && address != system_definition(name)) return address;
  }
  return find_system_symbol(name);
}

}  // namespace simile::driver
