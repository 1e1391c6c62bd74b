// Writes the interpreter's instructions, one after another, from abi::kCodeBegin.
#pragma once

#include <vector>

#include "back/vm/interpreter.h"
#include "back/vm/machine.h"
#include "back/vm/opcodes.h"

namespace simile::vm {

class Code {
 public:
  Cell here() const { return static_cast<Cell>(reinterpret_cast<Word>(next_)); }

  // An operand is a Cell, or a Word for a constant.
  template <class... Operands>
  void add(Opcode opcode, Operands... operands) {
    begin(opcode);
    (append(operands), ...);
  }
  Cell* append(Cell operand);
  void append(Word constant);

  // Gives handlers to the instructions added since the last call. A fused handler replaces only
  // that of its first instruction, so a jump may still land on any of the others.
  void fuse();

  static void set_handler(Cell* instruction, Handler handler);

 private:
  void begin(Opcode opcode);
  void reserve_handler(Opcode opcode);

  Cell* next_ = cells_at(address_of(Stub::Uncaught) + kStubBytes);
  std::vector<Opcode> opcodes_;
  std::vector<Cell*> instructions_;
};

}  // namespace simile::vm
