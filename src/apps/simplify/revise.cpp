// Copies a draft's text, with the proposed rewrites and the parentheses that they need.
#include <algorithm>
#include <set>

#include "apps/simplify/revision.h"

namespace simile::simplify {
namespace {

class Reviser {
 public:
  Reviser(const Draft& draft, Rewriter& rewriter, const std::function<Permit(TermId)>& permit)
      : draft_(draft), rewriter_(rewriter), permit_(permit) {}

  Revision run() {
    rewriter_.find_unused([&](TermId id) { return permit_(id) != Permit::Refused; });
    write_declaration(draft_.root(), kBareSequence);
    return std::move(out_);
  }

 private:
  enum class Place : std::uint8_t { Original, Substituted, Copy };
  struct Substitution {
    TermId value;
    Place place;  // That of the value.
  };

  void copy(Span span) {
    out_.text += draft_.text(span);
    for (std::uint32_t at = span.begin; at < span.end; ++at) out_.bytes.push_back({at, true});
  }
  // Spaces keep tokens apart; the formatter removes those that are not needed.
  void insert(std::string_view text) {
    out_.text.append(" ").append(text).append(" ");
    out_.bytes.resize(out_.text.size(), {replaced_, false});
  }
  std::uint32_t offset() const { return static_cast<std::uint32_t>(out_.text.size()); }

  const Substitution* substitute_for(const Term& term) const {
    if (term.kind != Kind::Name) return nullptr;
    const auto found = substitutions_.find(term.binder);
    return found == substitutions_.end() || found->second.empty() ? nullptr : &found->second.back();
  }

  // The other rewrites of a body that is being copied or substituted in wait for the next round.
  std::optional<Rewrite> rewrite_for(TermId id) {
    if (place_ == Place::Copy || permit_(id) == Permit::Refused) return std::nullopt;
    std::optional<Rewrite> rewrite = rewriter_.propose(id);
    if (!rewrite || place_ == Place::Original) return rewrite;
    if (rewrite->is_copy || rewrite->is_deletion()) return std::nullopt;
    const Span whole = draft_[id].span;
    const Span kept =
        rewrite->body == kNone<TermId> ? Span{whole.end, whole.end} : draft_[rewrite->body].span;
    if (has_pinned({whole.begin, kept.begin}) || has_pinned({kept.end, whole.end}))
      return std::nullopt;
    return rewrite;
  }

  bool has_pinned(Span span) const {
    const auto first = pinned_.lower_bound(span.begin);
    return first != pinned_.end() && *first < span.end;
  }

  void write(TermId id, Level slot, bool is_moved) {
    const Term& term = draft_[id];
    if (term.is_fixed && !is_moved) return copy(term.span);
    if (term.kind == Kind::Paren && (is_moved || will_change(term.parts[0])))
      return write(term.parts[0], slot, true);
    if (const Substitution* substitution = substitute_for(term)) {
      const Place place = std::exchange(place_, substitution->place);
      write(substitution->value, slot, true);
      place_ = place;
    } else if (const std::optional<Rewrite> rewrite = rewrite_for(id)) {
      write_edit(id, *rewrite, slot);
    } else {
      const bool needs_parentheses = is_moved && term.level < slot;
      if (is_moved) insert(needs_parentheses ? "(" : "");
      write_parts(term, needs_parentheses ? kBareSequence : slot);
      if (is_moved) insert(needs_parentheses ? ")" : "");
    }
  }

  void write_declaration(TermId id, Level slot) {
    const Term* outer = std::exchange(declaration_, &draft_[id]);
    out_.declarations.open(offset());
    write(id, slot, false);
    out_.declarations.close(offset());
    declaration_ = outer;
  }

  bool will_change(TermId id) { return substitute_for(draft_[id]) != nullptr || rewrite_for(id); }

  void write_parts(const Term& term, Level slot) {
    std::uint32_t at = term.span.begin;
    for (const TermId id : term.parts) {
      const Term& part = draft_[id];
      copy({at, part.span.begin});
      if (&term == declaration_ && term.kind == Kind::Declaration) {
        write_declaration(id, part.slot);
      } else {
        write(id, part.is_tail ? std::clamp(slot, kOpenMatch, kKeyword) : part.slot, false);
      }
      at = part.span.end;
    }
    copy({at, term.span.end});
  }

  void write_edit(TermId id, const Rewrite& rewrite, Level slot) {
    const Span span = draft_[id].span;
    const bool is_dropped = rewrite.is_deletion();
    if (is_dropped) drop_indentation();
    const std::uint32_t outer = std::exchange(replaced_, span.begin);
    out_.edits.push_back({id, rewrite.explanation, !rewrite.constant.empty()});
    out_.edited.open(offset());
    const bool is_annotated = !is_dropped && permit_(id) == Permit::Annotated;
    if (is_annotated) insert("(");
    if (rewrite.body == kNone<TermId>) {
      insert(rewrite.constant);
    } else {
      write_body(rewrite, is_annotated ? kTyped : slot);
    }
    if (is_annotated) insert(": " + draft_.type_of(span) + ")");
    out_.edited.close(offset());
    replaced_ = outer;
  }

  // So that no blank line is left where a declaration was.
  void drop_indentation() {
    const std::size_t last = out_.text.find_last_not_of(" \t");
    if (last == std::string::npos || out_.text[last] != '\n') return;
    out_.text[last] = ' ';
  }

  void write_body(const Rewrite& rewrite, Level slot) {
    if (!rewrite.bindings.empty()) insert("let");
    for (const Binding& binding : rewrite.bindings) {
      insert("val");
      binding.pattern == kNone<TermId> ? insert("_") : copy(draft_[binding.pattern].span);
      insert("=");
      write(binding.value, kOpenMatch, true);
    }
    if (!rewrite.bindings.empty()) insert("in");
    write_substituted(rewrite, rewrite.bindings.empty() ? slot : kBareSequence);
    if (!rewrite.bindings.empty()) insert("end");
  }

  void write_substituted(const Rewrite& rewrite, Level slot) {
    const Place outer = place_;
    for (const Binding& binding : rewrite.substitutions) {
      const std::uint32_t binder = draft_[binding.pattern].binder;
      substitutions_[binder].push_back({binding.value, outer});
      place_ = Place::Substituted;
      const Kind kind = draft_[draft_.bare(binding.value)].kind;
      if (!rewrite.is_copy && kind != Kind::Name && kind != Kind::Literal)
        pinned_.insert(draft_.variable(binder).uses[0]);
    }
    if (rewrite.is_copy) place_ = Place::Copy;
    write(rewrite.body, slot, true);
    place_ = outer;
    for (const Binding& binding : rewrite.substitutions)
      substitutions_[draft_[binding.pattern].binder].pop_back();
  }

  const Draft& draft_;
  Rewriter& rewriter_;
  const std::function<Permit(TermId)>& permit_;
  Revision out_;
  const Term* declaration_ = nullptr;  // The innermost of `out_.declarations`.
  Place place_ = Place::Original;
  // By variable. There are several while a function is inlined in its own argument.
  std::unordered_map<std::uint32_t, std::vector<Substitution>> substitutions_;
  // The uses of variables that become larger terms, which no rewrite may repeat, move or drop.
  std::set<std::uint32_t> pinned_;
  std::uint32_t replaced_ = 0;
};

}  // namespace

Revision revise(const Draft& draft, Rewriter& rewriter,
                const std::function<Permit(TermId)>& permit) {
  return Reviser(draft, rewriter, permit).run();
}

}  // namespace simile::simplify
