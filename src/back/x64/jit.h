// Generates a function's code when it is first called, in the memory of this process.
#pragma once

#include <functional>
#include <memory>

#include "abi/machine.h"
#include "back/link/image.h"
#include "middle/ssa/program.h"
#include "support/sources.h"

namespace simile::x64 {

// A process can have only one Jit. It and its constructor's arguments must last as long as the
// program runs.
class Jit {
 public:
  struct Host {
    std::function<void(ssa::FunctionId)> prepare;        // Called before a function's code is made.
    std::function<void*(const char* name)> find_import;  // Null if there is none.
    std::function<void(const link::CodeSymbol&)> on_code;  // Optional.
    std::function<void(const char* message)> fail;         // It ends the running program.
  };

  // Leaves an image at the addresses of abi/machine.h, ready to be run. It and `address_of` throw
  // LimitError or std::runtime_error.
  Jit(const ssa::Program& program, const Sources& sources, Host host);
  ~Jit();

  static const abi::ImageHeader& image();

  // Adds a constant to the image, also while the running program is in a call of C. The
  // ssa::Program may have grown, but nothing that the image can reach may have changed.
  void* address_of(ssa::Value constant);

 private:
  class Linker;
  std::unique_ptr<Linker> linker_;
};

}  // namespace simile::x64
