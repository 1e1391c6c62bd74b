// Copies a function's body through a Builder, which simplifies it on the way. A pass is a subclass
// that changes how one kind of thing is copied.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "middle/ssa/builder.h"
#include "support/span.h"

namespace simile::ssa {

class Copier {
 public:
  Copier(Builder& code, const Function& source);
  Copier(const Copier&) = delete;
  Copier& operator=(const Copier&) = delete;
  virtual ~Copier() = default;

  // Continues the builder's open block. An `order` must put each block after its predecessors,
  // back edges aside; without one, the blocks keep theirs.
  void copy(std::span<const Value> arguments, std::span<const BlockId> order = {});

 protected:
  // Begins the block and gives its parameters their values; false if nothing goes there.
  virtual bool enter(BlockId block);
  // The types of what `jump` passes to a loop's header.
  virtual Types loop_types(BlockId header) const { return old_.param_types(header); }
  // Anything but a call or the end of a block.
  virtual Value copy_instr(Value old, const Instr& instr);
  virtual void copy_end(BlockId block, const Instr& end);
  virtual void jump(BlockId target, std::span<const Value> old_arguments);
  // With `callee` kNone, the first operand is a closure.
  virtual void call(FunctionId callee, Values& operands, std::span<const Type> types,
                    Values& results);
  virtual void tail_call(FunctionId callee, Values& operands);
  virtual void leave(std::span<const Value> results);

  void copy_body(BlockId block);
  // Copies all of a block that the caller has begun, with these values for its parameters.
  void copy_begun(BlockId block, std::span<const Value> params);
  void copy_moved(Value old);  // Copies an instruction of another block to here, unchanged.
  // Copies a Branch or a Switch, with one label for each edge.
  void copy_choice(BlockId block, std::span<const Label> labels);
  bool begin(BlockId block, Values& arguments);

  // Gives the instructions that follow this position, as seen from the call that is being inlined.
  void move_to(std::uint32_t position) {
    code_.position = is_users(site_) ? inlined(position) : position;
  }
  // A tail call leaves no frame behind, unless the library would otherwise have no caller to name.
  void move_past_tail_call(FunctionId callee);
  Value get(Value old) const { return is_constant(old) ? old : values_[old]; }
  void set(Value old, Value value) { values_[old] = value; }
  Values& operands_of(const Instr& instr);  // Valid until it is called again.
  Label label_of(BlockId block) const {
    return labels_.empty() ? id_at<Label>(first_label_ + index_of(block)) : labels_[block];
  }
  // Later jumps to the block go to another copy of it.
  void relabel(BlockId block);
  static FunctionId callee_of(const Instr& instr) {
    return applies_closure(instr.op) ? kNone<FunctionId> : instr.function();
  }

  Builder& code_;
  Program& program_;
  const Function& source_;
  const Body& old_;
  BlockId block_{};   // The block that is being copied.
  Value instr_{};     // The instruction that is being copied.
  Values arguments_;  // Room for a jump's arguments or a call's results, to save allocating.

 private:
  std::uint32_t inlined(std::uint32_t position);
  void copy_call(Value old);
  void copy_try(BlockId block, const Instr& end);

  std::uint32_t site_;  // The position of the call that is being inlined, if there is one.
  std::optional<bool> is_entry_;     // Whether that call is a wrapper's.
  std::uint32_t last_position_ = 0;  // In the source function, and what it became.
  std::uint32_t last_inlined_ = 0;
  Store<Value, Value> values_;
  std::uint32_t first_label_;
  Store<BlockId, Label> labels_;  // It is empty until a block is relabelled.
  std::vector<bool> is_header_;
  Values operands_;
  Types types_;
};

// The function's body, as a new Pass(builder, function, extra...) copies it.
template <class Pass, class... Extra>
Body rewrite(Program& program, const Function& function, std::span<const BlockId> order,
             Extra&&... extra) {
  Builder code(program, function.body.param_types(), function.body.instrs.size());
  Pass(code, function, std::forward<Extra>(extra)...).copy(code.params(), order);
  return code.finish();
}

}  // namespace simile::ssa
