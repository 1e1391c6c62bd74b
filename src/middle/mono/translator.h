// Walks Core's terms. A function or a polymorphic value is a template, translated when it is first
// used at a type, in the middle of whatever uses it. No template is ever being translated twice at
// once, since none is polymorphically recursive; so one array holds what each variable means.
#pragma once

#include <deque>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "front/core/core.h"
#include "middle/mono/emitter.h"
#include "middle/mono/match.h"
#include "middle/ssa/lambda.h"

namespace simile::mono {

class Translator {
 public:
  Translator(const core::Program& core, const Symbols& symbols, ssa::Program& program);
  lambda::Nesting add_main(const core::Unit& unit);
  lambda::Nesting add_input(const core::Unit& unit, std::span<const core::VarId> shown);
  Types& types() { return types_; }

 private:
  enum class TemplateId : std::uint32_t {};

  // A variable's value: constants, and values of `owner` or, if there is none, globals.
  struct Binding {
    Leaves leaves;
    ssa::FunctionId owner = kNone<ssa::FunctionId>;
  };

  struct Template {
    enum class Kind : std::uint8_t {
      Function,  // `exp` is a `fn`.
      Alias,     // `exp` is a name, and is translated wherever the variable is used.
      Value,     // `pat` matches `exp`.
    };
    Kind kind;
    std::span<const core::TyVarId> variables;
    core::ExpId exp;
    core::PatId pat = kNone<core::PatId>;
    lambda::ScopeId scope = kNone<lambda::ScopeId>;  // None at top level.
  };

  struct Param {
    Type type;
    bool is_spread;  // Passed as its fields, not its leaves.
  };

  // A function that takes all its curried arguments at once.
  struct Worker {
    ssa::FunctionId function;
    lambda::ScopeId scope;
    std::vector<Param> params;
    Type type;
    Type result;
    std::vector<ssa::FunctionId> partials;  // [i] is the code of a closure that holds i arguments.
  };

  // What is applied: a worker, a name that the compiler knows (`builtin`), or else a closure.
  struct Callee {
    Worker* worker = nullptr;
    const core::Exp* builtin = nullptr;
    Type type;
    Leaves value;
  };

  // An exception whose handler is being translated.
  struct Caught {
    ssa::FunctionId function;
    Value exception;
    Value place;
  };

  // Where an expression's value goes: to a label, or out of the function.
  using Destination = Label;
  static constexpr Destination kReturn = kNone<Label>;

  // top_level.cpp
  void begin_unit(const core::Unit& unit);
  void declare_builtin_exceptions();
  void top_level(const core::Unit& unit);
  void initialiser(const std::function<void()>& write, bool is_shared = false);
  void make_global(core::VarId var);
  void call_each(std::span<const ssa::FunctionId> initialisers);
  void define_main(ssa::FunctionId report);

  // input.cpp
  ssa::FunctionId define_shown(std::span<const core::VarId> shown);
  void define_entry(ssa::FunctionId result);
  void forget_unit();

  // declarations.cpp
  bool declare_template(core::DecId id, bool is_top_level, bool is_lazy);
  void declaration(core::DecId id);
  void evaluate(core::PatId pat, core::ExpId exp);
  void bound_by(core::PatId pat, std::vector<core::VarId>& variables) const;
  bool is_refutable(core::PatId pat) const;
  lambda::ScopeId new_scope();
  Leaves read(const Binding& binding, core::VarId var);
  Callee variable(const core::exp::Variable& use, Type type);
  Leaves value_instance(TemplateId id, core::VarId var, std::uint64_t key, Type type);
  void match(std::span<const Typed> subjects, std::span<const core::Rule> rules, Value failure,
             const std::function<void(const core::Rule&)>& body, bool is_handler = false);

  // functions.cpp
  Param closure_param(Type type);
  Param worker_param(Type type, std::span<const core::Rule> rules, std::size_t position);
  void add_reps(const Param& param, std::vector<Rep>& reps);
  ssa::FunctionId declare_in(lambda::ScopeId scope, std::string_view name, Type result);
  Worker& declare_worker(std::string_view name, core::ExpId fn, lambda::ScopeId scope);
  void define_worker(const Worker& worker, core::ExpId fn);
  Leaves receive(const Param& param, std::span<const Value>& operands);
  ssa::FunctionId partial(Worker& worker, std::size_t held);
  Value closure(ssa::FunctionId function, lambda::ScopeId scope, std::span<const Value> held);
  Leaves as_value(const Callee& callee);
  Value builtin_closure(const Callee& callee);

  // applications.cpp
  static bool is_builtin(const core::Exp& source);
  Callee callee(core::ExpId id);
  Param builtin_param(const Callee& callee);
  Leaves apply_builtin(const Callee& callee, std::span<const Value> operands);
  void pass(core::ExpId argument, const Param& param, Values& operands);
  void pass(const Leaves& argument, const Param& param, Values& operands);
  Leaves application(core::ExpId id, bool is_tail);

  // expressions.cpp
  Leaves value(core::ExpId id);
  std::vector<Leaves> values(std::span<const core::ExpId> ids);
  Leaves list(std::span<const core::ExpId> elements, Type type);
  void record_fields(const core::exp::Record& record, Type type, Values& fields);
  void deliver(core::ExpId id, Destination destination);
  void deliver(const Leaves& leaves, Destination destination);
  void deliver_if(const core::exp::If& ladder, Destination destination);
  void test_chain(std::span<const core::ExpId> operands, bool stops_on, Label stop);
  void deliver_chain(std::span<const core::ExpId> operands, bool stops_on, Destination destination);
  void deliver_handle(const core::exp::Handle& handle, Destination destination);
  bool is_mentioned(core::VarId var);
  Value note_caught(Value exception);
  void raise_exception(Value exception);
  void condition(core::ExpId id, Label if_true, Label if_false);
  void loop(const core::exp::While& loop);

  ssa::Builder& code() const { return emitter_.code(); }
  Type type_of(core::ExpId id) { return types_.of(core_.exps[id].type); }
  std::string_view name_of(core::VarId var) const { return symbols_.text(core_.vars[var].name); }

  const core::Program& core_;
  const Symbols& symbols_;
  ssa::Program& program_;
  Emitter emitter_;
  Types& types_;
  lambda::Nesting nesting_;
  HashIndex<lambda::CaptureId> capture_index_;
  Value match_failure_{};
  Value bind_failure_{};
  std::vector<Caught> caught_;
  Store<core::VarId, bool> is_mentioned_;
  std::uint32_t exps_searched_ = 0;
  Store<core::VarId, Binding> bindings_;
  Store<core::VarId, TemplateId> template_of_;
  Store<TemplateId, Template> templates_;
  std::deque<Worker> workers_;
  // By template and type arguments.
  std::unordered_map<std::uint64_t, Worker*> function_instances_;
  std::unordered_map<std::uint64_t, std::unordered_map<core::VarId, Binding>> global_instances_;
  std::map<std::pair<std::uint64_t, core::VarId>, ssa::FunctionId> local_instances_;

  // The unit under way. The templates before its own, and their instances, outlive an input that
  // fails; so the initialisers of those are shared, and run before the input's own.
  TemplateId first_own_template_{};
  std::vector<ssa::FunctionId> shared_initialisers_;
  std::vector<ssa::FunctionId> own_initialisers_;
  std::vector<std::uint64_t> new_instances_;
};

}  // namespace simile::mono
