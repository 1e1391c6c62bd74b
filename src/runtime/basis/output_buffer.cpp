// The buffers of output streams on file descriptors. They are C memory so that a program that dies
// in the runtime still delivers its output. Functions that can fail return -1 and set errno.
#include "runtime/basis/output_buffer.h"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "runtime/control/failure.h"

namespace simile::runtime {

constexpr std::int64_t kBufferSize = std::int64_t{32} * 1024;

// lib/internal/io/output_buffer.sml reads and writes the first two fields.
struct Window {
  char* next;
  char* end;
};

struct OutputBuffer {
  Window window;
  OutputBuffer* older;
  OutputBuffer* newer;
  int fd;
  char data[kBufferSize];
};

namespace {

OutputBuffer* newest = nullptr;
Window full_window{};
int unreported_error = 0;

int write_all(int fd, const char* bytes, std::int64_t count) {
  while (count > 0) {
    const ssize_t written = write(fd, bytes, count);
    if (written >= 0) {
      bytes += written;
      count -= written;
    } else if (errno == EAGAIN) {  // Another process may have made a shared pipe non-blocking.
      pollfd request{.fd = fd, .events = POLLOUT};
      poll(&request, 1, -1);
    } else if (errno != EINTR) {
      return -1;
    }
  }
  return 0;
}

}  // namespace

SIMILE_EXPORT Window* simile_buffer_full() { return &full_window; }

SIMILE_EXPORT OutputBuffer* simile_buffer_open(int fd) {
  auto* buffer = static_cast<OutputBuffer*>(std::malloc(sizeof(OutputBuffer)));
  if (buffer == nullptr) fail("out of memory for an output buffer");
  buffer->window = {buffer->data, buffer->data + kBufferSize};
  buffer->older = newest;
  buffer->newer = nullptr;
  buffer->fd = fd;
  if (newest != nullptr) newest->newer = buffer;
  newest = buffer;
  return buffer;
}

SIMILE_EXPORT void simile_buffer_free(OutputBuffer* buffer) {
  if (buffer->older != nullptr) buffer->older->newer = buffer->newer;
  (buffer->newer != nullptr ? buffer->newer->older : newest) = buffer->older;
  std::free(buffer);
}

// The buffer is empty afterwards even on failure: output may be lost, but never repeated.
SIMILE_EXPORT int simile_buffer_flush(OutputBuffer* buffer) {
  const std::int64_t count = buffer->window.next - buffer->data;
  buffer->window.next = buffer->data;
  return write_all(buffer->fd, buffer->data, count);
}

SIMILE_EXPORT int simile_buffer_write(OutputBuffer* buffer, const char* bytes, std::int64_t start,
                                      std::int64_t count) {
  if (count > buffer->window.end - buffer->window.next) {
    if (simile_buffer_flush(buffer) != 0) return -1;
    if (count >= kBufferSize) return write_all(buffer->fd, bytes + start, count);
  }
  std::memcpy(buffer->window.next, bytes + start, count);
  buffer->window.next += count;
  return 0;
}

SIMILE_EXPORT int simile_buffer_print(OutputBuffer* buffer, const char* bytes, std::int64_t count) {
  return simile_buffer_write(buffer, bytes, 0, count) != 0 ? -1 : simile_buffer_flush(buffer);
}

SIMILE_EXPORT void simile_flush_buffers() {
  for (OutputBuffer* buffer = newest; buffer != nullptr; buffer = buffer->older) {
    if (simile_buffer_flush(buffer) != 0) unreported_error = errno;
  }
}

int lost_output_error() { return unreported_error; }

SIMILE_EXPORT void simile_write_error(const char* bytes, std::int64_t count) {
  write_all(STDERR_FILENO, bytes, count);
}

}  // namespace simile::runtime
