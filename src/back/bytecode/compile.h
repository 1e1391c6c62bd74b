// From SSA to bytecode. Only what is reached gets compiled. Throws LimitError.
#pragma once

#include "back/bytecode/declarations.h"
#include "back/bytecode/module.h"
#include "middle/ssa/program.h"

namespace simile::bytecode {

class Compiler {
 public:
  // Compiles what `main` reaches.
  Compiler(const ssa::Program& program, const Sources& sources);

  // Appends to the module what the constant newly reaches. The program may have grown.
  Operand add(ssa::Value constant);

  Module& module() { return module_; }
  // The text of the functions that have some of the user's code.
  std::string users_code() const;

 private:
  void compile_reached();

  const ssa::Program& program_;
  Module module_;
  Declarations declarations_;
  std::vector<std::uint32_t> users_functions_;
};

}  // namespace simile::bytecode
