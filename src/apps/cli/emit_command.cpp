#include <algorithm>

#include "apps/cli/request.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "support/words.h"

namespace simile::cli {

int emit_command(CommandLine& line) {
  const Words stages(driver::kIrNames.begin(), driver::kIrNames.end());
  Request request;
  std::string name;
  std::string pass;
  bool with_library = false;
  bool with_places = false;
  line.operand("STAGE", one_of(stages, Quoting::Bare), name);
  line.value({"--after", "PASS", "Show each function that this pass changes"}, pass);
  line.flag({"--all", "", "Show the library's code too, from lambda on"}, with_library);
  line.flag({"--places", "", "From ast to ssa: end each line with its place in the source"},
            with_places);
  Words targets;
  for (const lir::Target* target : driver::kTargets) targets.emplace_back(target->name);
  line.choice({"--target", "PROCESSOR", "For lir and asm: " + one_of(targets, Quoting::Bare)},
              targets, [&](const std::string& target) {
                request.options.target =
                    driver::kTargets.at(std::ranges::find(targets, target) - targets.begin());
              });
  add_source_options(line, request);
  add_compiler_options(line, request);
  line.parse();
  require_choice("emit", stages, name);
  const auto ir = static_cast<driver::Ir>(std::ranges::find(stages, name) - stages.begin());
  if (!pass.empty()) {
    if (ir != driver::Ir::Ssa) throw UsageError("--after goes with `emit ssa`");
    require_pass(pass);
  }
  if (with_places) request.options.place_marks = PlaceMarks::With;
  with_sources(request, [&](driver::Session& session) {
    session.keep_uncalled_functions();
    const std::optional<std::string> text = session.emit(ir, pass, with_library);
    if (text) write(stdout, with_places ? spell_place_marks(*text, session.sources()) : *text);
    if (text == "" && !pass.empty()) write(stderr, "simile: " + quote(pass) + " changed nothing\n");
    return text.has_value();
  });
}

}  // namespace simile::cli
