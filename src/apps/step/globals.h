// The variables of the top level, and the search for any variable's binding.
#pragma once

#include <vector>

#include "apps/step/code.h"
#include "apps/step/heap.h"

namespace simile::step {

// The innermost binding of `key` in `env`, or null.
inline Binding* find_key(Binding::Key key, Binding* env) {
  while (env != nullptr && env->key != key) env = env->outer;
  return env;
}

class Globals {
 public:
  // It starts with the tags of the built-in exceptions.
  Globals(const Code& code, Heap& heap);

  // Makes each binding of the chain global.
  void add(Binding* bindings);
  void mark(Heap& heap) const;

  // A global's binding, or else the one in `env`. Null if there is neither.
  Binding* find(core::VarId var, Binding* env) const {
    return bindings_[var] != nullptr ? bindings_[var] : find_key(Binding::key_of(var), env);
  }
  // Whether code that has the environment `env` shows the variable as its value.
  bool is_replaced(const Binding& binding, const Binding* env) const {
    return (code_.subject.substitutes && bindings_[binding.var()] == nullptr) ||
           binding.is_replaced_in(env);
  }
  // Whether the function is one that a top-level declaration names.
  bool is_top_level(const Value& function) const;

 private:
  const Code& code_;
  Store<core::VarId, Binding*> bindings_;
  std::vector<Binding*> chains_;
};

// Whether this use of a variable is shown as a name, because its value is no more readable.
bool keeps_name(const Code& code, core::ExpId use, const Binding& binding);

}  // namespace simile::step
