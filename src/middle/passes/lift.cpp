// Lambda lifting. The functions of a scope share one list of captured values, which becomes their
// first parameters. A long list that would be passed on and on is packed into one record instead.
#include <algorithm>
#include <unordered_map>

#include "middle/passes/lift.h"
#include "middle/ssa/copier.h"

namespace simile::lambda {
namespace {

using ssa::FunctionId;
using ssa::Op;
using ssa::Rep;
using ssa::Value;
using ssa::Values;

constexpr std::size_t kMaxUnpacked = 5;

// Something that a function needs from around it: a capture, or a scope. Once `settle` has run,
// the only scopes are packed ones, and each stands for its record.
enum class Need : std::uint32_t {};
constexpr std::uint32_t kScopeBit = 1U << 31U;
Need need_of(ScopeId scope) { return id_at<Need>(index_of(scope) | kScopeBit); }
bool is_scope(Need need) { return (index_of(need) & kScopeBit) != 0; }
ScopeId scope_of(Need need) { return id_at<ScopeId>(index_of(need) & ~kScopeBit); }

void make_set(std::vector<Need>& needs) {
  std::ranges::sort(needs);
  needs.erase(std::unique(needs.begin(), needs.end()), needs.end());
}

class Environments {
 public:
  struct Environment {
    std::vector<Need> needs;
    std::uint32_t mentions = 0;
    ssa::LayoutId packed = kNone<ssa::LayoutId>;
  };

  Environments(ssa::Program& program, const Nesting& nesting)
      : program_(program),
        nesting_(nesting),
        homes_(functions().size(), kNone<ScopeId>),
        environments_(nesting.scopes.size()) {
    for (const ScopeId scope : nesting.scopes.ids()) {
      for (const FunctionId function : nesting.scopes[scope].functions)
        homes_[index_of(function) - nesting.first_function] = scope;
    }
    count_mentions();
    // A scope is made after those around it, and mentions only those made before it.
    for (std::uint32_t i = nesting.scopes.size(); i-- > 0;) gather(id_at<ScopeId>(i));
    for (const ScopeId scope : nesting.scopes.ids()) settle(scope);
  }

  IdRange<FunctionId> functions() const {
    return {nesting_.first_function, program_.functions.size()};
  }
  ScopeId home(FunctionId function) const {
    const std::uint32_t first = nesting_.first_function;
    return index_of(function) < first ? kNone<ScopeId> : homes_[index_of(function) - first];
  }
  const Environment& operator[](ScopeId scope) const { return environments_[scope]; }

  // The parameters that the scope's functions gain.
  void add_passed(ScopeId scope, std::vector<Need>& needs) const {
    if (scope == kNone<ScopeId>) return;
    const Environment& environment = environments_[scope];
    if (environment.packed != kNone<ssa::LayoutId>) return needs.push_back(need_of(scope));
    needs.insert(needs.end(), environment.needs.begin(), environment.needs.end());
  }

  Rep rep_of(Need need) const {
    if (is_scope(need)) return Rep::Ptr;
    const Capture& capture = nesting_.captures[id_at<CaptureId>(index_of(need))];
    return program_.functions[capture.owner].body.instrs[capture.value].rep;
  }

  FunctionId owner(Need need) const {
    return is_scope(need) ? nesting_.scopes[scope_of(need)].owner
                          : nesting_.captures[id_at<CaptureId>(index_of(need))].owner;
  }

 private:
  void count_mentions() {
    for (const FunctionId function : functions()) {
      for (const ssa::Instr& instr : program_.functions[function].body.instrs) {
        if (names_function(instr.op) && home(instr.function()) != kNone<ScopeId>) {
          ++environments_[home(instr.function())].mentions;
        }
      }
    }
  }

  void gather(ScopeId scope) {
    std::vector<Need>& needs = environments_[scope].needs;
    const auto add = [&](Need need) {
      if (need != need_of(scope) && home(owner(need)) != scope) needs.push_back(need);
    };
    for (const FunctionId function : nesting_.scopes[scope].functions) {
      for (const ssa::Instr& instr : program_.functions[function].body.instrs) {
        if (instr.op == Op::Outer) add(id_at<Need>(instr.ref));
        if (instr.op == Op::Scope)
          std::ranges::for_each(environments_[id_at<ScopeId>(instr.ref)].needs, add);
        if (names_function(instr.op) && home(instr.function()) != kNone<ScopeId>) {
          add(need_of(home(instr.function())));
        }
      }
    }
    make_set(needs);
  }

  void settle(ScopeId scope) {
    std::vector<Need> settled;
    for (const Need need : environments_[scope].needs) {
      is_scope(need) ? add_passed(scope_of(need), settled) : settled.push_back(need);
    }
    make_set(settled);
    Environment& environment = environments_[scope];
    environment.needs = std::move(settled);
    if (environment.needs.size() <= kMaxUnpacked || environment.mentions <= 1) return;
    std::vector<Rep> fields;
    for (const Need need : environment.needs) fields.push_back(rep_of(need));
    environment.packed = program_.intern(ssa::Layout{.fields = fields});
  }

  ssa::Program& program_;
  const Nesting& nesting_;
  std::vector<ScopeId> homes_;  // Of the unit's functions.
  Store<ScopeId, Environment> environments_;
};

class Lifter final : public ssa::Copier {
 public:
  Lifter(ssa::Builder& code, FunctionId function, const Nesting& nesting,
         const Environments& environments)
      : Copier(code, code.program().functions[function]),
        function_(function),
        nesting_(nesting),
        environments_(environments),
        home_(environments.home(function)) {}

 private:
  Value supply(Need need) {
    if (environments_.owner(need) == function_) {
      if (is_scope(need)) return records_.at(scope_of(need));
      return get(nesting_.captures[id_at<CaptureId>(index_of(need))].value);
    }
    if (need == need_of(home_)) return Value{0};
    const Environments::Environment& own = environments_[home_];
    const auto at =
        static_cast<std::size_t>(std::ranges::lower_bound(own.needs, need) - own.needs.begin());
    if (own.packed == kNone<ssa::LayoutId>) return id_at<Value>(at);
    return code_.read(Op::Field, own.packed, at, {Value{0}});
  }

  void add_captured(FunctionId callee, Values& operands) {
    if (callee == kNone<FunctionId>) return;
    std::vector<Need> needs;
    environments_.add_passed(environments_.home(callee), needs);
    operands.insert(operands.begin(), needs.size(), Value{});
    for (std::size_t i = 0; i < needs.size(); ++i) operands[i] = supply(needs[i]);
  }

  Value copy_instr(Value old, const ssa::Instr& instr) override {
    if (instr.op == Op::Outer) return supply(id_at<Need>(instr.ref));
    if (instr.op == Op::Closure) {
      Values captured = operands_of(instr);
      add_captured(instr.function(), captured);
      return code_.emit(instr, captured);
    }
    if (instr.op != Op::Scope) return Copier::copy_instr(old, instr);
    const auto scope = id_at<ScopeId>(instr.ref);
    if (environments_[scope].packed != kNone<ssa::LayoutId>) {
      Values fields;
      for (const Need need : environments_[scope].needs) fields.push_back(supply(need));
      records_[scope] = code_.make(environments_[scope].packed, fields);
    }
    return kNone<Value>;
  }

  void call(FunctionId callee, Values& operands, std::span<const Rep> reps,
            Values& results) override {
    add_captured(callee, operands);
    code_.call(callee, operands, reps, results);
  }

  void tail_call(FunctionId callee, Values& operands) override {
    add_captured(callee, operands);
    code_.tail_call(callee, operands);
  }

  FunctionId function_;
  const Nesting& nesting_;
  const Environments& environments_;
  ScopeId home_;
  std::unordered_map<ScopeId, Value> records_;
};

bool has_scope(const ssa::Body& body) {
  return std::ranges::any_of(body.instrs,
                             [](const ssa::Instr& instr) { return instr.op == Op::Scope; });
}

}  // namespace

void lift(ssa::Program& program, const Nesting& nesting) {
  const Environments environments(program, nesting);
  // The old bodies say how captured values are held, so they stay until all are copied.
  std::vector<std::pair<FunctionId, ssa::Body>> lifted;
  for (const FunctionId function : environments.functions()) {
    const ssa::Body& body = program.functions[function].body;
    if (environments.home(function) == kNone<ScopeId> && !has_scope(body)) continue;
    std::vector<Need> needs;
    environments.add_passed(environments.home(function), needs);
    std::vector<Rep> reps;
    for (const Need need : needs) reps.push_back(environments.rep_of(need));
    for (const Value param : body.params()) reps.push_back(body.instrs[param].rep);
    ssa::Builder code(program, reps, body.instrs.size() + needs.size());
    const Values params = code.params();
    Lifter(code, function, nesting, environments).copy(std::span(params).subspan(needs.size()));
    lifted.emplace_back(function, code.finish());
  }
  for (auto& [function, body] : lifted) program.functions[function].body = std::move(body);
}

}  // namespace simile::lambda
