#include "back/link/whole_program.h"

#include <algorithm>

#include "support/internal_error.h"

namespace simile::link {
namespace {

constexpr Offset kMostData = 1 << 30;

Offset room_for(std::int64_t bytes) {
  return static_cast<Offset>(lir::round_up(bytes, kSmallestPage)) + kLargestPage;
}

// Also gives each part its start.
Layout lay_out(const ssa::Program& program, const lir::Target& target,
               std::vector<Compiled>& parts) {
  Offset size = 0;
  for (Compiled& part : parts)
    part.start = place_code(part.code, size, static_cast<Offset>(target.reach));
  const Offset code = -room_for(size);
  for (Compiled& part : parts) part.start += code;

  const auto is_root = [](const ssa::Global& global) { return global.type.is_pointer(); };
  const auto roots =
      static_cast<Offset>(lir::kWordBytes * std::ranges::count_if(program.globals, is_root));
  const auto globals = static_cast<Offset>(lir::kWordBytes * program.globals.size());
  const Offset numbers = code - room_for(globals);
  return {numbers, numbers + globals - roots, numbers + globals, code, code + size, kMostData};
}

}  // namespace

std::vector<Compiled> parts_of(const ssa::Program& program) {
  std::vector<Compiled> parts;
  for (const ssa::FunctionId function : program.functions.ids()) {
    if (program.functions[function].is_live()) parts.push_back({function});
  }
  for (const lir::Stub stub : lir::kStubsOfEveryImage) parts.push_back({stub});
  return parts;
}

WholeProgram::WholeProgram(const ssa::Program& program, const Sources& sources,
                           const lir::Shapes& shapes, const lir::Target& target,
                           std::vector<Compiled>& parts, std::vector<DataSection::Item>* items)
    : functions(program.functions.size()),
      layout(lay_out(program, target, parts)),
      linker(
          program, sources, shapes, target, layout,
          [this](const Reference& reference) {
            const lir::Symbol symbol = reference.code;
            if (symbol.is(lir::Symbol::Kind::Stub)) return stubs.at(symbol.index());
            const Offset start = functions[symbol.function()];
            if (start == 0) internal_error("link", "a function is referred to but is not live");
            return start;
          },
          items),
      code(layout.code_end - layout.code) {
  for (const Compiled& part : parts) {
    const bool is_stub = part.symbol.is(lir::Symbol::Kind::Stub);
    (is_stub ? stubs.at(part.symbol.index()) : functions[part.symbol.function()]) = part.start;
  }
  for (const Compiled& part : parts) {
    linker.link(part.code, part.start, &code[part.start - layout.code]);
    linker.describe(part.code, part.start);
  }

  DataSection& section = linker.data;
  section.fill_records();
  section.write_pointer(SIMILE_HEADER(imports), section.add_import_table());
  section.write_number(SIMILE_HEADER(import_count), section.imports().size());
  // `as` may size instructions differently, so a program that it assembles has no stretches.
  const auto stretches = linker.stretches().first(items == nullptr ? linker.stretches().size() : 0);
  section.write_pointer(SIMILE_HEADER(stretches),
                        section.add_bytes(std::as_bytes(stretches), alignof(abi::Stretch)));
  section.write_number(SIMILE_HEADER(stretch_count), stretches.size());
  const std::span<const std::byte> table = std::as_bytes(linker.call_sites());
  call_sites = section.add_bytes(table, alignof(abi::CallSite));
  section.write_pointer(SIMILE_HEADER(call_sites), call_sites);
  section.write_number(SIMILE_HEADER(call_site_count), linker.call_sites().size());
  linker.write_header(program.main, call_sites + static_cast<Offset>(table.size()));
  data = linker.take_data();
}

}  // namespace simile::link
