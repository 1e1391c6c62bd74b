// A unit as a whole: its top level, and the functions that run that.
#include "middle/mono/mono.h"

#include <array>

#include "middle/mono/declarations.h"
#include "middle/mono/expressions.h"
#include "middle/mono/foreign.h"
#include "middle/mono/instances.h"
#include "middle/mono/patterns.h"
#include "support/limit_error.h"

namespace simile::mono {
namespace {

constexpr std::array kAnyObject{ssa::Type(Rep::Ptr)};

void begin_unit(Context& cx, const core::Unit& unit) {
  cx.types.grow();
  for (; cx.modules_seen < cx.core.modules.size(); ++cx.modules_seen) {
    const core::Module& module = cx.core.modules[cx.modules_seen];
    cx.program.places.add_scope(module.body, cx.symbols.text(module.name), /*is_function=*/false);
  }
  cx.variables.begin_unit();
  cx.templates.begin_unit(cx.core.vars.size());
  cx.initialisers.begin_unit();
  for (const core::DecId dec : unit.library) declare_template(cx, dec, Level::Library);
  cx.templates.begin_own();
}

void declare_builtin_exceptions(Context& cx) {
  const auto declare = [&](core::VarId var) {
    const Value tag = cx.emitter.static_tag(tag_fields(cx, var));
    cx.variables.bind_constant(var, tag);
    return cx.emitter.constant_exception(tag);
  };
  const core::Builtins& builtins = cx.core.builtins;
  cx.emitter.failures = {declare(builtins.match),     declare(builtins.bind),
                         declare(builtins.overflow),  declare(builtins.div),
                         declare(builtins.subscript), declare(builtins.size)};
  cx.program.overflow = cx.emitter.failures.overflow;
}

// A continuation that is resumed twice runs the rest of the program twice, and each run needs its
// own variables. So once one can be captured, the rest is local to one initialiser, unless later
// units must see it.
void top_level(Context& cx, const core::Unit& unit) {
  for (const core::Export& exported : unit.exports) {
    cx.initialisers.add([&] {
      declare_export(cx.emitter, cx.symbols.text(exported.name), cx.type_of(exported.exp),
                     cx.core.exps[exported.exp].span, cx.exports);
    });
  }
  const std::span<const core::DecId> decs = unit.decs;
  std::size_t next = 0;
  while (next < decs.size()) {
    const core::DecId id = decs[next++];
    if (declare_template(cx, id, Level::Top)) continue;
    cx.initialisers.add([&] {
      const auto& val = std::get<core::dec::Val>(cx.core.decs[id].node);
      evaluate(cx, val.pat, val.exp);
      if (cx.program.resumes_twice && !cx.program.is_open) {
        while (next < decs.size()) declaration(cx, decs[next++]);
        return;
      }
      for (const core::VarId var : bound_by(cx.core, val.pat)) cx.variables.make_global(var);
    });
  }
}

// A polymorphic value is taken at its instance for unit.
Leaves any_instance(Context& cx, core::VarId var) {
  return as_value(cx, variable(cx, {var, {}}, cx.types.of(cx.core.vars[var].type)));
}

void keep_uncalled_functions(Context& cx, const core::Unit& unit) {
  std::vector<core::VarId> uncalled;
  const auto consider = [&](core::VarId var) {
    const TemplateId id = cx.templates.binding(var);
    if (id == kNone<TemplateId>) return;
    const Template& source = cx.templates[id];
    if (source.kind == Template::Kind::Function && source.scope == kNone<lambda::ScopeId> &&
        !source.is_used)
      uncalled.push_back(var);
  };
  for (const core::DecId dec : unit.decs) {
    const auto& node = cx.core.decs[dec].node;
    if (const auto* val = std::get_if<core::dec::Val>(&node))
      std::ranges::for_each(bound_by(cx.core, val->pat), consider);
    if (const auto* rec = std::get_if<core::dec::Rec>(&node))
      std::ranges::for_each(rec->functions, consider, &core::dec::Function::var);
  }
  cx.initialisers.add([&] {
    for (const core::VarId var : uncalled) {
      const Value closure = any_instance(cx, var)[0];
      cx.code().position = 0;
      cx.code().emit(Op::Touch, Rep::Void, {closure});
    }
  });
}

void define_main(Context& cx, ssa::FunctionId report) {
  const ssa::FunctionId top = cx.emitter.declare("top_level", {});
  cx.emitter.define(top, {}, [&](std::span<const Value>) {
    cx.initialisers.call_each(Initialisers::Owner::Unit);
    cx.emitter.call_runtime("simile_exit", Rep::Void, {cx.emitter.number(Rep::W32, 0)});
    cx.code().unreachable();
  });
  cx.program.main = cx.emitter.declare("main", {});
  cx.emitter.define(cx.program.main, {}, [&](std::span<const Value>) {
    const Label raised = cx.code().new_label();
    cx.code().handler = raised;
    cx.emitter.call(top, {}, cx.types.unit());
    cx.code().unreachable();
    cx.code().handler = kNone<Label>;
    const Value exception = cx.emitter.join(raised, ssa::kException);
    cx.handlers.note_caught(exception, /*is_users=*/false);
    cx.emitter.call(report, Leaves(exception), cx.types.unit());
    cx.code().unreachable();
  });
}

ssa::FunctionId define_shown(Context& cx, std::span<const core::VarId> shown) {
  const ssa::FunctionId function = cx.emitter.declare("shown", kAnyObject);
  cx.emitter.define(function, {}, [&](std::span<const Value>) {
    Value chain = cx.emitter.number(Rep::Ptr, 0);
    for (auto var = shown.rbegin(); var != shown.rend(); ++var) {
      const Type type = cx.types.of(cx.core.vars[*var].type);
      const Leaves leaves = any_instance(cx, *var);
      Values fields{chain};
      fields.insert(fields.end(), leaves.begin(), leaves.end());
      chain = cx.code().make(cx.types.shown_layout(type), fields);
    }
    cx.code().return_values(Leaves(chain));
  });
  return function;
}

void define_entry(Context& cx, ssa::FunctionId result) {
  const ssa::Type thunk = ssa::Type::pointer(cx.program.classes.add_closure({}, {Rep::Ptr}));
  const auto closure_of = [&](ssa::FunctionId function) {
    return cx.program.intern(
        ssa::Constant{.kind = ssa::ConstantKind::Closure, .type = thunk, .function = function});
  };
  const ssa::FunctionId evaluate = cx.emitter.declare("top_level", kAnyObject);
  cx.emitter.define(evaluate, {}, [&](std::span<const Value>) {
    cx.initialisers.call_each(Initialisers::Owner::Unit);
    cx.code().tail_call(result, {});
  });
  const ssa::FunctionId prepare = cx.emitter.declare("prepare", kAnyObject);
  cx.emitter.define(prepare, {}, [&](std::span<const Value>) {
    cx.initialisers.call_each(Initialisers::Owner::Shared);
    cx.code().return_values(Leaves(closure_of(evaluate)));
  });
  cx.program.entry = closure_of(prepare);
}

}  // namespace

Monomorphiser::Monomorphiser(const core::Program& core, const Symbols& symbols,
                             ssa::Program& program, ImportCheck check_import)
    : context_(std::make_unique<Context>(core, symbols, program, check_import)) {}

Monomorphiser::~Monomorphiser() = default;

Types& Monomorphiser::types() { return context_->types; }

lambda::Nesting Monomorphiser::add_main(const core::Unit& unit, Uncalled uncalled) {
  Context& cx = *context_;
  // The builder must assume the worst until the whole program has been seen.
  cx.program.changes_rounding = cx.program.handles_signals = true;
  begin_unit(cx, unit);
  declare_builtin_exceptions(cx);

  // First, so that what it needs is initialised before anything can raise.
  const ssa::FunctionId report = cx.emitter.declare("uncaught", {});
  closure_type(cx.emitter, cx.type_of(unit.on_uncaught));
  closure_type(cx.emitter, cx.type_of(unit.on_finish));
  cx.emitter.define(report, std::array{ssa::kException}, [&](std::span<const Value> exception) {
    cx.code().tail_call(kNone<ssa::FunctionId>,
                        std::array{value(cx, unit.on_uncaught)[0], exception[0]});
  });
  top_level(cx, unit);
  if (uncalled == Uncalled::Keep) keep_uncalled_functions(cx, unit);
  cx.initialisers.add(
      [&] { cx.emitter.call(kNone<ssa::FunctionId>, value(cx, unit.on_finish), cx.types.unit()); });
  cx.equalities.define_pending();
  cx.primitives.define_resumption_test();
  cx.program.initialisers = cx.initialisers.in_order();
  define_main(cx, report);
  // An open program must be ready for whatever a later unit does.
  cx.program.changes_rounding = cx.program.is_open || cx.primitives.sets_rounding_mode();
  cx.program.handles_signals = cx.program.is_open || cx.primitives.handles_signals();
  cx.program.resumes_twice |= cx.program.is_open;
  return cx.variables.take_nesting();
}

std::optional<lambda::Nesting> Monomorphiser::add_input(const core::Unit& unit,
                                                        std::span<const core::VarId> shown,
                                                        const LinkExports& link) {
  Context& cx = *context_;
  begin_unit(cx, unit);
  const auto abandon = [&, earlier_exports = cx.exports.size()] {
    cx.exports.resize(earlier_exports);
    cx.templates.forget_new_instances();
    cx.handlers.abandon();
    cx.equalities.abandon();
    cx.emitter.abandon_definitions();
  };
  try {
    top_level(cx, unit);
    const ssa::FunctionId result = define_shown(cx, shown);
    if (!unit.exports.empty() && !link(cx.exports)) {
      abandon();
      return std::nullopt;
    }
    cx.initialisers.add([&] { cx.equalities.complete_late(); }, Initialisers::Owner::Shared);
    cx.equalities.define_pending();
    define_entry(cx, result);
  } catch (const LimitError&) {
    abandon();
    throw;
  }
  cx.program.initialisers = cx.initialisers.in_order();
  return cx.variables.take_nesting();
}

}  // namespace simile::mono
