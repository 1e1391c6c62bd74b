// Lambda lifting: each function takes its environment as its first parameters.
#include <algorithm>
#include <unordered_map>

#include "middle/passes/environments.h"
#include "middle/passes/passes.h"
#include "middle/passes/workspace.h"
#include "middle/ssa/copier.h"

namespace simile::lambda {
namespace {

using ssa::FunctionId;
using ssa::Op;
using ssa::Type;
using ssa::Types;
using ssa::Value;
using ssa::Values;

class Lifter final : public ssa::Copier {
 public:
  Lifter(ssa::Builder& code, FunctionId function, const Nesting& nesting,
         const Environments& environments)
      : Copier(code, code.program().functions[function]),
        function_(function),
        nesting_(nesting),
        environments_(environments),
        own_(environments.of(function)) {
    // A record that is not passed on is read at once, so that it keeps nothing alive too long.
    if (own_ == kNone<EnvironmentId> || environments[own_].is_recursive) return;
    code_.position = source_.position;
    for (const Need need : environments[own_].needs) supply(need);
    code_.position = 0;
  }

 private:
  Value supply(Need need) {
    if (environments_.owner(need) == function_) {
      if (is_environment(need)) return records_.at(environment_in(need));
      return get(nesting_.captures[capture_in(need)].value);
    }
    if (need == need_of(own_)) return Value{0};
    const Environment& own = environments_[own_];
    const auto at =
        static_cast<std::size_t>(std::ranges::lower_bound(own.needs, need) - own.needs.begin());
    return own.is_packed() ? code_.read(Op::Field, own.packed, at, {Value{0}}) : id_at<Value>(at);
  }

  void add_captured(FunctionId callee, Values& operands) {
    if (callee == kNone<FunctionId>) return;
    std::vector<Need> needs;
    environments_.add_passed(environments_.of(callee), needs);
    operands.insert(operands.begin(), needs.size(), Value{});
    for (std::size_t i = 0; i < needs.size(); ++i) operands[i] = supply(needs[i]);
  }

  Value copy_instr(Value old, const ssa::Instr& instr) override {
    if (instr.op == Op::Outer) return supply(need_of(id_at<CaptureId>(instr.ref)));
    if (instr.op == Op::Closure) {
      Values captured = operands_of(instr);
      add_captured(instr.function(), captured);
      return code_.emit(instr, captured);
    }
    if (instr.op != Op::Scope) return Copier::copy_instr(old, instr);
    for (const EnvironmentId id : environments_.declared_at(id_at<ScopeId>(instr.ref))) {
      if (!environments_[id].is_packed()) continue;
      Values fields;
      for (const Need need : environments_[id].needs) fields.push_back(supply(need));
      records_[id] = code_.make(environments_[id].packed, fields);
    }
    return kNone<Value>;
  }

  void call(FunctionId callee, Values& operands, std::span<const Type> types,
            Values& results) override {
    add_captured(callee, operands);
    code_.call(callee, operands, types, results);
  }

  void tail_call(FunctionId callee, Values& operands) override {
    add_captured(callee, operands);
    code_.tail_call(callee, operands);
  }

  FunctionId function_;
  const Nesting& nesting_;
  const Environments& environments_;
  EnvironmentId own_;
  std::unordered_map<EnvironmentId, Value> records_;
};

bool has_scope(const ssa::Body& body) {
  return std::ranges::any_of(body.instrs,
                             [](const ssa::Instr& instr) { return instr.op == Op::Scope; });
}

void lift_all(ssa::Program& program, const Nesting& nesting) {
  const Environments environments(program, nesting);
  // The old bodies say how captured values are held, so they stay until all are copied.
  std::vector<std::pair<FunctionId, ssa::Body>> lifted;
  for (const FunctionId function : environments.functions()) {
    const ssa::Body& body = program.functions[function].body;
    if (environments.of(function) == kNone<EnvironmentId> && !has_scope(body)) continue;
    std::vector<Need> needs;
    environments.add_passed(environments.of(function), needs);
    Types types;
    for (const Need need : needs) types.push_back(environments.type_of(need));
    for (const Value param : body.params()) types.push_back(body.instrs[param].type);
    ssa::Builder code(program, types, body.instrs.size() + needs.size());
    const Values params = code.params();
    Lifter(code, function, nesting, environments).copy(std::span(params).subspan(needs.size()));
    lifted.emplace_back(function, code.finish());
  }
  for (auto& [function, body] : lifted) program.functions[function].body = std::move(body);
}

}  // namespace
}  // namespace simile::lambda

void simile::ssa::lift(Workspace& work) {
  lambda::lift_all(work.program, *std::exchange(work.nesting, nullptr));
  for (const FunctionId function : work.unit()) {
    if (work.program.functions[function].is_live()) work.report(function);
  }
  work.begin_unit();
}
