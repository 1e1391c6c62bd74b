#include "runtime/debug/backtrace.h"

#include <algorithm>
#include <span>

#include "runtime/gc/image.h"

namespace simile::runtime {
namespace {

constexpr std::size_t kMostCalls = 512;
// How many of the latest calls a new one is compared with, so that mutual recursion stays short.
constexpr std::size_t kLongestCycle = 8;
// A longer backtrace shows each place only once.
constexpr std::size_t kMostLinesInOrder = 24;
constexpr std::size_t kMostLines = 50;

const abi::Place& place_at(abi::Offset place) { return *at_offset<abi::Place>(place); }

}  // namespace

void Backtrace::add(abi::Offset place) {
  if (place != 0 && place_at(place).file != 0) add_call(place);
}

void Backtrace::add_rest(FrameWalk& walk) {
  while (const abi::CallSite* const site = walk.next()) add(site->place);
}

void Backtrace::add_call(abi::Offset place) {
  const std::size_t searched =
      std::min(calls_.size(), calls_.size() > kMostLinesInOrder ? kLongestCycle : 1);
  for (Call& call : std::span(calls_.end() - searched, searched)) {
    if (call.place == place) return void(++call.count);
  }
  calls_.push({place, 1});
  if (calls_.size() < kMostCalls) return;
  merge_repeats(calls_, 0, [](abi::Offset one, abi::Offset other) { return one == other; });
  cut_middle(calls_, kMostCalls / 2);
}

abi::Offset Backtrace::first_place() const {
  const Call* const first =
      std::ranges::find_if(calls_, [](Call call) { return call.place > kSecondRaise; });
  return first == calls_.end() ? 0 : first->place;
}

// Each call that is inlined has a Place of its own for the same line.
bool Backtrace::is_same_line(abi::Offset one, abi::Offset other) {
  if (one <= kSecondRaise || other <= kSecondRaise) return one == other;
  const abi::Place& a = place_at(one);
  const abi::Place& b = place_at(other);
  return a.line == b.line && a.column == b.column && a.file == b.file;
}

// Counts each call from `first` on with the earliest of them that is the same.
void Backtrace::merge_repeats(Calls& calls, std::size_t first,
                              bool (*is_same)(abi::Offset, abi::Offset)) {
  Call* kept_end = calls.begin() + first;
  for (const Call call : std::span(kept_end, calls.end())) {
    Call* const same = std::find_if(calls.begin() + first, kept_end,
                                    [&](Call kept) { return is_same(kept.place, call.place); });
    if (same == kept_end) *kept_end++ = {call.place, 0};
    same->count += call.count;
  }
  calls.resize(kept_end - calls.begin());
}

void Backtrace::cut_middle(Calls& calls, std::size_t most) {
  if (calls.size() <= most) return;
  const std::size_t oldest = most / 4;
  calls[most - oldest - 1] = {kGap, 1};
  std::copy(calls.end() - oldest, calls.end(), &calls[most - oldest]);
  calls.resize(most);
}

// Gives each call a line, and another for each call that was inlined on the way to it.
void Backtrace::expand(Calls& lines) const {
  for (const Call call : calls_) {
    const std::size_t first = lines.size();
    for (abi::Offset place = call.place; place != 0;) {
      if (!lines.empty() && is_same_line(lines.back().place, place)) {
        lines.back().count += call.count;
      } else {
        lines.push({place, call.count});
      }
      place = place <= kSecondRaise ? 0 : place_at(place).caller;
    }
    if (call.count > 1) merge_repeats(lines, first, is_same_line);
  }
}

void Backtrace::write(Text& out, const Wording& wording) const {
  Calls lines;
  expand(lines);
  if (lines.size() > kMostLinesInOrder) merge_repeats(lines, 0, is_same_line);
  cut_middle(lines, kMostLines);
  std::string_view start = wording.first;
  for (const Call& line : lines) {
    if (line.place == kSecondRaise) {
      if (start != wording.first) start = wording.again;
    } else if (line.place == kGap) {
      if (!out.empty()) out.append(wording.gap);
    } else {
      const abi::Place& place = place_at(line.place);
      out.append(std::exchange(start, wording.caller));
      out.print("%s:%u:%u", at_offset<char>(place.file), place.line, place.column);
      if (const char* name = at_offset<char>(place.function); *name != 0) out.print(" in %s", name);
      const bool is_cut = &line != &lines.back() && (&line)[1].place == kGap;
      if (line.count > 1) out.print(" (%s%lu times)", is_cut ? "at least " : "", line.count);
      out.push('\n');
    }
  }
}

}  // namespace simile::runtime
