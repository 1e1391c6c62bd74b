// Shows a value of the running program: it describes the type, and lays out what the runtime
// writes.
#pragma once

#include <cstdint>

#include "abi/object.h"
#include "front/core/core.h"
#include "front/elab/elaborator.h"
#include "middle/mono/describe.h"
#include "support/pretty.h"

namespace simile::repl {

// The settings of Control.Print.
struct PrintLimits {
  std::int64_t depth;
  std::int64_t length;
  std::int64_t string_length;
  std::int64_t width;  // 0 stands for that of the terminal.
};

// It holds addresses in the ML heap, so no collection may run while it lives.
class ValuePrinter {
 public:
  struct World {
    core::Program& core;
    const Symbols& symbols;
    elab::Context& elab;
    elab::BasisId basis;  // It says which constructors are visible, and which are infix.
    mono::Types& types;
  };

  // `chain` is what an input's code gives back (mono::Monomorphiser::add_input).
  ValuePrinter(World world, PrintLimits limits, abi::Word chain, pretty::Document& out)
      : world_(world), limits_(limits), chain_(chain), out_(out) {}

  // Writes the next value of the chain, which is that of `variable`.
  void write_next(core::VarId variable);
  // Writes the contents of a ref, which have the type `type`.
  void write_contents(abi::Word ref, mono::Type type) { write(ref, {0, type}); }

 private:
  mono::Visibility visibility() const;
  void write(abi::Word object, mono::Holder holder);
  void lay_out(std::string_view& text);

  World world_;
  PrintLimits limits_;
  abi::Word chain_;
  pretty::Document& out_;
};

}  // namespace simile::repl
