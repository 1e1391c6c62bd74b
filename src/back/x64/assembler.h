// Turns listings into the image's code: it sizes jumps, pads, and gives labels their addresses.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "abi/machine.h"
#include "back/x64/instruction.h"

namespace simile::x64 {

class Assembler {
 public:
  // Makes `count` consecutive labels, and returns the first.
  Label new_labels(std::uint32_t count);
  Label new_label() { return addresses_.add(0); }

  // Appends the listing to the code. The labels that it uses may be bound by any other listing.
  void assemble(const Listing& listing);

  lir::Address end() const { return piece_.end(); }
  lir::Address address_of(Label label) const;  // 0 until it is bound.
  std::span<const abi::CallSite> call_sites() const { return call_sites_; }
  // Returns the code that has been assembled since the last call.
  lir::Piece take();

 private:
  // Something whose size or value depends on addresses, between two runs of fixed bytes.
  struct Mark {
    const Instruction* instruction;
    std::uint32_t offset;  // In `fixed_`.
    lir::Address address = 0;
    std::uint32_t size = 0;
  };

  void bind(Label label, lir::Address address);
  std::uint32_t encode_fixed(const Listing& listing);
  std::uint32_t lay_out();
  bool widen_jumps(bool all);
  std::uint32_t loop_padding(const Mark& mark, lir::Address address) const;
  std::uint8_t* write(const Mark& mark, std::uint8_t* out);

  lir::Piece piece_{abi::kCodeBegin};
  Store<Label, lir::Address> addresses_;
  Store<ssa::FunctionId, lir::Address> functions_;
  std::vector<abi::CallSite> call_sites_;
  std::vector<std::uint8_t> fixed_;
  std::vector<Mark> marks_;
};

}  // namespace simile::x64
