// Makes the Core of one file or functor body. Where only types are wanted, it makes no expressions
// or declarations, but still makes patterns and variables, which the check of matches reads.
#pragma once

#include <span>
#include <vector>

#include "front/elab/state/recorder.h"
#include "front/elab/state/typed.h"
#include "front/elab/types/core_types.h"

namespace simile::elab {

class CoreBuilder {
 public:
  CoreBuilder(core::Program& program, Recorder& recorder, bool makes_code)
      : program_(program), recorder_(recorder), makes_code_(makes_code) {}

  template <class Node>
  TypedExp exp(Node node, Ty type, Span span, Form form = Form::Expansive) {
    recorder_.type(span, type);
    if (!makes_code_) return {kNone<core::ExpId>, type, span, form};
    return {program_.exps.add({node, provisional(type), span}), type, span, form};
  }

  template <class Node>
  TypedPat pat(Node node, Ty type, Span span) {
    recorder_.type(span, type);
    return {program_.pats.add({node, provisional(type)}), type, span};
  }

  core::VarId variable(Symbol name, Ty type) {
    return program_.vars.add({name, provisional(type)});
  }

  // Copies a list into the program, for an expression or a declaration to hold.
  template <class Range>
  auto keep(const Range& items) {
    return makes_code_ ? program_.arena.copy(items) : decltype(program_.arena.copy(items))();
  }

  // Declarations wait on a stack, from which each `let` takes its own.
  core::DecId declare(const core::Dec& dec) {
    return makes_code_ ? decs_.emplace_back(program_.decs.add(dec)) : kNone<core::DecId>;
  }
  void name_module(Symbol name, Span body) {
    if (makes_code_) program_.modules.push_back({name, body});
  }
  std::size_t mark() const { return decs_.size(); }
  std::span<const core::DecId> take_since(std::size_t mark) {
    const std::span<const core::DecId> taken = keep(std::span(decs_).subspan(mark));
    decs_.resize(mark);
    return taken;
  }

  // These append all the waiting declarations to others.
  void move_to(std::vector<core::DecId>& decs) {
    decs.insert(decs.end(), decs_.begin(), decs_.end());
    decs_.clear();
  }
  void move_to(CoreBuilder& outer) { move_to(outer.decs_); }

 private:
  core::Program& program_;
  Recorder& recorder_;
  bool makes_code_;
  std::vector<core::DecId> decs_;
};

}  // namespace simile::elab
