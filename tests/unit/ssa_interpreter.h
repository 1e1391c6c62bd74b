// Runs a body of integer instructions as ops.h describes them. It shares no arithmetic with the
// compiler, so that it can judge the folds and the range analysis.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "middle/ssa/program.h"

namespace simile::ssa {

enum class Ending : std::uint8_t {
  Returns,
  Overflows,
  Undefined,  // It divided by zero or reached `unreachable`, so any translation is right.
  GoesOn,     // It was stopped in a loop.
};

struct Outcome {
  Ending ending = Ending::Returns;
  std::uint64_t bits = 0;
  bool operator==(const Outcome&) const = default;
};

// `from` is the width of `a`, and `to` that of the result. A conversion ignores `b`.
Outcome compute(Op op, Rep from, Rep to, std::uint64_t a, std::uint64_t b);

// The numbers at and next to each boundary of a width.
std::vector<std::uint64_t> boundaries(Rep rep);

class Interpreter {
 public:
  Interpreter(const Program& program, const Body& body)
      : program_(program), body_(body), bits_(body.instrs.size()) {}

  Outcome run(std::vector<std::uint64_t> arguments,
              const std::function<void(BlockId)>& at_end_of_block = {});
  std::uint64_t bits(Value value) const {
    return is_constant(value) ? program_.constant(value).bits : bits_[value];
  }

 private:
  const Program& program_;
  const Body& body_;
  Store<Value, std::uint64_t> bits_;
};

// A program with what the Builder needs to fold a checked instruction.
struct IntegerProgram : Program {
  IntegerProgram() {
    overflow = intern(Constant{.kind = ConstantKind::Record, .layout = intern(Layout{})});
  }
};

}  // namespace simile::ssa
