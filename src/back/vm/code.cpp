#include "back/vm/code.h"

#include <cstring>

#include "back/vm/profile.h"
#include "runtime/control/failure.h"

namespace simile::vm {

Cell* Code::append(Cell operand) {
  if (next_ == cells_at(abi::kDataBegin)) runtime::fail("the program has too much code");
  *next_ = operand;
  return next_++;
}

void Code::append(Word constant) {
  append(static_cast<Cell>(constant));
  append(static_cast<Cell>(constant >> 32U));
}

void Code::begin(Opcode opcode) {
  if (Word* const counter = profile_counter(opcode)) {
    reserve_handler(Opcode::Count);
    append(reinterpret_cast<Word>(counter));
  }
  reserve_handler(opcode);
}

void Code::reserve_handler(Opcode opcode) {
  opcodes_.push_back(opcode);
  instructions_.push_back(next_);
  append(Word{0});
}

void Code::fuse() {
  for (std::size_t i = 0; i < opcodes_.size(); ++i) {
    set_handler(instructions_[i], fused_handler(std::span(opcodes_).subspan(i)));
  }
  opcodes_.clear();
  instructions_.clear();
}

void Code::set_handler(Cell* instruction, Handler handler) {
  std::memcpy(instruction, &handler, sizeof handler);
}

}  // namespace simile::vm
