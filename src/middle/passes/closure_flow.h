// Which closures may reach each application, by unification over the whole program, in the manner
// of Steensgaard's points-to analysis. It follows neither exceptions nor C, so the answer is only a
// good guess, and code that uses it must check.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "middle/ssa/program.h"

namespace simile::ssa {

class ClosureFlow {
 public:
  explicit ClosureFlow(const Program& program);  // After `close`.

  struct Guess {
    Value application;
    std::vector<FunctionId> callees;
  };
  // For the applications that few closures reach, in order.
  std::vector<Guess> guesses(FunctionId function);

 private:
  static constexpr std::size_t kMaxCallees = 3;
  enum class Node : std::uint32_t {};
  enum class Role : std::uint8_t { Field, Element, Argument, Result };
  struct Part {
    std::uint64_t key;
    Node node;
  };
  // A set of values that may flow to the same place.
  struct Set {
    Node parent;
    std::uint32_t callee_count = 0;  // Past kMaxCallees, it means many.
    std::array<FunctionId, kMaxCallees> callees{};
    std::vector<Part> parts;
  };
  struct Application {
    Value instr;
    Node closure;
  };

  Node fresh();
  Node find(Node node);
  void unify(Node left, Node right);
  static void merge_callees(Set& into, const Set& from);
  Node part(Node whole, Role role, std::uint32_t index, LayoutId layout = kNone<LayoutId>);
  Node param(FunctionId function, std::size_t i) const;
  Node result(FunctionId function, std::size_t i) const;
  Node node_of(Value value);
  Node make(LayoutId layout, std::span<const Value> fields);
  Node make_closure(FunctionId code, LayoutId layout, std::span<const Value> fields);
  void visit(FunctionId function);
  void visit_access(Value value, const Instr& instr, std::span<const Value> operands);
  void visit_call(FunctionId function, BlockId block, Value value);

  const Program& program_;
  Store<Node, Set> sets_;
  // The first of each function's nodes: those of its parameters, and then of its results.
  Store<FunctionId, Node> signatures_;
  Store<GlobalId, Node> globals_;
  std::vector<Node> constants_;  // None for those that hold no code.
  Store<FunctionId, std::vector<Application>> applications_;
  const Body* body_ = nullptr;  // Being visited.
  Store<Value, Node> values_;
  std::vector<std::pair<Node, Node>> pending_;
};

}  // namespace simile::ssa
