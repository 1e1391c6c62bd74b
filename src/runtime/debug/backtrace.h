// The calls that led somewhere, from the newest on. It stays small however deep the stack is.
#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/debug/frame_walk.h"
#include "runtime/os/text.h"

namespace simile::runtime {

class Backtrace {
 public:
  // What starts each line of the text.
  struct Wording {
    std::string_view first;
    std::string_view again;
    std::string_view caller;
    std::string_view gap;
  };

  void clear() { calls_.clear(); }
  // It leaves out calls that the library makes.
  void add(abi::Offset place);
  void add_rest(FrameWalk& walk);
  void add_gap() { add_call(kGap); }
  // The next call is where the exception was raised again.
  void add_second_raise() { add_call(kSecondRaise); }

  abi::Offset first_place() const;
  // Writes a line for each call, inlined or not. A recursion gets its lines once, with a count.
  void write(Text& out, const Wording& wording) const;

 private:
  struct Call {
    abi::Offset place;
    Word count;
  };
  using Calls = Buffer<Call>;

  // No abi::Place lies at these offsets, which are in the image's header.
  static constexpr abi::Offset kGap = 1;
  static constexpr abi::Offset kSecondRaise = 2;

  void add_call(abi::Offset place);
  void expand(Calls& lines) const;
  static bool is_same_line(abi::Offset one, abi::Offset other);
  static void merge_repeats(Calls& calls, std::size_t first,
                            bool (*is_same)(abi::Offset, abi::Offset));
  static void cut_middle(Calls& calls, std::size_t most);

  Calls calls_;
};

}  // namespace simile::runtime
