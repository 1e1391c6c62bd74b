#include "apps/profile/profile.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <stdexcept>
#include <tuple>

#include "support/parse_number.h"

namespace simile::profile {
namespace {

std::string_view take_until(std::string_view& text, char end) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

std::optional<Call> read_call(std::string_view line) {
  if (std::ranges::count(line, '\t') < 5) return std::nullopt;
  const auto take = [&]<class Number>(Number& field) {
    const std::optional<Number> number = parse_number<Number>(take_until(line, '\t'));
    field = number.value_or(0);
    return number.has_value();
  };
  Call call;
  if (!take(call.caller) || !take(call.own.nanoseconds) || !take(call.own.bytes) ||
      !take(call.line))
    return std::nullopt;
  call.function = take_until(line, '\t');
  call.file = line;
  if (call.function.empty() && !call.file.empty()) call.function = "(top level)";
  return call;
}

void add_up(Profile& profile) {
  for (std::size_t i = profile.size(); i-- > 0;) {
    profile[i].total += profile[i].own;
    if (i != 0) profile[profile[i].caller].total += profile[i].total;
  }
}

}  // namespace

Profile read(std::string_view text, std::string_view name) {
  Profile profile;
  const auto fail = [&] {
    throw std::runtime_error(
        fmt::format("{}:{}: this profile is damaged or cut short", name, profile.size() + 2));
  };
  take_until(text, '\n');
  while (!text.empty()) {
    std::optional<Call> call = text.find('\n') == std::string_view::npos
                                   ? std::nullopt
                                   : read_call(take_until(text, '\n'));
    if (!call || call->caller >= std::max<std::size_t>(profile.size(), 1)) fail();
    profile.push_back(std::move(call).value());
  }
  if (profile.empty()) fail();
  add_up(profile);
  return profile;
}

Profile by_function(const Profile& profile) {
  Profile merged{{.own = profile[0].own}};
  std::vector<std::size_t> places{0};  // Of each call, in `merged`.
  std::map<std::tuple<std::size_t, std::string_view, std::string_view>, std::size_t> callees;
  for (std::size_t i = 1; i < profile.size(); ++i) {
    const Call& call = profile[i];
    std::size_t place = places[call.caller];
    if (!call.function.empty() &&
        (call.function != merged[place].function || call.file != merged[place].file)) {
      const auto [callee, is_new] =
          callees.try_emplace({place, call.function, call.file}, merged.size());
      if (is_new) merged.push_back({.caller = place, .function = call.function, .file = call.file});
      place = callee->second;
    }
    merged[place].own += call.own;
    places.push_back(place);
  }
  add_up(merged);
  return merged;
}

}  // namespace simile::profile
