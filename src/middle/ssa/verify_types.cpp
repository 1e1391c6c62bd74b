// The typing rule of each instruction.
#include <fmt/format.h>

#include <algorithm>

#include "middle/ssa/verifier.h"

namespace simile::ssa {
namespace {

bool is_wide(Rep rep) { return rep == Rep::W32 || rep == Rep::W64; }

class TypeRule {
 public:
  TypeRule(const Verified& subject, BlockId block, Value value)
      : program_(subject.program),
        classes_(program_.classes),
        function_(subject.function),
        body_(subject.body),
        block_(block),
        value_(value),
        instr_(body_.instrs[value]) {
    for (const Value operand : body_.operands(value))
      in_.push_back(program_.type_of(body_, operand));
  }

  bool holds() const;

  std::string operands_text() const {
    std::string text;
    for (const Type type : in_) text += (text.empty() ? "" : ", ") + classes_.name_of(type);
    return text;
  }

 private:
  bool all_fit(std::span<const Type> types, std::span<const Type> wanted) const {
    const auto fits = [&](Type type, Type one) { return classes_.fits(type, one); };
    return std::ranges::equal(types, wanted, fits);
  }
  bool takes(std::initializer_list<Type> wanted) const { return all_fit(in_, wanted); }
  bool gives(Type type) const { return classes_.fits(type, instr_.type); }

  // Whether the operand is certainly an object of this kind.
  bool is_object(std::size_t i, ClassKind kind) const {
    return in_[i] == kNoValue || (in_[i].is_pointer() && !in_[i].may_be_immediate() &&
                                  classes_[in_[i].object()].kind == kind);
  }

  // Where a call's results go.
  Types receivers() const {
    if (has(instr_.op, kLeaves)) return function_.results;
    Types types;
    for (const Value result : results_of(body_, block_, value_))
      types.push_back(body_.instrs[result].type);
    return types;
  }

  bool fits_call() const {
    const Function& callee = program_.functions[instr_.function()];
    return callee.is_live() && all_fit(in_, callee.body.param_types()) &&
           all_fit(callee.results, receivers());
  }

  bool fits_application() const {
    if (in_.empty() || !is_object(0, ClassKind::Closure)) return false;
    const Class& signature = classes_.signature(in_[0]);
    return in_[0] == kNoValue ||
           (signature.has_signature && all_fit(std::span(in_).subspan(1), signature.params) &&
            all_fit(signature.results, receivers()));
  }

  // Whether the function, once it has its first `given` arguments, is a closure of this type.
  bool implements(const Function& code, std::size_t given, Type closure) const {
    const Class& signature = classes_.signature(closure);
    const Types params = code.body.param_types();
    return signature.has_signature && given <= params.size() &&
           all_fit(signature.params, std::span(params).subspan(given)) &&
           all_fit(code.results, signature.results);
  }

  bool fits_closure() const {
    const Function& code = program_.functions[instr_.function()];
    if (!code.is_live() || !implements(code, in_.size(), instr_.type)) return false;
    const Types params = code.body.param_types();
    return all_fit(in_, std::span(params).first(in_.size()));
  }

  // Once `close` has run, a closure starts with its own class's code.
  bool holds_its_code(const Layout& layout) const {
    const FunctionId code = classes_[layout.object].code;
    if (code == kNone<FunctionId>) return true;
    const Value first = body_.operands(instr_)[0];
    return is_constant(first) && program_.constant(first).function == code &&
           implements(program_.functions[code], 1, layout.type());
  }

  bool fits_record(const Layout& layout) const {
    if (layout.is_sequence) return false;
    if (instr_.op == Op::New)
      return all_fit(in_, layout.fields) && gives(layout.type()) && holds_its_code(layout);
    if (instr_.field >= layout.fields.size()) return false;
    const Type field = layout.fields[instr_.field];
    if (instr_.op == Op::Store) return takes({layout.type(), field}) && layout.is_mutable;
    return takes({layout.type()}) && gives(field) && layout.is_mutable == has(instr_.op, kReads);
  }

  bool fits_sequence(const Layout& layout) const {
    using enum Rep;
    if (!layout.is_sequence) return false;
    if (instr_.op == Op::NewSequence) return takes({W64}) && gives(layout.type());
    if (instr_.op == Op::CopyElements)
      return takes({layout.type(), W64, Ptr, W64, W64}) && is_object(2, ClassKind::Sequence);
    if (instr_.field >= layout.fields.size()) return false;
    const Type field = layout.fields[instr_.field];
    if (instr_.op == Op::StoreElement)
      return takes({layout.type(), W64, field}) && layout.is_mutable;
    return takes({layout.type(), W64}) && gives(field) &&
           layout.is_mutable == has(instr_.op, kReads);
  }

  const Program& program_;
  const Classes& classes_;
  const Function& function_;
  const Body& body_;
  BlockId block_;
  Value value_;
  const Instr& instr_;
  Types in_;
};

bool TypeRule::holds() const {
  using enum Op;
  using enum Rep;
  const Rep out = instr_.rep();
  const Rep first = in_.empty() ? Void : in_[0].rep();
  const bool is_unary = in_.size() == 1;
  const bool is_pair = in_.size() == 2 && in_[1].rep() == first;
  if (instr_.op != Result && std::ranges::count(in_, Type(Void)) > 0) return false;
  // clang-format off
  switch (instr_.op) {
    case Param: case Outer: return out != Void;
    case Result:
      return is_unary && index_of(body_.operands(instr_)[0]) + 1 + instr_.field == index_of(value_);
    case Add: case Sub: case Mul: case AddChecked: case SubChecked: case MulChecked:
    case SignedQuot: case SignedRem: case UnsignedQuot: case UnsignedRem:
      return is_pair && is_wide(first) && out == first;
    case AddOverflows: case SubOverflows: case MulOverflows: case Less:
      return is_pair && is_wide(first) && out == W8;
    case And: case Or: case Xor: return is_pair && is_integer(first) && out == first;
    case ShiftLeft: case ShiftRight: case ShiftRightSigned:
      return in_.size() == 2 && is_wide(first) && is_integer(in_[1].rep()) && out == first;
    case Equal: return is_pair && !is_real(first) && out == W8;
    case Below: return is_pair && is_integer(first) && out == W8;
    case Resize: return is_unary && is_integer(first) && is_integer(out);
    case SignExtend:
      return is_unary && is_integer(first) && is_wide(out) && bits_of(first) < bits_of(out);
    case Bitcast:
      return is_unary && bits_of(first) == bits_of(out) && (out != Ptr || gives(kImmediate));
    case RealAdd: case RealSub: case RealMul: case RealDiv:
      return is_pair && is_real(first) && out == first;
    case RealNeg: case RealAbs: case RealSqrt: return is_unary && is_real(first) && out == first;
    case RealEqual: case RealLess: case RealLessEqual:
      return is_pair && is_real(first) && out == W8;
    case IntToReal: return takes({W64}) && is_real(out);
    case RealToInt: return is_unary && is_real(first) && out == W64;
    case RealResize: return is_unary && is_real(first) && is_real(out);
    case Check: return takes({W8, kException}) && is_constant(body_.operands(instr_)[1]);
    case IsImmediate: return takes({Ptr}) && out == W8;
    case Narrow:
      return in_.size() == 2 && first == Ptr && out == Ptr && is_integer(in_[1].rep()) &&
             (is_constant(body_.operands(instr_)[0]) || classes_.overlap(in_[0], instr_.type));
    case Cast: return takes({Ptr}) && out == Ptr;
    case Tag:
      return is_unary && out == W32 &&
             (is_object(0, ClassKind::Datatype) || is_object(0, ClassKind::Constructor));
    case New: case Field: case Load: case Store: return fits_record(program_[instr_.layout()]);
    case Length: return is_unary && is_object(0, ClassKind::Sequence) && out == W64;
    case NewSequence: case Element: case LoadElement: case StoreElement: case CopyElements:
      return fits_sequence(program_[instr_.layout()]);
    case Peek: case Poke:
      return in_.size() == (instr_.op == Peek ? 2 : 3) && in_[1] == W64 &&
             (first == W64 || is_object(0, ClassKind::Sequence));
    case GetGlobal: return in_.empty() && gives(program_.globals[instr_.global()].type);
    case SetGlobal: return takes({program_.globals[instr_.global()].type});
    case Call: case TailCall: case TryCall: return fits_call();
    case Apply: case TailApply: case TryApply: return fits_application();
    case Closure: return fits_closure();
    case CallC: return instr_.ref < program_.import_count();
    case Touch: return is_unary;
    case Poll: case Rare: case Origin: case Scope: case Unreachable: return in_.empty();
    case Jump: return all_fit(in_, body_.param_types(body_.edges(block_)[0].target));
    case Branch: return takes({W8});
    case Switch: return is_unary && !is_real(first);
    case Return: return all_fit(in_, function_.results);
    case Raise: return takes({kException});
  }
  // clang-format on
  return false;
}

}  // namespace

void verify_types(const Verified& subject, BlockId block, Value value) {
  const TypeRule rule(subject, block, value);
  if (rule.holds()) return;
  subject.fail(value, fmt::format("`{}` is ill-typed, given ({})",
                                  name_of(subject.body.instrs[value].op), rule.operands_text()));
}

}  // namespace simile::ssa
