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
  // Maps zeros that are apart from the rest of the data.
  static void reserve(abi::Word address, abi::Word size);

  // To the code or the data, within or just past what has been written. Code cannot run from then
  // until `seal`: no page is ever both writable and executable.
  void write(abi::Word address, std::span<const std::uint8_t> bytes);
  void seal();

 private:
  struct Pages {
    abi::Word begin;
    abi::Word end;
  };

  void unseal(Pages pages);

  abi::Word code_end_ = abi::kCodeBegin;  // Of what is mapped.
  abi::Word data_end_ = abi::kDataBegin;
  std::vector<Pages> unsealed_;
};

}  // namespace simile::link
