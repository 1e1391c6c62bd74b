#include "apps/bootstrap/report.h"

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

namespace simile::bootstrap {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array kStatusNames = {"ran", "resumed", "repeated"};

double to_the_millisecond(double seconds) { return std::round(seconds * 1000) / 1000; }

Json step_json(const Step& step, const Product& product) {
  const Usage& usage = product.record.usage;
  return {{"name", std::get<Action>(step.work).name},
          {"title", step.title},
          {"status", kStatusNames.at(static_cast<std::size_t>(product.status))},
          {"command", product.command},
          {"output", product.path.native()},
          {"sha256", product.record.sha256},
          {"cpu_seconds", to_the_millisecond(usage.cpu_seconds)},
          {"wall_seconds", to_the_millisecond(usage.wall_seconds)},
          {"peak_bytes", usage.peak_bytes}};
}

Json goal_json(const Outcome& outcome, const Report& report) {
  Json goal = {{"name", outcome.goal}, {"language", outcome.result.language}};
  if (const auto made = report.products.find(outcome.result.producer);
      made != report.products.end()) {
    goal["output"] = made->second.path.native();
    goal["sha256"] = made->second.record.sha256;
  }
  for (const Route& route : outcome.routes) {
    goal["routes"].push_back({{"name", route.name}, {"trusted", route.trusted}});
  }
  return goal;
}

}  // namespace

std::string to_json(const Plan& plan, const Report& report) {
  Json json = {{"succeeded", report.failure.empty()},
               {"trusted", plan.trusted},
               {"left_out", plan.left_out},
               {"inputs", report.inputs},
               {"steps", Json::array()},
               {"checks", Json::array()},
               {"goals", Json::array()}};
  for (const auto& [step, product] : report.products) {
    json["steps"].push_back(step_json(plan.steps[step], product));
  }
  for (const auto& [step, verdict] : report.verdicts) {
    json["checks"].push_back({{"title", plan.steps[step].title},
                              {"holds", verdict.holds},
                              {"finding", verdict.finding}});
  }
  if (report.failure.empty()) {
    for (const Outcome& outcome : plan.outcomes)
      json["goals"].push_back(goal_json(outcome, report));
  } else {
    json["failure"] = report.failure;
  }
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace simile::bootstrap
