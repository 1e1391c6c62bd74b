// A rewrite may let a name be captured, or lose what decided a type. Elaborating the result shows
// it.
#include <algorithm>

#include "apps/simplify/revision.h"

namespace simile::simplify {
namespace {

class Comparison {
 public:
  Comparison(const Draft& draft, const Revision& revision, const Draft& revised)
      : draft_(draft), revision_(revision), revised_(revised) {}

  // An unbound name is an error only at its first use, but the model has them all.
  void compare_names() {
    for (const model::Name& name : revised_.model().names) {
      if (name.kind > model::Kind::Functor || !origin(name.span.begin).is_copied) continue;
      if (!name.is_bound() || (name.is_value() && !is_faithful(name))) blame(name.span, true);
    }
  }

  void compare_types() {
    std::unordered_map<std::uint32_t, Span> leaves;
    for (const Term& now : revised_.terms()) {
      if (now.kind != Kind::Name && now.kind != Kind::Literal) continue;
      leaves[offset(now.span.begin)] = now.span;
      const Revision::Byte first = origin(now.span.begin);
      if (!first.is_copied || (now.kind == Kind::Name && !now.is_overloaded)) continue;
      require_same_type({first.position, origin(now.span.end - 1).position + 1}, now.span);
    }
    for (std::size_t i = 0; i < revision_.edits.size(); ++i) {
      if (!revision_.edits[i].is_constant) continue;
      // The text of a constant's edit starts with spaces or a parenthesis.
      const std::uint32_t begin = revision_.edited[i].begin;
      const auto found = leaves.find(revision_.text.find_first_not_of(" (", begin));
      if (found == leaves.end()) {
        faults_.push_back({begin, false});
      } else {
        require_same_type(draft_[revision_.edits[i].term].span, found->second);
      }
    }
    for (std::size_t i = 0; i < draft_.exports().size(); ++i)
      require_same_type(draft_.exports()[i], revised_.exports().at(i));
  }

  void blame(Span span, bool is_of_scope) { faults_.push_back({offset(span.begin), is_of_scope}); }
  std::vector<Fault> take_faults() { return std::move(faults_); }

 private:
  std::uint32_t offset(std::uint32_t position) const {
    return revised_.holds(position) ? position - revised_.file().base : 0;
  }
  Revision::Byte origin(std::uint32_t position) const { return revision_.bytes[offset(position)]; }

  static elab::Fixity fixity_at(const Draft& draft, std::uint32_t position) {
    const model::Operator* found = draft.model().operator_at(position);
    return found == nullptr ? kNone<elab::Fixity> : found->fixity;
  }

  bool is_faithful(const model::Name& now) const {
    const std::uint32_t position = origin(now.span.begin).position;
    const model::Name* was = draft_.model().name_at(position);
    if (was == nullptr || fixity_at(draft_, position) != fixity_at(revised_, now.span.begin))
      return false;
    if (draft_.text(was->span) == "it") return true;  // Its declaration may have no name.
    if (revised_.holds(now.definition)) return origin(now.definition).position == was->definition;
    return draft_.describe_position(was->definition) == revised_.describe_position(now.definition);
  }

  void require_same_type(Span was, Span now) {
    if (draft_.type_of(was) != revised_.type_of(now)) blame(now, false);
  }

  const Draft& draft_;
  const Revision& revision_;
  const Draft& revised_;
  std::vector<Fault> faults_;
};

}  // namespace

std::vector<Fault> find_faults(const Draft& draft, const Revision& revision, const Draft& revised) {
  Comparison comparison(draft, revision, revised);
  comparison.compare_names();
  for (const Span error : revised.errors()) comparison.blame(error, false);
  if (revised.errors().empty()) comparison.compare_types();
  return comparison.take_faults();
}

}  // namespace simile::simplify
