#include "apps/cli/output_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "driver/error.h"
#include "front/project/paths.h"
#include "support/files.h"

namespace simile::cli {
namespace {

namespace fs = std::filesystem;

// These are the suffixes of the other files that people write and Simile reads: projects, recipes,
// grammars, assembly and C.
constexpr std::array<std::string_view, 14> kOtherSourceSuffixes = {
    ".mlb", ".cm", ".toml", ".lex", ".l",  ".grm", ".y",
    ".sma", ".s",  ".c",    ".h",   ".cc", ".cpp", ".cxx"};

bool is_simile_script(const fs::path& file) {
  constexpr std::size_t kLongestFirstLine = 256;  // Linux reads no more of a `#!` line.
  const std::string start = read_file_start(file, kLongestFirstLine);
  return start.starts_with("#!") && start.find("simile") < start.find('\n');
}

// Both the given name and the name that its links lead to count. An empty file has nothing to lose.
bool holds_source(const fs::path& file, const std::string& output_suffix) {
  if (read_file_start(file, 1).empty()) return false;
  const auto is_source_name = [&](const fs::path& name) {
    const std::string suffix = project::suffix_of(name);
    return suffix != output_suffix &&
           (project::is_source(name) || std::ranges::count(kOtherSourceSuffixes, suffix) != 0);
  };
  std::error_code ignored;
  return is_source_name(file) || is_source_name(fs::canonical(file, ignored)) ||
         is_simile_script(file);
}

}  // namespace

std::string output_path(std::string wanted, const std::string& suffix, const Words& inputs) {
  if (wanted.empty()) wanted = fs::path(inputs.front()).replace_extension(suffix);
  const auto refuse = [&](const std::string& file, std::string_view reason) {
    throw driver::Error(fmt::format("the {} would replace `{}`, which {}; give it another name",
                                    suffix.empty() ? "executable" : "output", file, reason));
  };
  for (const std::string& input : inputs) {
    std::error_code ignored;
    if (fs::equivalent(input, wanted, ignored)) refuse(input, "is an input");
  }
  if (holds_source(wanted, suffix)) refuse(wanted, "is a source or project file");
  return wanted;
}

Words inputs_of(const Request& request, const driver::Session& session) {
  Words inputs(request.files.rbegin(), request.files.rend());
  for (const SourceFile& file : session.sources().users_files()) inputs.push_back(file.name);
  const Words linked = linked_files(request);
  inputs.insert(inputs.end(), linked.begin(), linked.end());
  inputs.insert(inputs.end(), request.option_files.begin(), request.option_files.end());
  return inputs;
}

Words linked_files(const Request& request) {
  const driver::LinkOptions& link = request.link;
  Words files = link.files;
  files.insert(files.end(), link.link_options.begin(), link.link_options.end());
  for (const fs::path folder : link.library_dirs) {
    for (const std::string& name : link.libraries) {
      for (const char* suffix : {".so", ".a"}) files.push_back(folder / ("lib" + name + suffix));
    }
  }
  return files;
}

}  // namespace simile::cli
