#include "middle/ssa/verify.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "middle/ssa/cfg.h"
#include "middle/ssa/print.h"
#include "support/internal_error.h"

namespace simile::ssa {
namespace {

using Reps = std::vector<Rep>;

bool is_integer(Rep rep) { return rep >= Rep::W8 && rep <= Rep::W64; }
bool is_wide(Rep rep) { return rep == Rep::W32 || rep == Rep::W64; }

class Verifier {
 public:
  Verifier(const Program& program, FunctionId function, std::string_view blame)
      : program_(program),
        id_(function),
        function_(program.functions[function]),
        body_(function_.body),
        blame_(blame) {}

  void run() {
    check_blocks();
    const Cfg cfg(body_);
    const Store<Value, BlockId> homes = blocks_of(body_);
    for (const BlockId block : body_.blocks.ids()) {
      for (const Value value : body_.blocks[block].all()) {
        at_ = value;
        check_dominance(cfg, homes, value);
        require(is_well_typed(block, value), "representations do not agree");
      }
      check_edges(cfg, block);
    }
  }

 private:
  void require(bool holds, std::string_view what) const {
    if (holds) return;
    internal_error(blame_,
                   fmt::format("{}, at v{} of\n{}", what, index_of(at_), to_text(program_, id_)));
  }

  void check_blocks() {
    std::vector<bool> is_reached(body_.blocks.size());
    std::uint32_t next = 0;
    for (const BlockId id : body_.blocks.ids()) {
      const Block& block = body_.blocks[id];
      at_ = id_at<Value>(block.first);
      require(block.first == next && block.first + block.param_count < block.end, "bad block");
      require(id == BlockId{0} || is_reached[index_of(id)], "no earlier block goes here");
      next = block.end;
      for (const Value value : block.all()) {
        at_ = value;
        const Op op = body_.instrs[value].op;
        require((op == Op::Param) == (index_of(value) < block.first + block.param_count),
                "misplaced parameter");
        require((effect_of(op) == Effect::Ends) == (value == block.last()),
                "misplaced end of block");
      }
      for (const Edge& edge : body_.edges(id)) {
        require(edge.target != BlockId{0} && index_of(edge.target) < body_.blocks.size(),
                "bad edge");
        is_reached[index_of(edge.target)] = true;
      }
    }
  }

  void check_dominance(const Cfg& cfg, const Store<Value, BlockId>& homes, Value value) const {
    for (const Value operand : body_.operands(value)) {
      if (is_constant(operand)) {
        require(Program::constant_index(operand) < program_.constant_count(), "no such constant");
      } else {
        require(operand < value && cfg.dominates(homes[operand], homes[value]),
                "an operand does not dominate its use");
      }
    }
  }

  void check_edges(const Cfg& cfg, BlockId block) const {
    const Op op = body_.instrs[body_.blocks[block].last()].op;
    const std::span<const Edge> edges = body_.edges(block);
    const bool is_try = op == Op::TryCall || op == Op::TryApply;
    const std::size_t expected = op == Op::Jump ? 1 : op == Op::Branch || is_try ? 2 : 0;
    require(op == Op::Switch ? !edges.empty() : edges.size() == expected, "wrong number of edges");
    for (const Edge& edge : edges) {
      require(edge.target > block || cfg.dominates(edge.target, block), "irreducible loop");
      if (op == Op::Jump) continue;
      require(cfg.predecessors(edge.target).size() == 1, "critical edge");
      require(is_try || body_.blocks[edge.target].param_count == 0, "parameters without a jump");
    }
    if (is_try) require(body_.param_reps(edges[1].target) == Reps{Rep::Ptr}, "bad handler");
  }

  Reps results_of_call(BlockId block, Value call) const {
    const Op op = body_.instrs[call].op;
    if (op == Op::TailCall) return function_.results;
    Reps reps;
    for (const Value result : results_of(body_, block, call))
      reps.push_back(body_.instrs[result].rep);
    return reps;
  }

  bool fits_function(BlockId block, Value value, const Reps& given) const {
    const Instr& instr = body_.instrs[value];
    const Function& callee = program_.functions[instr.function()];
    if (!callee.is_live()) return false;
    const Reps wanted = callee.body.param_reps();
    if (instr.op == Op::Closure) {
      return given.size() <= wanted.size() &&
             std::equal(given.begin(), given.end(), wanted.begin());
    }
    return given == wanted && results_of_call(block, value) == callee.results;
  }

  bool fits_layout(const Instr& instr, const Reps& in) const {
    using enum Op;
    using enum Rep;
    const Layout& layout = program_[instr.layout()];
    const Op op = instr.op;
    if (layout.is_sequence != (op >= NewSequence)) return false;
    if (op == New) return std::ranges::equal(in, layout.fields) && instr.rep == Ptr;
    if (op == NewSequence) return in == Reps{W64} && instr.rep == Ptr;
    if (op == CopyElements) return in == Reps{Ptr, W64, Ptr, W64, W64};
    if (instr.field >= layout.fields.size()) return false;
    const Rep field = layout.fields[instr.field];
    if (op == Store) return in == Reps{Ptr, field} && layout.alias_class != 0;
    if (op == StoreElement) return in == Reps{Ptr, W64, field} && layout.alias_class != 0;
    return instr.rep == field && in == (layout.is_sequence ? Reps{Ptr, W64} : Reps{Ptr});
  }

  bool is_well_typed(BlockId block, Value value) const {
    using enum Op;
    using enum Rep;
    const Instr& instr = body_.instrs[value];
    Reps in;
    for (const Value operand : body_.operands(instr)) in.push_back(program_.rep_of(body_, operand));
    const Rep out = instr.rep;
    const Rep first = in.empty() ? Void : in[0];
    const bool is_unary = in.size() == 1;
    const bool is_pair = in.size() == 2 && in[1] == first;
    if (instr.op != Result && std::ranges::count(in, Void) > 0) return false;
    // clang-format off
    switch (instr.op) {
      case Param: case Outer: return out != Void;
      case Result:
        return is_unary && index_of(body_.operands(instr)[0]) + 1 + instr.field == index_of(value);
      case Add: case Sub: case Mul: case AddChecked: case SubChecked: case MulChecked:
      case SignedQuot: case SignedRem: case UnsignedQuot: case UnsignedRem:
        return is_pair && is_wide(first) && out == first;
      case AddOverflows: case SubOverflows: case MulOverflows: case Less:
        return is_pair && is_wide(first) && out == W8;
      case And: case Or: case Xor: return is_pair && is_integer(first) && out == first;
      case ShiftLeft: case ShiftRight: case ShiftRightSigned:
        return in.size() == 2 && is_wide(first) && is_integer(in[1]) && out == first;
      case Equal: return is_pair && !is_real(first) && out == W8;
      case Below: return is_pair && is_integer(first) && out == W8;
      case Resize: return is_unary && is_integer(first) && is_integer(out);
      case SignExtend: return is_unary && is_integer(first) && is_wide(out) && first < out;
      case Bitcast: return is_unary && bits_of(first) == bits_of(out);
      case RealAdd: case RealSub: case RealMul: case RealDiv:
        return is_pair && is_real(first) && out == first;
      case RealNeg: case RealAbs: case RealSqrt: return is_unary && is_real(first) && out == first;
      case RealEqual: case RealLess: case RealLessEqual:
        return is_pair && is_real(first) && out == W8;
      case IntToReal: return in == Reps{W64} && is_real(out);
      case RealToInt: return is_unary && is_real(first) && out == W64;
      case RealResize: return is_unary && is_real(first) && is_real(out);
      case Check: return in == Reps{W8, Ptr} && is_constant(body_.operands(instr)[1]);
      case IsImmediate: return in == Reps{Ptr} && out == W8;
      case Narrow: return in == Reps{Ptr} && out == Ptr;
      case Tag: return in == Reps{Ptr} && out == W32;
      case Length: return in == Reps{Ptr} && out == W64;
      case New: case Field: case Load: case Store: case NewSequence: case Element:
      case LoadElement: case StoreElement: case CopyElements:
        return fits_layout(instr, in);
      case Peek: case Poke:
        return in.size() == (instr.op == Peek ? 2 : 3) && bits_of(first) == 64 && in[1] == W64;
      case GetGlobal: return out == program_.globals[instr.global()].rep;
      case SetGlobal: return in == Reps{program_.globals[instr.global()].rep};
      case Call: case TailCall: case TryCall: case Closure: return fits_function(block, value, in);
      case Apply: case TailApply: case TryApply: return first == Ptr;
      case CallC: return instr.ref < program_.import_count();
      case Touch: return is_unary;
      case Poll: case Rare: case Origin: case Scope: case Unreachable: return in.empty();
      case Jump: return in == body_.param_reps(body_.edges(block)[0].target);
      case Branch: return in == Reps{W8};
      case Switch: return is_unary && !is_real(first);
      case Return: return in == function_.results;
      case Raise: return in == Reps{Ptr};
    }
    // clang-format on
    return false;
  }

  const Program& program_;
  FunctionId id_;
  const Function& function_;
  const Body& body_;
  std::string_view blame_;
  Value at_{};
};

}  // namespace

void verify(const Program& program, FunctionId function, std::string_view blame) {
  Verifier(program, function, blame).run();
}

}  // namespace simile::ssa
