// What compiled code refers to in place of an address.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "middle/ssa/program.h"

namespace simile::lir {

// A place within one function.
enum class Label : std::uint32_t {};

// Code that a whole program shares (emit/stubs.cpp).
enum class Stub : std::uint8_t {
  Enter,  // These three are those of abi::ImageHeader.
  ReturnBarrier,
  RaiseBarrier,
  CallC,           // It calls the function in Convention::callee, on C's stack.
  CallCWithStack,  // Likewise, with Convention::stack_bytes of spilled arguments on that stack.
  Collect,         // These three preserve every register.
  Allocate,        // It takes a header in the first spilled argument, and leaves an object there.
  Remember,        // It adds the slot that the first spilled argument names to the remembered set.
  Unreachable,
  Raise,    // It raises the first argument, with its call as the origin.
  Compile,  // Only the JIT has this one. It stands in for the function numbered `callee`.
};
inline constexpr auto kStubNames = std::to_array<std::string_view>(
    {"enter", "return_barrier", "raise_barrier", "call_c", "call_c_with_stack", "collect",
     "allocate", "remember", "unreachable", "raise", "compile"});
inline constexpr IdRange<Stub> kStubsOfEveryImage{0, index_of(Stub::Compile)};

// The C functions that code calls although the program does not import them (abi/machine.h).
enum class Service : std::uint8_t {
  Collect,
  Allocate,
  RememberedFull,
  CopyElements,
  MoveBytes,
  ReturnBarrier,
  RaiseBarrier,
  Unreachable,
};
inline constexpr auto kServiceNames = std::to_array<std::string_view>(
    {"simile_collect", "simile_allocate", "simile_remembered_full", "simile_copy_elements",
     "memmove", "simile_return_barrier", "simile_raise_barrier", "simile_unreachable"});

// The symbol of an import or a service is the slot that holds its address.
class Symbol {
 public:
  enum class Kind : std::uint8_t { None, Label, Function, Stub, Object, Global, Import, Service };

  constexpr Symbol() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  constexpr Symbol(Label id) : Symbol(Kind::Label, index_of(id)) {}
  constexpr Symbol(ssa::FunctionId id) : Symbol(Kind::Function, index_of(id)) {}
  constexpr Symbol(Stub id) : Symbol(Kind::Stub, index_of(id)) {}
  constexpr Symbol(ssa::GlobalId id) : Symbol(Kind::Global, index_of(id)) {}
  constexpr Symbol(ssa::ImportId id) : Symbol(Kind::Import, index_of(id)) {}
  constexpr Symbol(Service id) : Symbol(Kind::Service, index_of(id)) {}
  // NOLINTEND(google-explicit-constructor)
  static Symbol object(ssa::Value constant) {
    return {Kind::Object, ssa::Program::constant_index(constant)};
  }

  constexpr Kind kind() const { return static_cast<Kind>(bits_ >> kIndexBits); }
  constexpr bool is(Kind other) const { return kind() == other; }
  constexpr bool exists() const { return bits_ != 0; }
  constexpr std::uint32_t index() const { return bits_ & ((1U << kIndexBits) - 1); }
  constexpr Label label() const { return id_at<Label>(index()); }
  constexpr ssa::FunctionId function() const { return id_at<ssa::FunctionId>(index()); }
  constexpr ssa::Value constant() const { return id_at<ssa::Value>(index() | ssa::kConstantBit); }
  constexpr bool operator==(const Symbol&) const = default;

 private:
  static constexpr unsigned kIndexBits = 29;
  constexpr Symbol(Kind kind, std::uint32_t index)
      : bits_((static_cast<std::uint32_t>(kind) << kIndexBits) | index) {}

  std::uint32_t bits_ = 0;
};

// The name in C of an import or a service.
std::string_view c_name_of(Symbol symbol, const ssa::Program& program);

// A name that is unique in the program, in characters that an assembler accepts. Not for a label.
std::string name_of(Symbol symbol, const ssa::Program& program);

// For people: the name of a function with those of the structures and functions around it, or that
// of a stub. Copies of a function share it.
std::string qualified_name_of(Symbol code, const ssa::Program& program);

}  // namespace simile::lir
