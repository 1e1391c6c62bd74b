#include "apps/cli/pass_times.h"

#include <fmt/format.h>

#include <map>

#include "apps/cli/terminal.h"

namespace simile::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

// A pass's time leaves out the time of the other passes that it starts.
struct PassTimes {
  void on_switch(std::string_view pass) {
    const Clock::time_point now = Clock::now();
    if (!running.empty()) totals[running.back()] += now - since;
    since = now;
    pass.empty() ? running.pop_back() : running.push_back(pass);
  }

  std::map<std::string_view, Milliseconds> totals;
  std::vector<std::string_view> running;
  Clock::time_point since;
};

void write_row(const std::string& name, Milliseconds time) {
  write(stderr, fmt::format("{:<18}{:9.2f} ms\n", name, time.count()));
}

}  // namespace

void report_times(driver::Options& options) {
  const auto times = std::make_shared<PassTimes>();
  options.ssa.on_switch = [times](std::string_view pass) { times->on_switch(pass); };
  options.on_stage_done = [times](std::string_view stage, Milliseconds time) {
    write_row(std::string(stage), time);
    for (const auto& [pass, total] : std::exchange(times->totals, {}))
      write_row("  " + std::string(pass), total);
  };
}

}  // namespace simile::cli
