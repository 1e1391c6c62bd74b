// The frame of one function: which slot holds each register, and which slots hold pointers when.
//
// From the frame pointer downwards: the registers' slots, a handler's record if there is one, the
// callee's return address, the callee's arguments, and scratch slots. What lies past the return
// address lasts only until the next call or collection.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "back/bytecode/liveness.h"
#include "back/bytecode/module.h"
#include "back/vm/machine.h"

namespace simile::vm {

// Whether the instruction only copies the bits of its operand's slot.
bool is_copy(const bytecode::Instr& instr);

// The operands of a call or a tail call that become the callee's parameters.
std::span<const bytecode::Operand> arguments_of(const bytecode::Function& function,
                                                const bytecode::Instr& instr);

class Frame {
 public:
  Frame(const bytecode::Module& module, const bytecode::Function& function);

  Cell size() const { return size_; }  // In words, with the return address.
  Slot slot(const bytecode::Operand& reg) const { return slots_[reg.value]; }
  Slot handler_record() const { return 1 - size_; }
  Slot ignored_result() const { return -size_; }
  Slot argument(std::uint32_t n) const { return nth_slot(n) - size_; }
  Slot scratch(std::uint32_t n) const { return argument(most_arguments_ + n); }

  // The live pointers at an instruction where a collection can happen, and the sets that they use.
  const bytecode::LivePointers& pointers(std::size_t instr) const;
  const IdSets& sets() const { return liveness_.sets; }
  // The collector numbers slots upwards, from the callee's return address.
  std::uint32_t slot_number(std::uint32_t reg) const { return size_ - 1 + slots_[reg]; }

  // In a huge function it may also be true of a dead register.
  bool is_live(const bytecode::Operand& reg, bytecode::Moment moment) const;
  std::uint32_t point_of(const bytecode::Operand& label) const {
    return liveness_.labels[label.value];
  }

 private:
  void survey();
  void find_direct_arguments(std::size_t call, bytecode::Moment earliest);
  std::uint32_t assign_slots();

  const bytecode::Module& module_;
  const bytecode::Function& function_;
  const std::vector<bytecode::Moment> safepoints_;
  const bytecode::Liveness liveness_;
  std::vector<Slot> slots_;  // By register.
  // For each register, the argument slot that it is computed in, or -1.
  std::vector<std::int32_t> passed_as_;
  std::uint32_t most_arguments_ = 1;
  bool has_handler_ = false;
  Cell size_ = 0;
};

}  // namespace simile::vm
