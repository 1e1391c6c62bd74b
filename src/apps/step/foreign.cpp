#include "apps/step/foreign.h"

#include <ffi.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <vector>

#include "apps/step/halt.h"
#include "apps/step/intinf.h"
#include "runtime/control/imports.h"

namespace simile::step {
namespace {

// These do nothing and give zero: the stepper's collector cannot be observed, and it keeps no
// record of where an exception was raised.
constexpr std::array<std::string_view, 10> kIgnored = {"simile_gc_collect",
                                                       "simile_gc_pack",
                                                       "simile_gc_set_messages",
                                                       "simile_gc_set_summary",
                                                       "simile_finalizer_add",
                                                       "simile_finalizer_is_ready",
                                                       "simile_set_interrupt_handler",
                                                       "simile_backtrace_of",
                                                       "simile_history_of",
                                                       "simile_report_backtrace"};

struct Unsupported {
  std::string_view function;
  std::string_view feature;
};
constexpr std::array<Unsupported, 7> kUnsupported = {{
    {"simile_signal_set", "signal handlers"},
    {"simile_set_callback", "`_export`"},
    {"simile_reachable_bytes", "the sizes of objects"},
    {"simile_gc_statistic", "the collector's statistics"},
    {"simile_deadline_after", "`Simile.attempt`"},
    {"simile_input_calls_compiler", "`use`, `CM` or `PolyML`"},
    {"simile_unreachable", "a thread that returns"},
}};

ffi_type* c_type(ScalarType type) {
  if (!type.is_fixed()) return &ffi_type_void;
  if (type.kind == ScalarType::Kind::Real) {
    return type.bits == 32 ? &ffi_type_float : &ffi_type_double;
  }
  const bool is_signed = type.kind == ScalarType::Kind::Int;
  if (type.bits > 32) return is_signed ? &ffi_type_sint64 : &ffi_type_uint64;
  return is_signed ? &ffi_type_sint32 : &ffi_type_uint32;
}

Value as_scalar(const Value& operand) {
  if (operand.is(Value::Kind::Scalar)) return operand;
  const void* address = nullptr;
  if (operand.is(Value::Kind::Ref) && operand.fields()[0].is(Value::Kind::Scalar)) {
    address = &operand.fields()[0].bits;
  } else if (operand.is_sequence() && operand.type.is_fixed()) {
    address = operand.object->bytes();
  } else {
    throw Halt{.reason = Halt::Reason::Unsupported, .feature = "a way to pass such a value to C"};
  }
  return Value::scalar(kWord64, std::bit_cast<std::uintptr_t>(address));
}

std::optional<Value> call_intinf(Heap& heap, std::string_view name,
                                 std::span<const Value> operands) {
  if (name == "simile_intinf_parse") {
    const std::string digits(reinterpret_cast<const char*>(operands[0].object->bytes()),
                             operands[1].bits);
    return make_intinf(heap, mpz_class("0" + digits, static_cast<int>(operands[2].bits)));
  }
  const mpz_class number = to_mpz(operands[0]);
  if (name == "simile_intinf_bit_length") return Value::scalar(kInt64, bit_length(number));
  if (name == "simile_intinf_gcd") return make_intinf(heap, gcd(number, to_mpz(operands[1])));
  if (name == "simile_intinf_format") {
    const std::string digits = mpz_class(abs(number)).get_str(-static_cast<int>(operands[1].bits));
    std::memcpy(operands[2].object->bytes(), digits.data(), digits.size());
    return Value::scalar(kInt64, digits.size());
  }
  if (name != "simile_intinf_pow") return std::nullopt;
  const std::uint64_t bits = bit_length(number);
  if (bits > 1 && operands[1].bits > kMaxIntInfBits / (bits - 1)) {
    throw Halt{Halt::Reason::MemoryLimit};
  }
  mpz_class power;
  mpz_pow_ui(power.get_mpz_t(), number.get_mpz_t(), operands[1].bits);
  return make_intinf(heap, power);
}

}  // namespace

std::optional<Value> Foreign::stand_in(std::string_view name, std::span<const Value> operands) {
  if (name.starts_with("simile_intinf_")) return call_intinf(heap_, name, operands);
  if (name == "simile_exit") {
    throw Halt{Halt::Reason::Exit, static_cast<int>(operands[0].integer())};
  }
  if (name == "simile_report_exception") {
    const Symbol constructor = subject_.program.vars[core::VarId{operands[0].fields()[0].id}].name;
    std::fputs(std::string(subject_.symbols.text(constructor)).c_str(), stderr);
    return Value::unit();
  }
  if (name == "simile_argument_count") return Value::scalar(kInt32, subject_.command_line.size());
  if (name == "simile_argument") {
    const char* argument = subject_.command_line.at(operands[0].bits).c_str();
    return Value::scalar(kWord64, std::bit_cast<std::uintptr_t>(argument));
  }
  if (std::ranges::find(kIgnored, name) != kIgnored.end()) return Value::scalar(kWord64, 0);
  const auto* unsupported = std::ranges::find(kUnsupported, name, &Unsupported::function);
  if (unsupported == kUnsupported.end()) return std::nullopt;
  throw Halt{.reason = Halt::Reason::Unsupported, .feature = std::string(unsupported->feature)};
}

void* Foreign::address_of(Symbol name) {
  const std::string text(subject_.symbols.text(name));
  void* address = runtime::resolve_import(text.c_str());
  if (address != nullptr) return addresses_[name] = address;
  throw Halt{.reason = Halt::Reason::Unsupported,
             .feature = "the C function `" + text + "`, which it cannot find"};
}

Value Foreign::call(Symbol name, std::span<const Value> operands, ScalarType result) {
  if (const auto known = addresses_.find(name); known != addresses_.end()) {
    return call_at(known->second, operands, result);
  }
  const std::string_view text = subject_.symbols.text(name);
  if (text == "*")
    return call_at(std::bit_cast<void*>(operands[0].bits), operands.subspan(1), result);
  const std::optional<Value> value = stand_in(text, operands);
  if (!value) return call_at(address_of(name), operands, result);
  return result == ScalarType() ? Value::unit() : *value;
}

Value Foreign::call_at(void* function, std::span<const Value> operands, ScalarType result) {
  std::vector<Value> scalars(operands.size());
  std::ranges::transform(operands, scalars.begin(), as_scalar);
  std::vector<ffi_type*> types;
  std::vector<void*> places;
  for (Value& scalar : scalars) {
    types.push_back(c_type(scalar.type));
    places.push_back(&scalar.bits);
  }
  ffi_cif signature;
  ffi_prep_cif(&signature, FFI_DEFAULT_ABI, types.size(), c_type(result), types.data());
  std::uint64_t bits = 0;
  errno = errno_;
  ffi_call(&signature, FFI_FN(function), &bits, places.data());
  errno_ = errno;

  for (const Value& operand : operands) {
    if (!operand.is(Value::Kind::Ref)) continue;
    Value& contents = operand.fields()[0];  // C has written only its low bytes.
    contents = Value::scalar(contents.type, contents.bits);
  }
  return result.is_fixed() ? Value::scalar(result, bits) : Value::unit();
}

}  // namespace simile::step
