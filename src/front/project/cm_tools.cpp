#include "front/project/cm_tools.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/files.h"
#include "support/process.h"
#include "support/words.h"

namespace simile::project::cm {

namespace fs = std::filesystem;

// Each text is a list of words.
struct Tool {
  std::string_view names;  // Classes and suffixes.
  std::optional<Generator> built_in;
  std::string_view commands{};  // For an outside tool: MLton's name for it, then SML/NJ's.
};

namespace {

constexpr std::array kTools = {Tool{"mllex ml-lex .lex .l", Generator::LexAsSmlnj},
                               Tool{"mlyacc ml-yacc .grm .y", Generator::Yacc},
                               Tool{"ml-ulex", std::nullopt, "mlulex ml-ulex"},
                               Tool{"ml-antlr", std::nullopt, "mlantlr ml-antlr"}};

std::optional<fs::path> find_command(const Tool& tool) {
  for (const std::string& command : split_words(tool.commands)) {
    if (std::optional<fs::path> found = find_on_path(command)) return found;
  }
  return std::nullopt;
}

// The tool works on a copy, so that a failure leaves nothing half written that looks up to date.
// It starts in `start`, from where it finds what the input imports. Returns what went wrong, if
// anything.
std::string run_on_copy(const fs::path& command, const fs::path& input, const fs::path& start) try {
  const TemporaryFolder folder(input.parent_path());
  const fs::path name = input.filename();
  const fs::path copy = folder.path() / name;
  fs::copy_file(input, copy);
  // Its messages go to standard error, so that they never mix with the program's output.
  const ProcessResult result = run_process({.command = {command, fs::absolute(copy)},
                                            .folder = start,
                                            .streams = {.sends_output_to_errors = true}});
  if (!result.succeeded()) return quote(command.filename().native()) + " failed on this file";
  for (const fs::path& made : std::vector<fs::path>(fs::directory_iterator(folder.path()), {})) {
    if (made.filename() != name) fs::rename(made, input.parent_path() / made.filename());
  }
  return "";
} catch (const std::system_error& error) {
  return "cannot write beside this file: " + error.code().message();
}

// Returns whether there is an `output` to use.
bool update(const Tool& tool, const Text& input, const std::string& output, const fs::path& start,
            Planner& planner) {
  const bool has_output = is_present(output);
  if (has_output && fs::last_write_time(output) >= fs::last_write_time(input.text)) return true;
  if (planner.options.is_for_editor) {
    if (!has_output)
      planner.fail(Code::Tool, input.span, "nothing has been generated from this file yet",
                   "run `simile check` on the project once");
    return has_output;
  }
  if (const std::optional<fs::path> command = find_command(tool)) {
    std::string problem = run_on_copy(*command, input.text, start);
    if (problem.empty()) return true;
    planner.fail(Code::Tool, input.span, std::move(problem));
    return false;
  }
  // A fresh checkout gives its files arbitrary times, so an older output may well be right.
  const std::vector<std::string> commands = split_words(tool.commands);
  planner.diagnostics.report(
      {.code = Code::Tool,
       .message = fmt::format("this file needs `{}` or `{}`, and neither is on the `PATH`",
                              commands[0], commands[1]),
       .primary = {input.span, has_output ? "using older code that was made from it" : ""},
       .hint = "MLton and SML/NJ each bring one; on Debian, run `apt install ml-lpt`",
       .severity = has_output ? Severity::Warning : Severity::Error});
  return has_output;
}

}  // namespace

const Tool* find_tool(std::string_view name) {
  const auto* tool = std::ranges::find_if(kTools, [&](const Tool& each) {
    return std::ranges::count(split_words(each.names), name) != 0;
  });
  return tool == kTools.end() ? nullptr : tool;
}

std::vector<const SourceFile*> generate(const Tool& tool, const Text& input,
                                        const SourceFile& description, Planner& planner) {
  if (tool.built_in) return planner.generate(*tool.built_in, input.text, input.span);
  if (planner.read(input.text, input.span) == nullptr) return {};
  const std::string output = input.text + ".sml";
  if (!update(tool, input, output, fs::path(description.name).parent_path(), planner)) return {};
  return {planner.read(output, input.span)};
}

}  // namespace simile::project::cm
