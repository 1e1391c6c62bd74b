// A function as a line of LIR instructions over real registers, which a target can write.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "abi/machine.h"
#include "back/lir/code.h"
#include "back/lir/target.h"

namespace simile::emit {

using lir::address;
using lir::Condition;
using lir::immediate;
using lir::Instruction;
using lir::kNoReg;
using lir::kWord;
using lir::Label;
using lir::memory;
using lir::Op;
using lir::Operand;
using lir::Reg;
using lir::reg;
using lir::Stub;

// The parts come in this order, however they are written.
enum class Part : std::uint8_t { Main, SlowPaths, Tables };

// An index into lir::Code::frames.
enum class FrameId : std::uint32_t {};

class Listing {
 public:
  explicit Listing(const lir::Convention& convention) : convention(convention) {}

  // Starts afresh. Frames will be described in `code`.
  void start(lir::Code& code);
  std::span<const Instruction> finish();

  Label new_labels(std::uint32_t count) { return id_at<Label>((label_count += count) - count); }
  Label new_label() { return new_labels(1); }
  FrameId add_frame(abi::Frame frame, std::span<const std::uint32_t> pointer_slots = {});
  std::uint32_t add_slot_tree(std::span<const std::uint32_t> words);

  // What `write` adds goes to that part.
  template <class Write>
  void in(Part part, Write write) {
    const Part outer = std::exchange(part_, part);
    const lir::Unwind before = unwind;
    write();
    part_ = outer;
    unwind = before;
  }

  void add(const Instruction& instruction) {
    Written& part = parts_[static_cast<std::size_t>(part_)];
    if (part.unwind != unwind) note_unwind(part);
    part.instructions.emplace_back(instruction).position = position;
  }
  // Unless the operation commutes, `second` may use the result's register only if `first` does.
  void add(Op op, Reg result, Operand first, Operand second) {
    add({.op = op, .result = result, .first = first, .second = second});
  }
  void move(Reg to, Operand from) {
    if (!from.is_register(to)) add(Op::Move, to, {}, from);
  }
  void store(Operand to, Operand from, std::uint8_t size = kWord) {
    add({.op = Op::Store, .size = size, .first = from, .second = to});
  }
  void load_address(Reg to, Operand place) { add(Op::AddressOf, to, {}, place); }
  void bind(Label here) { add({.op = Op::Bind, .target = here}); }
  void jump(Operand target) { add({.op = Op::Jump, .second = target}); }
  void jump(Label target) { jump(address(target)); }
  void jump_if(Operand first, Condition condition, Operand second, Label target,
               std::uint8_t size = kWord);
  // Ends a block with `test`. It falls through if it can; if not, `if_false` takes two jumps.
  void branch(Instruction test, Label if_true, Label if_false);
  void go_to(Label target) {
    if (target != next) jump(target);
  }
  void call(Operand target) { add({.op = Op::Call, .second = target}); }
  void call_site(FrameId frame) { add({.op = Op::CallSite, .second = immediate(index_of(frame))}); }
  void open_frame(std::uint32_t words);
  void close_frame(std::uint32_t words);
  // Passes the first argument to the newest handler, which unlinks its own record.
  void raise();

  Operand stack_word(std::int64_t index) const { return memory(convention.stack, index * kWord); }

  const lir::Convention& convention;
  std::uint32_t position = 0;  // In the source, for the instructions that are added.
  lir::Unwind unwind;          // Likewise. Opening and closing a frame change it.
  Label next = kNone<Label>;   // What will be bound after the block at hand.
  std::uint32_t label_count = 0;

 private:
  struct Written {
    std::vector<Instruction> instructions;
    std::optional<lir::Unwind> unwind;  // At their end.
  };

  void note_unwind(Written& part) const;

  std::array<Written, 3> parts_;
  Part part_ = Part::Main;
  lir::Code* code_ = nullptr;
};

// A field of the mutator's context.
#define SIMILE_STATE(listing, field) (listing).convention.state(offsetof(abi::State, field))

}  // namespace simile::emit
