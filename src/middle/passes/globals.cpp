// What is learned from the initialisers about globals, and the end of each global's life.
#include "middle/passes/globals.h"

#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/passes/workspace.h"
#include "middle/ssa/copier.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

constexpr int kMaxGlobalNesting = 3;
constexpr std::size_t kMaxCaptured = 12;

void set_global(Builder& code, GlobalId global, Value value) {
  code.emit({.op = Op::SetGlobal, .ref = index_of(global)}, {value});
}

Value constant_length(const Body& body, Value value) {
  value = without_casts(body, value);
  const bool is_known = !is_constant(value) && body.instrs[value].op == Op::NewSequence &&
                        is_constant(body.operands(value)[0]);
  return is_known ? body.operands(value)[0] : kNone<Value>;
}

// Gives what a global closure captured globals of its own, so that calls of it can be direct.
class Learner final : public Copier {
 public:
  Learner(Builder& code, const Function& function, KnownGlobals& known)
      : Copier(code, function), known_(known) {}

 private:
  Value copy_instr(Value old, const Instr& instr) override {
    if (instr.op != Op::SetGlobal) return Copier::copy_instr(old, instr);
    learn(instr.global(), operands_of(instr)[0], 0);
    return kNone<Value>;
  }

  void learn(GlobalId global, Value value, int nesting) {
    set_global(code_, global, value);
    if (is_constant(value)) {
      known_[global].constant = value;
      return;
    }
    if (const Value length = constant_length(code_.body(), value); length != kNone<Value>) {
      program_.globals[global].length = length;
    }
    const Shape shape = shape_of(program_, code_.body(), value);
    if (shape.function == kNone<FunctionId> || nesting == kMaxGlobalNesting ||
        shape.fields.size() > kMaxCaptured)
      return;
    known_[global].function = shape.function;
    known_[global].type = code_.type_of(value);
    for (const Value captured : Values(shape.fields.begin(), shape.fields.end())) {
      const GlobalId part =
          program_.globals.add({program_.globals[global].name, code_.type_of(captured)});
      known_.add({});
      known_[global].captured.push_back(part);
      learn(part, captured, nesting + 1);
    }
  }

  KnownGlobals& known_;
};

// Drops the setting of unread globals. Those that no later code reads are cleared on entry; the
// initialiser's own reads share the one made just before.
class Releaser final : public Copier {
 public:
  Releaser(Builder& code, const Function& function, const References& references,
           std::span<const GlobalId> cleared)
      : Copier(code, function), references_(references) {
    for (const GlobalId global : cleared) {
      code.get_global(global);
      set_global(code, global, program_.unused(Rep::Ptr));
    }
  }

 private:
  Value copy_instr(Value old, const Instr& instr) override {
    const bool is_unread = instr.op == Op::SetGlobal && references_.reads(instr.global()) == 0;
    return is_unread ? kNone<Value> : Copier::copy_instr(old, instr);
  }

  const References& references_;
};

}  // namespace

Value read_global(Builder& code, const KnownGlobals& all, GlobalId global) {
  const KnownGlobal& known = all[global];
  if (known.constant != kNone<Value>) return known.constant;
  if (known.function == kNone<FunctionId>) return code.get_global(global);
  Values captured;
  for (const GlobalId part : known.captured) captured.push_back(read_global(code, all, part));
  return code.emit({.op = Op::Closure, .type = known.type, .ref = index_of(known.function)},
                   captured);
}

Rewritten learn_globals(Workspace& work, FunctionId initialiser) {
  Program& program = work.program;
  const Function& function = program.functions[initialiser];
  const auto teaches = [&](const Instr& instr) {
    if (instr.op != Op::SetGlobal) return false;
    const Value value = function.body.operands(instr)[0];
    return is_constant(value) || constant_length(function.body, value) != kNone<Value> ||
           shape_of(program, function.body, value).function != kNone<FunctionId>;
  };
  if (std::ranges::none_of(function.body.instrs, teaches)) return std::nullopt;
  return rewrite<Learner>(program, function, {}, work.known_globals);
}

void release_globals(Workspace& work) {
  Program& program = work.program;
  std::vector<bool> is_read_later(program.globals.size());
  for (const FunctionId function : program.functions.ids()) {
    if (work.uses(function) == 0 || program.functions[function].is_initialiser) continue;
    for (const Instr& instr : program.functions[function].body.instrs) {
      if (instr.op == Op::GetGlobal) is_read_later[instr.ref] = true;
    }
  }
  for (auto next = program.initialisers.rbegin(); next != program.initialisers.rend(); ++next) {
    if (work.uses(*next) == 0) continue;
    const Function& function = program.functions[*next];
    const auto sets_unread = [&](const Instr& instr) {
      return instr.op == Op::SetGlobal && work.references.reads(instr.global()) == 0;
    };
    if (std::ranges::any_of(function.body.instrs, sets_unread)) {
      work.install(*next, rewrite<Releaser>(program, function, {}, work.references,
                                            std::span<const GlobalId>()));
      work.install(*next, tidy(program, function));
    }
    std::vector<GlobalId> cleared;
    for (const Instr& instr : function.body.instrs) {
      if (instr.op != Op::GetGlobal || instr.rep() != Rep::Ptr || is_read_later[instr.ref])
        continue;
      is_read_later[instr.ref] = true;
      cleared.push_back(instr.global());
    }
    if (!cleared.empty())
      work.install(*next, rewrite<Releaser>(program, function, {}, work.references, cleared));
  }
}

}  // namespace simile::ssa
