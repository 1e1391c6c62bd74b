// The rounds of rewriting, and what becomes of a rewrite that fails.
#include "apps/simplify/simplify.h"

#include <algorithm>
#include <map>
#include <set>

#include "apps/format/format.h"
#include "apps/simplify/blame.h"
#include "support/internal_error.h"

namespace simile::simplify {
namespace {

// These limits make simplification end. The first two hold for each place, so that the number of
// drafts does not grow with the number of places.
constexpr int kMaxPostponements = 8;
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
    while (true) {
      const Revision revision = revise(*draft_, rewriter, permit);
      if (revision.edits.empty()) return !postponed_.empty();
      auto revised = std::make_unique<Draft>(request_, revision.text);
      const std::vector<Fault> faults = find_faults(*draft_, revision, *revised);
      if (faults.empty()) {
        accept(revision);
        draft_ = std::move(revised);
        return true;
      }
      restrict(revision, find_suspects(revision, faults));
    }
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

  // A lone suspect gets the next permit. Of several, half wait for the next round.
  void restrict(const Revision& revision, const Suspects& suspects) {
    std::map<Key, Permit> next;
    for (const auto& [range, is_of_scope] : suspects) {
      const auto [first, last] = range;
      if (last - first == 1) {
        const TermId id = revision.edits[first].term;
        Permit& permit = next.try_emplace(key_of(id), next_permit(id)).first->second;
        if (is_of_scope) permit = Permit::Refused;
      }
      for (std::size_t i = (first + last + 1) / 2; i < last; ++i) {
        const TermId id = revision.edits[i].term;
        if (postponed_.insert(id).second && ++postponements_[key_of(id)] >= kMaxPostponements)
          next[key_of(id)] = Permit::Refused;
      }
    }
    for (const auto& [key, permit] : next) permits_[key] = permit;
  }

  Permit next_permit(TermId id) {
    const bool can_write_type =
        draft_->type_of((*draft_)[id].span).find_first_of("'?") == std::string::npos;
    return permits_[key_of(id)] == Permit::Plain && can_write_type ? Permit::Annotated
                                                                   : Permit::Refused;
  }

  const Request& request_;
  const SourceFile& original_;
  std::unique_ptr<Draft> draft_;
  std::vector<std::uint32_t> origins_;  // For each byte of the draft, an offset in the original.
  std::size_t most_tokens_ = 0;
  std::map<Key, Permit> permits_;
  std::map<Key, int> rounds_;
  std::map<Key, int> postponements_;
  std::set<TermId> postponed_;
  std::vector<Explanation> explanations_;
};

}  // namespace

Result simplify(const Request& request) { return Simplifier(request).run(); }

}  // namespace simile::simplify
