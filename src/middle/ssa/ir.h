// SSA: monomorphic functions made of blocks with parameters. README.md teaches it from dumps.
//
// Invariants, which `verify` checks:
//   - Block 0 is the entry; its parameters are the function's, and nothing jumps to it.
//   - The graph is reducible, and every block but the entry has a predecessor that precedes it.
//     An edge to an earlier block (or the same one) goes to a loop's header, which dominates it.
//   - Only Jump passes arguments, and only Jumps reach a block that has several predecessors, so
//     no edge is critical.
//   - Each operand's type fits its use. A pass may give a value a narrower type, never a wider one.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "middle/ssa/kernel.h"
#include "middle/ssa/ops.h"
#include "middle/ssa/types.h"
#include "support/store.h"

namespace simile::ssa {

enum class BlockId : std::uint32_t {};
enum class LayoutId : std::uint32_t {};
enum class GlobalId : std::uint32_t {};
enum class ImportId : std::uint32_t {};

// An instruction of the function at hand, or, with the top bit set, one of the program's constants.
enum class Value : std::uint32_t {};
inline constexpr std::uint32_t kConstantBit = 1U << 31U;
constexpr bool is_constant(Value value) { return (index_of(value) & kConstantBit) != 0; }

struct Instr {
  Op op;
  std::uint16_t field = 0;
  Type type{};            // Of its value.
  std::uint32_t ref = 0;  // What Names says.
  std::uint32_t first_operand = 0;
  std::uint32_t operand_count = 0;
  std::uint32_t position = 0;  // As middle/ssa/places.h says.

  Rep rep() const { return type.rep(); }
  FunctionId function() const { return id_at<FunctionId>(ref); }
  LayoutId layout() const { return id_at<LayoutId>(ref); }
  GlobalId global() const { return id_at<GlobalId>(ref); }
  ImportId import() const { return id_at<ImportId>(ref); }
};

struct Edge {
  BlockId target;
  std::uint64_t value = 0;  // Of a Switch's case, unsigned.
};

// A run of instructions: parameters, then the body, then the one that ends it.
struct Block {
  std::uint32_t first = 0;
  std::uint32_t param_count = 0;
  std::uint32_t end = 0;
  std::uint32_t first_edge = 0;
  std::uint32_t edge_count = 0;

  IdRange<Value> params() const { return {first, first + param_count}; }
  IdRange<Value> body() const { return {first + param_count, end - 1}; }
  IdRange<Value> all() const { return {first, end}; }
  Value last() const { return id_at<Value>(end - 1); }
};

struct Body {
  Store<BlockId, Block> blocks;
  Store<Value, Instr> instrs;
  std::vector<Value> operand_pool;
  std::vector<Edge> edge_pool;

  std::span<const Value> operands(const Instr& instr) const {
    return {operand_pool.data() + instr.first_operand, instr.operand_count};
  }
  std::span<const Value> operands(Value value) const { return operands(instrs[value]); }
  std::span<const Edge> edges(BlockId block) const {
    return {edge_pool.data() + blocks[block].first_edge, blocks[block].edge_count};
  }
  IdRange<Value> params() const { return blocks[BlockId{0}].params(); }
  const Instr& last(BlockId block) const { return instrs[blocks[block].last()]; }
  Types param_types(BlockId block = {}) const {
    Types types;
    types.reserve(blocks[block].param_count);
    for (const Value param : blocks[block].params()) types.push_back(instrs[param].type);
    return types;
  }
};

// The operands that are needed when the instruction runs. A guard is there for the passes alone.
inline std::span<const Value> read_operands(const Body& body, const Instr& instr) {
  return body.operands(instr).first(instr.op == Op::Narrow ? 1 : instr.operand_count);
}

// What a call that is not a tail call gives back.
inline IdRange<Value> results_of(const Body& body, BlockId block, Value call) {
  if (call == body.blocks[block].last()) return body.blocks[body.edges(block)[0].target].params();
  std::uint32_t end = index_of(call) + 1;
  while (body.instrs[id_at<Value>(end)].op == Op::Result) ++end;
  return {index_of(call) + 1, end};
}

struct Function {
  std::string_view name;  // The source's, so not unique.
  Types results;
  Body body;  // Without blocks once nothing refers to the function.
  std::uint32_t position = 0;
  // Every global of a lower rank has been set whenever the function is entered.
  std::uint32_t ready_globals = UINT32_MAX;
  bool is_initialiser = false;  // Its frame is kept through its last call, for backtraces.
  const Kernel* kernel = nullptr;

  bool is_live() const { return !body.blocks.empty(); }
};

}  // namespace simile::ssa
