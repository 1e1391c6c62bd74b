#include "middle/mono/emitter.h"

namespace simile::mono {

ssa::FunctionId Emitter::declare(std::string_view name, std::span<const ssa::Type> results) {
  return program.functions.add({.name = name,
                                .results = {results.begin(), results.end()},
                                .position = code_ != nullptr ? code_->position : 0});
}

void Emitter::define(ssa::FunctionId function, std::span<const ssa::Type> params,
                     const std::function<void(std::span<const Value>)>& write) {
  ssa::Builder builder(program, params);
  builder.position = program.functions[function].position;
  ssa::Builder* const outer_code = std::exchange(code_, &builder);
  const ssa::FunctionId outer_function = std::exchange(function_, function);
  write(builder.params());
  program.functions[function].body = builder.finish();
  code_ = outer_code;
  function_ = outer_function;
}

void Emitter::abandon_definitions() {
  code_ = nullptr;
  function_ = kNone<ssa::FunctionId>;
}

Leaves Emitter::call(ssa::FunctionId function, std::span<const Value> operands, Type result) {
  Values results;
  code().call(function, operands, types.leaves(result), results);
  return Leaves(results);
}

Value Emitter::call_runtime(std::string_view name, ssa::Type result,
                            std::initializer_list<Value> operands, bool is_pure) {
  const ssa::ImportId import = program.intern(ssa::Import{.name = name, .is_pure = is_pure});
  return code().emit({.op = Op::CallC, .type = result, .ref = index_of(import)}, operands);
}

Leaves Emitter::join(Label label, Type type) {
  Values arguments;
  if (code().begin(label, &arguments)) return Leaves(arguments);
  Leaves dummies;
  for (const ssa::Type leaf : types.leaves(type)) dummies.push_back(program.unused(leaf));
  return dummies;
}

Value Emitter::join(Label label, ssa::Type type) {
  Values arguments;
  return code().begin(label, &arguments) ? arguments[0] : program.unused(type);
}

}  // namespace simile::mono
