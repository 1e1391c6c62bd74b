// Writes the interpreter's instructions, one after another.
#pragma once

#include <vector>

#include "back/vm/interpreter.h"
#include "back/vm/machine.h"
#include "back/vm/memory.h"
#include "back/vm/opcodes.h"

namespace simile::vm {

class Code {
 public:
  explicit Code(Area& area) : area_(area) {}

  Word here() const { return area_.top(); }

  // An operand is a Cell, or a Word for a constant or an address.
  template <class... Operands>
  void add(Opcode opcode, Operands... operands) {
    begin(opcode);
    (append(operands), ...);
  }
  void append(Cell operand);
  void append(Word constant);
  // Appends an address that is not yet known, and returns its place for `set_word`.
  Cell* append_link();

  // Stubs must come first, in order.
  void add_stub(Opcode opcode, Cell frame_size = 0);

  // Gives handlers to the instructions added since the last call. A fused handler replaces only
  // that of its first instruction, so a jump may still land on any of the others.
  void fuse();

 private:
  void begin(Opcode opcode);
  void reserve_handler(Opcode opcode);

  Area& area_;
  std::vector<Opcode> opcodes_;
  std::vector<Cell*> instructions_;
};

}  // namespace simile::vm
