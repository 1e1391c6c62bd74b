// What is certain of each value in a closed program, whoever calls its function: that it is one
// constant, a closure of one function, or a record that one instruction made. Unlike ClosureFlow it
// is sound, and so it knows nothing of what has been through a ref, an array or an exception.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "middle/ssa/program.h"

namespace simile::ssa {

class KnownValues {
 public:
  explicit KnownValues(const Program& program);  // After `close`.

  // These give kNone if it is not known.
  Value constant_of(FunctionId function, Value value) const;
  FunctionId code_of(FunctionId function, Value value) const;

 private:
  enum class Node : std::uint32_t {};
  static constexpr std::uint32_t kNoLink = UINT32_MAX;

  // A fact only ever moves down this list.
  enum class Kind : std::uint8_t { Unreached, Constant, Record, Closure, Unknown };
  struct Fact {
    Kind kind = Kind::Unreached;
    FunctionId function{};  // Of a Closure, its code; of a Record, where `value` makes it.
    Value value{};
    bool operator==(const Fact&) const = default;
  };
  // What `to` takes from the node that has this link.
  struct Link {
    enum class Takes : std::uint8_t { Itself, Narrowed, Field, Result } takes;
    Type type;  // Of `to`, unless it takes the fact itself.
    std::uint16_t index;
    Node to;
    std::uint32_t next = kNoLink;
  };
  struct State {
    Fact fact;
    std::uint32_t links = kNoLink;
  };

  Node node_of(FunctionId function, Value value) const;
  Node result_of(FunctionId function, std::size_t i) const;
  Type type_of(const Fact& fact) const;
  FunctionId code_of(const Fact& fact) const;
  void join(Node node, Fact fact);
  void link(FunctionId function, Value from, Link link);
  void link(Node from, Link link);
  void flow(FunctionId function, Value from, Node to);
  void follow(Fact fact, Link link);
  void take_field(Fact fact, Link link);
  void note_closure(FunctionId function, FunctionId code, std::span<const Value> fields);
  void note_constants();
  void visit(FunctionId function, BlockId block, Value value);
  void visit_call(FunctionId function, BlockId block, Value value);

  const Program& program_;
  Store<Node, State> nodes_;
  Store<FunctionId, Node> first_nodes_;  // Those of its results, and then of its values.
  Store<FunctionId, Node> captured_;     // The first of those of its closures' fields.
  Store<FunctionId, std::uint32_t> captured_counts_;
  std::vector<Link> links_;
  std::vector<Node> changed_;
};

}  // namespace simile::ssa
