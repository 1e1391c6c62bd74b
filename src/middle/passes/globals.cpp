// What is learned from the initialisers about globals, and the end of each global's life.
#include <algorithm>

#include "middle/passes/optimizer.h"
#include "middle/ssa/copier.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

constexpr int kMaxGlobalNesting = 3;
constexpr std::size_t kMaxCaptured = 12;

void set_global(Builder& code, GlobalId global, Value value) {
  code.emit({.op = Op::SetGlobal, .ref = index_of(global)}, {value});
}

// Gives what a global closure captured globals of its own, so that calls of it can be direct.
class Learner final : public Copier {
 public:
  Learner(Builder& code, const Function& function, Store<GlobalId, KnownGlobal>& known)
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
    const Shape shape = shape_of(program_, code_.body(), value);
    if (shape.function == kNone<FunctionId> || nesting == kMaxGlobalNesting ||
        shape.fields.size() > kMaxCaptured)
      return;
    known_[global].function = shape.function;
    for (const Value captured : Values(shape.fields.begin(), shape.fields.end())) {
      const GlobalId part =
          program_.globals.add({program_.globals[global].name, code_.rep_of(captured)});
      known_.add({});
      known_[global].captured.push_back(part);
      learn(part, captured, nesting + 1);
    }
  }

  Store<GlobalId, KnownGlobal>& known_;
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
      set_global(code, global, program_.number(Rep::Ptr, 0));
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

Value Optimizer::read_global(Builder& code, GlobalId global) const {
  const KnownGlobal& known = known_globals_[global];
  if (known.constant != kNone<Value>) return known.constant;
  if (known.function == kNone<FunctionId>) return code.get_global(global);
  Values captured;
  for (const GlobalId part : known.captured) captured.push_back(read_global(code, part));
  return code.emit({.op = Op::Closure, .rep = Rep::Ptr, .ref = index_of(known.function)}, captured);
}

void Optimizer::learn_globals(FunctionId initialiser) {
  const Function& function = program_.functions[initialiser];
  const auto teaches = [&](const Instr& instr) {
    if (instr.op != Op::SetGlobal) return false;
    const Value value = function.body.operands(instr)[0];
    return is_constant(value) ||
           shape_of(program_, function.body, value).function != kNone<FunctionId>;
  };
  if (std::ranges::none_of(function.body.instrs, teaches)) return;
  install("globals", initialiser, rewrite<Learner>(program_, function, {}, known_globals_));
}

void Optimizer::release_globals() {
  std::vector<bool> is_read_later(program_.globals.size());
  for (const FunctionId function : program_.functions.ids()) {
    if (uses(function) == 0 || state(function).is_initialiser) continue;
    for (const Instr& instr : program_.functions[function].body.instrs) {
      if (instr.op == Op::GetGlobal) is_read_later[instr.ref] = true;
    }
  }
  for (auto next = program_.initialisers.rbegin(); next != program_.initialisers.rend(); ++next) {
    if (uses(*next) == 0) continue;
    const Function& function = program_.functions[*next];
    const auto sets_unread = [&](const Instr& instr) {
      return instr.op == Op::SetGlobal && references_.reads(instr.global()) == 0;
    };
    if (std::ranges::any_of(function.body.instrs, sets_unread)) {
      install("globals", *next,
              rewrite<Releaser>(program_, function, {}, references_, std::span<const GlobalId>()));
      install("tidy", *next, tidy(program_, function));
    }
    std::vector<GlobalId> cleared;
    for (const Instr& instr : function.body.instrs) {
      if (instr.op != Op::GetGlobal || instr.rep != Rep::Ptr || is_read_later[instr.ref]) continue;
      is_read_later[instr.ref] = true;
      cleared.push_back(instr.global());
    }
    if (!cleared.empty())
      install("globals", *next, rewrite<Releaser>(program_, function, {}, references_, cleared));
  }
}

}  // namespace simile::ssa
