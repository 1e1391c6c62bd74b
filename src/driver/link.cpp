#include "driver/link.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <filesystem>
#include <iterator>
#include <set>
#include <sstream>

#include "abi/symbol.h"
#include "back/bytecode/file.h"
#include "back/link/executable.h"
#include "back/link/symbol_table.h"
#include "driver/c_compiler.h"
#include "driver/embedded_runtime.h"
#include "driver/engine.h"
#include "driver/error.h"
#include "driver/exports.h"
#include "driver/loaded_c.h"
#include "support/files.h"
#include "support/process.h"

namespace simile::driver {
namespace {

using Imports = std::vector<std::string>;

// The imports that need C from outside the runtime, and whose C name `is_wanted` accepts.
template <class Predicate>
Imports select_foreign(Imports imports, Predicate is_wanted) {
  std::erase_if(imports, [&](const std::string& import) {
    const std::string name(abi::c_name_of(import));
    return name == ssa::Import::kIndirect || runtime::find_runtime_function(name) != nullptr ||
           !is_wanted(name);
  });
  return imports;
}

Imports missing_from(void* (*search)(const char*), const Imports& imports) {
  return select_foreign(imports,
                        [&](const std::string& name) { return search(name.c_str()) == nullptr; });
}

// Defining exports takes `cc`, so it is done only if C or the program itself could refer to them.
bool needs_definitions(const Exports& exports, const Imports& imports, const LinkOptions& options) {
  const auto is_exported = [&](const std::string& name) {
    return std::ranges::count(exports.names, name) != 0;
  };
  return !exports.names.empty() &&
         (!link_inputs(options).empty() || !select_foreign(imports, is_exported).empty());
}

// The linker knows a shared library by its file, but the loader looks for the name that the
// library gives itself, and for the libraries that it needs in its turn.
void require_loadable(const std::string& executable, const TemporaryFolder& folder) {
  const std::string listing = folder.file("libraries");
  replace_file(listing, "", 0600);
  run_process({.command = {"ldd", executable}, .streams = {.output = listing, .errors = listing}});
  std::istringstream lines(read_file(listing));
  for (std::string line; std::getline(lines >> std::ws, line);) {
    const std::size_t end = line.find(" => not found");
    if (end == std::string::npos) continue;
    throw Error(fmt::format(
        "the program would not start, since it could not find `{}`; link that file by its path too",
        line.substr(0, end)));
  }
}

// The linker warns of each of the runtime's functions that could look up a name, whether or not the
// program calls it. Each warning follows a line that names the function.
std::string without_static_warnings(const std::string& messages) {
  std::string kept;
  std::size_t last_start = 0;
  std::istringstream lines(messages);
  for (std::string line; std::getline(lines, line);) {
    if (line.find("in statically linked applications") == std::string::npos) {
      last_start = kept.size();
      kept += line + '\n';
    } else if (kept.ends_with("':\n")) {
      kept.resize(last_start);
    }
  }
  return kept;
}

bool is_static(const LinkOptions& options) {
  const auto asks = [](const std::string& word) {
    return word == "-static" || word == "-static-pie";
  };
  return options.is_static || std::ranges::any_of(options.link_options, asks);
}

std::vector<std::string> executable_options(const LinkOptions& options, bool has_placeholders) {
  std::istringstream usual(kHasNativeEngine ? SIMILE_EXECUTABLE_OPTIONS : "-pie");
  std::vector<std::string> words(std::istream_iterator<std::string>(usual), {});
  std::erase_if(words, [&](const std::string& word) {
    return word == "-pie" ? is_static(options)
                          : !has_placeholders && word.find(".simile_") != word.npos;
  });
  if (options.is_static) words.emplace_back("-static-pie");
  // The user's shared libraries may call the program's exports.
  if (!is_static(options)) words.insert(words.end(), {"-rdynamic", "-Wl,--no-as-needed"});
  return words;
}

// Names the package to install if the linker's messages say that it lacks a library of the
// runtime's.
void require_runtime_libraries(const std::string& messages, const LinkOptions& options) {
  const auto require = [&](const std::string& name, std::string_view owner,
                           std::string_view package) {
    const auto ends_in = [&](const char* end) {
      return messages.find("cannot find -l" + name + end) != std::string::npos ||
             messages.find("unable to find library -l" + name + end) != std::string::npos;
    };
    if (!ends_in(":") && !ends_in("\n")) return;
    throw Error(
        fmt::format("linking needs `lib{}.{}`, from the development files of {}; on Debian, run "
                    "`apt install {}`",
                    name, is_static(options) ? "a" : "so", owner, package));
  };
  require("gmp", "GMP", "libgmp-dev");
  require("c", "the C library", "libc6-dev");
}

struct LinkedRuntime {
  std::optional<std::string> bytes;  // There are none if the linker failed.
  Imports undefined;                 // The imports that it then blamed.
};

// Links the runtime as src/runtime/CMakeLists.txt does, but with the user's C.
LinkedRuntime link_runtime(std::vector<std::string> command, const Imports& imports,
                           const LinkOptions& options, bool has_placeholders) {
  const Exports exports(imports);
  std::set<std::string> names(exports.names.begin(), exports.names.end());
  for (const std::string& import : select_foreign(imports, link::is_linkable)) {
    names.emplace(abi::c_name_of(import));
  }
  const TemporaryFolder folder;
  const auto add_file = [&](std::string_view name, std::string_view contents) {
    replace_file(command.emplace_back(folder.file(name)), contents, 0666);
  };
  add_file("runtime.o", runtime_object());
  add_file("imports.s", link::symbol_table_assembly(names));
  if (!exports.names.empty()) add_file("exports.c", exports.source);
  const std::string executable = folder.file("runtime");
  const std::vector<std::string> kind = executable_options(options, has_placeholders);
  command.insert(command.end(), kind.begin(), kind.end());
  command.insert(command.end(), {"-o", executable});
  const std::vector<std::string> inputs = link_inputs(options);
  command.insert(command.end(), inputs.begin(), inputs.end());
  command.insert(command.end(), {"-lgmp", "-lm"});

  const CompilerReply reply = run_c_compiler(
      std::move(command), is_static(options) ? "link a static executable" : "link the program");
  std::fputs(without_static_warnings(reply.messages).c_str(), stderr);
  if (!reply.succeeded) {
    require_runtime_libraries(reply.messages, options);
    return {.undefined = select_foreign(imports, [&](const std::string& name) {
              return reply.messages.find("undefined reference to `" + name + "'") !=
                     std::string::npos;
            })};
  }
  if (!is_static(options)) require_loadable(executable, folder);
  return {read_file(executable)};
}

[[noreturn]] void fail_to_link(const LinkOptions& options) {
  throw Error(fmt::format("`{}` could not link the program", options.cc[0]));
}

std::optional<std::string> runtime_for(const Imports& imports, const LinkOptions& options,
                                       Session& session) {
  if (!options.is_static && link_inputs(options).empty() &&
      !needs_definitions(Exports(imports), imports, options)) {
    if (!session.require_none_missing(missing_from(find_system_symbol, imports))) return {};
    return std::string(runtime_executable());
  }
  if (!session.require_none_missing(select_foreign(imports, std::not_fn(link::is_linkable)))) {
    return {};
  }
  LinkedRuntime linked = link_runtime(options.cc, imports, options, true);
  if (linked.bytes) return std::move(linked.bytes);
  session.require_none_missing(linked.undefined);
  fail_to_link(options);
}

// Assembly labels the slot of each import as `import.NAME.NUMBER`, at the start of a line. An
// object file has those labels among its strings.
Imports imports_in_assembled(std::string_view contents) {
  constexpr std::string_view kPrefix = "import.";
  const auto fits_in_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  std::set<std::string> imports;
  for (std::size_t at = 1; (at = contents.find(kPrefix, at)) != std::string::npos; ++at) {
    if (contents[at - 1] != '\n' && contents[at - 1] != '\0') continue;
    const std::string_view rest = contents.substr(at + kPrefix.size());
    const std::string name(rest.begin(), std::ranges::find_if_not(rest, fits_in_name));
    const std::string_view ending = rest.substr(name.size(), 2);
    if (ending >= ".0" && ending <= ".9") imports.insert(name);
  }
  return {imports.begin(), imports.end()};
}

}  // namespace

bool link_in_process(const Imports& imports, const LinkOptions& options, Session& session) {
  runtime::set_c_search(find_loaded_symbol);
  if (const Exports exports(imports); needs_definitions(exports, imports, options)) {
    load_c_source(exports.source, options);
  }
  load_libraries(options);
  return session.require_none_missing(missing_from(find_loaded_symbol, imports));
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

std::string link_assembly(const std::string& file, const LinkOptions& options) {
  const std::string contents = read_file(file);
  if (contents.find("simile_image") == std::string::npos) {
    throw Error(fmt::format("`{}` does not come from `simile build -S`", file));
  }
  std::vector<std::string> command = options.cc;
  command.push_back(std::filesystem::absolute(file));
  LinkedRuntime linked =
      link_runtime(std::move(command), imports_in_assembled(contents), options, false);
  if (!linked.bytes) fail_to_link(options);
  return std::move(*linked.bytes);
}

Imports imports_of(const bytecode::Module& module) {
  Imports symbols;
  symbols.reserve(module.imports.size());
  for (const bytecode::Import& import : module.imports) symbols.push_back(import.symbol);
  return symbols;
}

}  // namespace simile::driver
