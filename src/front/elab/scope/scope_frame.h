// What is in scope at the current point of one file or functor body: the bindings that it has made
// so far, and under them the basis in which it started.
#pragma once

#include <vector>

#include "front/elab/context.h"

namespace simile::elab {

using Mark = Scope::Mark;

// Frames share one Scope, since looking up a library name can start the elaboration of another
// file. A frame sees only its own part of that stack, and pops it when it is destroyed.
class ScopeFrame {
 public:
  ScopeFrame(Context& context, BasisId basis)
      : context_(context), stack_(context.scope), basis_(basis), floor_(stack_.mark()) {}
  ScopeFrame(const ScopeFrame&) = delete;
  ScopeFrame& operator=(const ScopeFrame&) = delete;
  ~ScopeFrame() { stack_.pop_to(floor_); }

  // These pass straight to the shared Scope, which describes them.
  Mark mark() const { return stack_.mark(); }
  Mark place_of(Key key) const { return stack_.place_of(key); }
  const Entry& operator[](Mark place) const { return stack_[place]; }
  std::uint32_t& note(Mark place) { return stack_.note(place); }
  std::vector<Entry> visible_since(Mark mark) const { return stack_.visible_since(mark); }
  void bind(Entry entry) { stack_.bind(entry); }
  void pop_to(Mark mark) { stack_.pop_to(mark); }
  void erase(Mark from, Mark to) { stack_.erase(from, to); }
  EnvId close_structure(Mark mark) { return stack_.close_structure(mark); }

  void open(EnvId env);

  // Returns kUnbound if `key` is not in scope. Bases::find explains `constructors_only`.
  std::uint32_t find(Key key, bool constructors_only = false) const {
    const std::uint32_t id = stack_.find(key, floor_);
    return id != kUnbound ? id : context_.bases.find(basis_, key, constructors_only);
  }
  // Finds `key` among the additions of the structures that are open here, the latest first.
  std::uint32_t find_addition(Key key) const;
  // The markers of the structures that this frame has opened, in the order of their opening.
  std::vector<Entry> own_markers() const;
  // Returns kNone unless the name is that of a constructor or an exception.
  ValueId find_constructor(Symbol name) const;
  // Returns kNone unless this use of the identifier is an infix operator.
  Fixity infix_status(const syntax::Ident& ident) const;

  BasisId basis() const { return basis_; }
  Mark floor() const { return floor_; }
  bool is_empty() const { return mark() == floor_; }
  // Whether this frame, and not its basis, binds `key`. That includes binding it by `open`.
  bool binds_itself(Key key) const { return stack_.find(key, floor_) != kUnbound; }
  std::vector<Entry> own_entries() const { return visible_since(floor_); }
  // Everything in scope, innermost first. This is slow, and is meant for messages.
  std::vector<Entry> visible_entries() const;
  // The frame's basis, extended by `entries`.
  BasisId basis_with(std::span<const Entry> entries) const;

 private:
  Context& context_;
  Scope& stack_;
  BasisId basis_;
  Mark floor_;  // The bindings below this belong to the frames that are waiting for this one.
};

}  // namespace simile::elab
