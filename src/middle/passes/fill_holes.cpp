// Tail recursion modulo constructors. Where a function returns `x :: f y`, it makes the cell first,
// with a hole, and a second version of it fills that hole and then the next, in a loop.
#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/passes/workspace.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

constexpr std::uint32_t kMaxFilledSize = 400;

// A block that ends: call; result; anything harmless that ignores the result; new; return.
struct Hole {
  Value call = kNone<Value>;
  Value cell = kNone<Value>;
  std::uint32_t position = 0;  // Among the pointers, which decides its offset.
};

Hole site_in(const Program& program, FunctionId function, const Block& block) {
  const Body& body = program.functions[function].body;
  if (body.instrs[block.last()].op != Op::Return) return {};
  const Value cell = body.operands(block.last())[0];
  if (index_of(cell) + 1 != index_of(block.last()) || index_of(cell) < block.first ||
      body.instrs[cell].op != Op::New)
    return {};
  std::uint32_t at = index_of(cell);
  // The call may change the rounding mode, or fill an array that is then cast to a vector.
  const auto is_harmless = [&](Op op) {
    return op == Op::New || op == Op::GetGlobal ||
           (has(op, kSinks) && op != Op::Cast && program.ignores_rounding(op));
  };
  while (at > block.first && is_harmless(body.instrs[id_at<Value>(at)].op)) --at;
  const auto result = id_at<Value>(at);
  if (body.instrs[result].op != Op::Result) return {};
  const Value call = body.operands(result)[0];
  if (body.instrs[call].op != Op::Call || body.instrs[call].function() != function) return {};
  for (const Value between : IdRange<Value>{at + 1, index_of(cell)}) {
    if (std::ranges::count(body.operands(between), result) > 0) return {};
  }
  const std::span<const Value> fields = body.operands(cell);
  if (std::ranges::count(fields, result) != 1) return {};
  const auto hole = static_cast<std::uint32_t>(std::ranges::find(fields, result) - fields.begin());
  const auto position = std::ranges::count_if(
      program[body.instrs[cell].layout()].fields.first(hole), &Type::is_pointer);
  return {call, cell, static_cast<std::uint32_t>(position)};
}

struct Plan {
  Store<BlockId, Hole> sites;
  Instr fill;  // The store into a hole.
  FunctionId filler;
};

// Copies the function as it is, or, given the cell whose hole takes its result, as the filler.
class HoleMaker final : public Copier {
 public:
  HoleMaker(Builder& code, const Function& function, const Plan& plan, Value cell = kNone<Value>,
            Label loop = kNone<Label>)
      : Copier(code, function), plan_(plan), cell_(cell), loop_(loop) {}

 private:
  void call(FunctionId callee, Values& operands, std::span<const Type> types,
            Values& results) override {
    if (instr_ != plan_.sites[block_].call) return code_.call(callee, operands, types, results);
    postponed_ = operands;
    results = {program_.unused(Rep::Ptr)};
  }

  Value copy_instr(Value old, const Instr& instr) override {
    if (old != plan_.sites[block_].cell) return Copier::copy_instr(old, instr);
    return code_.make(program_.as_mutable(instr.layout()), operands_of(instr));
  }

  void leave(std::span<const Value> results) override {
    const bool is_filler = cell_ != kNone<Value>;
    if (is_filler) code_.emit(plan_.fill, {cell_, results[0]});
    if (plan_.sites[block_].call != kNone<Value>) {
      postponed_.push_back(code_.cast(results[0], program_[plan_.fill.layout()].type()));
      if (is_filler) return code_.jump(loop_, postponed_);
      Values none;
      code_.call(plan_.filler, postponed_, {}, none);
    }
    code_.return_values(results.first(is_filler ? 0 : 1));
  }

  // A constructor was waiting for this call's result, so it was not a tail call of the whole.
  void tail_call(FunctionId callee, Values& operands) override {
    if (cell_ == kNone<Value>) return code_.tail_call(callee, operands);
    code_.call(callee, operands, source_.results, arguments_);
    leave(arguments_);
  }

  const Plan& plan_;
  Value cell_;
  Label loop_;
  Values postponed_;  // The arguments of the call.
};

Rewritten with_holes(Program& program, FunctionId id) {
  const Function& function = program.functions[id];
  const Body& body = function.body;
  // A continuation that is resumed twice would fill one hole twice.
  if (program.resumes_twice || function.results.size() != 1 || !function.results[0].is_pointer() ||
      body.instrs.size() > kMaxFilledSize)
    return std::nullopt;
  Plan plan;
  Hole first;
  for (const Block& block : body.blocks) {
    const Hole site = site_in(program, id, block);
    if (first.call == kNone<Value>) first = site;
    plan.sites.add(site.position == first.position ? site : Hole{});
  }
  if (first.call == kNone<Value>) return std::nullopt;
  // The cells may be of several constructors, so the filler sees each only as far as its hole.
  Types prefix(first.position, Rep::Ptr);
  prefix.push_back(function.results[0]);
  const Layout view{.fields = prefix,
                    .object = program.classes.add({ClassKind::Cell, "unfinished"}),
                    .is_mutable = true};
  plan.fill = {.op = Op::Store,
               .field = static_cast<std::uint16_t>(first.position),
               .ref = index_of(program.intern(view))};

  Types types = body.param_types();
  types.push_back(view.type());
  Builder code(program, types, body.instrs.size());
  const Label loop = code.new_label();
  Values arguments = code.params();
  code.jump(loop, arguments);
  code.begin_loop(loop, &arguments, types);
  HoleMaker(code, function, plan, arguments.back(), loop)
      .copy(std::span(arguments).first(types.size() - 1));
  plan.filler = program.functions.add(
      {function.name, {}, code.finish(), function.position, function.ready_globals});
  return rewrite<HoleMaker>(program, function, {}, plan);
}

}  // namespace

void fill_holes(Workspace& work) {
  Program& program = work.program;
  for (const FunctionId id : program.functions.ids()) {
    if (work.uses(id) == 0 || !work.summary(id).is_recursive) continue;
    if (!work.install(id, with_holes(program, id))) continue;
    const auto filler = id_at<FunctionId>(program.functions.size() - 1);
    work.install(filler, tidy(program, program.functions[filler]));
  }
}

}  // namespace simile::ssa
