#include "apps/cli/mlton_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "front/project/annotations.h"
#include "support/files.h"
#include "support/words.h"

namespace simile::cli {
namespace {

using OptionValue = const std::string&;

void append_words(Words& list, OptionValue text) {
  const Words words = split_words(text);
  list.insert(list.end(), words.begin(), words.end());
}

void bind_path_variable(MltonRequest& request, OptionValue line) {
  const Words words = split_words(line);
  if (words.size() < 2) throw UsageError("a path variable is `NAME DIR`, not " + quote(line));
  const std::size_t start = line.find(words[1], line.find(words[0]) + words[0].size());
  const std::size_t end = line.rfind(words.back()) + words.back().size();
  request.options.project.paths.variables[words[0]] = line.substr(start, end - start);
}

void read_path_map(MltonRequest& request, OptionValue path) {
  request.option_files.push_back(path);
  Sources sources;
  for (OptionValue line : split_words(sources.add(path, read_file(path)).text, "\r\n")) {
    if (!split_words(line).empty()) bind_path_variable(request, line);
  }
}

void set_c_compiler(MltonRequest& request, OptionValue command) {
  request.link.cc = split_words(command);
  if (request.link.cc.empty()) throw UsageError("-cc takes a command");
}

void add_cc_options(MltonRequest& request, OptionValue text) {
  append_words(request.cc_options, text);
}

void add_cc_option(MltonRequest& request, OptionValue word) { request.cc_options.push_back(word); }

void set_constant(MltonRequest& request, OptionValue text) {
  static constexpr std::array<std::string_view, 5> kSwitches = {
      "CallStack.keep", "Exn.keepHistory", "MLton.debug", "MLton.detectOverflow", "MLton.safe"};
  const Words words = split_words(text);
  if (words.size() != 2) throw UsageError("-const takes `NAME VALUE`, not " + quote(text));
  const std::string& name = words[0];
  const std::string& value = words[1];
  if (std::ranges::count(kSwitches, name) != 0 && value != "true" && value != "false") {
    throw UsageError(fmt::format("the constant {} takes `true` or `false`", quote(name)));
  }
  request.options.elab.constants[name] = value;
  if (name == "MLton.detectOverflow") request.options.detects_overflow = value == "true";
}

void add_runtime_options(MltonRequest& request, OptionValue text) {
  append_words(request.runtime_words, text);
}

void read_runtime_options(MltonRequest& request) {
  std::vector<const char*> words;
  for (const std::string& word : request.runtime_words) words.push_back(word.c_str());
  if (const auto bad = runtime::read_mlton_options(words, request.runtime)) {
    throw UsageError(fmt::format("the -runtime option {} {}", quote(bad->name), bad->problem));
  }
}

void enable_annotation(MltonRequest& request, OptionValue name) {
  if (!project::is_annotation_name(name)) throw UsageError("unknown annotation " + quote(name));
  std::erase(request.options.project.disabled_annotations, name);
}

void disable_annotation(MltonRequest& request, OptionValue name) {
  enable_annotation(request, name);
  request.options.project.disabled_annotations.push_back(name);
}

template <std::string MltonRequest::*field>
void store(MltonRequest& request, OptionValue value) {
  request.*field = value;
}

struct MltonOption {
  std::string_view name;
  void (*set)(MltonRequest&, OptionValue) = nullptr;  // Null if it changes no result.
  std::string_view choices;                           // Empty if it takes any value.
};

constexpr std::string_view kSwitch = "false true";

constexpr std::array kMltonOptions = {
    MltonOption{"-output", store<&MltonRequest::output>},
    MltonOption{"-stop", store<&MltonRequest::stop>, "f tc"},
    MltonOption{"-export-header", store<&MltonRequest::export_header>},
    MltonOption{"-show-basis", store<&MltonRequest::basis_listing>},
    MltonOption{"-show-def-use", store<&MltonRequest::def_use_listing>},
    MltonOption{"-show", [](MltonRequest& request, OptionValue) { request.shows_path_map = true; },
                "path-map"},
    MltonOption{"-prefer-abs-paths",
                [](MltonRequest& request, OptionValue value) {
                  request.prefers_absolute_paths = value == "true";
                },
                kSwitch},
    MltonOption{"-default-type",
                [](MltonRequest& request, OptionValue type) { set_default_type(request, type); }},
    MltonOption{"-default-ann", [](MltonRequest& request,
                                   OptionValue text) { set_default_annotation(request, text); }},
    MltonOption{"-disable-ann", disable_annotation},
    MltonOption{"-enable-ann", enable_annotation},
    MltonOption{"-const", set_constant},
    MltonOption{"-runtime", add_runtime_options},
    MltonOption{"-mlb-path-var", bind_path_variable},
    MltonOption{"-mlb-path-map", read_path_map},
    // One command compiles, assembles and links the user's files.
    MltonOption{"-cc", set_c_compiler},
    MltonOption{"-cc-opt", add_cc_options},
    MltonOption{"-cc-opt-quote", add_cc_option},
    MltonOption{"-as-opt", add_cc_options},
    MltonOption{"-as-opt-quote", add_cc_option},
    MltonOption{"-link-opt",
                [](MltonRequest& request, OptionValue text) {
                  append_words(request.link.link_options, text);
                }},
    MltonOption{
        "-link-opt-quote",
        [](MltonRequest& request, OptionValue word) { request.link.link_options.push_back(word); }},
    MltonOption{"-profile",
                [](MltonRequest& /*request*/, OptionValue kind) {
                  if (kind == "no") return;
                  throw UsageError(
                      "-profile takes only `no`, as any build can be profiled: use `simile profile "
                      "FILE`, or run the program with SIMILE_PROFILE=FILE");
                }},
    MltonOption{
        "-debug",
        [](MltonRequest& request, OptionValue on) { request.options.writes_dwarf = on == "true"; },
        kSwitch},
    // Any other value of these asks for a kind of output that Simile does not make.
    MltonOption{"-target", nullptr, "self"},
    MltonOption{"-format", nullptr, "executable"},
    MltonOption{"-emit-main", nullptr, "true"},
    MltonOption{"-pi-style", nullptr, "default npi"},
    // These only tune MLton, but a wrong value is a slip that MLton would report.
    MltonOption{"-align", nullptr, "4 8"},
    MltonOption{"-codegen", nullptr, "native amd64 c llvm x86"},
    MltonOption{"-ieee-fp", nullptr, kSwitch},
    MltonOption{"-verbose", nullptr, "0 1 2 3"},
};

// The options that only tune or trace MLton's own compiler. A final `*` stands for any ending.
constexpr std::string_view kTuningOptions =
    "-ar-script -bounce-rssa-* -chunk* -closure-convert-* -codegen-* -const-prop-* -contify-* "
    "-debug-runtime -diag-pass -disable-pass -drop-pass -enable-pass -error-threshhold -expert "
    "-force-handles-signals -gc-check -globalize-* -gmp-link-opt -indentation -inline -inline-* "
    "-keep -keep-pass -layout-width -libname -limit-check-expect -llvm-* -loop-* -mark-cards "
    "-math-link-opt -max-function-size -native-* -opt-fuel -opt-passes -polyvariance* -prof-pass "
    "-profile-* -seed-rand -show-types -signal-check* -split-types-bool -ssa-passes -ssa2-passes "
    "-stack-check-expect -sxml-passes -trace -type-check -warn-ann -warn-deprecated -xml-passes "
    "-zone-cut-depth";

bool is_tuning_option(const std::string& name) {
  return std::ranges::any_of(split_words(kTuningOptions), [&](std::string_view pattern) {
    return pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1))
                                  : name == pattern;
  });
}

bool is_this_target(std::string target) {
  target = lower_case(std::move(target));
  if (target.ends_with("-linux")) target.erase(target.rfind('-'));
  return target == "self" || target == "linux" || target == driver::kArchitecture;
}

void require_choice(const MltonOption& option, OptionValue value) {
  const Words choices = split_words(option.choices);
  if (choices.empty() || std::ranges::count(choices, value) != 0) return;
  throw UsageError(fmt::format("{} takes only {}", option.name, one_of(choices)));
}

// Takes one option and its values off the front of `words`.
void take_mlton_option(MltonRequest& request, std::span<const std::string>& words) {
  std::string name = words[0];
  const bool is_for_a_target =
      name.starts_with("-target-") && (name.ends_with("-opt") || name.ends_with("-opt-quote"));
  if (is_for_a_target) name.erase(0, std::string_view("-target").size());
  const auto* option = std::ranges::find(kMltonOptions, name, &MltonOption::name);
  if (option == kMltonOptions.end() && !is_tuning_option(name)) {
    throw UsageError("`simile mlton` has no option " + quote(words[0]));
  }
  const std::size_t count = is_for_a_target ? 3 : 2;
  if (words.size() < count) throw UsageError(words[0] + " needs a value");
  if (option != kMltonOptions.end() && (!is_for_a_target || is_this_target(words[1]))) {
    require_choice(*option, words[count - 1]);
    if (option->set != nullptr) option->set(request, words[count - 1]);
  }
  words = words.subspan(count);
}

bool is_standard_ml(const std::filesystem::path& file) {
  return project::is_source(file) || project::suffix_of(file) == ".mlb";
}

// Rewrites a hint that names the flags of `simile build`, so that it names MLton's.
std::string with_mlton_flags(std::string text) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kRewordings = {{
      {"`--default-ann ", "`-default-ann "},
      {"`--default-type ", "`-default-type "},
      {"`--path-var ", "`-mlb-path-var '"},
      {"=DIR`", " DIR'`"},
      {"`--lib-dir DIR`", "`-mlb-path-var 'SML_LIB DIR'`"},
      {"`-lNAME`", "`-link-opt -lNAME`"},
      {" or `--link FILE`", ", or as a file on the command line"},
  }};
  for (const auto& [ours, theirs] : kRewordings) {
    const std::size_t at = text.rfind(ours);
    if (at != std::string::npos) text.replace(at, ours.size(), theirs);
  }
  return text;
}

}  // namespace

MltonRequest parse_mlton_options(std::span<const std::string> words) {
  MltonRequest request;
  request.reword_hint = with_mlton_flags;
  set_default_type(request, "int32");
  set_default_type(request, "word32");
  while (!words.empty()) {
    if (words[0].starts_with('-')) {
      take_mlton_option(request, words);
    } else {
      (is_standard_ml(words[0]) ? request.files : request.link.files).push_back(words[0]);
      words = words.subspan(1);
    }
  }
  request.link.cc.insert(request.link.cc.end(), request.cc_options.begin(),
                         request.cc_options.end());
  read_runtime_options(request);
  return request;
}

}  // namespace simile::cli
