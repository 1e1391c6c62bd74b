#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "apps/profile/reports.h"

namespace simile::profile {
namespace {

constexpr std::size_t kMostRows = 12;
constexpr double kLeastPercent = 0.5;

struct Row {
  std::string name;
  std::string detail;
  Cost own;
  std::uint64_t total_nanoseconds = 0;
};

bool has_caller_like(const Profile& functions, const Call& call) {
  for (std::size_t at = call.caller; at != 0; at = functions[at].caller) {
    if (functions[at].function == call.function && functions[at].file == call.file) return true;
  }
  return false;
}

template <class Key>
std::vector<Row> rows_of(const std::map<Key, Row>& table) {
  std::vector<Row> rows;
  for (const auto& [key, row] : table) rows.push_back(row);
  return rows;
}

std::vector<Row> function_rows(const Profile& profile) {
  const Profile functions = by_function(profile);
  std::map<std::pair<std::string_view, std::string_view>, Row> rows;
  for (std::size_t i = 1; i < functions.size(); ++i) {
    const Call& call = functions[i];
    Row& row =
        rows.try_emplace({call.function, call.file}, Row{call.function, call.file}).first->second;
    row.own += call.own;
    if (!has_caller_like(functions, call)) row.total_nanoseconds += call.total.nanoseconds;
  }
  return rows_of(rows);
}

// What the library does is charged to the line that called it.
std::vector<Row> line_rows(const Profile& profile) {
  std::map<std::pair<std::string_view, std::uint32_t>, Row> rows;
  std::vector<Row*> owners(profile.size());
  for (std::size_t i = 1; i < profile.size(); ++i) {
    const Call& call = profile[i];
    owners[i] = call.file.empty() ? owners[call.caller] : &rows[{call.file, call.line}];
    if (owners[i] == nullptr) continue;
    if (owners[i]->name.empty())
      *owners[i] = {fmt::format("{}:{}", call.file, call.line), call.function};
    owners[i]->own += call.own;
  }
  return rows_of(rows);
}

// Keeps the rows that take most of either measure, in order of time.
void keep_costliest(std::vector<Row>& rows, Cost whole) {
  const auto share = [&](const Row& row) {
    return std::max(percent(row.own.nanoseconds, whole.nanoseconds),
                    percent(row.own.bytes, whole.bytes));
  };
  std::erase_if(rows, [&](const Row& row) { return share(row) < kLeastPercent; });
  std::ranges::stable_sort(rows, std::greater(), share);
  if (rows.size() > kMostRows) rows.resize(kMostRows);
  std::ranges::stable_sort(rows, std::greater(),
                           [](const Row& row) { return row.own.nanoseconds; });
}

std::string write_rows(std::vector<Row> rows, Cost whole, bool are_functions) {
  keep_costliest(rows, whole);
  if (rows.empty()) return "";
  std::size_t width = 0;
  for (const Row& row : rows) width = std::max(width, row.name.size());
  std::string text = are_functions ? "\n   time  with calls  allocation  function\n"
                                   : "\n   time  allocation  line\n";
  for (const Row& row : rows) {
    text += fmt::format("{:6.1f}%", percent(row.own.nanoseconds, whole.nanoseconds));
    if (are_functions)
      text += fmt::format("{:11.1f}%", percent(row.total_nanoseconds, whole.nanoseconds));
    text += fmt::format("{:11.1f}%  ", percent(row.own.bytes, whole.bytes));
    text += row.detail.empty() ? row.name + '\n'
                               : fmt::format("{:{}}  {}\n", row.name, width, row.detail);
  }
  return text;
}

}  // namespace

std::string summary(const Profile& profile) {
  const Cost whole = profile[0].total;
  const auto collector = std::ranges::find(profile, kCollector, &Call::function);
  const std::uint64_t collecting = collector == profile.end() ? 0 : collector->total.nanoseconds;
  return fmt::format(
      "{:.2f} s of processor time, {:.1f}% of it in the collector; {:.1f} MiB allocated.",
      static_cast<double>(whole.nanoseconds) / 1e9, percent(collecting, whole.nanoseconds),
      static_cast<double>(whole.bytes) / (1U << 20U));
}

std::string table(const Profile& profile) {
  constexpr std::uint64_t kShortRun = 100'000'000;
  const Cost whole = profile[0].total;
  return summary(profile) + '\n' +
         (whole.nanoseconds < kShortRun ? "That is too short for the shares of time to mean much.\n"
                                        : "") +
         write_rows(function_rows(profile), whole, /*are_functions=*/true) +
         write_rows(line_rows(profile), whole, /*are_functions=*/false);
}

}  // namespace simile::profile
