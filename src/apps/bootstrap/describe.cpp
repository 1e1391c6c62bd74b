// A plan as text.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "apps/bootstrap/plan.h"

namespace simile::bootstrap {
namespace {

std::string listed(const std::set<std::string>& names) {
  return names.empty() ? "none" : fmt::to_string(fmt::join(names, ", "));
}

}  // namespace

std::string describe(const Recipe& recipe, const Plan& plan) {
  std::string text = fmt::format("On a machine that runs {}:\n", recipe.machine);
  for (const Step& step : plan.steps) {
    text += step.is_spare ? fmt::format("     if those two differ, {}\n", step.title)
                          : fmt::format("{:3}. {}\n", step.number, step.title);
  }
  if (plan.steps.empty()) text += "  there is nothing to do\n";
  text += fmt::format("\nBinaries that must be trusted: {}\n", listed(plan.trusted));
  for (const Outcome& outcome : plan.outcomes) {
    if (outcome.routes.size() == 1) continue;
    for (const Route& route : outcome.routes) {
      text += fmt::format("  for {} by {}: {}\n", outcome.goal, route.name, listed(route.trusted));
    }
  }
  if (!plan.left_out.empty()) {
    text += fmt::format("Not at hand, so left out: {}\n", fmt::join(plan.left_out, ", "));
  }
  for (const std::string& warning : plan.warnings) text += "warning: " + warning + '\n';
  return text;
}

}  // namespace simile::bootstrap
