// The memory of a program that runs in this process, and grows while it does.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "back/link/linker.h"

namespace simile::link {

// Its memory lasts as long as the process. Its methods throw std::system_error if the system
// refuses.
class LiveImage {
 public:
  // Reserves about this many addresses, which take memory only as they are used.
  LiveImage(std::uint64_t size, std::uint32_t most_code);

  const Layout& layout() const { return layout_; }
  std::uint8_t* at(Offset offset) const { return base_ + offset; }

  // Makes the globals up to these offsets usable.
  void extend_globals(Offset numbers_end, Offset roots_end);
  // Returns code or data to write, within or just past what has been written. That code cannot run
  // again until `seal`, because no page is ever both writable and executable.
  std::uint8_t* open(Offset offset, std::size_t size);
  void seal();

 private:
  struct Range {
    Offset begin;
    Offset end;
  };

  Range pages_of(Range range) const;
  void protect(Range pages, int protection) const;
  void extend(Offset& usable_end, Offset needed_end);

  Offset page_size_;
  Layout layout_{};
  std::uint8_t* base_ = nullptr;
  Offset numbers_end_ = 0;  // The ends of the pages that are usable so far.
  Offset roots_end_ = 0;
  Offset data_end_ = 0;
  std::vector<Range> unsealed_;  // Pages of code.
  std::vector<Range> written_;   // The bytes in them that have changed.
};

}  // namespace simile::link
