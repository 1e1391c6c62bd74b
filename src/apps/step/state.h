// The machine's state: a focus, and a stack of frames that wait for its value.
#pragma once

#include <cstdint>
#include <vector>

#include "apps/step/value.h"

namespace simile::step {

// Work that waits for a value. Usually it is the expression `exp`, whose part number `index` is
// being evaluated.
struct Frame {
  enum class Kind : std::uint8_t {
    Finish,
    TopLevel,
    Function,  // An application that waits for its function.
    Call,      // An application of the function `value` that waits for its argument.
    Record,    // `value` holds the fields so far.
    Elements,  // Likewise, for a list or a vector.
    Case,
    If,
    Logical,
    Sequence,
    WhileTest,
    WhileBody,
    Let,
    Raise,
    Handle,
    Library,    // The user's call of the library, which is the Partial `value`.
    Callback,   // The library waits for the user's code.
    Update,     // Stores what it gets in `value`, a thunk or the cell of a suspension.
    Retry,      // Drops what it gets, and gives `value` to the next frame again.
    Normalise,  // Forces each thunk in `value`.
  };
  Kind kind;
  bool is_shown;  // It belongs to the expression that the user sees.
  std::uint32_t index = 0;
  core::ExpId exp = kNone<core::ExpId>;
  Binding* env = nullptr;
  Value value;

  // A Library or a Callback frame has no parts, so its `index` serves as a flag.
  static constexpr std::uint32_t kFlagged = 1;
  // Whether it is a call that `--over` has chosen, whose function may then be the user's.
  bool is_stepped_over() const { return kind == Kind::Library && index == kFlagged; }
  // Whether the user's code that the library waits for is a thunk.
  bool awaits_thunk() const { return kind == Kind::Callback && index == kFlagged; }
};

struct State {
  enum class Mode : std::uint8_t { Evaluate, Return, Raise };
  Mode mode = Mode::Return;
  core::ExpId exp = kNone<core::ExpId>;  // With `env`, the focus in Mode::Evaluate.
  Binding* env = nullptr;
  Value value;  // The focus in the other modes.
  std::vector<Frame> stack;

  void go(core::ExpId next, Binding* bindings) {
    mode = Mode::Evaluate;
    exp = next;
    env = bindings;
  }
  void give(const Value& result) {
    mode = Mode::Return;
    value = result;
  }
  void raise(const Value& exception) {
    mode = Mode::Raise;
    value = exception;
  }

  Frame& top() { return stack.back(); }
  Frame pop() {
    const Frame frame = top();
    stack.pop_back();
    return frame;
  }
  std::size_t height() const { return stack.size(); }
};

}  // namespace simile::step
