#include "back/x64/compile.h"

#include "back/x64/generator.h"
#include "support/internal_error.h"

namespace simile::x64 {
namespace {

std::vector<std::uint8_t> resolved(lir::Piece piece, const Assembler& assembler) {
  for (const lir::Reference reference : piece.references) {
    const lir::Address target = assembler.address_of(reference.label);
    if (target == 0) internal_error("assemble", "a function is referred to but is not live");
    piece.resolve(reference, target);
  }
  return std::move(piece.bytes);
}

}  // namespace

link::Image compile(const ssa::Program& program, const Sources& sources) {
  Generator generator(program, sources, Generator::roots_for(program));
  link::Image image;
  for (const ssa::FunctionId function : program.functions.ids()) {
    if (program.functions[function].is_live()) image.symbols.push_back(generator.add(function));
  }
  for (unsigned i = 0; i < kStubCount; ++i) {
    image.symbols.push_back(generator.add(static_cast<Stub>(i)));
  }
  generator.data.write_header(generator.entry_points(), generator.assembler.call_sites());
  for (const auto& import : generator.data.imports()) image.imports.emplace_back(import.name);
  image.data = resolved(generator.data.take(), generator.assembler);
  image.code = resolved(generator.assembler.take(), generator.assembler);
  return image;
}

}  // namespace simile::x64
