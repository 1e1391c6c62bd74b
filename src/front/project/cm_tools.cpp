#include "front/project/cm_tools.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "front/project/annotations.h"
#include "support/files.h"
#include "support/process.h"

namespace simile::project::cm {

namespace fs = std::filesystem;

// The lists are of words.
struct Tool {
  std::string_view names;     // Classes and suffixes.
  std::string_view commands;  // MLton's, then SML/NJ's.
  std::string_view outputs;   // What it appends to the input's name.
  std::string_view package;   // Debian's.
};

namespace {

constexpr std::array kTools = {
    Tool{"mllex ml-lex .lex .l", "mllex ml-lex", ".sml", "ml-lex"},
    Tool{"mlyacc ml-yacc .grm .y", "mlyacc ml-yacc", ".sig .sml", "ml-yacc"},
    Tool{"ml-ulex", "mlulex ml-ulex", ".sml", "ml-lpt"},
    Tool{"ml-antlr", "mlantlr ml-antlr", ".sml", "ml-lpt"}};

std::optional<fs::path> find_command(const Tool& tool) {
  for (const std::string& command : split_words(tool.commands)) {
    if (std::optional<fs::path> found = find_on_path(command)) return found;
  }
  return std::nullopt;
}

// The tool works on a copy, so that a failure leaves nothing half written that looks up to date.
// Returns what went wrong, if anything.
std::string run_on_copy(const fs::path& command, const fs::path& input) try {
  const TemporaryFolder folder(input.parent_path());
  const fs::path name = input.filename();
  fs::copy_file(input, folder.path() / name);
  // Its messages go to standard error, so that they never mix with the program's output.
  const ProcessResult result =
      run_process({.command = {command, name.native().starts_with('-') ? "." / name : name},
                   .folder = folder.path(),
                   .streams = {.sends_output_to_errors = true}});
  if (!result.succeeded()) return quote(command.filename().native()) + " failed on this file";
  for (const fs::path& made : std::vector<fs::path>(fs::directory_iterator(folder.path()), {})) {
    if (made.filename() != name) fs::rename(made, input.parent_path() / made.filename());
  }
  return "";
} catch (const std::system_error& error) {
  return "cannot write beside this file: " + error.code().message();
}

}  // namespace

const Tool* find_tool(std::string_view name) {
  const auto* tool = std::ranges::find_if(kTools, [&](const Tool& each) {
    return std::ranges::count(split_words(each.names), name) != 0;
  });
  return tool == kTools.end() ? nullptr : tool;
}

std::vector<std::string> generate(const Tool& tool, const Text& input, Planner& planner) {
  if (planner.read(input.text, input.span) == nullptr) return {};
  std::vector<std::string> outputs = split_words(tool.outputs);
  for (std::string& output : outputs) output.insert(0, input.text);
  const auto is_fresh = [&](const std::string& output) {
    return is_present(output) && fs::last_write_time(output) >= fs::last_write_time(input.text);
  };
  if (std::ranges::all_of(outputs, is_fresh)) return outputs;

  if (const std::optional<fs::path> command = find_command(tool)) {
    std::string problem = run_on_copy(*command, input.text);
    if (problem.empty()) return outputs;
    planner.fail(Code::Tool, input.span, std::move(problem));
    return {};
  }
  // A fresh checkout gives its files arbitrary times, so older outputs may well be right.
  const bool has_outputs = std::ranges::all_of(outputs, is_present);
  const std::vector<std::string> commands = split_words(tool.commands);
  planner.diagnostics.report(
      {.code = Code::Tool,
       .message = fmt::format("this file needs `{}` or `{}`, and neither is on the `PATH`",
                              commands[0], commands[1]),
       .primary = {input.span, has_outputs ? "using older code that was made from it" : ""},
       .hint = fmt::format("MLton and SML/NJ each bring one; on Debian, run `apt install {}`",
                           tool.package),
       .severity = has_outputs ? Severity::Warning : Severity::Error});
  return has_outputs ? outputs : std::vector<std::string>();
}

}  // namespace simile::project::cm
