// Joins the stages of the back end, and adds functions and stubs to a program's code, one by one.
#pragma once

#include <string>
#include <vector>

#include "back/link/image.h"
#include "back/lir/data_section.h"
#include "back/lir/shapes.h"
#include "back/regalloc/allocator.h"
#include "back/x64/assembler.h"
#include "back/x64/emitter.h"
#include "back/x64/selector.h"
#include "back/x64/stubs.h"

namespace simile::x64 {

// The function's name and number, as in dumps of SSA, in characters that an assembler accepts.
std::string symbol_of(const ssa::Program& program, ssa::FunctionId function);
std::string as_identifier(std::string_view name);

class Generator {
 public:
  using Items = std::vector<lir::DataSection::Item>;

  // For assembly text, pass `items`: the data is then described there, and listings hold positions
  // in the source.
  Generator(const ssa::Program& program, const Sources& sources, lir::DataSection::Roots roots,
            Items* items = nullptr);

  // Room for just the globals that the program has now.
  static lir::DataSection::Roots roots_for(const ssa::Program& program);

  // Each assembles the code, and leaves its instructions in `listing`.
  link::CodeSymbol add(ssa::FunctionId function);
  link::CodeSymbol add(Stub stub);
  template <class Write>
  link::CodeSymbol add(Label start, std::string name, Write write) {
    listing.clear();
    listing.add(Mnemonic::Align, {}, {}, kFunctionAlignment);
    listing.bind(start);
    write(listing);
    assembler.assemble(listing);
    const lir::Address address = assembler.address_of(start);
    return {std::move(name), address, assembler.end() - address};
  }

  lir::EntryPoints entry_points() const;

  static constexpr std::uint8_t kFunctionAlignment = 16;

  const ssa::Program& program;
  lir::Shapes shapes;
  lir::DataSection data;
  Assembler assembler;
  Stubs stubs;
  Listing listing;

 private:
  Selector selector_;
  regalloc::Allocator allocator_;
  Emitter emitter_;
};

}  // namespace simile::x64
