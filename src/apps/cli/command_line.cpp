#include "apps/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "apps/cli/terminal.h"
#include "support/diagnostic.h"
#include "support/words.h"

namespace simile::cli {
namespace {

CLI::Option* describe(CLI::Option* added, const CommandLine::Option& option) {
  if (option.is_for_compiler_work) added->group("For work on the compiler");
  return added->type_name(option.value);
}

}  // namespace

CommandLine::CommandLine(const std::string& name, const std::string& summary, Words words)
    : app_(std::make_unique<CLI::App>(summary, name)), words_(std::move(words)) {}

CommandLine::~CommandLine() = default;

void CommandLine::flag(const Option& option, bool& is_set) {
  describe(app_->add_flag(option.names, is_set, option.help), option);
}

void CommandLine::value(const Option& option, std::string& value) {
  describe(app_->add_option(option.names, value, option.help), option);
}

void CommandLine::each(const Option& option, const Take& take) {
  describe(app_->add_option(option.names, option.help), option)
      ->expected(1)
      ->take_all()
      ->each(take);
}

void CommandLine::list(const Option& option, Words& list) {
  each(option, [&list](const std::string& word) { list.push_back(word); });
}

void CommandLine::choice(const Option& option, const Words& choices, const Take& take) {
  each(option, [=](const std::string& word) {
    require_choice(option.names, choices, word);
    take(word);
  });
}

void CommandLine::operand(const std::string& name, const std::string& help, std::string& value) {
  app_->add_option(name, value, help)->type_name("")->required();
}

void CommandLine::operands(const std::string& name, const std::string& help, Words& list) {
  app_->add_option(name, list, help)->type_name("");
}

void CommandLine::footer(const std::string& text) { app_->footer(text); }

Words CommandLine::take_program_arguments() {
  footer("Whatever follows `--` goes to the program.");
  const auto dashes = std::ranges::find(words_, "--");
  if (dashes == words_.end()) return {};
  Words arguments(dashes + 1, words_.end());
  words_.erase(dashes, words_.end());
  return arguments;
}

void CommandLine::parse() {
  try {
    app_->parse(Words(words_.rbegin(), words_.rend()));
  } catch (const CLI::CallForHelp&) {
    write(stdout, app_->help());
    exit_now(EXIT_SUCCESS);
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
}

void require_choice(const std::string& taker, const Words& choices, const std::string& word) {
  if (std::ranges::count(choices, word) != 0) return;
  throw UsageError(taker + " takes " + one_of(choices, Quoting::Bare) + ", not " + quote(word));
}

}  // namespace simile::cli
