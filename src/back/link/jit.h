// Generates a function's code when it is first called, in the memory of this process.
#pragma once

#include <functional>
#include <memory>

#include "back/emit/options.h"
#include "back/link/image.h"
#include "middle/ssa/program.h"
#include "support/sources.h"

namespace simile::link {

// It and its constructor's arguments must last as long as the program runs.
class Jit {
 public:
  static constexpr std::uint64_t kWantedAddresses = 1U << 30U;

  struct Host {
    std::uint64_t addresses = kWantedAddresses;          // How many it may reserve, at most those.
    std::function<void(ssa::FunctionId)> prepare;        // Called before a function's code is made.
    std::function<void*(const char* name)> find_import;  // Null if there is none.
    std::function<void(const CodeSymbol&)> on_code;      // Optional.
    std::function<void(const char* message)> fail;       // It ends the running program.
  };

  // The target must be this processor. This and `address_of` throw LimitError or
  // std::runtime_error.
  Jit(const ssa::Program& program, const Sources& sources, emit::Options options, Host host);
  ~Jit();

  const abi::ImageHeader& image() const;
  // Adds a constant to the image, also while the running program is in a call of C. The
  // ssa::Program may have grown, but nothing that the image can reach may have changed.
  void* address_of(ssa::Value constant);

 private:
  class Loader;
  std::unique_ptr<Loader> loader_;
};

}  // namespace simile::link
