// Keeps the place where an exception was first raised, when a handler raises it again.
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
  // In `handle e => (cleanUp (); raise e)`, the exception keeps its first place.
  void raise(Value exception);
  // Gives the place where the exception was raised.
  Value note_caught(Value exception);
  void abandon() { caught_.clear(); }  // After a C++ exception has left `in_rule`.

 private:
  struct Caught {
    ssa::FunctionId function;
    Value exception;
    Value place;
  };

  bool is_mentioned(core::VarId var);

  const core::Program& core_;
  Emitter& emitter_;
  std::vector<Caught> caught_;  // By the rules being translated.
  Store<core::VarId, bool> is_mentioned_;
  std::uint32_t exps_searched_ = 0;
};

}  // namespace simile::mono
