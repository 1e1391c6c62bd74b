// Links all of a program's code at once, in the order that it is given.
#pragma once

#include <vector>

#include "back/link/image.h"
#include "back/link/linker.h"

namespace simile::link {

struct Compiled {
  lir::Symbol symbol;
  lir::Code code;
  Offset start = 0;  // Once it is linked.
};

// The program's live functions, and then the stubs, none of them with code yet.
std::vector<Compiled> parts_of(const ssa::Program& program);

struct WholeProgram {
  WholeProgram(const ssa::Program& program, const Sources& sources, const lir::Shapes& shapes,
               const lir::Target& target, std::vector<Compiled>& parts,
               std::vector<DataSection::Item>* items = nullptr);

  Store<ssa::FunctionId, Offset> functions;
  std::array<Offset, lir::kStubNames.size()> stubs{};
  Layout layout;
  Linker linker;
  std::vector<std::uint8_t> code;
  DataPiece data;
  Offset call_sites = 0;  // Their table ends the data.
};

}  // namespace simile::link
