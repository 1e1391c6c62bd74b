#include "back/vm/code.h"

#include "back/vm/profile.h"

namespace simile::vm {

void Code::append(Cell operand) { *cells_at(area_.take(sizeof operand)) = operand; }

void Code::append(Word constant) { set_word(append_link(), constant); }

Cell* Code::append_link() { return cells_at(area_.take(sizeof(Word))); }

void Code::add_stub(Opcode opcode, Cell frame_size) {
  append(frame_size);
  append(nth_slot(0));
  append(handler_of(opcode));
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
  instructions_.push_back(append_link());
}

void Code::fuse() {
  for (std::size_t i = 0; i < opcodes_.size(); ++i) {
    set_word(instructions_[i], fused_handler(std::span(opcodes_).subspan(i)));
  }
  opcodes_.clear();
  instructions_.clear();
}

}  // namespace simile::vm
