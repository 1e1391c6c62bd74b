#include "apps/step/present.h"

#include <algorithm>

#include "apps/step/formats.h"
#include "apps/step/step.h"

namespace simile::step {
namespace {

Presentation present_comparison(const Subject& subject, core::ExpId exp, const Options& options,
                                const Terminal& terminal) {
  std::vector<Trace> traces;
  for (const Strategy strategy : {Strategy::Eager, Strategy::Lazy, Strategy::Need}) {
    traces.push_back(count(subject, exp, strategy, options.max_steps.value_or(kCountedSteps)));
  }
  const auto stops = [](const Trace& trace) { return trace.ending.kind == Ending::Kind::Stopped; };
  return {options.format == Format::Json       ? comparison_json(traces)
          : options.format == Format::Markdown ? comparison_markdown(traces)
                                               : comparison_table(traces, terminal),
          std::ranges::all_of(traces, stops) ? traces[0].ending : Ending()};
}

std::string formatted(const Trace& trace, Format format, const Terminal& terminal) {
  switch (format) {
    case Format::Trace: return derivation(trace, terminal);
    case Format::Markdown: return markdown(trace);
    case Format::Json: return json(trace);
    case Format::Html: return html(trace);
    case Format::Text: break;
  }
  return table(trace, terminal);
}

}  // namespace

Presentation present(Subject subject, core::ExpId exp, const Options& options, bool has_colour) {
  subject.substitutes = options.substitutes || options.format == Format::Trace;
  const Terminal terminal = measure_terminal(has_colour);
  if (options.compares) return present_comparison(subject, exp, options, terminal);
  const Trace trace =
      record(subject, exp, options.strategy.value_or(Strategy::Eager),
             options.max_steps.value_or(options.is_interactive ? kBrowsedSteps : kShownSteps));
  if (!options.is_interactive) return {formatted(trace, options.format, terminal), trace.ending};
  browse(trace, has_colour);
  return {"", trace.ending};
}

}  // namespace simile::step
