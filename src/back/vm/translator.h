// Translates one function from bytecode to the interpreter's instructions. The parts are in
// translator.cpp (the order of the code, and jumps), translate_values.cpp and translate_calls.cpp.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <queue>
#include <span>
#include <vector>

#include "back/bytecode/module.h"
#include "back/vm/frame.h"
#include "back/vm/program.h"

namespace simile::vm {

class Translator {
 public:
  Translator(Program& program, const bytecode::Function& function);

  void run();

 private:
  using Operand = bytecode::Operand;
  using Operands = std::span<const Operand>;
  using Point = std::uint32_t;  // An instruction of the bytecode.

  // Two operands, and the family of instructions that combines or compares them.
  struct Binary {
    Opcode family;
    Operand a;
    Operand b;
  };
  struct Case {
    Word value;
    Point target;
  };
  // Where a load or a store goes: `offset` bytes from `object`, plus `index` times `stride`.
  struct Access {
    bytecode::Type type;
    Operand object;
    Cell offset;
    std::optional<Operand> index;
    Cell stride = 0;
  };

  const bytecode::Instr& instr() const { return function_.code[at_]; }
  Operands operands() const { return function_.operands_of(instr()); }
  Slot result() const { return frame_.slot(function_.results_of(instr())[0]); }
  static Operand number(Word bits) { return {bytecode::Kind::Number, bytecode::Type::W64, bits}; }

  void translate_from(Point start);
  void translate_instr();
  bool vanishes(Point point) const;
  Point resolve(Point point) const;
  Point target(const Operand& label) const { return resolve(frame_.point_of(label)); }
  void refer_to(Point point);
  void go_to(Point point);
  bool is_worth_repeating(Point point) const;
  bool feeds_next_test() const;
  void add_test(Binary test, int when);
  void translate_test(const Binary& test);
  void refer_to_failure(const Operand& exception);
  void add_origin(std::uint32_t place);
  void translate_switch();
  void select_case(Slot key, std::span<const Case> cases, Point otherwise);

  Slot new_scratch() { return frame_.scratch(scratches_++); }
  Slot in_slot(const Operand& value);
  void move(Slot to, const Operand& value);
  void add_with_value(Opcode family, const Operand& value, std::optional<Slot> first = {});
  std::optional<Binary> as_binary() const;
  std::optional<Binary> as_test() const;
  void add_binary(Slot to, const Binary& binary);
  void translate_conversion();
  Access access() const;
  void add_access(Opcode field_family, Opcode element_family, int member, Slot value,
                  Access access);
  void load(Slot to, const Access& from);
  void store(const Operand& value, const Access& to);
  void translate_set_global();
  void add_safepoint(Opcode opcode, Word restart);
  void translate_new();
  void translate_large_new();
  void translate_new_sequence();

  void describe_frame(Word return_address);
  void end_call(Slot to);
  void call_c(const Foreign& callee, Slot to);
  void translate_call();
  void translate_call_c();
  void translate_tail_call();
  void translate_return();

  Program& program_;
  Code& code_;
  const bytecode::Function& function_;
  const Frame frame_;

  Point at_ = 0;
  std::uint32_t scratches_ = 0;  // How many scratch slots the current instruction uses.
  bool is_repeating_ = false;
  std::vector<std::uint32_t> pointer_slots_;
  IdSets::Memo slot_trees_;
  std::vector<Word> addresses_;  // The address of each point, or 0 until its code is written.
  std::priority_queue<Point, std::vector<Point>, std::greater<>> pending_;
  std::vector<std::pair<Cell*, Point>> jumps_;
  std::map<std::pair<Word, std::uint32_t>, std::vector<Cell*>>
      failures_;  // By exception and place.
};

}  // namespace simile::vm
