// `simile step`: evaluation by substitution, shown a step at a time.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>

#include "apps/cli/stepping_session.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "apps/step/formats.h"
#include "apps/step/step.h"
#include "driver/error.h"
#include "driver/large_stack.h"

namespace simile::cli {
namespace {

using step::Strategy;

constexpr std::array kStrategies = {Strategy::Eager, Strategy::Lazy, Strategy::Need};

struct StepRequest {
  std::optional<std::string> expression;
  std::optional<Strategy> strategy;
  std::optional<std::uint64_t> max_steps;
  std::string format = "text";
  bool compares = false;
  bool is_interactive = false;
  bool is_quiet = false;
  Words arguments;

  Strategy chosen_strategy() const { return strategy.value_or(Strategy::Eager); }
  std::uint64_t limit() const {
    if (compares || is_quiet) return max_steps.value_or(step::kCountedSteps);
    return max_steps.value_or(is_interactive ? step::kBrowsedSteps : step::kShownSteps);
  }
};

std::uint64_t parse_count(const std::string& word) {
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
  if (error == std::errc() && end == word.data() + word.size()) return count;
  throw UsageError("--max-steps takes a whole number, not " + quote(word));
}

void add_step_options(CommandLine& line, StepRequest& asked) {
  line.each({"-e,--expression", "EXP", "Step through this, rather than the last expression"},
            [&asked](const std::string& text) { asked.expression = text; });
  line.choice({"--strategy", "NAME", "eager (the default), lazy, or need: lazy with sharing"},
              {"eager", "lazy", "need"}, [&asked](const std::string& name) {
                asked.strategy = *std::ranges::find(kStrategies, name, step::name_of);
              });
  line.flag({"--compare", "", "Count the steps of each strategy"}, asked.compares);
  line.flag({"-i,--interactive", "", "Go forward, back and over calls, by keys"},
            asked.is_interactive);
  line.choice({"--format", "FORMAT", "text, markdown, json or html"},
              {"text", "markdown", "json", "html"},
              [&asked](const std::string& format) { asked.format = format; });
  line.each({"--max-steps", "N",
             fmt::format("Stop after this many: by default {} for a table; 0 for no limit",
                         step::kShownSteps)},
            [&asked](const std::string& word) { asked.max_steps = parse_count(word); });
  line.flag({"-q,--quiet", "", "Take the steps of the whole program, and show only its output"},
            asked.is_quiet);
}

void check_combination(const StepRequest& asked) {
  const auto refuse = [](bool clashes, std::string_view first, std::string_view second) {
    if (clashes) throw UsageError(fmt::format("{} does not go with {}", first, second));
  };
  const bool has_format = asked.format != "text";
  refuse(asked.compares && asked.strategy, "--compare", "--strategy");
  refuse(asked.compares && asked.format == "html", "--compare", "--format=html");
  refuse(asked.is_interactive && asked.compares, "--interactive", "--compare");
  refuse(asked.is_interactive && has_format, "--interactive", "--format");
  refuse(asked.is_quiet && (asked.compares || asked.is_interactive || has_format), "--quiet",
         "--compare, --interactive or --format");
}

step::Terminal terminal() { return step::measure_terminal(wants_colour(stdout)); }

// The exit status, unless the stepper had to stop.
int conclude(const step::Ending& ending, int status) {
  if (ending.kind != step::Ending::Kind::Stopped) return status;
  std::fflush(stdout);
  write(stderr, fmt::format("simile: error: {}\n", ending.message));
  if (ending.is_at_step_limit)
    write(stderr, "hint: `--max-steps=N` sets the limit, and 0 lifts it\n");
  return EXIT_FAILURE;
}

int compare(const StepRequest& asked, const step::Subject& subject, core::ExpId exp) {
  std::vector<step::Trace> traces;
  for (const Strategy strategy : kStrategies) {
    traces.push_back(step::count(subject, exp, strategy, asked.limit()));
  }
  write(stdout, asked.format == "json"       ? step::comparison_json(traces)
                : asked.format == "markdown" ? step::comparison_markdown(traces)
                                             : step::comparison_table(traces, terminal()));
  const auto stops = [](const step::Trace& trace) {
    return trace.ending.kind == step::Ending::Kind::Stopped;
  };
  return std::ranges::all_of(traces, stops) ? conclude(traces[0].ending, 0) : EXIT_SUCCESS;
}

int show(const StepRequest& asked, const step::Subject& subject, core::ExpId exp) {
  const step::Trace trace = step::record(subject, exp, asked.chosen_strategy(), asked.limit());
  if (asked.is_interactive) {
    step::browse(trace, wants_colour(stdout));
  } else {
    write(stdout, asked.format == "json"       ? step::json(trace)
                  : asked.format == "html"     ? step::html(trace)
                  : asked.format == "markdown" ? step::markdown(trace)
                                               : step::table(trace, terminal()));
  }
  return conclude(trace.ending, EXIT_SUCCESS);
}

int perform(const Request& request, const StepRequest& asked) {
  SteppingSession session(request);
  if (!session.load(request.files)) return EXIT_FAILURE;
  const SourceFile* file = asked.expression ? &session.add_expression(*asked.expression) : nullptr;
  if (!asked.is_quiet) session.log_fixities();
  std::optional<step::Subject> subject = session.prepare(asked.arguments);
  if (!subject) return EXIT_FAILURE;
  if (asked.is_quiet) {
    const step::Ending ending =
        step::run(*subject, session.unit(), asked.chosen_strategy(), asked.limit());
    return conclude(ending, ending.status);
  }
  const std::optional<core::ExpId> exp = step::take_last_expression(*subject, file);
  if (!exp) {
    throw driver::Error(file != nullptr
                            ? "what follows -e is not an expression"
                            : "the program has no expression to step through; name one with -e");
  }
  subject->fixities = session.fixities_at(*exp);
  return asked.compares ? compare(asked, *subject, *exp) : show(asked, *subject, *exp);
}

}  // namespace

int step_command(CommandLine& line) {
  Request request;
  StepRequest asked{.arguments = line.take_program_arguments()};
  add_step_options(line, asked);
  add_language_options(line, request);
  add_link_options(line, request, "Load this shared library");
  add_checking_options(line, request);
  line.parse();
  check_combination(asked);
  if (!asked.expression || !request.files.empty()) require_sources(request);
  request.json = asked.format == "json";
  int status = EXIT_FAILURE;
  driver::on_large_stack([&] { status = perform(request, asked); });
  return status;
}

}  // namespace simile::cli
