// Runs hand-built SSA as machine code, in a child process, and collects the words that it reports.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "middle/ssa/builder.h"
#include "middle/ssa/program.h"

namespace simile::native {

using Words = std::vector<std::uint64_t>;

class TestProgram {
 public:
  TestProgram();

  // `make` ends every path of the function, whose parameters it is given.
  using Maker = std::function<void(ssa::Builder& builder, const ssa::Values& params)>;
  ssa::FunctionId define(const ssa::Types& params, ssa::Types results, const Maker& make);

  ssa::Value call_c(ssa::Builder& builder, ssa::Import import, ssa::Rep rep,
                    const ssa::Values& arguments);
  void report(ssa::Builder& builder, ssa::Value word);
  ssa::Value word(std::uint64_t bits) { return ssa.number(ssa::Rep::W64, bits); }

  // Runs `make_main`'s code, which must leave the builder open.
  Words run(const std::function<void(ssa::Builder&)>& make_main, bool stress = false);

  ssa::Program ssa;
};

}  // namespace simile::native
