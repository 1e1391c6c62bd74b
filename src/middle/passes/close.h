// Closure conversion. Until here a closure is a function with its first arguments; now it becomes
// a flat record of code and those arguments. The code loads them all at once, so that the closure
// keeps nothing alive that the function is done with.
#pragma once

#include <map>
#include <vector>

#include "middle/passes/references.h"
#include "middle/ssa/builder.h"

namespace simile::ssa {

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
  Entry entry_of(FunctionId target, std::size_t captured);
  Value& closed(Value constant);
  Value close_constant(Value root);
  Value with_closed_fields(Value value);
  Body convert(FunctionId function);

  Program& program_;
  const References* references_ = nullptr;
  Store<FunctionId, FunctionId> closed_functions_;
  Values closed_constants_;
  std::vector<FunctionId> work_;
  std::map<std::pair<FunctionId, std::size_t>, Entry> entries_;
};

}  // namespace simile::ssa
