// What the code of a module refers to. Each item is declared when it is first asked for.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <queue>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "back/bytecode/module.h"
#include "middle/ssa/program.h"
#include "support/sources.h"

namespace simile::bytecode {

class Declarations {
 public:
  // Declares `main`.
  Declarations(const ssa::Program& program, const Sources& sources, Module& module);

  std::uint32_t function(ssa::FunctionId id);
  std::uint32_t layout(ssa::LayoutId id);
  std::uint32_t global(ssa::GlobalId id);
  std::uint32_t import(const ssa::Body& body, const ssa::Instr& call);
  Operand constant(ssa::Value value);
  std::uint32_t place(std::uint32_t position);  // The empty one outside the user's code.

  // The next declared function that has no body yet. Once there is none, every constant has its
  // fields too.
  std::optional<ssa::FunctionId> take_bodiless();

 private:
  // Makes valid, distinct names out of the source's.
  class Namer {
   public:
    std::string operator()(std::string_view wanted);

   private:
    std::unordered_map<std::string, std::uint32_t> counts_;
  };

  std::uint32_t declare_function(ssa::FunctionId id, std::string_view name);
  Operand declare_object(ssa::Value value);
  void fill_records();
  void append_positions(std::uint32_t position, Place& place);

  const ssa::Program& program_;
  const Sources& sources_;
  Module& module_;
  std::unordered_map<ssa::FunctionId, std::uint32_t> functions_;
  std::unordered_map<ssa::LayoutId, std::uint32_t> layouts_;
  std::unordered_map<ssa::GlobalId, std::uint32_t> globals_;
  std::unordered_map<ssa::Value, Operand> objects_;
  std::unordered_map<std::uint32_t, std::uint32_t> places_;  // By position.
  std::queue<ssa::FunctionId> bodiless_;
  std::vector<ssa::Value> unfilled_;
  std::map<std::tuple<bool, std::uint16_t, std::vector<Type>>, std::uint32_t> layout_numbers_;
  std::map<std::pair<ssa::ImportId, std::vector<Type>>, std::uint32_t> import_numbers_;
  Namer function_namer_;
  Namer layout_namer_;
  Namer global_namer_;
  Namer import_namer_;
};

}  // namespace simile::bytecode
