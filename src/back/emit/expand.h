// The instructions that stand for LIR's compound ones, whose registers are now real.
#pragma once

#include "back/emit/listing.h"

namespace simile::emit {

// How an instruction can call from where it is.
struct Site {
  FrameId frame;  // What the collector must know, if the instruction lets it run.
  // If the function's frame is not open, a call opens one of this many words for its duration.
  std::uint32_t borrowed_words;
};

// Calls ML code or a stub, and describes the return address.
void call_from(Listing& out, Site site, Operand target);

void write_store_pointer(Listing& out, const Instruction& store, std::uint32_t borrowed_words);
void write_limit_check(Listing& out, Site site);
void write_new_sequence(Listing& out, const Instruction& allocation, Site site);
void write_new_large(Listing& out, const Instruction& allocation, Site site);
void write_try_call(Listing& out, const Instruction& call, Site site, Label landing);
void unlink_handler(Listing& out);
void write_call_c(Listing& out, const Instruction& call, Site site);
void write_origin(Listing& out, Reg temporary, Site site);

}  // namespace simile::emit
