// Compiled code against the runtime and C: allocation, the barrier, static data and foreign calls.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdarg>

#include "native_fixture.h"
#include "runtime/export.h"

namespace simile::native {

// Weighs `count` pairs of an integer and a real by their positions.
SIMILE_EXPORT double simile_test_weigh(std::int64_t count, ...) {
  va_list arguments;
  va_start(arguments, count);
  double sum = 0;
  for (std::int64_t i = 1; i <= count; ++i) {
    sum += static_cast<double>(i * va_arg(arguments, std::int64_t));
    sum += static_cast<double>(i) * va_arg(arguments, double);
  }
  va_end(arguments);
  return sum;
}

SIMILE_EXPORT std::int64_t simile_test_all_ones() { return -1; }

namespace {

using ssa::Builder;
using ssa::LayoutId;
using ssa::Op;
using ssa::Rep;
using ssa::Value;
using ssa::Values;
using Word = std::uint64_t;

class NativeMachine : public testing::Test, protected TestProgram {
 protected:
  LayoutId layout(const ssa::Types& fields, bool is_sequence = false) {
    return ssa.intern(
        ssa::Layout{.fields = fields, .is_sequence = is_sequence, .is_mutable = true});
  }
  Value real(double number) { return ssa.number(Rep::F64, std::bit_cast<Word>(number)); }

  // Unsimplified, so that it reaches the back end.
  static Value add(Builder& builder, Op op, Rep rep, const Values& operands, LayoutId layout = {},
                   std::uint16_t field = 0) {
    return builder.append({op, field, rep, index_of(layout)}, operands);
  }

  void repeat(Builder& builder, Word count, const std::function<void(Value)>& body) {
    const ssa::Label header = builder.new_label();
    const ssa::Label again = builder.new_label();
    const ssa::Label done = builder.new_label();
    Values index{word(0)};
    builder.jump(header, index);
    builder.begin_loop(header, &index);
    builder.branch(builder.test(Op::Below, index[0], word(count)), again, done);
    builder.begin(again);
    body(index[0]);
    builder.jump(header, Values{builder.binary(Op::Add, index[0], word(1))});
    builder.begin(done);
  }

  const LayoutId box_ = layout({Rep::W64});
};

TEST_F(NativeMachine, OldSequencesKeepYoungElementsAlive) {
  const LayoutId elements = layout({Rep::W8, Rep::Ptr, Rep::W32, Rep::W64}, true);
  constexpr Word kFilled = 5;
  Words expected;
  const auto main = [&](Builder& builder) {
    for (const Word length : {kFilled, Word{100}, Word{10'000}}) {
      const Value array = add(builder, Op::NewSequence, Rep::Ptr, {word(length)}, elements);
      repeat(builder, kFilled, [&](Value i) {
        // A small IntInf that looks young must not hide the store that follows it.
        const Value box = builder.make(box_, Values{i});
        const Value odd =
            add(builder, Op::Add, Rep::W64, {add(builder, Op::Bitcast, Rep::W64, {box}), word(1)});
        const Value lookalike = add(builder, Op::Bitcast, Rep::Ptr, {odd});
        add(builder, Op::StoreElement, Rep::Void, {array, i, lookalike}, elements, 1);
        add(builder, Op::StoreElement, Rep::Void, {array, i, box}, elements, 1);
      });
      repeat(builder, kFilled, [&](Value i) {
        const Value box = add(builder, Op::LoadElement, Rep::Ptr, {array, i}, elements, 1);
        report(builder, add(builder, Op::Field, Rep::W64, {box}, box_));
      });
      report(builder, add(builder, Op::Length, Rep::W64, {array}));
      expected.insert(expected.end(), {0, 1, 2, 3, 4, length});
    }
  };
  const Words reported = run(main, true);
  EXPECT_EQ(reported, expected);
}

TEST_F(NativeMachine, RecordsMayExceedTheSlack) {
  constexpr std::uint16_t kFields = 700;
  const LayoutId large = layout(ssa::Types(kFields, Rep::Ptr));
  const auto main = [&](Builder& builder) {
    Values boxes;
    for (Word i = 0; i < kFields; ++i)
      boxes.push_back(add(builder, Op::New, Rep::Ptr, {word(i)}, box_));
    const Value record = add(builder, Op::New, Rep::Ptr, boxes, large);
    add(builder, Op::Touch, Rep::Void, {add(builder, Op::New, Rep::Ptr, {word(0)}, box_)});
    for (const std::uint16_t field : {0, 350, 699}) {
      const Value box = add(builder, Op::Field, Rep::Ptr, {record}, large, field);
      report(builder, add(builder, Op::Field, Rep::W64, {box}, box_));
    }
  };
  EXPECT_EQ(run(main, true), (Words{0, 350, 699}));
}

TEST_F(NativeMachine, LongConstantListsAreStatic) {
  const LayoutId cell = layout({Rep::W16, Rep::Ptr});
  Value list = ssa.number(Rep::Ptr, 0);
  for (Word i = 0; i < 100'000; ++i) {
    const Values fields{ssa.number(Rep::W16, i % 1000), list};
    list = ssa.intern({.kind = ssa::ConstantKind::Record, .layout = cell, .fields = fields});
  }
  const auto main = [&](Builder& builder) {
    const Value second = add(builder, Op::Field, Rep::Ptr, {list}, cell, 1);
    report(builder, add(builder, Op::Field, Rep::W16, {second}, cell, 0));
  };
  EXPECT_EQ(run(main), Words{998});
}

TEST_F(NativeMachine, CallsOfCFollowItsConvention) {
  Words expected;
  const auto main = [&](Builder& builder) {
    for (const Word count : {1, 6, 7, 12}) {
      Values arguments{word(count)};
      double sum = 0;
      for (Word i = 1; i <= count; ++i) {
        arguments.insert(arguments.end(), {word(i), real(0.5)});
        sum += static_cast<double>(i) * (static_cast<double>(i) + 0.5);
      }
      for (const bool is_pure : {false, true}) {
        const Value result =
            call_c(builder, {"simile_test_weigh", 0, is_pure}, Rep::F64, arguments);
        report(builder, add(builder, Op::Bitcast, Rep::W64, {result}));
        expected.push_back(std::bit_cast<Word>(sum));
      }
    }
    for (const Rep rep : {Rep::W8, Rep::W16, Rep::W32}) {
      report(builder, call_c(builder, {"simile_test_all_ones"}, rep, {}));
      expected.push_back((Word{1} << bits_of(rep)) - 1);
    }
  };
  const Words reported = run(main);
  EXPECT_EQ(reported, expected);
}

TEST_F(NativeMachine, ComparisonsOfRealsAreFalseOnNan) {
  const auto compare = [&](Builder& builder, const Values& params) {
    for (const Op op : {Op::RealEqual, Op::RealLess, Op::RealLessEqual}) {
      report(builder, add(builder, op, Rep::W8, params));
      const std::array labels{builder.new_label(), builder.new_label(), builder.new_label()};
      builder.branch(add(builder, op, Rep::W8, params), labels[1], labels[0]);
      for (const Word truth : {1, 0}) {
        builder.begin(labels[truth]);
        report(builder, word(truth));
        builder.jump(labels[2]);
      }
      builder.begin(labels[2]);
    }
    builder.return_values({});
  };
  const ssa::FunctionId function = define({Rep::F64, Rep::F64}, {}, compare);
  Words expected;
  const Words reported = run([&](Builder& builder) {
    Values results;
    for (const double a : {1.0, 2.0, std::nan("")}) {
      for (const double b : {1.0, 2.0, std::nan("")}) {
        builder.call(function, Values{real(a), real(b)}, {}, results);
        for (const bool truth : {a == b, a < b, a <= b}) expected.insert(expected.end(), 2, truth);
      }
    }
  });
  EXPECT_EQ(reported, expected);
}

TEST_F(NativeMachine, SwitchesFindDenseAndSparseCases) {
  Words keys{0, 3, 1000, 5000};
  for (const Word start : {Word{100'000}, Word{1} << 40U, UINT64_MAX - 22}) {
    for (Word i = 0; i < 12; ++i) keys.push_back(start + 2 * i);
  }
  const auto find = [&](Builder& builder, const Values& params) {
    std::vector<ssa::Case> cases;
    for (const Word key : keys) cases.push_back({key, builder.new_label()});
    cases.push_back({1, builder.new_label()});
    builder.dispatch(params[0], std::span(cases).first(keys.size()), cases.back().label);
    for (const ssa::Case arm : cases) {
      builder.begin(arm.label);
      report(builder, word(arm.value));
      builder.return_values({});
    }
  };
  const ssa::FunctionId function = define({Rep::W64}, {}, find);
  Words expected;
  const Words reported = run([&](Builder& builder) {
    Values results;
    for (const Word key : keys) {
      for (const Word probe : {key - 1, key, key + 1}) {
        builder.call(function, Values{word(probe)}, {}, results);
        expected.push_back(std::ranges::count(keys, probe) != 0 ? probe : 1);
      }
    }
  });
  EXPECT_EQ(reported, expected);
}

}  // namespace
}  // namespace simile::native
