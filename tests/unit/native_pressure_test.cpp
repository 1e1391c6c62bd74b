// Seeded programs that keep more values alive than there are registers, across branches, loops,
// calls, handlers and collections. Each is run as machine code and by a small interpreter.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <random>

#include "native_fixture.h"

namespace simile::native {
namespace {

using ssa::Op;
using ssa::Rep;
using ssa::Value;
using ssa::Values;
using Word = std::uint64_t;

// Variable i is an integer, a real or a box, by i % 3. It always stands for a word.
constexpr std::array<ssa::Type, 3> kReps{Rep::W64, Rep::F64, Rep::Ptr};
constexpr Word kRealMask = 0xFFFFF;
constexpr Word kCases = 7;

enum class Action {
  Mix,
  Divide,
  Shift,
  Constant,
  Copy,
  Call,
  Try,
  If,
  Switch,
  Loop,
  Rotate,
  Count
};

struct Statement {
  Action action;
  std::size_t to, left, right;
  Word number;
  std::vector<std::vector<Statement>> parts;
};
using Statements = std::vector<Statement>;

Statements generate(std::mt19937_64& random, std::size_t variables, unsigned depth) {
  Statements statements(random() % 6);
  for (Statement& it : statements) {
    const Word choices = static_cast<Word>(depth == 0 ? Action::If : Action::Count);
    it = {static_cast<Action>(random() % choices), random() % variables, random() % variables,
          random() % variables, random() >> (random() % 64)};
    std::size_t parts = it.action == Action::Loop ? 1 : 0;
    if (it.action == Action::If) parts = 2;
    if (it.action == Action::Switch) parts = 2 + it.number % (kCases - 1);
    while (parts-- > 0) it.parts.push_back(generate(random, variables, depth - 1));
  }
  return statements;
}

// Moves each variable to the place of the next of its kind.
template <class T>
void rotate(std::vector<T>& variables) {
  std::rotate(variables.begin(), variables.begin() + kReps.size(), variables.end());
}

void interpret(const Statements& statements, Words& state) {
  for (const Statement& it : statements) {
    const Word left = state[it.left];
    const Word right = state[it.right];
    const auto set = [&](Word word) { state[it.to] = it.to % 3 == 1 ? word & kRealMask : word; };
    switch (it.action) {
      case Action::Mix: set(left * 31 + (right ^ it.number)); break;
      case Action::Divide: set(left / (right | 1U) + left % 10); break;
      case Action::Shift: set(left << (right % 64)); break;
      case Action::Constant: set(it.number); break;
      case Action::Copy: state[it.to] = state[it.left - it.left % 3 + it.to % 3]; break;
      case Action::Call: rotate(state); break;
      case Action::Try: set(left % 2 == 0 ? left + 1 : right); break;
      case Action::If: interpret(it.parts[left < right ? 0 : 1], state); break;
      case Action::Switch:
        interpret(it.parts[std::min<Word>(left % kCases, it.parts.size() - 1)], state);
        break;
      case Action::Loop:
        for (Word i = 0; i < left % 4; ++i) interpret(it.parts[0], state);
        break;
      case Action::Rotate:
      case Action::Count: rotate(state); break;
    }
  }
}

class Translator {
 public:
  Translator(TestProgram& program, std::size_t variables) : program_(program) {
    for (std::size_t i = 0; i < variables; ++i) reps_.push_back(kReps[i % 3]);
    box_ = program.ssa.intern(ssa::Layout{.fields = std::span(kReps).first(1)});
    rotator_ = program.define(reps_, reps_, [&](ssa::Builder& builder, Values params) {
      rotate(params);
      builder.return_values(params);
    });
    raiser_ =
        program.define({Rep::W64}, {Rep::W64}, [&](ssa::Builder& builder, const Values& params) {
          const Value is_even =
              builder.test(Op::Equal, builder.binary(Op::And, params[0], word(1)), word(0));
          builder.emit(Op::Check, Rep::Void, {is_even, program.ssa.overflow});
          builder.return_values(Values{builder.binary(Op::Add, params[0], word(1))});
        });
  }

  // The function takes a word for each variable, and reports those in `observed`.
  ssa::FunctionId translate(const Statements& statements, Word observed) {
    const ssa::Types params(reps_.size(), Rep::W64);
    return program_.define(params, {}, [&](ssa::Builder& builder, const Values& words) {
      builder_ = &builder;
      state_.resize(words.size());
      for (std::size_t i = 0; i < words.size(); ++i) set(i, words[i]);
      emit(statements);
      for (std::size_t i = 0; i < words.size(); ++i) {
        if ((observed >> i) % 2 != 0) program_.report(builder, get(i));
      }
      builder.return_values({});
    });
  }

 private:
  Value word(Word bits) { return program_.word(bits); }
  Value binary(Op op, Value left, Value right) { return builder_->binary(op, left, right); }

  Value get(std::size_t i) {
    if (reps_[i] == Rep::Ptr) return builder_->read(Op::Field, box_, 0, {state_[i]});
    return reps_[i] == Rep::W64 ? state_[i] : builder_->emit(Op::RealToInt, Rep::W64, {state_[i]});
  }

  void set(std::size_t i, Value value) {
    if (reps_[i] == Rep::Ptr) value = builder_->make(box_, Values{value});
    if (reps_[i] == Rep::F64) {
      value = builder_->emit(Op::IntToReal, Rep::F64, {binary(Op::And, value, word(kRealMask))});
    }
    state_[i] = value;
  }

  void emit(const Statements& statements) {
    for (const Statement& statement : statements) emit(statement);
  }

  void emit(const Statement& it) {
    const Value left = get(it.left);
    const Value right = get(it.right);
    switch (it.action) {
      case Action::Mix:
        return set(it.to, binary(Op::Add, binary(Op::Mul, left, word(31)),
                                 binary(Op::Xor, right, word(it.number))));
      case Action::Divide:
        return set(it.to,
                   binary(Op::Add, binary(Op::UnsignedQuot, left, binary(Op::Or, right, word(1))),
                          binary(Op::UnsignedRem, left, word(10))));
      case Action::Shift: return set(it.to, binary(Op::ShiftLeft, left, right));
      case Action::Constant: return set(it.to, word(it.number));
      case Action::Copy: state_[it.to] = state_[it.left - it.left % 3 + it.to % 3]; return;
      case Action::Call: return builder_->call(rotator_, Values(state_), reps_, state_);
      case Action::Try: return set(it.to, emit_try(left, right));
      case Action::If:
      case Action::Switch: return emit_choice(it, left, right);
      case Action::Loop: return emit_loop(it.parts[0], binary(Op::And, left, word(3)));
      case Action::Rotate:
      case Action::Count: return rotate(state_);
    }
  }

  Value emit_try(Value argument, Value otherwise) {
    const ssa::Label handler = builder_->new_label();
    const ssa::Label join = builder_->new_label();
    Values results;
    builder_->handler = handler;
    builder_->call(raiser_, Values{argument}, std::span(kReps).first(1), results);
    builder_->handler = kNone<ssa::Label>;
    builder_->jump(join, results);
    builder_->begin(handler, &results);
    builder_->jump(join, Values{otherwise});
    builder_->begin(join, &results);
    return results[0];
  }

  void emit_choice(const Statement& it, Value left, Value right) {
    std::vector<ssa::Case> arms;
    for (Word i = 0; i < it.parts.size(); ++i) arms.push_back({i, builder_->new_label()});
    if (it.action == Action::If) {
      builder_->branch(builder_->test(Op::Below, left, right), arms[0].label, arms[1].label);
    } else {
      builder_->dispatch(binary(Op::UnsignedRem, left, word(kCases)),
                         std::span(arms).first(arms.size() - 1), arms.back().label);
    }
    const ssa::Label join = builder_->new_label();
    const Values before = state_;
    for (const ssa::Case arm : arms) {
      if (!builder_->begin(arm.label)) continue;
      state_ = before;
      emit(it.parts[arm.value]);
      builder_->jump(join, state_);
    }
    builder_->begin(join, &state_);
  }

  // Only the variables that the body may change are the loop's parameters.
  static void find_changed(const Statements& statements, std::vector<bool>& changed) {
    for (const Statement& it : statements) {
      if (it.action == Action::Call || it.action == Action::Rotate)
        changed.assign(changed.size(), true);
      changed[it.to] = true;
      for (const Statements& part : it.parts) find_changed(part, changed);
    }
  }

  void emit_loop(const Statements& body, Value count) {
    std::vector<bool> changed(state_.size());
    find_changed(body, changed);
    const ssa::Label header = builder_->new_label();
    const ssa::Label again = builder_->new_label();
    const ssa::Label done = builder_->new_label();
    const auto go_round = [&](Value left) {
      Values arguments{left};
      for (std::size_t i = 0; i < state_.size(); ++i) {
        if (changed[i]) arguments.push_back(state_[i]);
      }
      builder_->jump(header, arguments);
    };
    go_round(count);
    Values params;
    builder_->begin_loop(header, &params);
    for (std::size_t i = 0, next = 1; i < state_.size(); ++i) {
      if (changed[i]) state_[i] = params[next++];
    }
    const Values at_header = state_;
    builder_->branch(builder_->test(Op::Equal, params[0], word(0)), done, again);
    builder_->begin(again);
    emit(body);
    go_round(binary(Op::Sub, params[0], word(1)));
    builder_->begin(done);
    state_ = at_header;
  }

  TestProgram& program_;
  ssa::Types reps_;
  ssa::LayoutId box_{};
  ssa::FunctionId rotator_{};
  ssa::FunctionId raiser_{};
  ssa::Builder* builder_ = nullptr;
  Values state_;
};

void check(std::size_t variables, unsigned functions, bool stress) {
  std::mt19937_64 random(variables);
  TestProgram program;
  Translator translator(program, variables);
  std::vector<std::pair<ssa::FunctionId, Values>> calls;
  Words expected;
  for (unsigned i = 0; i < functions; ++i) {
    const Statements statements = generate(random, variables, 3);
    const Word observed = i % 2 == 0 ? UINT64_MAX : random();
    Words state;
    Values arguments;
    for (std::size_t j = 0; j < variables; ++j) {
      state.push_back(random() & kRealMask);
      arguments.push_back(program.word(state.back()));
    }
    calls.emplace_back(translator.translate(statements, observed), arguments);
    interpret(statements, state);
    for (std::size_t j = 0; j < variables; ++j) {
      if ((observed >> j) % 2 != 0) expected.push_back(state[j]);
    }
  }
  const auto call_all = [&](ssa::Builder& builder) {
    Values results;
    for (const auto& [function, arguments] : calls) builder.call(function, arguments, {}, results);
  };
  EXPECT_TRUE(program.run(call_all, stress) == expected) << variables << " variables";
}

TEST(NativePressure, AgreesWithAnInterpreter) {
  for (const std::size_t variables : {3, 6, 12, 18, 21, 30, 48, 60}) check(variables, 200, false);
}

TEST(NativePressure, SurvivesCollectionsAtEveryAllocation) {
  for (const std::size_t variables : {9, 24, 54}) check(variables, 60, true);
}

}  // namespace
}  // namespace simile::native
