#include "back/link/compile.h"

#include <memory>

#include "back/emit/generator.h"
#include "back/link/dwarf.h"
#include "back/link/whole_program.h"
#include "support/parallel.h"

namespace simile::link {
namespace {

// Lists the data's pointers just after it, for the runtime to relocate when the program starts.
void append_relocations(DataPiece& data) {
  Offset at = data.end();
  data.bytes.resize(data.bytes.size() + data.pointers.size() * sizeof(Offset));
  data.write(SIMILE_HEADER(relocation_count), std::ssize(data.pointers));
  for (const Pointer pointer : data.pointers) {
    data.write(std::exchange(at, at + Offset{sizeof at}), pointer.at, sizeof at);
  }
}

// gdb gives up where a caller's frame lies below its callee's, unless the caller has this name.
std::string symbol_name(lir::Symbol code, const ssa::Program& program, emit::Options options) {
  const bool switches_stacks = code == lir::Stub::CallC || code == lir::Stub::CallCWithStack;
  return switches_stacks && options.describes_for_debuggers ? "__morestack"
                                                            : lir::qualified_name_of(code, program);
}

}  // namespace

Image compile(const ssa::Program& program, const Sources& sources, emit::Options options) {
  const lir::Shapes shapes(program);
  std::vector<Compiled> parts = parts_of(program);
  in_parallel(parts.size(), [&] {
    return [&parts, generator = std::make_shared<emit::Generator>(program, shapes, options)](
               std::size_t i) { parts[i].code = generator->generate(parts[i].symbol); };
  });

  WholeProgram whole(program, sources, shapes, *options.target, parts);
  std::optional<DebugInfo> debug;
  if (options.describes_for_debuggers) debug = write_dwarf(program, *options.target, parts, whole);
  append_relocations(whole.data);
  std::vector<UnwindEntry> unwind_entries;
  if (debug) unwind_entries = append_unwind_rules(*options.target, parts, whole.data.bytes);
  const Layout& layout = whole.layout;
  // A segment cannot be empty.
  const std::size_t globals = std::max(layout.roots_end - layout.numbers, 1);
  Image image{.globals = {layout.numbers, std::vector<std::uint8_t>(globals)},
              .code = {layout.code, std::move(whole.code)},
              .data = {0, std::move(whole.data.bytes)},
              .debug = std::move(debug),
              .unwind_entries = std::move(unwind_entries)};
  for (const Compiled& part : parts) {
    image.symbols.push_back({symbol_name(part.symbol, program, options), part.start,
                             static_cast<std::uint32_t>(part.code.bytes.size())});
  }
  for (const auto& import : whole.linker.data.imports()) image.imports.emplace_back(import.name);
  return image;
}

}  // namespace simile::link
