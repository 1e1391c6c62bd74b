// The later units of an open program: the inputs of a top level.
#include <array>

#include "middle/mono/translator.h"
#include "support/limit_error.h"

namespace simile::mono {

lambda::Nesting Translator::add_input(const core::Unit& unit, std::span<const core::VarId> shown) {
  begin_unit(unit);
  try {
    top_level(unit);
    const ssa::FunctionId result = define_shown(shown);
    initialiser([&] { emitter_.complete_late_equalities(); }, /*is_shared=*/true);
    emitter_.define_equalities();
    define_entry(result);
  } catch (const LimitError&) {
    forget_unit();
    throw;
  }
  program_.initialisers = shared_initialisers_;
  program_.initialisers.insert(program_.initialisers.end(), own_initialisers_.begin(),
                               own_initialisers_.end());
  return std::move(nesting_);
}

// A polymorphic value is shown at its instance for unit.
ssa::FunctionId Translator::define_shown(std::span<const core::VarId> shown) {
  const ssa::FunctionId function = emitter_.declare("shown", std::array{Rep::Ptr});
  emitter_.define(function, {}, [&](std::span<const Value>) {
    Value chain = emitter_.number(Rep::Ptr, 0);
    for (auto var = shown.rbegin(); var != shown.rend(); ++var) {
      const Type type = types_.of(core_.vars[*var].type);
      const Leaves leaves = as_value(variable({*var, {}}, type));
      Values fields{chain};
      fields.insert(fields.end(), leaves.begin(), leaves.end());
      chain = code().make(types_.shown_layout(type), fields);
    }
    code().return_values(Leaves(chain));
  });
  return function;
}

void Translator::define_entry(ssa::FunctionId result) {
  const auto closure_of = [&](ssa::FunctionId function) {
    return program_.intern(ssa::Constant{.kind = ssa::ConstantKind::Closure, .function = function});
  };
  const ssa::FunctionId evaluate = emitter_.declare("top_level", std::array{Rep::Ptr});
  emitter_.define(evaluate, {}, [&](std::span<const Value>) {
    call_each(own_initialisers_);
    code().tail_call(result, {});
  });
  const ssa::FunctionId prepare = emitter_.declare("prepare", std::array{Rep::Ptr});
  emitter_.define(prepare, {}, [&](std::span<const Value>) {
    call_each(shared_initialisers_);
    code().return_values(Leaves(closure_of(evaluate)));
  });
  program_.entry = closure_of(prepare);
}

// Its instances may be half made, and their initialisers will never run.
void Translator::forget_unit() {
  for (const std::uint64_t key : new_instances_) {
    function_instances_.erase(key);
    global_instances_.erase(key);
  }
  emitter_.abandon_definitions();
}

}  // namespace simile::mono
