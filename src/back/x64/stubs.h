// Code that a whole program shares: the ways into and out of C, and the slow paths.
#pragma once

#include <string_view>

#include "back/lir/data_section.h"
#include "back/x64/assembler.h"
#include "back/x64/instruction.h"

namespace simile::x64 {

enum class Stub : std::uint8_t {
  Enter,           // ImageHeader::enter
  ReturnBarrier,   // ImageHeader::return_barrier
  RaiseBarrier,    // ImageHeader::raise_barrier
  CallC,           // Calls the function in kCallScratch, on the C stack.
  CallCWithStack,  // Likewise, with r10 words from State::spilled_arguments on that stack.
  // These three preserve every register.
  Collect,
  Allocate,  // Takes a header in the first spilled argument, and leaves a new object there.
  Remember,  // Adds the slot whose address was pushed before the call to the remembered set.
  Unreachable,
  Raise,  // Raises the exception in kFirstArgument, with the origin in kOriginArgument.
};
inline constexpr unsigned kStubCount = static_cast<unsigned>(Stub::Raise) + 1;

std::string_view name_of(Stub stub);

// Passes the exception in kFirstArgument to the newest handler.
void write_raise(Listing& out);

class Stubs {
 public:
  Stubs(Assembler& assembler, lir::DataSection& data)
      : assembler_(assembler), data_(data), first_(assembler.new_labels(kStubCount)) {}

  Label operator[](Stub stub) const {
    return id_at<Label>(index_of(first_) + static_cast<unsigned>(stub));
  }

  void write(Stub stub, Listing& out);
  // Code to jump to in place of a function, whose number is in kCallScratch. It calls the C
  // function `compile(context, number)`, and goes on to the address that this returns.
  void write_compile(Listing& out, abi::Word compile, abi::Word context);

 private:
  void write_enter(Listing& out);
  void write_return_barrier(Listing& out);
  void write_raise_barrier(Listing& out);
  void call_barrier(Listing& out, std::string_view name);
  void write_call_c(Listing& out, bool with_stack);
  void write_collect(Listing& out);
  void write_allocate(Listing& out);
  void write_remember(Listing& out);
  void call_runtime(Listing& out, std::string_view name);
  lir::Address saved_registers_frame();

  Assembler& assembler_;
  lir::DataSection& data_;
  Label first_;
};

}  // namespace simile::x64
