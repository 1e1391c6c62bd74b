// Makes a module the program of this process.
#pragma once

#include <cstdint>
#include <functional>

#include "abi/machine.h"
#include "back/bytecode/module.h"
#include "middle/ssa/program.h"
#include "support/sources.h"

namespace simile::vm {

// The module must have been verified. A C function that nothing defines ends the process.
void load(bytecode::Module module);

// Likewise, for a program that may grow while it runs. The program must outlast the run. The
// function that this returns loads whatever a constant newly reaches, and gives the constant's
// address. Call it only while the machine is in a call of C.
std::function<void*(ssa::Value)> load_open(const ssa::Program& program, const Sources& sources);

// What has been loaded, for runtime::run_image.
const abi::ImageHeader& image();

// For the interpreter, at a function's first call: returns the address of its code.
abi::Word translate_function(std::uint32_t index);

}  // namespace simile::vm
