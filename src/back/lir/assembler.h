// Collects what a target writes for one function. It sizes the jumps, aligns the loops, and adds
// the literals after the code.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "back/lir/code.h"
#include "back/lir/target.h"

namespace simile::lir {

class Assembler {
 public:
  // Something whose size or value depends on where things lie, between two runs of fixed bytes.
  struct Mark {
    enum class Kind : std::uint8_t {
      Label,
      Jump,       // `number` is its form.
      Loop,       // It ends at `symbol`.
      Align,      // To `number` bytes.
      Entry,      // Of the table at the label `number`.
      Reference,  // `number` is the addend.
      CallSite,   // `number` is its frame.
      Line,       // `number` is an index into `lines()`.
    };
    Kind kind;
    std::uint8_t size = 0;
    std::uint8_t back = 0;  // A Reference's bytes start this far before the mark.
    bool takes_address = false;
    Symbol symbol;
    std::uint32_t number = 0;
    std::uint32_t position = 0;
    std::uint32_t fixed = 0;  // How many fixed bytes come before it.
    std::uint32_t offset = 0;
  };
  // The most that a target may write at `room()`.
  static constexpr std::size_t kRoom = 32;

  explicit Assembler(const Target& target) : target_(target) {}

  // The listing's labels are those below `label_count`. This fills in all of `code` but its frames.
  void assemble(std::span<const Instruction> listing, std::uint32_t label_count, Code& code);

  // With a way to spell symbols, it keeps a line of text for each instruction too.
  std::function<std::string(Symbol)> spell;
  std::span<const Mark> marks() const { return marks_; }
  const std::vector<std::string>& lines() const { return lines_; }

  // The rest is for Target::write, which calls `start` before each instruction that it writes.
  // Returns false for a directive, which then needs nothing more.
  bool start(const Instruction& instruction) {
    current_ = &instruction;
    if (level_of(instruction.op) == Level::Directive) {
      obey(instruction);
      return false;
    }
    if (instruction.position != stretch_.position && instruction.position != 0) {
      stretch_.position = instruction.position;
      start_stretch();
    }
    return true;
  }
  std::uint8_t* room() {
    if (fixed_.size() < fixed_size_ + kRoom) fixed_.resize(2 * fixed_size_ + kRoom);
    return &fixed_[fixed_size_];
  }
  void advance(std::size_t bytes) { fixed_size_ += static_cast<std::uint32_t>(bytes); }
  void add_jump(JumpForm form, Label target);
  // The bytes that start `back` before the end so far refer to this address.
  void add_reference(Symbol symbol, std::int64_t addend, std::size_t back);
  void add_line(std::string text);
  Label new_label() { return offsets_.add(0); }
  void bind(Label label) { add({.kind = Mark::Kind::Label, .symbol = label}); }
  // Aligned bytes that start with `bits`, the rest zero. There are 8 or 16.
  Label literal(std::uint64_t bits, std::uint8_t size = kWord);
  std::string spell_address(Symbol symbol, std::int64_t offset) const;

 private:
  struct Literal {
    std::uint64_t bits;
    std::uint8_t size;
    Label label;
  };

  void add(Mark mark);
  void obey(const Instruction& directive);
  void start_stretch();
  void write_stretches(Code& code) const;
  void write_literals();
  std::uint32_t lay_out();
  std::uint8_t loop_padding(const Mark& mark, std::uint32_t offset);
  bool widen_jumps(bool all);
  std::int64_t distance(const Mark& mark) const {
    return std::int64_t{offsets_[mark.symbol.label()]} - mark.offset;
  }
  void write(const Mark& mark, Code& code) const;

  const Target& target_;
  const Instruction* current_ = nullptr;
  std::vector<std::uint8_t> fixed_;
  std::uint32_t fixed_size_ = 0;
  std::vector<Mark> marks_;
  Store<Label, std::uint32_t> offsets_;
  std::vector<Literal> literals_;
  std::unordered_map<std::uint64_t, std::size_t> latest_literals_;  // By their bits.
  std::vector<std::string> lines_;
  // Until they are written, their offsets count only fixed bytes. Each has the count of the marks
  // before it.
  std::vector<std::pair<Stretch, std::size_t>> stretches_;
  Stretch stretch_{};  // The latest.
  Label table_{};
  std::uint32_t alignment_ = 0;
};

}  // namespace simile::lir
