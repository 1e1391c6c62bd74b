// Chooses the subcommand.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "apps/cli/failure.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "support/diagnostic.h"
#include "support/files.h"

namespace simile::cli {
namespace {

struct Subcommand {
  int (*perform)(CommandLine&);
  std::string_view name;
  const char* summary;
};

#define SIMILE_ROW(function, name, summary) Subcommand{function, name, summary},
constexpr std::array kSubcommands = {SIMILE_SUBCOMMANDS(SIMILE_ROW)};
#undef SIMILE_ROW

std::string overview() {
  std::string text =
      "Simile compiles Standard ML '97 to native code.\n"
      "Usage: simile SUBCOMMAND [OPTIONS]\n\nSubcommands:\n";
  for (const Subcommand& subcommand : kSubcommands) {
    text += fmt::format("  {:<11} {}\n", subcommand.name, subcommand.summary);
  }
  return text +
         "\n`simile FILE` is short for `simile run FILE`, and `simile` for `simile repl`.\n"
         "`simile SUBCOMMAND --help` lists a subcommand's options.\n"
         "`simile --version` prints the version.\n";
}

bool is_script(const std::string& word) {
  return std::ranges::count(kSubcommands, word, &Subcommand::name) == 0 &&
         read_file_start(word, 2) == "#!";
}

// Finds the subcommand, and removes its name from `words`. Options that are written as one word may
// come before that name.
const Subcommand& take_subcommand(Words& words) {
  const auto first = std::ranges::find_if(
      words, [](const std::string& word) { return !word.starts_with('-') || word == "--"; });
  for (const Subcommand& subcommand : kSubcommands) {
    if (first == words.end() || *first != subcommand.name) continue;
    words.erase(first);
    return subcommand;
  }
  if (first == words.begin() && first->find_first_of("./-") == std::string::npos &&
      !std::filesystem::exists(*first)) {
    throw UsageError(quote(*first) + " is neither a subcommand nor a file");
  }
  return kSubcommands[0];
}

// Started through a link that has another tool's name, Simile is that tool.
std::string_view subcommand_for_link(std::string_view name) {
  if (name == "mllex" || name == "ml-lex") return "lex";
  if (name == "mlyacc" || name == "ml-yacc") return "yacc";
  return name == "mlton" || name == "sml" || name == "ml-build" ? name : "";
}

int perform(Words words) {
  if (words.size() > 1 && words[1] == "--version") {
    write(stdout, "simile " SIMILE_VERSION "\n");
    return EXIT_SUCCESS;
  }
  const std::string own_name = std::filesystem::path(words.at(0)).filename();
  words[0] = subcommand_for_link(own_name);
  if (own_name == "ml-lex") words.insert(words.begin() + 1, "--smlnj");
  if (words[0].empty()) words.erase(words.begin());
  if (words.empty()) words = {"repl"};
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    write(stdout, overview());
    return EXIT_SUCCESS;
  }
  // The system starts a script as `simile SCRIPT ARGS`, with no `--`.
  if (words.size() > 1 && words[1] != "--" && is_script(words[0])) {
    words.insert(words.begin() + 1, "--");
  }
  const Subcommand& subcommand = take_subcommand(words);
  CommandLine line(fmt::format("simile {}", subcommand.name), subcommand.summary, std::move(words));
  try {
    return subcommand.perform(line);
  } catch (UsageError& error) {
    error.command += fmt::format(" {}", subcommand.name);
    throw;
  }
}

}  // namespace
}  // namespace simile::cli

int main(int argc, char** argv) {
  try {
    simile::cli::exit_now(simile::cli::perform({argv, argv + argc}));
  } catch (const std::exception&) {
    return simile::cli::report_current_exception();
  }
}
