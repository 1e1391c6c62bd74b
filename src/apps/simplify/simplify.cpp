// The rounds of rewriting, and whom to blame when one fails.
#include "apps/simplify/simplify.h"

#include <algorithm>
#include <map>
#include <set>

#include "apps/format/format.h"
#include "apps/simplify/revision.h"
#include "support/internal_error.h"

namespace simile::simplify {
namespace {

// These limits make simplification end, in time proportional to the program's size.
constexpr int kMaxDrafts = 200;
constexpr int kMaxRoundsAtOnePlace = 6;  // A call may inline to itself, through a datatype.
constexpr std::size_t kFreeGrowth = 2000;

class Simplifier {
 public:
  explicit Simplifier(const Request& request)
      : request_(request),
        original_(*request.files.back()),
        draft_(std::make_unique<Draft>(request, std::string(original_.text))) {
    for (std::uint32_t i = 0; i < original_.text.size(); ++i) origins_.push_back(i);
    most_tokens_ = 2 * tokens() + kFreeGrowth;
  }

  Result run() {
    while (round()) {
    }
    Sources sources;
    Diagnostics diagnostics;
    const auto text = format::format({original_.name, draft_->file().text}, format::kDefaultWidth,
                                     sources, diagnostics);
    if (!text) internal_error("simplify", "its result does not parse");
    std::ranges::stable_sort(explanations_, {}, &Explanation::offset);
    return {*text, std::move(explanations_)};
  }

 private:
  using Key = std::tuple<std::uint32_t, std::uint32_t, Kind>;  // Identifies a term across drafts.

  std::size_t tokens() const { return draft_->tokens_in((*draft_)[draft_->root()].span); }
  std::uint32_t origin(std::uint32_t position) const {
    return origins_[position - draft_->file().base];
  }
  Key key_of(TermId id) const {
    const Term& term = (*draft_)[id];
    return {origin(term.span.begin), origin(term.span.end - 1), term.kind};
  }

  // Makes as many rewrites as will go together. Returns whether another round may find more.
  bool round() {
    Rewriter rewriter(*draft_, tokens() < most_tokens_);
    postponed_.clear();
    const std::function<Permit(TermId)> permit = [&](TermId id) {
      if (id == draft_->root() || postponed_.contains(id)) return Permit::Refused;
      const auto found = permits_.find(key_of(id));
      return found == permits_.end() ? Permit::Plain : found->second;
    };
    while (drafts_++ < kMaxDrafts) {
      const Revision revision = revise(*draft_, rewriter, permit);
      if (revision.edits.empty()) return !postponed_.empty();
      auto revised = std::make_unique<Draft>(request_, revision.text);
      const std::vector<std::uint32_t> faults = find_faults(*draft_, revision, *revised);
      if (faults.empty()) {
        accept(revision);
        draft_ = std::move(revised);
        return true;
      }
      blame(revision, faults);
    }
    return false;
  }

  void accept(const Revision& revision) {
    std::set<Key> keys;
    for (const Edit& edit : revision.edits) {
      explanations_.push_back({origin((*draft_)[edit.term].span.begin), edit.explanation});
      keys.insert(key_of(edit.term));
    }
    for (const Key& key : keys) {
      if (++rounds_[key] == kMaxRoundsAtOnePlace) permits_[key] = Permit::Refused;
    }
    std::vector<std::uint32_t> origins;
    for (const Revision::Byte byte : revision.bytes) origins.push_back(origin(byte.position));
    origins_ = std::move(origins);
  }

  // The suspects are the innermost edit around a fault; or else those of its top-level declaration;
  // or else all. Of several, half wait for the next round.
  void blame(const Revision& revision, const std::vector<std::uint32_t>& faults) {
    const std::vector<Edit>& edits = revision.edits;
    const auto first_from = [&](std::uint32_t offset) {
      return std::ranges::lower_bound(edits, offset, {}, &Edit::begin) - edits.begin();
    };
    std::set<std::pair<std::ptrdiff_t, std::ptrdiff_t>> groups;
    for (const std::uint32_t fault : faults) {
      const auto next = std::ranges::upper_bound(revision.starts, fault);
      const auto first = next == revision.starts.begin() ? 0 : first_from(next[-1]);
      const auto last = first_from(next == revision.starts.end() ? UINT32_MAX : *next);
      auto around = first_from(fault + 1);
      while (around > first && edits[around - 1].end <= fault) --around;
      if (around > first) {
        groups.emplace(around - 1, around);
      } else if (first != last) {
        groups.emplace(first, last);
      }
    }
    if (groups.empty()) groups.emplace(0, edits.size());
    for (const auto& [first, last] : groups) {
      if (last - first == 1) restrict(edits[first].term);
      for (auto i = (first + last + 1) / 2; i < last; ++i) postponed_.insert(edits[i].term);
    }
  }

  void restrict(TermId id) {
    Permit& permit = permits_[key_of(id)];
    const bool can_write_type =
        draft_->type_of((*draft_)[id].span).find_first_of("'?") == std::string::npos;
    permit = permit == Permit::Plain && can_write_type ? Permit::Annotated : Permit::Refused;
  }

  const Request& request_;
  const SourceFile& original_;
  std::unique_ptr<Draft> draft_;
  std::vector<std::uint32_t> origins_;  // For each byte of the draft, an offset in the original.
  std::size_t most_tokens_ = 0;
  int drafts_ = 0;
  std::map<Key, Permit> permits_;
  std::map<Key, int> rounds_;
  std::set<TermId> postponed_;
  std::vector<Explanation> explanations_;
};

}  // namespace

Result simplify(const Request& request) { return Simplifier(request).run(); }

}  // namespace simile::simplify
