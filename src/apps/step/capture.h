// Collects what the program writes to standard output and standard error, by whatever means.
#pragma once

#include <sys/types.h>

#include <array>
#include <string>

namespace simile::step {

class Capture {
 public:
  Capture();
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;
  ~Capture();

  // What has been written since the last call, even if it was still in a stream's buffer.
  std::string take();

 private:
  int file_;
  std::array<int, 2> originals_{};
  off_t taken_ = 0;
};

}  // namespace simile::step
