// Keeps the backtrace of an exception when a handler raises it again.
#pragma once

#include <functional>
#include <vector>

#include "front/core/core.h"
#include "middle/mono/emitter.h"

namespace simile::mono {

class Handlers {
 public:
  Handlers(const core::Program& core, Emitter& emitter) : core_(core), emitter_(emitter) {}

  // Calls `write_body` for a rule that has caught `exception`.
  void in_rule(const core::Rule& rule, Value exception, const std::function<void()>& write_body);
  // `exception` is the value of `source`.
  void raise(Value exception, const core::Exp& source);
  // Has the runtime note the calls that the exception has left. The result names that backtrace.
  Value note_caught(Value exception, bool is_users);
  void abandon() { caught_.clear(); }  // After a C++ exception has left `in_rule`.

 private:
  struct Caught {
    ssa::FunctionId function;
    Value exception;
    Value backtrace;
  };

  bool is_mentioned(core::VarId var);
  bool is_new_exception(const core::Exp& exp) const;

  const core::Program& core_;
  Emitter& emitter_;
  std::vector<Caught> caught_;  // By the rules being translated.
  Store<core::VarId, bool> is_mentioned_;
  std::uint32_t exps_searched_ = 0;
};

}  // namespace simile::mono
