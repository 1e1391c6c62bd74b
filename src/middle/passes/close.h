// Closure conversion. Until here a closure is a function with its first arguments; now it becomes
// a flat record of code and those arguments. The code loads them all at once, so that the closure
// keeps nothing alive that the function is done with.
#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "middle/passes/references.h"
#include "middle/ssa/builder.h"

namespace simile::ssa {

// The type of the closures that hold this code.
inline Type closure_type_of(const Program& program, FunctionId code) {
  return program.functions[code].body.instrs[Value{0}].type;
}

// Whether a closure of this type can hold the code. An analysis that looks through casts can mix
// closures of different types.
inline bool can_call(const Program& program, FunctionId code, Type closure) {
  return program.classes.overlap(closure_type_of(program, code), closure);
}

class Closer {
 public:
  explicit Closer(Program& program) : program_(program) {}

  // Converts what the newest unit newly reaches, and returns those functions. In a closed program
  // they replace their originals, and the rest are dropped. In an open one they are copies.
  std::vector<FunctionId> close_unit(const References& references);

 private:
  struct Entry {
    LayoutId layout;
    Value code;
  };

  FunctionId reach(FunctionId function, bool may_replace);
  Entry entry_of(FunctionId target, std::size_t captured, Type type);
  Value& closed(Value constant);
  Value close_constant(Value root);
  Value with_closed_fields(Value value);
  Body convert(FunctionId function);

  Program& program_;
  const References* references_ = nullptr;
  Store<FunctionId, FunctionId> closed_functions_;
  Values closed_constants_;
  std::vector<FunctionId> work_;
  std::map<std::tuple<FunctionId, std::size_t, ClassId>, Entry> entries_;
};

}  // namespace simile::ssa
