#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "apps/profile/reports.h"
#include "support/markup.h"

namespace simile::profile {
namespace {

constexpr std::string_view kPage =
#include "flame_graph.html.inc"
    ;

constexpr double kNarrowestPercent = 0.02;

std::uint64_t amount(Cost cost, Measure measure) {
  return measure == Measure::Time ? cost.nanoseconds / 1000 : cost.bytes;
}

// A structure's functions share a hue, and the library's are grey.
std::string colour_of(const Call& call) {
  const auto spread = [](std::string_view text, unsigned range) {
    return std::accumulate(text.begin(), text.end(), 7U,
                           [](unsigned sum, char c) { return 31 * sum + c; }) %
           range;
  };
  if (call.file.empty()) return call.function == kCollector ? "205 60% 78%" : "220 10% 80%";
  return fmt::format("{} 85% {}%", spread(call.function.substr(0, call.function.find('.')), 56),
                     66 + spread(call.function, 14));
}

std::string graph(const Profile& functions, Measure measure) {
  const std::uint64_t whole = amount(functions[0].total, measure);
  if (whole == 0) return "<p>There are no samples.</p>\n";
  std::vector<std::size_t> order(functions.size());
  std::iota(order.begin(), order.end(), 0);
  // Callers come before their callees, and the wider of two callees first.
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t i) { return amount(functions[i].total, measure); });
  std::vector<double> next_left(functions.size());
  std::vector<std::size_t> depths(functions.size());
  std::string boxes;
  for (const std::size_t i : order) {
    const Call& call = functions[i];
    const double width = percent(amount(call.total, measure), whole);
    if (width < kNarrowestPercent) break;
    if (i != 0) {
      next_left[i] = std::exchange(next_left[call.caller], next_left[call.caller] + width);
      depths[i] = depths[call.caller] + 1;
    }
    const std::string name = i == 0 ? "all" : escape_markup(call.function);
    boxes += fmt::format(
        "<button style=\"--left:{:.4f};--width:{:.4f};--depth:{};--colour:{}\" title=\"{}{}: "
        "{:.1f}%, and "
        "{:.1f}% itself\">{}</button>\n",
        next_left[i], width, depths[i], colour_of(call), name,
        call.file.empty() ? "" : " in " + escape_markup(call.file), width,
        percent(amount(call.own, measure), whole), name);
  }
  return fmt::format("<div class=\"graph\" style=\"--rows:{}\">\n{}</div>\n",
                     std::ranges::max(depths) + 1, boxes);
}

}  // namespace

std::string flame_graph(const Profile& profile, std::string_view title) {
  const Profile functions = by_function(profile);
  const std::string heading = "Profile of " + escape_markup(title);
  const std::size_t body = kPage.find("<script>");
  return fmt::format(
      "{0}<title>{1}</title>\n<h1>{1}</h1>\n<p>{2} Each box is a function, with those that it "
      "calls "
      "below it. Click one to zoom in, and the top one to zoom out.</p>\n"
      "<p id=\"status\">&nbsp;</p>\n<h2>Time</h2>\n{3}<h2>Allocation</h2>\n{4}{5}",
      kPage.substr(0, body), heading, summary(profile), graph(functions, Measure::Time),
      graph(functions, Measure::Allocation), kPage.substr(body));
}

std::string folded_stacks(const Profile& profile, Measure measure) {
  const Profile functions = by_function(profile);
  std::string text;
  for (std::size_t i = 1; i < functions.size(); ++i) {
    if (amount(functions[i].own, measure) == 0) continue;
    std::string stack = functions[i].function;
    for (std::size_t at = functions[i].caller; at != 0; at = functions[at].caller) {
      stack.insert(0, functions[at].function + ';');
    }
    text += fmt::format("{} {}\n", stack, amount(functions[i].own, measure));
  }
  return text;
}

}  // namespace simile::profile
