// The lines that start with a colon.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "apps/profile/reports.h"
#include "apps/repl/top_level.h"
#include "apps/step/present.h"
#include "apps/step/step.h"
#include "front/elab/documentation.h"
#include "front/syntax/print.h"
#include "support/colour.h"

namespace simile::repl {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

// Puts spaces in place of the first word, so that the rest keeps its columns.
std::string take_word(std::string& text) {
  const std::size_t begin = std::min(text.size(), text.find_first_not_of(kSpace));
  const std::size_t size = std::min(text.size(), text.find_first_of(" \t\r\n;", begin)) - begin;
  std::string word = text.substr(begin, size);
  text.replace(begin, size, size, ' ');
  return word;
}

}  // namespace

struct TopLevel::Command {
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  void (TopLevel::*perform)(const SourceFile&);
};

std::span<const TopLevel::Command> TopLevel::commands() {
  static constexpr std::array kCommands{
      Command{":type", "EXP", "Show its type, without evaluating it", &TopLevel::show_type},
      Command{":doc", "NAME", "Show its type, and the comment that describes it",
              &TopLevel::show_documentation},
      Command{":time", "EXP", "Evaluate it, and show how long that took", &TopLevel::time},
      Command{":profile", "EXP", "Evaluate it, and show where its time went",
              &TopLevel::take_profile},
      Command{":emit", "STAGE EXP", "Show it at a stage, such as core, ssa or asm",
              &TopLevel::emit},
      Command{":step", "EXP", "Show its evaluation; options such as --format=trace go before EXP",
              &TopLevel::step},
      Command{":reload", "", "Read again the files that you loaded last", &TopLevel::reload},
      Command{":help", "", "Show this", &TopLevel::help},
      Command{":quit", "", "Leave, as Ctrl-D does", &TopLevel::quit},
  };
  return kCommands;
}

void TopLevel::perform(const Console::Input& line) {
  std::string text = line.text;
  const std::string word = take_word(text);
  const std::span<const Command> all = commands();
  const auto command =
      std::ranges::find_if(all, [&](const Command& one) { return one.name.starts_with(word); });
  const bool has_operands = text.find_first_not_of(" \t\r\n;") != std::string::npos;
  if (command == all.end()) {
    fmt::print(stderr, "error: there is no command {}; `:help` lists them\n", quote(word));
  } else if (has_operands == command->operands.empty()) {
    fmt::print(stderr, "error: `{}` takes {}\n", command->name,
               has_operands ? "nothing after it" : command->operands);
  } else {
    (this->*command->perform)(session_.sources().add("stdIn", text, line.first_line));
  }
}

// The caller must then compile the input, or drop it.
std::optional<elab::Declared> TopLevel::elaborate_expression(const SourceFile& text) {
  const std::shared_ptr<const syntax::Tree> tree = session_.parse(text);
  if (tree == nullptr) return std::nullopt;
  if (tree->top_level.size() != 1 ||
      !std::holds_alternative<syntax::dec::Expression>(tree->decs[tree->top_level[0][0]].node)) {
    fmt::print(stderr, "error: this command takes one expression\n");
    return std::nullopt;
  }
  sources_.add({.file = &text, .tree = tree});  // The result points into the tree.
  return session_.elaborate(tree, tree->top_level[0], basis_);
}

void TopLevel::show_type(const SourceFile& text) {
  pretty::Document out;
  if (const auto declared = elaborate_expression(text)) echo(*declared, nullptr, out);
  session_.drop_input();
}

void TopLevel::show_documentation(const SourceFile& text) {
  std::string rest(text.text);
  std::string name = take_word(rest);
  if (name == "op") name = take_word(rest);
  if (rest.find_first_not_of(" \t\r\n;") != std::string::npos)
    return fmt::print(stderr, "error: `:doc` takes one name\n");
  const std::string description =
      elab::describe_name(session_.elaborator().context(), basis_, name, terminal_width() - 1);
  if (description.empty()) return fmt::print(stderr, "error: {} is not bound\n", quote(name));
  say(description);
}

void TopLevel::time(const SourceFile& text) {
  queue_.push_back(sources_.add({.file = &text, .is_timed = true}));
}

void TopLevel::take_profile(const SourceFile& text) {
  if (session_.image().stretch_count == 0)
    return fmt::print(stderr, "error: `:profile` needs the native engine\n");
  queue_.push_back(sources_.add({.file = &text, .is_profiled = true}));
}

void TopLevel::report_profile() {
  if (recording_) say(profile::table(recording_->recording.finish()));
  recording_.reset();
}

void TopLevel::emit(const SourceFile& text) {
  using driver::Ir;
  std::string rest(text.text);
  const auto* name = std::ranges::find(driver::kIrNames, take_word(rest));
  if (name == driver::kIrNames.end())
    return fmt::print(stderr, "error: `:emit` takes one of {}\n",
                      fmt::join(driver::kIrNames, ", "));
  const auto ir = static_cast<Ir>(name - driver::kIrNames.begin());
  const SourceFile& expression = session_.sources().add("stdIn", rest, text.first_line);
  if (ir == Ir::Types) return show_type(expression);
  if (ir == Ir::Tokens || ir == Ir::Ast) {
    const std::shared_ptr<const syntax::Tree> tree = session_.parse(expression);
    if (tree) say(ir == Ir::Ast ? print_tree(*tree) : print_tokens(expression, tree->tokens));
  } else if (const auto declared = elaborate_expression(expression)) {
    say(session_.emit_input(ir, declared->bindings).value_or(""));
  }
}

// The stepper has values of its own, so it evaluates again the inputs that the expression needs.
void TopLevel::step(const SourceFile& text) try {
  std::string rest(text.text);
  const step::Options options = step::take_options(rest);
  const step::Selection selection =
      step::select(session_.elaborator().context(), basis_, options.into, options.over);
  const SourceFile& expression = session_.sources().add("stdIn", rest, text.first_line);
  std::optional<core::Unit> unit =
      elaborate_expression(expression) ? session_.inputs_so_far() : std::nullopt;
  if (!unit) return session_.drop_input();
  step::Subject subject{session_.core(),          session_.symbols(),    session_.sources(),
                        std::move(unit->library), std::move(unit->decs), {"simile"}};
  const core::ExpId exp = step::take_last_expression(subject).value();
  subject.fixities = [&](std::string_view name) {
    return elab::infix_status(session_.elaborator().context(), basis_,
                              session_.symbols().intern(name));
  };
  subject.selection = selection;
  step::keep_only_needed(subject, exp);
  const step::Presentation shown = step::present(subject, exp, options, wants_colour(stdout));
  say(shown.text);
  if (shown.ending.kind == step::Ending::Kind::Stopped)
    fmt::print(stderr, "error: {}\n", shown.ending.message);
} catch (const step::OptionError& error) {
  fmt::print(stderr, "error: {}\n", error.what());
}

void TopLevel::reload(const SourceFile& /*text*/) {
  if (loaded_.empty()) fmt::print(stderr, "error: no file has been loaded\n");
  for (const std::string& path : loaded_) queue_.push_back(sources_.add({path}));
}

void TopLevel::help(const SourceFile& /*text*/) {
  say("End a declaration or an expression with `;`. Tab completes a name, and Ctrl-C interrupts.\n"
      "`use \"FILE\";` loads a .sml or .mlb file, and `CM.make \"FILE\";` a .cm file.\n\n");
  for (const Command& command : commands()) {
    const std::string usage = fmt::format("{} {}", command.name, command.operands);
    say(fmt::format("  {:<17} {}\n", usage, command.summary));
  }
}

void TopLevel::quit(const SourceFile& /*text*/) { has_quit_ = true; }

}  // namespace simile::repl
