// What the parts of the verifier share.
#pragma once

#include <string_view>

#include "middle/ssa/cfg.h"
#include "middle/ssa/program.h"

namespace simile::ssa {

struct Verified {
  const Program& program;
  FunctionId id;
  std::string_view blame;
  const Function& function = program.functions[id];
  const Body& body = function.body;

  [[noreturn]] void fail(Value at, std::string_view what) const;
  void require(bool holds, Value at, std::string_view what) const {
    if (!holds) fail(at, what);
  }
};

void verify_types(const Verified& subject, BlockId block, Value value);
void verify_guards(const Verified& subject, const Cfg& cfg);

}  // namespace simile::ssa
