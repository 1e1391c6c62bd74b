#include "driver/c_compiler.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "driver/error.h"
#include "support/files.h"
#include "support/process.h"

namespace simile::driver {
namespace {

namespace fs = std::filesystem;

// Builds the result of link_inputs.
class LinkWords {
 public:
  void add_folder(const fs::path& folder) {
    const std::string path = fs::absolute(folder);
    words_.insert(words_.end(), {"-L" + path, "-Xlinker", "-rpath=" + path});
  }

  // A shared library is named through its folder. Otherwise the executable would hold a path that
  // is right only in the folder where it was built.
  void add_file(const fs::path& file) {
    if (!is_shared_library(file)) return add(file);
    if (file.has_parent_path() || fs::exists(file)) {
      add_folder(fs::absolute(file).lexically_normal().parent_path());
    }
    add("-l:" + file.filename().native());
  }

  // These are passed on as they are, but for those that say where shared libraries are.
  void add_options(const std::vector<std::string>& options) {
    for (std::size_t i = 0; i < options.size(); ++i) {
      const std::string& word = options[i];
      if (word == "-L" && i + 1 < options.size()) {
        add_folder(options[++i]);
      } else if (word.starts_with("-L") && word != "-L") {
        add_folder(word.substr(2));
      } else if (word == "-Xlinker" && i + 1 < options.size()) {
        words_.insert(words_.end(), {word, options[++i]});
      } else if (!word.starts_with('-')) {
        add_file(word);
      } else {
        add(word);
      }
    }
  }

  void add(std::string word) { words_.push_back(std::move(word)); }
  std::vector<std::string> take() { return std::move(words_); }

 private:
  std::vector<std::string> words_;
};

}  // namespace

bool is_shared_library(const fs::path& file) {
  return file.extension() == ".so" || file.filename().native().find(".so.") != std::string::npos;
}

bool is_always_linked(const std::string& name) {
  static constexpr std::array<std::string_view, 7> kNames = {"c",       "dl", "gmp", "m",
                                                             "pthread", "rt", "util"};
  return std::ranges::count(kNames, name) != 0;
}

std::vector<std::string> link_inputs(const LinkOptions& options) {
  LinkWords words;
  for (const std::string& folder : options.library_dirs) words.add_folder(folder);
  for (const std::string& file : options.files) words.add_file(file);
  for (const std::string& library : options.libraries) {
    if (!is_always_linked(library)) words.add("-l" + library);
  }
  words.add_options(options.link_options);
  return words.take();
}

CompilerReply run_c_compiler(std::vector<std::string> command, std::string_view purpose) {
  const TemporaryFolder folder;
  const std::string name = command[0];
  const ProcessResult result =
      run_process({.command = std::move(command),
                   .streams = {.errors = folder.file("messages"), .sends_output_to_errors = true}});
  if (result.kind == ProcessResult::Kind::CouldNotRun) {
    throw Error(fmt::format(
        "cannot run `{}` to {}: {}{}", name, purpose, std::strerror(result.number),
        result.number == ENOENT
            ? "; install a C compiler, on Debian with `apt install gcc libc6-dev libgmp-dev`"
            : ""));
  }
  return {result.succeeded(), read_file(folder.file("messages"))};
}

}  // namespace simile::driver
