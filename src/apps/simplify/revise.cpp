// Copies a draft's text, with the proposed rewrites and the parentheses that they need.
#include <algorithm>

#include "apps/simplify/revision.h"

namespace simile::simplify {
namespace {

class Reviser {
 public:
  Reviser(const Draft& draft, Rewriter& rewriter, const std::function<Permit(TermId)>& permit)
      : draft_(draft), rewriter_(rewriter), permit_(permit) {}

  Revision run() {
    write(draft_.root(), kBareSequence, false);
    return std::move(out_);
  }

 private:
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

  TermId substitute_for(const Term& term) const {
    if (inside_ == nullptr || term.kind != Kind::Name) return kNone<TermId>;
    for (const Binding& binding : inside_->substitutions) {
      if (draft_[binding.pattern].binder == term.binder) return binding.value;
    }
    return kNone<TermId>;
  }

  // What is known of a body that is being copied or substituted in waits for the next round.
  std::optional<Rewrite> rewrite_for(TermId id) {
    if (inside_ != nullptr || permit_(id) == Permit::Refused) return std::nullopt;
    return rewriter_.propose(id);
  }

  void write(TermId id, Level slot, bool is_moved) {
    const Term& term = draft_[id];
    if (term.is_fixed && !is_moved) return copy(term.span);
    if (term.kind == Kind::Paren && (is_moved || will_change(term.parts[0])))
      return write(term.parts[0], slot, true);
    if (const TermId value = substitute_for(term); value != kNone<TermId>) {
      const Rewrite* const inside = std::exchange(inside_, nullptr);
      write(value, slot, true);
      inside_ = inside;
    } else if (const std::optional<Rewrite> rewrite = rewrite_for(id)) {
      write_edit(id, *rewrite, slot);
    } else {
      const bool needs_parentheses = is_moved && term.level < slot;
      if (is_moved) insert(needs_parentheses ? "(" : "");
      write_parts(term, needs_parentheses ? kBareSequence : slot);
      if (is_moved) insert(needs_parentheses ? ")" : "");
    }
  }

  bool will_change(TermId id) {
    return substitute_for(draft_[id]) != kNone<TermId> || rewrite_for(id);
  }

  void write_parts(const Term& term, Level slot) {
    std::uint32_t at = term.span.begin;
    for (const TermId id : term.parts) {
      const Term& part = draft_[id];
      copy({at, part.span.begin});
      if (&term == &draft_[draft_.root()]) out_.starts.push_back(offset());
      write(id, part.is_tail ? std::clamp(slot, kOpenMatch, kKeyword) : part.slot, false);
      at = part.span.end;
    }
    copy({at, term.span.end});
  }

  void write_edit(TermId id, const Rewrite& rewrite, Level slot) {
    const Span span = draft_[id].span;
    const bool is_dropped = rewrite.body == kNone<TermId> && rewrite.constant.empty();
    if (is_dropped) drop_indentation();
    const std::uint32_t outer = std::exchange(replaced_, span.begin);
    const std::size_t index = out_.edits.size();
    out_.edits.push_back({id, rewrite.explanation, offset(), 0, !rewrite.constant.empty()});
    const bool is_annotated = !is_dropped && permit_(id) == Permit::Annotated;
    if (is_annotated) insert("(");
    if (rewrite.body == kNone<TermId>) {
      insert(rewrite.constant);
    } else {
      write_body(rewrite, is_annotated ? kTyped : slot);
    }
    if (is_annotated) insert(": " + draft_.type_of(span) + ")");
    out_.edits[index].end = offset();
    replaced_ = outer;
  }

  // So that no blank line is left where a declaration was.
  void drop_indentation() {
    const std::size_t last = out_.text.find_last_not_of(" \t");
    if (last == std::string::npos || out_.text[last] != '\n') return;
    if (!out_.starts.empty() && last < out_.starts.back()) return;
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
    if (rewrite.is_copy || !rewrite.substitutions.empty()) inside_ = &rewrite;
    write(rewrite.body, rewrite.bindings.empty() ? slot : kBareSequence, true);
    inside_ = nullptr;
    if (!rewrite.bindings.empty()) insert("end");
  }

  const Draft& draft_;
  Rewriter& rewriter_;
  const std::function<Permit(TermId)>& permit_;
  Revision out_;
  const Rewrite* inside_ = nullptr;
  std::uint32_t replaced_ = 0;
};

}  // namespace

Revision revise(const Draft& draft, Rewriter& rewriter,
                const std::function<Permit(TermId)>& permit) {
  return Reviser(draft, rewriter, permit).run();
}

}  // namespace simile::simplify
