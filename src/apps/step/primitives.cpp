// The primitives of front/core/prim.h, and the runtime's functions that work on the stack.
#include <algorithm>
#include <cfenv>

#include "abi/object.h"
#include "apps/step/arithmetic.h"
#include "apps/step/machine.h"
#include "support/internal_error.h"

namespace simile::step {
namespace {

using ValueKind = Value::Kind;

bool are_same(const Value& left, const Value& right) {
  return left.id == right.id && left.bits == right.bits;
}

bool are_equal(const Value& first, const Value& second) {
  if (first.is(ValueKind::Scalar)) return compare(Prim::Equal, first, second);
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
    if (left.is(ValueKind::Ref) || left.is(ValueKind::Array)) {
      if (left.object != right.object) return false;
    } else if (left.is(ValueKind::Scalar) || left.is(ValueKind::IntInf) || left.type.is_fixed()) {
      if (!compare(Prim::Equal, left, right)) return false;
    } else if (!left.is(ValueKind::Record) && left.id != right.id) {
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
  if (value.is(ValueKind::Scalar)) return Value::scalar(to, value.bits);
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

}  // namespace

void Machine::call_primitive(const Value& function) {
  if (!require_normal_form()) return;
  if (top().is_shown) enter_library(function);
  pop();
  const auto* node = code_.find<core::exp::Primitive>(function.exp());
  try {
    give(node != nullptr ? primitive(node->prim, function, state_.value)
                         : call_import(function, state_.value));
  } catch (const Fault fault) {
    const core::Builtins& builtins = program_.builtins;
    switch (fault) {
      case Fault::Overflow: return raise_builtin(builtins.overflow);
      case Fault::Div: return raise_builtin(builtins.div);
      case Fault::Subscript: return raise_builtin(builtins.subscript);
      case Fault::Size: return raise_builtin(builtins.size);
    }
  }
}

Value Machine::primitive(Prim prim, const Value& function, const Value& argument) {
  using enum Prim;
  const std::span<const Value> operands =
      arity_of(prim) == 1 ? std::span(&argument, 1) : argument.fields();
  const Value& first = operands.front();
  const Value& last = operands.back();
  const auto needed_type = [&] {
    return type_in(code_.type_needed_by(function.exp()), function.env());
  };
  // clang-format off
  switch (prim) {
    case Add: case Subtract: case Multiply: case Negate: case Abs: case Div: case Mod: case Quot:
    case Rem: case Divide: case Sqrt: case AddWrapping: case SubtractWrapping:
    case MultiplyWrapping: case And: case Or: case Xor: case Not: case ShiftLeft: case ShiftRight:
    case ShiftRightSigned:
      return arithmetic(heap_, prim, first, last);
    case Less: case LessEqual: case Greater: case GreaterEqual: case Below:
      return boolean(compare(prim, first, last));
    case Convert: case Resize: case ResizeSigned: case IntToReal: case RealToInt: case RealToReal:
      return convert(heap_, prim, first, needed_type());
    case Touch: case Rare: case MayResumeTwice: case MayHandleSignals:
      break;
    // clang-format on
    case Equal: return boolean(are_equal(first, last));
    case NotEqual: return boolean(!are_equal(first, last));
    case Same: return boolean(are_same(first, last));
    case BitWidth: return Value::scalar(kInt64, needed_type().bits);
    case SetRoundingMode: std::fesetround(static_cast<int>(first.integer())); break;
    case RefNew: return Value::of(ValueKind::Ref, 0, heap_.fields({first}));
    case RefGet: return first.fields()[0];
    case RefSet: first.fields()[0] = last; break;
    case ArrayNew:
      if (first.bits > abi::kMaxSequenceLength) throw Fault::Size;
      return heap_.sequence(ValueKind::Array, needed_type(), first.bits);
    case Length: return Value::scalar(kInt64, first.id);
    case Get: return first.element(last.bits);
    case Set: first.set_element(operands[1].bits, last); break;
    case Copy: copy_elements(operands); break;
    case Freeze: return Value::of(ValueKind::Vector, first.id, first.object, first.type);
    case CheckIndex:
      if (first.bits >= last.bits) throw Fault::Subscript;
      break;
    case Peek: return load_scalar(needed_type(), address_of(first, last));
    case Poke: store_scalar(last, address_of(first, operands[1])); break;
    case Cast: return cast(first, needed_type());
    case ReadArguments:
    case WriteResult: internal_error("step", "C has called an exported function");
    case IsObject: return false_;  // So a weak pointer keeps its target, which it may.
    case ExnName: {
      const Symbol name = program_.vars[core::VarId{first.fields()[0].id}].name;
      return heap_.text(kChar8, code_.subject.symbols.text(name));
    }
  }
  return Value::unit();
}

void Machine::add_c_operands(const Value& value, std::vector<Value>& operands) const {
  if (value.is(ValueKind::Record)) {
    for (const Value& field : value.fields()) add_c_operands(field, operands);
  } else {
    operands.push_back(value.is(ValueKind::Constructed) ? Value::scalar(kInt32, is_true(value))
                                                        : value);
  }
}

Value Machine::call_import(const Value& function, const Value& argument) {
  const Symbol symbol = code_.as<core::exp::Import>(function.exp()).name;
  const std::string_view name = code_.subject.symbols.text(symbol);
  if (name == "simile_stack_capture") return capture_stack();
  if (name == "simile_is_stack") return boolean(argument.is(ValueKind::Continuation));
  if (name == "simile_stack_resume") {
    restore_stack(argument.fields()[0]);
    return argument.fields()[1];
  }
  const core::TypeId type = code_.type_needed_by(function.exp());
  const bool gives_bool = code_.is(type, core::TyNameKind::Datatype);
  std::vector<Value> operands;
  add_c_operands(argument, operands);
  const Value result =
      foreign_.call(symbol, operands, gives_bool ? kInt32 : type_in(type, function.env()));
  return gives_bool ? boolean(result.bits != 0) : result;
}

// A frame takes three fields: its kind and index, its code, and its value.
Value Machine::capture_stack() {
  Object* saved = heap_.fields(3 * height());
  auto field = saved->fields().begin();
  for (const Frame& frame : state_.stack) {
    *field++ = {.id = frame.index,
                .bits = static_cast<std::uint64_t>(frame.kind) * 2 + (frame.is_shown ? 1 : 0)};
    *field++ = Value::of(ValueKind::Function, index_of(frame.exp), frame.env);
    *field++ = own_copy(heap_, frame.kind, frame.value);
  }
  return Value::of(ValueKind::Continuation, 0, saved);
}

void Machine::restore_stack(const Value& continuation) {
  state_.stack.clear();
  for (std::span<const Value> rest = continuation.fields(); !rest.empty(); rest = rest.subspan(3)) {
    const auto kind = static_cast<Frame::Kind>(rest[0].bits / 2);
    state_.stack.push_back({kind, is_stepping_ && rest[0].bits % 2 == 1, rest[0].id, rest[1].exp(),
                            rest[1].env(), own_copy(heap_, kind, rest[2])});
  }
}

}  // namespace simile::step
