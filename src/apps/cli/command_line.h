// The options of one subcommand. Only command_line.cpp sees CLI11, which is slow to compile.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace simile::cli {

using Words = std::vector<std::string>;

// A mistake on the command line. It ends the command with status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  std::string command = "simile";  // The one whose `--help` explains it.
};

// A subcommand declares its options, then calls `parse`. The variables that the options set must
// last until then.
class CommandLine {
 public:
  using Take = std::function<void(const std::string&)>;

  struct Option {
    std::string names;  // Such as "-o,--output".
    std::string value;  // What the help calls its value; empty for a flag.
    std::string help;
    bool is_for_compiler_work = false;  // The help lists such options under their own heading.
  };

  CommandLine(const std::string& name, const std::string& summary, Words words);
  CommandLine(const CommandLine&) = delete;
  CommandLine& operator=(const CommandLine&) = delete;
  ~CommandLine();

  void flag(const Option& option, bool& is_set);
  void value(const Option& option, std::string& value);
  // These two may be repeated, with one value each time, so that they do not swallow a file.
  void each(const Option& option, const Take& take);
  void list(const Option& option, Words& list);
  // The value must be one of `choices`.
  void choice(const Option& option, const Words& choices, const Take& take);

  // The words that are not options fill the operands in order. `operand` takes one word, and
  // `operands` all that are left.
  void operand(const std::string& name, const std::string& help, std::string& value);
  void operands(const std::string& name, const std::string& help, Words& list);

  void footer(const std::string& text);

  // Removes `--` and the words after it, and returns those words.
  Words take_program_arguments();
  // The words as they were typed, without the subcommand's name.
  const Words& words() const { return words_; }

  // Throws UsageError. For `--help`, it prints the help and exits.
  void parse();

 private:
  std::unique_ptr<CLI::App> app_;
  Words words_;
};

// Unless `word` is one of the choices, throws a UsageError that lists them for the option `taker`.
void require_choice(const std::string& taker, const Words& choices, const std::string& word);

}  // namespace simile::cli
