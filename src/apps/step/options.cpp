#include "apps/step/options.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "apps/step/trace.h"
#include "support/diagnostic.h"
#include "support/parse_number.h"

namespace simile::step {
namespace {

constexpr std::array<std::string_view, 5> kFormatNames = {"text", "trace", "markdown", "json",
                                                          "html"};

template <class Enum>
Enum choose(std::string_view option, std::span<const std::string_view> names,
            std::string_view word) {
  const auto found = std::ranges::find(names, word);
  if (found != names.end()) return static_cast<Enum>(found - names.begin());
  throw OptionError(fmt::format("{} takes {} or {}, not {}", option,
                                fmt::join(names.first(names.size() - 1), ", "), names.back(),
                                quote(word)));
}

std::uint64_t parse_count(std::string_view word) {
  if (const auto count = parse_number<std::uint64_t>(word)) return *count;
  throw OptionError("--max-steps takes a whole number, not " + quote(word));
}

void add_between_commas(std::string_view list, std::vector<std::string>& names) {
  for (std::size_t comma = 0; comma != std::string_view::npos; list.remove_prefix(comma + 1)) {
    comma = list.find(',');
    names.emplace_back(list.substr(0, comma));
  }
}

constexpr std::array kOptions = {
    Option{"--strategy", "NAME", "eager (the default), lazy, or need: lazy with sharing", nullptr,
           [](Options& options, std::string_view name) {
             options.strategy = choose<Strategy>("--strategy", kStrategyNames, name);
           }},
    Option{"--format", "FORMAT", "text (a table), trace (only the targets), markdown, json or html",
           nullptr,
           [](Options& options, std::string_view name) {
             options.format = choose<Format>("--format", kFormatNames, name);
           }},
    Option{
        "--into", "NAMES", "Show the steps of these library functions: List, Option, foldl...",
        nullptr,
        [](Options& options, std::string_view names) { add_between_commas(names, options.into); }},
    Option{
        "--over", "NAMES", "Take each call of these functions or structures as one step", nullptr,
        [](Options& options, std::string_view names) { add_between_commas(names, options.over); }},
    Option{"--substitute", "", "Replace variables as soon as they are bound, as a trace does",
           &Options::substitutes},
    Option{"--compare", "", "Count the steps of each strategy", &Options::compares},
    Option{"-i,--interactive", "", "Go forward, back and over calls, by keys",
           &Options::is_interactive},
    Option{"--max-steps", "N", "Stop after this many steps; 0 for no limit", nullptr,
           [](Options& options, std::string_view word) { options.max_steps = parse_count(word); }},
};

const Option* find_option(std::string_view name) {
  const auto* found = std::ranges::find_if(kOptions, [&](const Option& option) {
    std::vector<std::string> names;
    add_between_commas(option.names, names);
    return std::ranges::count(names, name) != 0;
  });
  return found == kOptions.end() ? nullptr : found;
}

}  // namespace

std::span<const Option> all_options() { return kOptions; }

void check(const Options& options) {
  const auto refuse = [](bool clashes, std::string_view first, std::string_view second) {
    if (clashes) throw OptionError(fmt::format("{} does not go with {}", first, second));
  };
  refuse(options.compares && options.strategy, "--compare", "--strategy");
  refuse(options.compares && options.format == Format::Html, "--compare", "--format=html");
  refuse(options.compares && options.format == Format::Trace, "--compare", "--format=trace");
  refuse(options.is_interactive && options.compares, "--interactive", "--compare");
  refuse(options.is_interactive && options.format != Format::Text, "--interactive", "--format");
}

Options take_options(std::string& line) {
  constexpr std::string_view kSpace = " \t\r\n";
  std::size_t end = 0;
  const auto next_word = [&] {
    const std::size_t begin = std::min(line.size(), line.find_first_not_of(kSpace, end));
    end = std::min(line.size(), line.find_first_of(kSpace, begin));
    return line.substr(begin, end - begin);
  };
  Options options;
  while (true) {
    const std::string word = next_word();
    const std::string name = word.substr(0, word.find('='));
    const Option* option = find_option(name);
    // `--` alone, or before other symbols, is a name that an expression may start with.
    const bool is_long =
        name.starts_with("--") && std::isalpha(static_cast<unsigned char>(name[2]));
    if (option == nullptr && is_long) throw OptionError("there is no option " + quote(name));
    if (option == nullptr) break;
    if (option->flag == nullptr) {
      option->take(options, name == word ? next_word() : word.substr(name.size() + 1));
    } else if (name == word) {
      options.*option->flag = true;
    } else {
      throw OptionError(name + " takes no value");
    }
    line.replace(0, end, end, ' ');
  }
  check(options);
  return options;
}

}  // namespace simile::step
