#include "apps/step/primitives.h"

#include <algorithm>
#include <cfenv>

#include "abi/object.h"
#include "apps/step/arithmetic.h"
#include "apps/step/calls.h"
#include "apps/step/exceptions.h"
#include "apps/step/laziness.h"
#include "apps/step/variables.h"
#include "support/internal_error.h"
#include "support/small_vector.h"

namespace simile::step {

namespace {

bool are_same(const Value& left, const Value& right) {
  return left.id == right.id && left.bits == right.bits;
}

bool are_equal(const Value& first, const Value& second) {
  if (first.is(Value::Kind::Scalar)) return compare(Prim::Equal, first, second);
  struct Pair {
    const Value* left;
    const Value* right;
  };
  SmallVector<Pair> pending;
  pending.push_back({&first, &second});
  while (!pending.empty()) {
    const Pair pair = pending.pop_back();
    const Value& left = *pair.left;
    const Value& right = *pair.right;
    if (left.is(Value::Kind::Ref) || left.is(Value::Kind::Array)) {
      if (left.object != right.object) return false;
    } else if (left.is(Value::Kind::Scalar) || left.is(Value::Kind::IntInf) ||
               left.type.is_fixed()) {
      if (!compare(Prim::Equal, left, right)) return false;
    } else if (!left.is(Value::Kind::Record) && left.id != right.id) {
      return false;
    } else if (left.object != right.object) {
      for (std::size_t i = left.fields().size(); i-- > 0;) {
        pending.push_back({&left.fields()[i], &right.fields()[i]});
      }
    }
  }
  return true;
}

std::byte* address_of(const Value& base, const Value& offset) {
  return (base.is_sequence() ? base.object->bytes() : std::bit_cast<std::byte*>(base.bits)) +
         offset.integer();
}

void copy_elements(std::span<const Value> operands) {
  const Value& target = operands[0];
  const std::size_t width = target.type.is_fixed() ? target.type.bytes() : sizeof(Value);
  std::memmove(target.object->bytes() + operands[1].bits * width,
               operands[2].object->bytes() + operands[3].bits * width, operands[4].bits * width);
}

Value cast(Value value, ScalarType to) {
  if (!to.is_fixed()) return value;
  if (value.is(Value::Kind::Scalar)) return Value::scalar(to, value.bits);
  if (value.type.is_fixed()) value.type = to;
  return value;
}

// The frames that are still filling an object must not share it with their copies.
Value own_copy(Heap& heap, Frame::Kind kind, Value value) {
  if (kind != Frame::Kind::Record && kind != Frame::Kind::Elements) return value;
  const Object& original = *value.object;
  const std::span<const Value> fields = value.fields();
  value.object = heap.fields(fields.size());
  value.object->holds_thunks = original.holds_thunks;
  std::ranges::copy(fields, value.fields().begin());
  return value;
}

// A frame takes three fields: its kind and index, its code, and its value.
Value capture_stack(Context& context) {
  Object* saved = context.heap.fields(3 * context.state.height());
  auto field = saved->fields().begin();
  for (const Frame& frame : context.state.stack) {
    *field++ = {.id = frame.index,
                .bits = static_cast<std::uint64_t>(frame.kind) * 2 + (frame.is_shown ? 1 : 0)};
    *field++ = Value::of(Value::Kind::Function, index_of(frame.exp), frame.env);
    *field++ = own_copy(context.heap, frame.kind, frame.value);
  }
  return Value::of(Value::Kind::Continuation, 0, saved);
}

void restore_stack(Context& context, const Value& continuation) {
  context.state.stack.clear();
  for (std::span<const Value> rest = continuation.fields(); !rest.empty(); rest = rest.subspan(3)) {
    const auto kind = static_cast<Frame::Kind>(rest[0].bits / 2);
    context.state.stack.push_back({kind, context.steps.is_stepping() && rest[0].bits % 2 == 1,
                                   rest[0].id, rest[1].exp(), rest[1].env(),
                                   own_copy(context.heap, kind, rest[2])});
  }
  // The continuation may lead into a call that is stepped over, or out of one.
  context.steps.set_hiding(std::ranges::any_of(context.state.stack, &Frame::is_stepped_over));
}

void add_c_operands(const Context& context, const Value& value, std::vector<Value>& operands) {
  if (value.is(Value::Kind::Record)) {
    for (const Value& field : value.fields()) add_c_operands(context, field, operands);
  } else {
    operands.push_back(value.is(Value::Kind::Constructed)
                           ? Value::scalar(kInt32, context.constants.is_true(value))
                           : value);
  }
}

Value call_import(Context& context, const Value& function, const Value& argument) {
  const Symbol symbol = context.code.as<core::exp::Import>(function.exp()).name;
  const std::string_view name = context.code.subject.symbols.text(symbol);
  const bool transfers = name == "simile_stack_transfer";
  if (name == "simile_stack_capture" ||
      (transfers && !argument.fields()[0].is(Value::Kind::Continuation)))
    return capture_stack(context);
  if (name == "simile_is_stack")
    return context.constants.boolean(argument.is(Value::Kind::Continuation));
  if (name == "simile_stack_resume" || transfers) {
    restore_stack(context, argument.fields()[0]);
    return argument.fields()[1];
  }
  const core::TypeId type = context.code.type_needed_by(function.exp());
  const bool gives_bool = context.code.is(type, core::TyNameKind::Datatype);
  std::vector<Value> operands;
  add_c_operands(context, argument, operands);
  const Value result = context.foreign.call(
      symbol, operands, gives_bool ? kInt32 : type_in(context, type, function.env()));
  return gives_bool ? context.constants.boolean(result.bits != 0) : result;
}

Value apply_primitive(Context& context, Prim prim, const Value& function, const Value& argument) {
  using enum Prim;
  const std::span<const Value> operands =
      arity_of(prim) == 1 ? std::span(&argument, 1) : argument.fields();
  const Value& first = operands.front();
  const Value& last = operands.back();
  const auto needed_type = [&] {
    return type_in(context, context.code.type_needed_by(function.exp()), function.env());
  };
  // clang-format off
  switch (prim) {
    case Add: case Subtract: case Multiply: case Negate: case Abs: case Div: case Mod: case Quot:
    case Rem: case Divide: case Sqrt: case AddWrapping: case SubtractWrapping:
    case MultiplyWrapping: case And: case Or: case Xor: case Not: case ShiftLeft: case ShiftRight:
    case ShiftRightSigned:
      return arithmetic(context.heap, prim, first, last);
    case Less: case LessEqual: case Greater: case GreaterEqual: case Below:
      return context.constants.boolean(compare(prim, first, last));
    case Convert: case Narrow:
    case Resize: case ResizeSigned: case IntToReal: case RealToInt: case RealToReal:
      return convert(context.heap, prim, first, needed_type());
    case Touch: case Rare: case MayResumeTwice: case MayHandleSignals:
      break;
    // clang-format on
    case Equal: return context.constants.boolean(are_equal(first, last));
    case NotEqual: return context.constants.boolean(!are_equal(first, last));
    case Same: return context.constants.boolean(are_same(first, last));
    case BitWidth: return Value::scalar(kInt64, needed_type().bits);
    case SetRoundingMode: std::fesetround(static_cast<int>(first.integer())); break;
    case RefNew: return Value::of(Value::Kind::Ref, 0, context.heap.fields({first}));
    case RefGet: return first.fields()[0];
    case RefSet: first.fields()[0] = last; break;
    case ArrayNew:
      if (first.bits > abi::kMaxSequenceLength) throw Fault::Size;
      return context.heap.sequence(Value::Kind::Array, needed_type(), first.bits);
    case Length: return Value::scalar(kInt64, first.id);
    case Get: return first.element(last.bits);
    case Set: first.set_element(operands[1].bits, last); break;
    case Copy: copy_elements(operands); break;
    case Freeze: return Value::of(Value::Kind::Vector, first.id, first.object, first.type);
    case CheckIndex:
      if (first.bits >= last.bits) throw Fault::Subscript;
      break;
    case Peek: return load_scalar(needed_type(), address_of(first, last));
    case Poke: store_scalar(last, address_of(first, operands[1])); break;
    case Cast: return cast(first, needed_type());
    case ReadArguments:
    case WriteResult: internal_error("step", "C has called an exported function");
    case TypeNumber: throw Halt{.reason = Halt::Reason::Unsupported, .feature = "`PolyML`"};
    case CanResumeTwice: return context.constants.boolean(true);
    case IsObject:
      return context.constants.boolean(false);  // So a weak pointer keeps its target, which it may.
    case ExnName: {
      const Symbol name = context.code.program.vars[core::VarId{first.fields()[0].id}].name;
      return context.heap.text(kChar8, context.code.subject.symbols.text(name));
    }
  }
  return Value::unit();
}

}  // namespace

void call_primitive(Context& context, const Value& function) {
  State& state = context.state;
  if (!require_normal_form(context)) return;
  if (state.top().is_shown) enter_library(context, function);
  state.pop();
  const auto* node = context.code.find<core::exp::Primitive>(function.exp());
  try {
    state.give(node != nullptr ? apply_primitive(context, node->prim, function, state.value)
                               : call_import(context, function, state.value));
  } catch (const Fault fault) {
    const core::Builtins& builtins = context.code.program.builtins;
    switch (fault) {
      case Fault::Overflow: return raise_builtin(context, builtins.overflow);
      case Fault::Div: return raise_builtin(context, builtins.div);
      case Fault::Subscript: return raise_builtin(context, builtins.subscript);
      case Fault::Size: return raise_builtin(context, builtins.size);
    }
  }
}

}  // namespace simile::step
