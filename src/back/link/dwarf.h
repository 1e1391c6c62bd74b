// Describes a program to debuggers and profilers, in version 4 of DWARF.
#pragma once

#include <span>

#include "back/link/image.h"
#include "back/link/whole_program.h"

namespace simile::link {

// The parts must have been linked as `whole`.
DebugInfo write_dwarf(const ssa::Program& program, const lir::Target& target,
                      std::span<const Compiled> parts, WholeProgram& whole);

// The rules that find each frame's caller. They are the section DebugSection::Frames.
DebugBytes write_unwind_rules(const lir::Target& target, std::span<const Compiled> parts);
// The same rules, at the end of the image's data, which is where perf can read them.
std::vector<UnwindEntry> append_unwind_rules(const lir::Target& target,
                                             std::span<const Compiled> parts,
                                             std::vector<std::uint8_t>& data);

}  // namespace simile::link
