// A rewrite may let a name be captured, or lose what decided a type. Elaborating the result shows
// it.
#include <algorithm>

#include "apps/simplify/revision.h"

namespace simile::simplify {
namespace {

bool is_leaf(const Term& term) { return term.kind == Kind::Name || term.kind == Kind::Literal; }

class Comparison {
 public:
  Comparison(const Draft& draft, const Revision& revision, const Draft& revised)
      : draft_(draft), revision_(revision), revised_(revised) {
    for (const Term& term : draft.terms()) {
      if (is_leaf(term)) leaves_[term.span.begin] = &term;
    }
  }

  std::uint32_t offset(std::uint32_t position) const {
    return revised_.holds(position) ? position - revised_.file().base : 0;
  }

  bool is_faithful(const Term& now) const {
    const Revision::Byte from = revision_.bytes[offset(now.span.begin)];
    const auto before = leaves_.find(from.position);
    if (!from.is_copied || before == leaves_.end()) return !from.is_copied;
    const Term& was = *before->second;
    if (was.fixity != now.fixity) return false;
    const bool has_type = was.kind == Kind::Literal || was.is_overloaded;
    if (has_type && draft_.type_of(was.span) != revised_.type_of(now.span)) return false;
    if (was.name == "it") return true;  // Its declaration may have no name.
    if (revised_.holds(now.binder))
      return revision_.bytes[offset(now.binder)].position == was.binder;
    return draft_.describe_position(was.binder) == revised_.describe_position(now.binder);
  }

  // The span of a constant's edit starts with spaces or a parenthesis.
  bool has_same_type(const Edit& edit) const {
    const std::string_view text = revision_.text;
    const std::size_t begin = text.find_first_not_of(" (", edit.begin);
    const auto base = static_cast<std::uint32_t>(revised_.file().base + begin);
    const auto found = ends_.find(base);
    return found != ends_.end() &&
           revised_.type_of({base, found->second}) == draft_.type_of(draft_[edit.term].span);
  }
  void note(const Term& leaf) { ends_[leaf.span.begin] = leaf.span.end; }

 private:
  const Draft& draft_;
  const Revision& revision_;
  const Draft& revised_;
  std::unordered_map<std::uint32_t, const Term*> leaves_;
  std::unordered_map<std::uint32_t, std::uint32_t> ends_;
};

}  // namespace

std::vector<std::uint32_t> find_faults(const Draft& draft, const Revision& revision,
                                       const Draft& revised) {
  Comparison comparison(draft, revision, revised);
  std::vector<std::uint32_t> faults;
  const auto blame = [&](Span span) { faults.push_back(comparison.offset(span.begin)); };
  std::ranges::for_each(revised.errors(), blame);
  if (!faults.empty()) return faults;
  for (const Term& term : revised.terms()) {
    if (!is_leaf(term)) continue;
    comparison.note(term);
    if (!comparison.is_faithful(term)) blame(term.span);
  }
  for (const Edit& edit : revision.edits) {
    if (edit.is_constant && !comparison.has_same_type(edit)) faults.push_back(edit.begin);
  }
  for (std::size_t i = 0; i < draft.exports().size(); ++i) {
    const Span now = revised.exports().at(i);
    if (draft.type_of(draft.exports()[i]) != revised.type_of(now)) blame(now);
  }
  return faults;
}

}  // namespace simile::simplify
