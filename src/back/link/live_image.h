// The code and data of a program that runs in this process, and grows while it does.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "abi/machine.h"
#include "back/link/image.h"

namespace simile::link {

// There can be only one, and its memory lasts as long as the process. Its methods throw
// std::system_error if the system refuses.
class LiveImage {
 public:
  // Maps zeroed memory at an address outside the code and the data.
  static void reserve(abi::Word address, abi::Word size);

  // Writes to the code or the data, within or just past what has been written. That code cannot
  // run again until `seal`, because no page is ever both writable and executable.
  void write(abi::Word address, std::span<const std::uint8_t> bytes);
  void seal();

 private:
  struct Pages {
    abi::Word begin;
    abi::Word end;
  };

  void unseal(Pages pages);

  abi::Word code_end_ = abi::kCodeBegin;  // The end of the pages that are mapped so far.
  abi::Word data_end_ = abi::kDataBegin;
  std::vector<Pages> unsealed_;
};

}  // namespace simile::link
