#include "back/x64/generator.h"

#include <algorithm>
#include <cctype>

#include "back/x64/convention.h"

namespace simile::x64 {

std::string as_identifier(std::string_view name) {
  std::string identifier(name);
  std::ranges::replace_if(
      identifier, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return identifier;
}

std::string symbol_of(const ssa::Program& program, ssa::FunctionId function) {
  return as_identifier(program.functions[function].name) + '.' + std::to_string(index_of(function));
}

Generator::Generator(const ssa::Program& program, const Sources& sources,
                     lir::DataSection::Roots roots, Items* items)
    : program(program),
      shapes(program),
      data(program, sources, shapes, roots, items),
      stubs(assembler, data),
      selector_(program, shapes, data),
      allocator_(kTarget),
      emitter_(assembler, data, stubs, items != nullptr) {}

lir::DataSection::Roots Generator::roots_for(const ssa::Program& program) {
  const auto count = std::ranges::count(
      program.globals, true, [](const ssa::Global& global) { return global.type.is_pointer(); });
  return {.capacity = static_cast<std::uint32_t>(count)};
}

link::CodeSymbol Generator::add(ssa::FunctionId function) {
  const ssa::Body& body = program.functions[function].body;
  const Selection& selection = selector_.select(body);
  const regalloc::Allocation& allocation = allocator_.allocate(selection.function);
  return add(lir::label_of(function), symbol_of(program, function), [&](Listing& out) {
    emitter_.emit(body, {&selection, &allocator_.flow(), &allocation}, out);
  });
}

link::CodeSymbol Generator::add(Stub stub) {
  return add(stubs[stub], std::string(name_of(stub)),
             [&](Listing& out) { stubs.write(stub, out); });
}

lir::EntryPoints Generator::entry_points() const {
  return {stubs[Stub::Enter], lir::label_of(program.main), stubs[Stub::ReturnBarrier],
          stubs[Stub::RaiseBarrier]};
}

}  // namespace simile::x64
