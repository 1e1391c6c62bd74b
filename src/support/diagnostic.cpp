#include "support/diagnostic.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "support/utf8.h"

namespace simile {
namespace {

std::string quote_trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  return quote(text.substr(first, text.find_last_not_of(' ') + 1 - first));
}

}  // namespace

std::string_view name_of(Code code) {
#define SIMILE_ROW(id, name) std::string_view(name),
  static constexpr std::array kNames{SIMILE_DIAGNOSTIC_CODES(SIMILE_ROW)};
#undef SIMILE_ROW
  return kNames[static_cast<std::size_t>(code)];
}

Fix replace_with(Span span, std::string_view text) {
  return {"Change to " + quote_trimmed(text), {{span, std::string(text)}}};
}

Fix insert_at(std::uint32_t position, std::string_view text) {
  return {"Insert " + quote_trimmed(text), {{{position, position}, std::string(text)}}};
}

Fix wrap(Span span, std::string before, std::string after, std::string title) {
  return {
      std::move(title),
      {{{span.begin, span.begin}, std::move(before)}, {{span.end, span.end}, std::move(after)}}};
}

void Diagnostics::silence(std::span<const Span> spans) {
  for (const Span span : spans) silenced_[span.end] = span.begin;
}

bool Diagnostics::is_silenced(const Label& label) const {
  const auto next = silenced_.upper_bound(label.span.begin);
  return next != silenced_.end() && next->second <= label.span.begin;
}

void Diagnostics::report(Diagnostic diagnostic) {
  const auto is_silent = [&](const Label& label) { return is_silenced(label); };
  if (is_silent(diagnostic.primary) || std::ranges::any_of(diagnostic.related, is_silent)) return;
  if (diagnostic.severity == Severity::Remark) return pending_.push_back(std::move(diagnostic));
  const bool is_error = diagnostic.severity == Severity::Error;
  if (is_error) ++errors_;
  Tally& tally = is_error ? new_errors_ : new_warnings_;
  const bool is_kept = keeps_all_ || tally.kept < kMaxKept;
  ++(is_kept ? tally.kept : tally.dropped);
  if (is_kept) pending_.push_back(std::move(diagnostic));
}

std::vector<Diagnostic> Diagnostics::take() {
  const auto admit_dropped = [&](Severity severity, std::size_t more, std::string_view noun) {
    const auto last =
        std::ranges::find(pending_.rbegin(), pending_.rend(), severity, &Diagnostic::severity);
    if (more == 0 || last == pending_.rend()) return;
    last->note += fmt::format("{}{} more {}{} not shown", last->note.empty() ? "" : "\n", more,
                              noun, more == 1 ? " is" : "s are");
  };
  admit_dropped(Severity::Error, new_errors_.dropped, "error");
  admit_dropped(Severity::Warning, new_warnings_.dropped, "warning");
  new_errors_ = new_warnings_ = {};
  silenced_.clear();
  return std::exchange(pending_, {});
}

void Diagnostics::sort_from(std::size_t first) {
  std::stable_sort(pending_.begin() + static_cast<std::ptrdiff_t>(first), pending_.end(),
                   [](const Diagnostic& a, const Diagnostic& b) {
                     return a.primary.span.begin < b.primary.span.begin;
                   });
}

std::size_t Diagnostics::retract_errors(std::size_t first,
                                        const std::function<bool(const Diagnostic&)>& is_echo) {
  const auto kept_end = std::remove_if(
      pending_.begin() + static_cast<std::ptrdiff_t>(first), pending_.end(),
      [&](const Diagnostic& each) { return each.severity == Severity::Error && is_echo(each); });
  const auto count = static_cast<std::size_t>(pending_.end() - kept_end);
  pending_.erase(kept_end, pending_.end());
  errors_ -= count;
  new_errors_.kept -= count;
  return count;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 400;
  std::string quoted = "`";
  quoted += utf8::prefix(text, kLongest);
  quoted += text.size() > kLongest ? "...`" : "`";
  return quoted;
}

}  // namespace simile
