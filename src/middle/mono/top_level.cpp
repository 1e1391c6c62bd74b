// The top level: a series of small initialisers, whose variables are constants or globals.
#include <array>

#include "middle/mono/mono.h"
#include "middle/mono/translator.h"

namespace simile::mono {

Monomorphiser::Monomorphiser(const core::Program& core, const Symbols& symbols,
                             ssa::Program& program)
    : translator_(std::make_unique<Translator>(core, symbols, program)) {}

Monomorphiser::~Monomorphiser() = default;

lambda::Nesting Monomorphiser::add_main(const core::Unit& unit) {
  return translator_->add_main(unit);
}

lambda::Nesting Monomorphiser::add_input(const core::Unit& unit,
                                         std::span<const core::VarId> shown) {
  return translator_->add_input(unit, shown);
}

Types& Monomorphiser::types() { return translator_->types(); }

Translator::Translator(const core::Program& core, const Symbols& symbols, ssa::Program& program)
    : core_(core),
      symbols_(symbols),
      program_(program),
      emitter_(core, program),
      types_(emitter_.types) {}

void Translator::begin_unit(const core::Unit& unit) {
  types_.grow();
  bindings_.resize(core_.vars.size());
  template_of_.resize(core_.vars.size(), kNone<TemplateId>);
  nesting_ = {.first_function = program_.functions.size()};
  capture_index_ = {};
  shared_initialisers_.clear();
  own_initialisers_.clear();
  new_instances_.clear();
  for (const core::DecId dec : unit.library)
    declare_template(dec, /*is_top_level=*/true, /*is_lazy=*/true);
  first_own_template_ = id_at<TemplateId>(templates_.size());
}

lambda::Nesting Translator::add_main(const core::Unit& unit) {
  program_.changes_rounding = true;  // Until the whole program has been seen.
  begin_unit(unit);
  declare_builtin_exceptions();

  // First, so that what it needs is initialised before anything can raise.
  const ssa::FunctionId report = emitter_.declare("uncaught", {});
  emitter_.define(report, std::array{Rep::Ptr}, [&](std::span<const Value> exception) {
    code().tail_call(kNone<ssa::FunctionId>, std::array{value(unit.on_uncaught)[0], exception[0]});
  });
  top_level(unit);
  initialiser([&] { emitter_.call(kNone<ssa::FunctionId>, value(unit.on_finish), types_.unit()); });
  emitter_.define_equalities();
  program_.initialisers = own_initialisers_;
  define_main(report);
  program_.changes_rounding = emitter_.sets_rounding_mode;
  // Code must be ready for whatever a later unit does.
  if (program_.is_open)
    program_.changes_rounding = program_.resumes_twice = program_.handles_signals = true;
  return std::move(nesting_);
}

void Translator::declare_builtin_exceptions() {
  const auto declare = [&](core::VarId var) {
    const Value tag = emitter_.static_tag(name_of(var));
    bindings_[var] = {tag};
    return emitter_.constant_exception(tag);
  };
  const core::Builtins& builtins = core_.builtins;
  match_failure_ = declare(builtins.match);
  bind_failure_ = declare(builtins.bind);
  emitter_.failures = {declare(builtins.overflow), declare(builtins.div),
                       declare(builtins.subscript), declare(builtins.size)};
  program_.overflow = emitter_.failures.overflow;
}

// A continuation that is resumed twice runs the rest of the program twice, and each run needs its
// own variables. So once one can be captured, the rest is local to one initialiser, unless later
// units must see it.
void Translator::top_level(const core::Unit& unit) {
  for (const core::Export& exported : unit.exports) {
    initialiser(
        [&] { emitter_.declare_export(symbols_.text(exported.name), type_of(exported.exp)); });
  }
  const std::span<const core::DecId> decs = unit.decs;
  std::size_t next = 0;
  while (next < decs.size()) {
    const core::DecId id = decs[next++];
    if (declare_template(id, /*is_top_level=*/true, /*is_lazy=*/false)) continue;
    initialiser([&] {
      const auto& val = std::get<core::dec::Val>(core_.decs[id].node);
      evaluate(val.pat, val.exp);
      if (program_.resumes_twice && !program_.is_open) {
        while (next < decs.size()) declaration(decs[next++]);
        return;
      }
      std::vector<core::VarId> variables;
      bound_by(val.pat, variables);
      for (const core::VarId var : variables) make_global(var);
    });
  }
}

// It runs after those that it needs, since they are finished first.
void Translator::initialiser(const std::function<void()>& write, bool is_shared) {
  const ssa::FunctionId function = emitter_.declare("initialise", {});
  program_.functions[function].position = 0;  // Not that of the code which needs it.
  emitter_.define(function, {}, [&](std::span<const Value>) {
    write();
    code().return_values({});
  });
  ssa::Body& body = program_.functions[function].body;
  if (body.instrs.size() == 1 && body.instrs[Value{0}].op == Op::Return) {
    body = {};
  } else {
    (is_shared ? shared_initialisers_ : own_initialisers_).push_back(function);
  }
}

void Translator::make_global(core::VarId var) {
  Leaves globals;
  for (const Value leaf : bindings_[var].leaves) {
    if (is_constant(leaf)) {
      globals.push_back(leaf);
      continue;
    }
    const ssa::GlobalId global = program_.globals.add({name_of(var), code().rep_of(leaf)});
    code().emit({.op = Op::SetGlobal, .ref = index_of(global)}, {leaf});
    globals.push_back(id_at<Value>(index_of(global)));
  }
  bindings_[var] = {globals};
}

void Translator::call_each(std::span<const ssa::FunctionId> initialisers) {
  for (const ssa::FunctionId part : initialisers) emitter_.call(part, {}, types_.unit());
}

void Translator::define_main(ssa::FunctionId report) {
  const ssa::FunctionId top = emitter_.declare("top_level", {});
  emitter_.define(top, {}, [&](std::span<const Value>) {
    call_each(own_initialisers_);
    emitter_.call_runtime("simile_exit", Rep::Void, {emitter_.number(Rep::W32, 0)});
    code().unreachable();
  });
  program_.main = emitter_.declare("main", {});
  emitter_.define(program_.main, {}, [&](std::span<const Value>) {
    const Label raised = code().new_label();
    code().handler = raised;
    emitter_.call(top, {}, types_.unit());
    code().unreachable();
    code().handler = kNone<Label>;
    const Value exception = emitter_.join(raised, Rep::Ptr);
    note_caught(exception);
    emitter_.call(report, Leaves(exception), types_.unit());
    code().unreachable();
  });
}

}  // namespace simile::mono
