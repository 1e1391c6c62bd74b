// `simile mlton ARGS`: the command line that Makefiles give MLton.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>

#include "apps/cli/build_command.h"
#include "apps/cli/request.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "front/project/annotations.h"
#include "support/files.h"

namespace simile::cli {
namespace {

using project::split_words;
using Word = const std::string&;

constexpr std::string_view kHelp =
    R"(Usage: simile mlton [OPTION...] FILE.{sml,mlb} [FILE.{c,o,a,s,so}...]

Builds as MLton would, so `int` and `word` are 32 bits unless -default-type says otherwise.

  -output FILE               -default-type TYPE      -link-opt OPTIONS
  -mlb-path-var 'NAME DIR'   -default-ann ANN        -cc COMMAND
  -mlb-path-map FILE         -disable-ann NAME       -cc-opt OPTIONS
  -stop f|tc                 -const 'NAME VALUE'     -target-{cc,link}-opt TARGET OPTIONS
  -show path-map

Options that only tune MLton, such as -codegen, -inline, -runtime and -verbose, have no effect.
)";

struct MltonRequest : Request {
  std::string output;
  std::string stop;
  bool shows_path_map = false;
};

// Each takes one value.
constexpr std::array<std::string_view, 22> kTuningOptions = {
    "-align",          "-as-opt",         "-codegen",      "-const",        "-debug",
    "-disable-pass",   "-drop-pass",      "-enable-pass",  "-ieee-fp",      "-inline",
    "-keep",           "-loop-passes",    "-native-split", "-polyvariance", "-prefer-abs-paths",
    "-profile-branch", "-profile-stack",  "-profile-val",  "-runtime",      "-type-check",
    "-verbose",        "-warn-deprecated"};

constexpr std::array<std::string_view, 6> kThisTarget = {"self",        "amd64",  "linux",
                                                         "amd64-linux", "x86_64", "x86_64-linux"};

void append(std::vector<std::string>& list, const std::vector<std::string>& words) {
  list.insert(list.end(), words.begin(), words.end());
}

void bind_path_variable(MltonRequest& request, Word line) {
  const std::vector<std::string> words = split_words(line);
  if (words.size() < 2) throw UsageError("a path variable is `NAME DIR`, not " + quote(line));
  const std::size_t start = line.find(words[1], line.find(words[0]) + words[0].size());
  const std::size_t end = line.rfind(words.back()) + words.back().size();
  request.options.project.paths.variables[words[0]] = line.substr(start, end - start);
}

void read_path_map(MltonRequest& request, Word path) {
  request.option_files.push_back(path);
  Sources sources;
  for (Word line : split_words(sources.add(path, read_file(path)).text, "\r\n")) {
    if (!split_words(line).empty()) bind_path_variable(request, line);
  }
}

void set_stop(MltonRequest& request, Word place) {
  if (place != "f" && place != "tc") throw UsageError("-stop takes only `f` or `tc`");
  request.stop = place;
}

void set_c_compiler(MltonRequest& request, Word command) {
  const std::vector<std::string> words = split_words(command);
  if (words.empty()) throw UsageError("-cc takes a command");
  request.link.cc.erase(request.link.cc.begin());
  request.link.cc.insert(request.link.cc.begin(), words.begin(), words.end());
}

struct Option {
  std::string_view name;
  void (*set)(MltonRequest&, Word value);
};

constexpr std::array kOptions = {
    Option{"-output", [](MltonRequest& request, Word path) { request.output = path; }},
    Option{"-default-type",
           [](MltonRequest& request, Word type) { set_default_type(request, type); }},
    Option{"-default-ann",
           [](MltonRequest& request, Word text) { set_default_annotation(request, text); }},
    Option{"-disable-ann",
           [](MltonRequest& request, Word name) {
             request.options.project.disabled_annotations.push_back(name);
           }},
    Option{"-mlb-path-var", bind_path_variable},
    Option{"-mlb-path-map", read_path_map},
    Option{"-stop", set_stop},
    Option{"-show",
           [](MltonRequest& request, Word what) {
             if (what != "path-map") throw UsageError("-show takes only `path-map`");
             request.shows_path_map = true;
           }},
    Option{"-cc", set_c_compiler},
    Option{"-cc-opt",
           [](MltonRequest& request, Word text) { append(request.link.cc, split_words(text)); }},
    Option{"-cc-opt-quote",
           [](MltonRequest& request, Word word) { request.link.cc.push_back(word); }},
    Option{"-link-opt", [](MltonRequest& request,
                           Word text) { append(request.link.link_options, split_words(text)); }},
    Option{"-link-opt-quote",
           [](MltonRequest& request, Word word) { request.link.link_options.push_back(word); }},
    Option{"-target",
           [](MltonRequest& /*request*/, Word target) {
             if (target != "self") throw UsageError("-target takes only `self`");
           }},
    Option{"-profile",
           [](MltonRequest& /*request*/, Word kind) {
             if (kind != "no")
               throw UsageError("-profile takes only `no`; `perf` reads the symbols");
           }},
};

// Takes one option and its values off the front of `words`.
void take_option(MltonRequest& request, std::span<const std::string>& words) {
  std::string name = words[0];
  const bool is_for_a_target = name.starts_with("-target-");
  if (is_for_a_target) name.erase(0, std::string_view("-target").size());
  const auto* option = std::ranges::find(kOptions, name, &Option::name);
  if (option == kOptions.end() && std::ranges::count(kTuningOptions, name) == 0) {
    throw UsageError("`simile mlton` has no option " + quote(words[0]));
  }
  const std::size_t count = is_for_a_target ? 3 : 2;
  if (words.size() < count) throw UsageError(words[0] + " needs a value");
  if (option != kOptions.end() &&
      (!is_for_a_target || std::ranges::count(kThisTarget, words[1]) != 0)) {
    option->set(request, words[count - 1]);
  }
  words = words.subspan(count);
}

bool is_standard_ml(const std::filesystem::path& file) {
  const std::string suffix = file.extension();
  return suffix == ".sml" || suffix == ".mlb" || suffix == ".sig" || suffix == ".fun";
}

MltonRequest parse(std::span<const std::string> words) {
  MltonRequest request;
  set_default_type(request, "int32");
  set_default_type(request, "word32");
  while (!words.empty()) {
    if (words[0].starts_with('-')) {
      take_option(request, words);
    } else {
      (is_standard_ml(words[0]) ? request.files : request.link.files).push_back(words[0]);
      words = words.subspan(1);
    }
  }
  return request;
}

void show_path_map(project::PathOptions paths) {
  for (const std::filesystem::path& folder : project::library_dirs(paths)) {
    if (project::is_present(folder)) paths.variables.try_emplace("SML_LIB", folder.native());
  }
  for (const auto& [name, folder] : paths.variables) write(stdout, name + ' ' + folder + '\n');
}

}  // namespace

int mlton_command(CommandLine& line) {
  std::span<const std::string> words = line.words();
  while (!words.empty() && words[0] == "@MLton") {  // Settings of MLton's own heap.
    const auto end = std::ranges::find(words, "--");
    if (end == words.end()) throw UsageError("`@MLton` needs a closing `--`");
    words = {end + 1, words.end()};
  }
  if (words.empty() || words[0] == "--help" || words[0] == "-h") {
    write(stdout, words.empty() ? "simile " SIMILE_VERSION "\n" : kHelp);
    return EXIT_SUCCESS;
  }
  MltonRequest request = parse(words);
  if (request.shows_path_map) {
    show_path_map(request.options.project.paths);
    return EXIT_SUCCESS;
  }
  request.options.elab.check_only = request.stop == "tc";
  with_sources(request, [&](driver::Session& session) {
    if (request.stop.empty()) return build(request, request.output, session);
    if (request.stop == "tc") return session.check();
    for (const SourceFile* file : session.files()) write(stdout, file->name + '\n');
    return true;
  });
}

}  // namespace simile::cli
