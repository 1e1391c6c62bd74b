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
  Lifter(ssa::Builder& code, FunctionId function, const Nesting& nesting, const Bundles& bundles,
         const Environments& environments)
      : Copier(code, code.program().functions[function]),
        function_(function),
        nesting_(nesting),
        bundles_(bundles),
        environments_(environments),
        own_(environments.of(function)) {
    if (own_ == kNone<EnvironmentId>) return;
    // Records that are not passed on are read at once, so that they keep nothing alive too long.
    code_.position = source_.position;
    if (!environments[own_].is_recursive) {
      for (const Need need : environments[own_].needs) supply(need);
    }
    open_bundle();
    code_.position = 0;
  }

 private:
  void open_bundle() {
    CaptureId next = bundles_.opened_by(function_);
    for (Value record = next == kNone<CaptureId> ? kNone<Value> : supply(need_of(next));
         record != kNone<Value>;) {
      const Link& link = bundles_.link(next);
      for (std::size_t i = 0; i < link.fields.size(); ++i)
        held_[need_of(link.fields[i])] = code_.read(Op::Field, link.layout, i, {record});
      next = link.fields[0];
      record = bundles_.is_link(next) ? held_.at(need_of(next)) : kNone<Value>;
    }
  }

  void make_link(CaptureId id) {
    Values fields;
    for (const CaptureId field : bundles_.link(id).fields)
      fields.push_back(bundles_.is_link(field) ? supply(need_of(field))
                                               : get(nesting_.captures[field].value));
    held_[need_of(id)] = code_.make(bundles_.link(id).layout, fields);
  }

  Value supply(Need need) {
    if (environments_.owner(need) == function_) {
      const auto held = held_.find(need);
      return held != held_.end() ? held->second : get(nesting_.captures[capture_in(need)].value);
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
    for (const CaptureId link : bundles_.made_at(id_at<ScopeId>(instr.ref))) make_link(link);
    for (const EnvironmentId id : environments_.declared_at(id_at<ScopeId>(instr.ref))) {
      if (!environments_[id].is_packed()) continue;
      Values fields;
      for (const Need need : environments_[id].needs) fields.push_back(supply(need));
      held_[need_of(id)] = code_.make(environments_[id].packed, fields);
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
  const Bundles& bundles_;
  const Environments& environments_;
  EnvironmentId own_;
  // Packed environments and links made here, and the values of the bundle opened here.
  std::unordered_map<Need, Value> held_;
};

bool has_scope(const ssa::Body& body) {
  return std::ranges::any_of(body.instrs,
                             [](const ssa::Instr& instr) { return instr.op == Op::Scope; });
}

void lift_all(ssa::Program& program, const Nesting& nesting) {
  const Bundles bundles(program, nesting);
  const Environments environments(program, nesting, bundles);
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
    Lifter(code, function, nesting, bundles, environments)
        .copy(std::span(params).subspan(needs.size()));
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
