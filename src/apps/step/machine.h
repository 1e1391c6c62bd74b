// Evaluates Core with environments and an explicit stack, so that it never recurses as deep as
// the program does, and so that its state can be read back as an expression (see reader.h).
//
// Most transitions only move the focus, and are not seen. Those in the user's code that would
// change the expression are steps. A call of the library is one step, however long it takes, unless
// it calls the user's code.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "apps/step/code.h"
#include "apps/step/foreign.h"
#include "apps/step/halt.h"
#include "apps/step/heap.h"
#include "support/small_vector.h"

namespace simile::step {

// What waits for a value: usually `exp`, which has come as far as its part `index`.
struct Frame {
  enum class Kind : std::uint8_t {
    Finish,
    TopLevel,
    Function,  // An application, for its function.
    Call,      // An application, for the argument of the function `value`.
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
    Callback,   // The library, for the user's code. `index` is 1 if that is a thunk.
    Update,     // The thunk `value`, for its value.
    Retry,      // Drops what it gets, and gives `value` to the next frame again.
    Normalise,  // Forces each thunk in `value`.
  };
  Kind kind;
  bool is_shown;
  std::uint32_t index = 0;
  core::ExpId exp = kNone<core::ExpId>;
  Binding* env = nullptr;
  Value value;
};

struct State {
  enum class Mode : std::uint8_t { Evaluate, Return, Raise };
  Mode mode = Mode::Return;
  core::ExpId exp = kNone<core::ExpId>;  // Evaluate
  Binding* env = nullptr;                // Evaluate
  Value value;                           // Return, Raise
  std::vector<Frame> stack;
};

// The rule of a match that fits, and its environment.
struct Choice {
  std::span<const core::Rule> rules;
  std::size_t index = 0;
  Binding* outer = nullptr;
  Binding* env = nullptr;  // `outer` and the rule's variables.
  bool matched = false;
};

struct Step {
  enum class Kind : std::uint8_t {
    Replace,  // A variable by its value.
    Call,     // Of the user's function.
    Library,  // A call of the library, or a return into one. Observer::leaves_library follows.
    Select,
    Unroll,
    Unwind,
    Catch,
    Pass,  // A value to the top frame, which says what kind of step that is.
  };
  Kind kind;
  std::size_t base;         // The frames from here up, with the focus, are what will change.
  std::size_t returned_to;  // The least height at which there was a value since the last step.
  const Binding* replaced = nullptr;
  Value function;  // Call and Library: without any arguments.
  Choice choice;
};

class Observer {
 public:
  enum class Departure : std::uint8_t { Returns, Raises, Calls, Forces };

  virtual ~Observer() = default;
  // The machine is about to take the step.
  virtual void step(const Step& step) = 0;
  // With the result, the exception, the call as a Partial, or the thunk. If the library only forces
  // a thunk then nothing has changed to look at, and the step does not count.
  virtual void leaves_library(Departure departure, const Value& value) = 0;
};

class Machine {
 public:
  // The most transitions between two steps, unless the steps have no limit.
  static constexpr std::uint64_t kMaxWork = 200'000'000;
  static constexpr std::uint64_t kNoLimit = 0;

  Machine(const Code& code, Strategy strategy, std::uint64_t max_steps);

  // From now on, steps are counted, and told to the observer if there is one.
  void start_stepping(Observer* observer);
  void stop_stepping() { is_stepping_ = in_library_ = false; }

  // These return false if an exception escapes, which is then the state's value. They throw Halt.
  bool declare(std::span<const core::DecId> decs);
  bool evaluate(core::ExpId exp);
  bool call(core::ExpId function, const Value& argument);

  const State& state() const { return state_; }
  std::uint64_t steps() const { return steps_; }
  // The top-level declaration that is under way, or was when an exception escaped.
  core::DecId declaration() const { return declaration_; }
  Binding* find(core::VarId var, Binding* env) const;
  // Whether this use of a variable stays a name, because its value is no more readable.
  bool keeps_name(core::ExpId use, const Binding& binding) const;
  // Whether the function is one that a top-level declaration names.
  bool is_top_level(const Value& function) const;
  bool is_true(const Value& value) const { return value.id == true_.id; }

 private:
  using Kind = Value::Kind;
  using Arguments = SmallVector<Value, 4>;
  enum class Fit : std::uint8_t { Yes, No, NeedsThunk };

  // machine.cpp
  bool run();
  void collect();
  void go(core::ExpId exp, Binding* env) {
    state_.mode = State::Mode::Evaluate;
    state_.exp = exp;
    state_.env = env;
  }
  void give(const Value& value) {
    state_.mode = State::Mode::Return;
    state_.value = value;
  }
  void raise(const Value& exception) {
    state_.mode = State::Mode::Raise;
    state_.value = exception;
  }
  void raise_builtin(core::VarId tag);
  bool shows(core::ExpId exp) const { return is_stepping_ && code_.is_users(exp); }
  void push(Frame::Kind kind, core::ExpId exp, Binding* env, const Value& value = {}) {
    state_.stack.push_back({kind, shows(exp), 0, exp, env, value});
  }
  void push(Frame::Kind kind, const Value& value) {
    state_.stack.push_back(
        {.kind = kind, .is_shown = is_stepping_ && !in_library_, .value = value});
  }
  Frame& top() { return state_.stack.back(); }
  Frame pop() {
    const Frame frame = top();
    state_.stack.pop_back();
    return frame;
  }
  std::size_t height() const { return state_.stack.size(); }
  Value boolean(bool truth) const { return truth ? true_ : false_; }
  void take_step(Step step);
  void pass(const Choice& choice = {});
  Binding* enter_target(Binding* env);

  // expressions.cpp
  void evaluate_focus();
  void evaluate_variable(core::ExpId id, Binding* env);
  Value value_of_atom(core::ExpId id, Binding* env);
  void continue_frame();
  void continue_record();
  void continue_elements();
  Value make_list(std::span<const Value> elements);
  Value make_vector(core::ExpId id, Binding* env, std::span<const Value> elements);
  void continue_case();
  void continue_if();
  void continue_logical();
  void continue_sequence();
  void continue_while();
  void continue_raising();
  void catch_exception();

  // declarations.cpp
  void start_declaration(core::DecId id, Binding* env);
  Fit bind_declaration(core::DecId id, Binding*& env);
  void continue_let();
  void continue_top_level();
  void make_global(Binding* bindings);
  Value look_up(core::ExpId use, Binding* env);
  Value instantiate(const core::exp::Variable& use, Binding& binding, Binding* env);
  Value rebuild(core::ExpId id, Binding* env);
  static ScalarType type_in(core::TyVarId variable, Binding* env);
  ScalarType type_in(core::TypeId type, Binding* env) const;

  // calls.cpp
  void continue_call();
  Value take_apart(const Value& function, Arguments& arguments);
  Value partial(const Value& function, const Value& argument);
  Value construct(const Value& constructor, const Value& argument);
  void call_fn(const Value& fn, std::span<const Value> arguments);
  void select(Symbol label);
  void enter_library(const Value& function);
  void leave_library(Observer::Departure departure, const Value& value);
  void return_from_library();
  void return_to_library();
  std::size_t enclosing_library_call() const;

  // matching.cpp
  Fit match(core::PatId id, const Value& value, Binding*& env);
  Fit match_list(std::span<const core::PatId> elements, Value list, Binding*& env);
  Fit match_record(const core::pat::Record& pat, const Value& record, Binding*& env);
  std::optional<Choice> choose(std::span<const core::Rule> rules, std::span<const Value> arguments,
                               Binding* env);
  std::size_t place_of(Symbol label, const Value& record, std::size_t guess) const;
  const Value& constant_at(Value& cached, core::TypeId type, const core::Literal& literal);

  // laziness.cpp
  void evaluate_operand(core::ExpId id, Binding* env);
  bool can_delay(core::ExpId id) const;
  void give_forced(const Value& value);
  void force_and_retry(const Value& thunk);
  bool require_normal_form();
  void continue_normalising();
  void continue_update();
  Value unshare(const Value& value);

  // primitives.cpp
  void call_primitive(const Value& function);
  Value primitive(Prim prim, const Value& function, const Value& argument);
  Value call_import(const Value& function, const Value& argument);
  void add_c_operands(const Value& value, std::vector<Value>& operands) const;
  Value capture_stack();
  void restore_stack(const Value& continuation);

  const Code& code_;
  const core::Program& program_;
  Strategy strategy_;
  Heap heap_;
  Foreign foreign_;
  State state_;
  Store<core::VarId, Binding*> globals_;
  Store<core::ExpId, Value> exp_constants_;
  Store<core::PatId, Value> pat_constants_;
  std::vector<Value> permanent_;  // The constants and globals, as roots.
  Value false_, true_, nil_;
  core::ConId cons_;
  Value needed_thunk_;  // Set with Fit::NeedsThunk.
  std::vector<core::DecId> top_level_;
  core::DecId declaration_ = kNone<core::DecId>;
  bool is_finished_ = false;

  bool is_stepping_ = false;
  bool in_library_ = false;  // Within a step.
  Observer* observer_ = nullptr;
  std::uint64_t steps_ = 0;
  std::uint64_t max_steps_;
  std::uint64_t work_ = 0;  // Since the last step.
  std::size_t returned_to_ = SIZE_MAX;
};

}  // namespace simile::step
