// Each SSA value becomes a register, and a jump's arguments become moves. The loader removes most
// of those moves, as it does for text that another compiler wrote.
#include "back/bytecode/compile.h"

#include "back/bytecode/parallel_move.h"
#include "back/bytecode/ssa_types.h"
#include "back/bytecode/text.h"
#include "back/bytecode/verify.h"
#include "middle/ssa/print.h"
#include "middle/ssa/tail_calls.h"
#include "support/internal_error.h"
#include "support/limit_error.h"

namespace simile::bytecode {
namespace {

using ssa::BlockId;
using ssa::Value;

Op counterpart(ssa::Op op) {
  using S = ssa::Op;
  using enum Op;
  // clang-format off
  switch (op) {
    case S::Add: case S::RealAdd: return Add;
    case S::Sub: case S::RealSub: return Sub;
    case S::Mul: case S::RealMul: return Mul;
    case S::AddChecked: return AddChecked;
    case S::SubChecked: return SubChecked;
    case S::MulChecked: return MulChecked;
    case S::AddOverflows: return AddOverflows;
    case S::SubOverflows: return SubOverflows;
    case S::MulOverflows: return MulOverflows;
    case S::SignedQuot: return Quot;
    case S::SignedRem: return Rem;
    case S::UnsignedQuot: return QuotUnsigned;
    case S::UnsignedRem: return RemUnsigned;
    case S::And: return And;
    case S::Or: return Or;
    case S::Xor: return Xor;
    case S::ShiftLeft: return Shl;
    case S::ShiftRight: return Shr;
    case S::ShiftRightSigned: return Sar;
    case S::Equal: case S::RealEqual: return Equal;
    case S::Less: case S::RealLess: return Less;
    case S::RealLessEqual: return LessEqual;
    case S::Below: return Below;
    case S::Resize: case S::IntToReal: case S::RealToInt: case S::RealResize: return Convert;
    case S::SignExtend: return Extend;
    case S::Bitcast: return Bitcast;
    case S::RealDiv: return Div;
    case S::RealNeg: return Neg;
    case S::RealAbs: return Abs;
    case S::RealSqrt: return Sqrt;
    case S::Check: return Check;
    case S::IsImmediate: return IsImmediate;
    case S::Tag: return Tag;
    case S::New: return New;
    case S::Field: case S::Load: return Get;
    case S::Store: return Set;
    case S::NewSequence: return NewSequence;
    case S::Length: return Length;
    case S::Element: case S::LoadElement: return GetElement;
    case S::StoreElement: return SetElement;
    case S::CopyElements: return CopyElements;
    case S::Peek: return Peek;
    case S::Poke: return Poke;
    case S::GetGlobal: return GetGlobal;
    case S::SetGlobal: return SetGlobal;
    case S::Touch: return Touch;
    case S::Poll: return Poll;
    case S::Origin: return Origin;
    case S::Call: return Call;
    case S::Apply: return Apply;
    case S::CallC: return CallC;
    case S::Jump: return Jump;
    case S::Branch: return Branch;
    case S::Switch: return Switch;
    case S::Return: return Return;
    case S::Raise: return Raise;
    case S::TailCall: return TailCall;
    case S::TailApply: return TailApply;
    case S::TryCall: return TryCall;
    case S::TryApply: return TryApply;
    case S::Unreachable: return Unreachable;
    case S::Param: case S::Result: case S::Narrow: case S::Cast: case S::Closure: case S::Outer: case S::Scope:
    case S::Rare:
      break;
  }
  // clang-format on
  internal_error("bytecode", "an instruction has no counterpart");
}

class FunctionCompiler {
 public:
  FunctionCompiler(const ssa::Program& program, const ssa::Body& body, Declarations& declarations,
                   Function& out)
      : program_(program),
        body_(body),
        declarations_(declarations),
        out_(out),
        operands_(body.instrs.size()),
        is_used_(body.instrs.size()),
        is_handler_(body.blocks.size()) {}

  void run() {
    find_uses();
    for (const Value param : body_.params()) assigned(param);
    out_.param_count = body_.params().size();
    out_.labels.resize(body_.blocks.size() - 1);
    for (const BlockId block : body_.blocks.ids()) {
      begin_block(block);
      for (const Value value : body_.blocks[block].body()) compile(block, value);
      end_block(block);
    }
  }

 private:
  bool is_needed(Value value) const {
    return is_used_[value] || !has(body_.instrs[value].op, ssa::kDrops);
  }

  void find_uses() {
    for (std::uint32_t i = body_.instrs.size(); i-- > 0;) {
      if (!is_needed(id_at<Value>(i))) continue;
      for (const Value operand : read_operands(body_, body_.instrs[id_at<Value>(i)])) {
        if (!ssa::is_constant(operand)) is_used_[operand] = true;
      }
    }
  }

  Operand new_register(Type type) {
    out_.registers.push_back({type, {}});
    return {Kind::Register, type, out_.registers.size() - 1};
  }

  Operand assigned(Value value) {
    if (!operands_[value].is_register())
      operands_[value] = new_register(erased(body_.instrs[value].type));
    return operands_[value];
  }

  Operand operand(Value value) {
    return ssa::is_constant(value) ? declarations_.constant(value) : operands_[value];
  }

  static Operand label(BlockId block) { return {.value = index_of(block) - 1}; }

  void begin(Op op, Type type = Type::Void, Type to = Type::Void) {
    out_.code.push_back({op, type, to, static_cast<std::uint32_t>(out_.pool.size())});
  }
  void add_operand(Operand operand) {
    out_.pool.push_back(operand);
    ++out_.code.back().operand_count;
  }
  void add_result(Operand result) {
    out_.pool.push_back(result);
    ++out_.code.back().result_count;
  }

  void move(Operand to, Operand from) {
    begin(Op::Move, to.type);
    add_operand(from);
    add_result(to);
  }

  void begin_block(BlockId block) {
    if (block == BlockId{0}) return;
    begin(Op::Label);
    add_operand(label(block));
    if (!is_handler_[block]) return;
    begin(Op::Catch);
    add_result(assigned(body_.blocks[block].params()[0]));
  }

  void compile(BlockId block, Value value) {
    const ssa::Instr& instr = body_.instrs[value];
    if (instr.op == ssa::Op::Result) return add_result(assigned(value));
    if (!is_needed(value) || instr.op == ssa::Op::Rare) return;
    const std::span<const Value> values = body_.operands(instr);
    if (has(instr.op, ssa::kRetypes)) {
      operands_[value] = operand(values[0]);
      return;
    }
    const Op op = ssa::keeps_caller(program_, instr) ? Op::Call : counterpart(instr.op);
    if (values.size() > kMaxValues) {
      const std::uint32_t position = program_.places.innermost(instr.position);
      throw LimitError({position, position}, "a record or a call has too many parts");
    }
    begin_typed(op, instr);
    if (can_have_place(op)) out_.code.back().place = declarations_.place(instr.position);
    const Form& form = form_of(op);
    for (std::size_t i = 0; i < form.fixed.size() && form.fixed[i] != 'v'; ++i) {
      add_operand(name(form.fixed[i], block, instr));
    }
    for (const Value each : values) add_operand(operand(each));
    if (instr.type != ssa::Rep::Void) add_result(assigned(value));
  }

  void begin_typed(Op op, const ssa::Instr& instr) {
    const Suffix suffix = form_of(op).suffix;
    if (suffix == Suffix::None) return begin(op);
    if (op == Op::Peek) return begin(op, erased(instr.type));
    const Value typical = body_.operands(instr)[op == Op::Poke ? 2 : 0];
    begin(op, erased(program_.type_of(body_, typical)),
          suffix == Suffix::Two ? erased(instr.type) : Type::Void);
  }

  Operand name(char letter, BlockId block, const ssa::Instr& instr) {
    switch (letter) {
      case 'L': return label(body_.edges(block)[1].target);
      case 'F': return {.value = declarations_.function(instr.function())};
      case 'I': return {.value = declarations_.import(body_, instr)};
      case 'G': return {.value = declarations_.global(instr.global())};
      case 'N': return {.value = instr.field};
      default: return {.value = declarations_.layout(instr.layout())};
    }
  }

  void end_block(BlockId block) {
    const Value last = body_.blocks[block].last();
    const std::span<const ssa::Edge> edges = body_.edges(block);
    const Op op = counterpart(body_.instrs[last].op);
    if (op == Op::Jump) {
      pass_arguments(body_.operands(last), body_.blocks[edges[0].target]);
      return jump(block, edges[0].target);
    }
    compile(block, last);
    if (op == Op::Branch) {
      for (const ssa::Edge& edge : edges) add_operand(label(edge.target));
    } else if (op == Op::Switch) {
      add_operand(label(edges.back().target));
      for (const ssa::Edge& edge : edges.first(edges.size() - 1)) {
        add_operand({Kind::Number, out_.code.back().type, edge.value});
        add_operand(label(edge.target));
      }
    } else if (is_try(op)) {
      is_handler_[edges[1].target] = true;
      for (const Value result : body_.blocks[edges[0].target].params())
        add_result(assigned(result));
      jump(block, edges[0].target);
    } else if (op == Op::TailCall && out_.code.back().op == Op::Call) {
      return_results_of_call();
    }
  }

  void return_results_of_call() {
    std::vector<Operand> results;
    for (const Type type : out_.results) add_result(results.emplace_back(new_register(type)));
    begin(Op::Return);
    for (const Operand result : results) add_operand(result);
  }

  void jump(BlockId from, BlockId to) {
    if (index_of(to) == index_of(from) + 1) return;
    begin(Op::Jump);
    add_operand(label(to));
  }

  // The first jump to a block is no back edge, so its moves cannot overwrite each other's sources.
  void pass_arguments(std::span<const Value> arguments, const ssa::Block& target) {
    std::vector<Transfer> transfers;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      const Value param = target.params()[i];
      if (!is_used_[param]) continue;
      const Operand from = operand(arguments[i]);
      if (!operands_[param].is_register()) {
        move(assigned(param), from);
      } else if (from.is_register()) {
        transfers.push_back({static_cast<std::int64_t>(operands_[param].value),
                             static_cast<std::int64_t>(from.value)});
      } else {
        constants_.emplace_back(operands_[param], from);
      }
    }
    const auto numbered = [this](std::int64_t index) {
      return Operand{Kind::Register, out_.registers[index].type, static_cast<std::uint64_t>(index)};
    };
    sequence_moves(
        transfers, [&](std::int64_t to, std::int64_t from) { move(numbered(to), numbered(from)); },
        [&](std::int64_t saved) {
          const Operand spare = new_register(numbered(saved).type);
          move(spare, numbered(saved));
          return static_cast<std::int64_t>(spare.value);
        });
    for (const auto& [to, from] : constants_) move(to, from);
    constants_.clear();
  }

  const ssa::Program& program_;
  const ssa::Body& body_;
  Declarations& declarations_;
  Function& out_;
  Store<Value, Operand> operands_;
  Store<Value, bool> is_used_;
  Store<BlockId, bool> is_handler_;
  std::vector<std::pair<Operand, Operand>> constants_;
};

}  // namespace

Compiler::Compiler(const ssa::Program& program, const Sources& sources)
    : program_(program), declarations_(program, sources, module_) {
  if (program.overflow != kNone<Value>) module_.overflow = declarations_.constant(program.overflow);
  compile_reached();
}

Operand Compiler::add(Value constant) {
  const Operand added = declarations_.constant(constant);
  compile_reached();
  return added;
}

// A body is built outside the module, because declaring its callees may move the module's
// functions.
void Compiler::compile_reached() {
  while (const std::optional<ssa::FunctionId> id = declarations_.take_bodiless()) {
    const std::uint32_t index = declarations_.function(*id);
    Function function = module_.functions[index];
    FunctionCompiler(program_, program_.functions[*id].body, declarations_, function).run();
    module_.functions[index] = std::move(function);
    if (ssa::has_users_code(program_.functions[*id])) users_functions_.push_back(index);
  }
}

std::string Compiler::users_code() const {
  std::string text;
  for (const std::uint32_t index : users_functions_) {
    text += (text.empty() ? "" : "\n") + disassemble(module_, module_.functions[index]);
  }
  return text;
}

}  // namespace simile::bytecode
