// `simile step`: evaluation by substitution, shown a step at a time.
#include <fmt/format.h>

#include <cstdlib>

#include "apps/cli/stepping_session.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "apps/step/present.h"
#include "apps/step/step.h"
#include "driver/large_stack.h"

namespace simile::cli {
namespace {

struct StepRequest {
  step::Options options;
  std::optional<std::string> expression;
  bool is_quiet = false;
  Words arguments;
};

void add_step_options(CommandLine& line, StepRequest& asked) {
  line.each({"-e,--expression", "EXP", "Step through this, rather than the last expression"},
            [&asked](const std::string& text) { asked.expression = text; });
  for (const step::Option& option : step::all_options()) {
    const CommandLine::Option described{std::string(option.names), std::string(option.value),
                                        std::string(option.help)};
    if (option.flag != nullptr) {
      line.flag(described, asked.options.*option.flag);
    } else {
      line.each(described, [&](const std::string& word) { option.take(asked.options, word); });
    }
  }
  line.flag({"-q,--quiet", "", "Take the steps of the whole program, and show only its output"},
            asked.is_quiet);
}

void check_combination(const StepRequest& asked) {
  const step::Options& options = asked.options;
  step::check(options);
  const bool shapes_steps = options.compares || options.is_interactive ||
                            options.format != step::Format::Text || options.substitutes ||
                            !options.into.empty() || !options.over.empty();
  if (asked.is_quiet && shapes_steps)
    throw UsageError("--quiet shows no steps, so it takes no option about how to show them");
}

// The exit status, unless the stepper had to stop.
int conclude(const step::Ending& ending, int status) {
  if (ending.kind != step::Ending::Kind::Stopped) return status;
  std::fflush(stdout);
  write(stderr, fmt::format("simile: error: {}\n", ending.message));
  if (ending.is_at_step_limit)
    write(stderr, "hint: `--max-steps=N` sets the limit, and 0 lifts it\n");
  return EXIT_FAILURE;
}

int run_quietly(SteppingSession& session, const StepRequest& asked) {
  const std::optional<step::Subject> subject = session.prepare(asked.arguments);
  if (!subject) return EXIT_FAILURE;
  const step::Ending ending =
      step::run(*subject, session.unit(), asked.options.strategy.value_or(step::Strategy::Eager),
                asked.options.max_steps.value_or(step::kCountedSteps));
  return conclude(ending, ending.status);
}

int perform(const Request& request, const StepRequest& asked) {
  SteppingSession session(request);
  if (!session.load(request.files)) return EXIT_FAILURE;
  if (asked.expression) session.add_expression(*asked.expression);
  if (asked.is_quiet) return run_quietly(session, asked);
  const auto task = session.prepare_expression(asked.arguments, asked.options);
  if (!task) return EXIT_FAILURE;
  const step::Presentation shown =
      step::present(task->subject, task->exp, asked.options, wants_colour(stdout));
  write(stdout, shown.text);
  return conclude(shown.ending, EXIT_SUCCESS);
}

}  // namespace

int step_command(CommandLine& line) try {
  Request request;
  StepRequest asked{.arguments = line.take_program_arguments()};
  add_step_options(line, asked);
  add_language_options(line, request);
  add_link_options(line, request, "Load this shared library");
  add_checking_options(line, request);
  line.parse();
  check_combination(asked);
  if (!asked.expression || !request.files.empty()) require_sources(request);
  request.json = asked.options.format == step::Format::Json;
  int status = EXIT_FAILURE;
  driver::on_large_stack([&] { status = perform(request, asked); });
  return status;
} catch (const step::OptionError& error) {
  throw UsageError(error.what());
}

}  // namespace simile::cli
