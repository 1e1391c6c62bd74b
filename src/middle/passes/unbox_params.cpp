// Passes a block the fields of a record in place of the record, when the block only reads it and
// its predecessors make it for that purpose.
#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/ssa/cfg.h"
#include "middle/ssa/copier.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

constexpr std::size_t kMaxFields = 12;

// Whether each value is needed as an object, and not only for its contents.
std::vector<bool> find_escapes(const Body& body) {
  std::vector<bool> escapes(body.instrs.size());
  for (std::uint32_t i = body.instrs.size(); i-- > 0;) {
    const Instr& instr = body.instrs[id_at<Value>(i)];
    const Op op = instr.op;
    const bool inspects = op == Op::Field || op == Op::Tag || op == Op::IsImmediate ||
                          op == Op::Jump || (has(op, kRetypes) && !escapes[i]) ||
                          (op == Op::Equal && is_constant(body.operands(instr)[1]));
    for (const Value operand : body.operands(instr)) {
      if (!inspects && !is_constant(operand)) escapes[index_of(operand)] = true;
    }
  }
  return escapes;
}

// Which blocks seldom run, and which parameters are passed a new record from a block that runs
// often. Only there does unboxing save an allocation that matters.
class Traffic {
 public:
  Traffic(const Program& program, const Body& body, const Cfg& cfg)
      : is_rare_(body.blocks.size()), is_often_new_(body.instrs.size()) {
    for (const BlockId block : body.blocks.ids()) {
      if (block != BlockId{0} && !cfg.is_loop_header(block))
        is_rare_[block] = is_rare_[cfg.dominator(block)];
      for (const Value value : body.blocks[block].body()) {
        if (body.instrs[value].op == Op::Rare) is_rare_[block] = true;
      }
      if (is_rare_[block] || body.last(block).op != Op::Jump ||
          cfg.is_loop_header(body.edges(block)[0].target))
        continue;
      const IdRange<Value> params = body.blocks[body.edges(block)[0].target].params();
      for (std::size_t i = 0; i < params.size(); ++i) {
        const Value argument = body.operands(body.last(block))[i];
        if (is_often_new(argument) ||
            (!is_constant(argument) && shape_of(program, body, argument).layout != kNone<LayoutId>))
          is_often_new_[params[i]] = true;
      }
    }
  }

  bool is_rare(BlockId block) const { return is_rare_[block]; }
  bool is_often_new(Value param) const { return !is_constant(param) && is_often_new_[param]; }

 private:
  Store<BlockId, bool> is_rare_;
  Store<Value, bool> is_often_new_;
};

// The layout whose fields the parameter at `position` should become, or kNone. An argument that is
// not made on the spot must have that layout's type, so that its fields can be read. A loop that
// only passes its record round is left alone, or it might have to make it on every turn.
LayoutId common_layout(const Program& program, const Body& body, std::span<const BlockId> sources,
                       const Traffic& traffic, std::size_t position) {
  LayoutId common = kNone<LayoutId>;
  bool is_allocated = false;
  const bool is_loop = body.edges(sources.back())[0].target <= sources.back();
  for (const BlockId source : sources) {
    const Value argument = body.operands(body.last(source))[position];
    const LayoutId layout = shape_of(program, body, argument).layout;
    if (layout != kNone<LayoutId>) {
      if (common != kNone<LayoutId> && layout != common) return kNone<LayoutId>;
      common = layout;
    }
    const bool is_back_edge = body.edges(source)[0].target <= source;
    const bool is_new = layout == kNone<LayoutId> ? is_back_edge && traffic.is_often_new(argument)
                                                  : !is_constant(argument);
    is_allocated |= is_new && !traffic.is_rare(source) && (is_back_edge || !is_loop);
  }
  if (common == kNone<LayoutId> || !is_allocated || program[common].fields.size() > kMaxFields)
    return kNone<LayoutId>;
  const auto can_be_read = [&](BlockId source) {
    const Type type = program.type_of(body, body.operands(body.last(source))[position]);
    return type == program[common].type();
  };
  return std::ranges::all_of(sources, can_be_read) ? common : kNone<LayoutId>;
}

class Unboxer final : public Copier {
 public:
  Unboxer(Builder& code, const Function& function, const Store<Value, LayoutId>& layouts)
      : Copier(code, function), layouts_(layouts) {}

 private:
  bool enter(BlockId block) override {
    if (!begin(block, arguments_)) return false;
    std::span<const Value> rest = arguments_;
    for (const Value param : old_.blocks[block].params()) {
      const LayoutId layout = layouts_[param];
      const std::size_t count = layout == kNone<LayoutId> ? 1 : program_[layout].fields.size();
      set(param, layout == kNone<LayoutId> ? rest[0] : remake(layout, rest.first(count)));
      rest = rest.subspan(count);
    }
    return true;
  }

  // A closure's first field must be its code as a constant, and not the parameter that passed it.
  Value remake(LayoutId layout, std::span<const Value> passed) {
    Values fields(passed.begin(), passed.end());
    const FunctionId function = program_.classes[program_[layout].object].code;
    if (function != kNone<FunctionId>) fields[0] = program_.address_of(function);
    return code_.make(layout, fields);
  }

  Types loop_types(BlockId header) const override {
    Types types;
    for (const Value param : old_.blocks[header].params()) {
      const std::span<const Type> passed = layouts_[param] == kNone<LayoutId>
                                               ? std::span(&old_.instrs[param].type, 1)
                                               : program_[layouts_[param]].fields;
      types.insert(types.end(), passed.begin(), passed.end());
    }
    return types;
  }

  void jump(BlockId target, std::span<const Value> old_arguments) override {
    arguments_.clear();
    for (std::size_t i = 0; i < old_arguments.size(); ++i) {
      const LayoutId layout = layouts_[old_.blocks[target].params()[i]];
      const Value argument = get(old_arguments[i]);
      if (layout == kNone<LayoutId>) arguments_.push_back(argument);
      for (std::size_t field = 0;
           layout != kNone<LayoutId> && field < program_[layout].fields.size(); ++field) {
        arguments_.push_back(code_.read(Op::Field, layout, field, {argument}));
      }
    }
    code_.jump(label_of(target), arguments_);
  }

  const Store<Value, LayoutId>& layouts_;
};

bool passes_new_record(const Body& body) {
  const auto is_new = [&](Value value) {
    return !is_constant(value) && body.instrs[value].op == Op::New;
  };
  for (const BlockId block : body.blocks.ids()) {
    if (body.last(block).op == Op::Jump &&
        std::ranges::any_of(body.operands(body.last(block)), is_new))
      return true;
  }
  return false;
}

// A value passed to a parameter that escapes, escapes.
void spread_escapes(const Body& body, std::vector<bool>& escapes) {
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::uint32_t i = body.blocks.size(); i-- > 0;) {
      const auto block = id_at<BlockId>(i);
      if (body.last(block).op != Op::Jump) continue;
      const std::span<const Value> arguments = body.operands(body.last(block));
      const std::uint32_t first_param = body.blocks[body.edges(block)[0].target].first;
      for (std::size_t j = 0; j < arguments.size(); ++j) {
        if (is_constant(arguments[j]) || !escapes[first_param + j] ||
            escapes[index_of(arguments[j])])
          continue;
        escapes[index_of(arguments[j])] = changed = true;
      }
    }
  }
}

}  // namespace

Rewritten unbox_params(Program& program, const Function& function) {
  const Body& body = function.body;
  if (!passes_new_record(body)) return std::nullopt;
  std::vector<bool> escapes = find_escapes(body);
  spread_escapes(body, escapes);
  const Cfg cfg(body);
  Store<Value, LayoutId> layouts(body.instrs.size(), kNone<LayoutId>);
  const Traffic traffic(program, body, cfg);
  bool any = false;
  for (const BlockId block : body.blocks.ids()) {
    if (cfg.predecessors(block).size() < 2) continue;
    const IdRange<Value> params = body.blocks[block].params();
    for (std::size_t i = 0; i < params.size(); ++i) {
      if (escapes[index_of(params[i])]) continue;
      layouts[params[i]] = common_layout(program, body, cfg.predecessors(block), traffic, i);
      any |= layouts[params[i]] != kNone<LayoutId>;
    }
  }
  if (!any) return std::nullopt;
  return rewrite<Unboxer>(program, function, {}, layouts);
}

}  // namespace simile::ssa
