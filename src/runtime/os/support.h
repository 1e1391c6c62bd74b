// Helpers for the wrappers of system calls. Like the calls, the wrappers return -1 and set errno on
// failure. They take an array with a start and a count, since ML cannot point into one.
#pragma once

#include <fcntl.h>

#include <cerrno>
#include <cstdint>

namespace simile::runtime {

// Stores the fields of a struct, numbers and addresses alike, where ML reads them by position.
template <class... Values>
void store_fields(std::int64_t* fields, Values... values) {
  const auto to_field = [](auto value) {
    if constexpr (requires { *value; }) {
      return reinterpret_cast<std::int64_t>(value);
    } else {
      return static_cast<std::int64_t>(value);
    }
  };
  ((*fields++ = to_field(values)), ...);
}

// Runs `call` on `fd`, which is in non-blocking mode meanwhile unless the call may block.
template <class Call>
std::int64_t with_blocking(int fd, int may_block, Call call) {
  if (may_block != 0) return call();
  const int flags = fcntl(fd, F_GETFL);
  if (flags < 0 || fcntl(fd, F_SETFL, flags | O_NONBLOCK) < 0) return -1;
  const std::int64_t result = call();
  const int error = errno;
  fcntl(fd, F_SETFL, flags);
  errno = error;
  return result;
}

}  // namespace simile::runtime
