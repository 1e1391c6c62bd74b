// Counts the references to each function and global from code that is itself referred to. The
// counts guide inlining; nothing's correctness rests on them but the dropping of unread globals.
#pragma once

#include <cstdint>
#include <vector>

#include "middle/ssa/program.h"

namespace simile::ssa {

class References {
 public:
  explicit References(Program& program) : program_(program) {}

  // Counts what the newest unit refers to. Earlier units go on counting.
  void add_unit();
  void clear();

  // A function's references to itself do not count.
  std::uint32_t uses(FunctionId function) const { return count_in(functions_, index_of(function)); }
  std::uint32_t reads(GlobalId global) const { return count_in(globals_, index_of(global)); }

  void replace_body(FunctionId function, Body body);
  // The functions whose count has left zero since the last call, in order.
  std::vector<FunctionId> take_newly_used();

 private:
  using Counts = std::vector<std::uint32_t>;
  static std::uint32_t count_in(const Counts& counts, std::uint32_t at) {
    return at < counts.size() ? counts[at] : 0;
  }

  // `delta` is 1 or -1.
  void count_body(FunctionId owner, const Body& body, int delta);
  void count_function(FunctionId function, int delta);
  void count_constant(Value constant, int delta);
  void propagate(int delta);

  Program& program_;
  Counts functions_;
  Counts constants_;
  Counts globals_;
  // Those whose count has just left zero, or reached it.
  std::vector<FunctionId> changed_functions_;
  std::vector<Value> changed_constants_;
  std::vector<FunctionId> newly_used_;
};

}  // namespace simile::ssa
