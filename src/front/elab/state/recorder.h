// Passes what the rules decide to the Observer, if a tool has given one. The rules tell it
// everything and never read it back. Without an observer, each call is one test.
#pragma once

#include "front/elab/observer.h"
#include "front/elab/scope/usage.h"

namespace simile::elab {

class Recorder {
 public:
  // With null, nothing is passed on.
  Recorder(Observer* observer, ScopeFrame& scope, Usage& usage)
      : observer_(observer), scope_(scope), usage_(usage) {}

  void name(Span whole, std::size_t part, Entry entry, Role role) {
    if (role == Role::Uses) usage_.use(entry, whole.begin);
    if (observer_ != nullptr) observer_->name(whole, part, entry, role);
  }
  void type_variable(Span span, Symbol name, Ty variable) {
    if (observer_ != nullptr) observer_->type_variable(span, name, variable);
  }
  void label(const syntax::Name& name, Ty record) {
    if (observer_ != nullptr) observer_->label(name, record);
  }
  void type(Span span, Ty type) {
    if (observer_ != nullptr) observer_->type(span, type);
  }
  void infix(Span name, Fixity fixity) {
    if (observer_ != nullptr) observer_->infix(name, fixity);
  }
  void operands(Span name, std::uint32_t end) {
    if (observer_ != nullptr) observer_->operands(name, end);
  }
  void scope_from(std::uint32_t position) {
    if (observer_ != nullptr) observer_->scope(position, scope_);
  }
  // The position just at the end of a phrase still counts as inside it, since typing continues it.
  void scope_after(Span phrase) { scope_from(phrase.end + 1); }
  void sharing(EnvId first, EnvId second) {
    if (observer_ != nullptr) observer_->pairing({Pairing::Kind::Sharing, first, second});
  }

 private:
  Observer* observer_;
  ScopeFrame& scope_;
  Usage& usage_;
};

}  // namespace simile::elab
