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
#include "runtime/control/interrupts.h"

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

// Returns how many bytes it wrote. That is fewer than `count` only if a signal has interrupted the
// wait and its handler is due, and then errno is EINTR.
std::int64_t write_until_interrupted(int fd, const char* bytes, std::int64_t count) {
  std::int64_t done = 0;
  while (done < count) {
    const ssize_t written = write(fd, bytes + done, count - done);
    if (written >= 0) {
      done += written;
    } else if (errno == EAGAIN) {  // Another process may have made a shared pipe non-blocking.
      pollfd request{.fd = fd, .events = POLLOUT};
      poll(&request, 1, -1);
    } else if (errno != EINTR) {
      return -1;
    }
    if (done < count && is_interrupt_requested()) {
      errno = EINTR;
      break;
    }
  }
  return done;
}

// Repeats `step(done)`, which returns how many more bytes it has dealt with, through any signals.
template <class Step>
int complete(std::int64_t count, Step step) {
  for (std::int64_t done = 0; done < count;) {
    const std::int64_t more = step(done);
    if (more < 0) return -1;
    done += more;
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

// The next three return early when a signal's handler is due, so that the library can run it and
// call them again.

// Writes out the buffer, and returns how many bytes are left in it. A failure empties it: output
// may be lost, but never repeated.
SIMILE_EXPORT std::int64_t simile_buffer_drain(OutputBuffer* buffer) {
  const std::int64_t count = buffer->window.next - buffer->data;
  const std::int64_t written = write_until_interrupted(buffer->fd, buffer->data, count);
  buffer->window.next = buffer->data;
  if (written < 0) return -1;
  std::memmove(buffer->data, buffer->data + written, count - written);
  buffer->window.next += count - written;
  return count - written;
}

// Copies the bytes into the buffer and returns 1, or returns 0 if they do not all fit.
SIMILE_EXPORT std::int32_t simile_buffer_append(OutputBuffer* buffer, const char* bytes,
                                                std::int64_t start, std::int64_t count) {
  char* const next = buffer->window.next;
  if (count >= buffer->window.end - next) return 0;
  buffer->window.next += count;
  std::memcpy(next, bytes + start, count);
  return 1;
}

// Returns how many of the bytes it has buffered or written.
SIMILE_EXPORT std::int64_t simile_buffer_take(OutputBuffer* buffer, const char* bytes,
                                              std::int64_t start, std::int64_t count) {
  if (count > buffer->window.end - buffer->window.next) {
    const std::int64_t left = simile_buffer_drain(buffer);
    if (left != 0) return left < 0 ? -1 : 0;
    if (count >= kBufferSize) return write_until_interrupted(buffer->fd, bytes + start, count);
  }
  std::memcpy(buffer->window.next, bytes + start, count);
  buffer->window.next += count;
  return count;
}

// Returns whether every buffer is now empty.
SIMILE_EXPORT std::int32_t simile_drain_buffers() {
  for (OutputBuffer* buffer = newest; buffer != nullptr; buffer = buffer->older) {
    const std::int64_t left = simile_buffer_drain(buffer);
    if (left > 0) return 0;
    if (left < 0) note_lost_output(errno);
  }
  return 1;
}

// The rest carry on through signals. `print` uses them in a program without handlers, and so do
// bytecode files that older releases wrote.

SIMILE_EXPORT int simile_buffer_flush(OutputBuffer* buffer) {
  std::int64_t left = 1;
  while (left > 0) left = simile_buffer_drain(buffer);
  return static_cast<int>(left);
}

SIMILE_EXPORT int simile_buffer_write(OutputBuffer* buffer, const char* bytes, std::int64_t start,
                                      std::int64_t count) {
  return complete(count, [=](std::int64_t done) {
    return simile_buffer_take(buffer, bytes, start + done, count - done);
  });
}

SIMILE_EXPORT int simile_buffer_print(OutputBuffer* buffer, const char* bytes, std::int64_t count) {
  return simile_buffer_write(buffer, bytes, 0, count) != 0 ? -1 : simile_buffer_flush(buffer);
}

SIMILE_EXPORT void simile_flush_buffers() {
  while (simile_drain_buffers() == 0) {
  }
}

void note_lost_output(int error) { unreported_error = error; }

int lost_output_error() { return unreported_error; }

SIMILE_EXPORT void simile_write_error(const char* bytes, std::int64_t count) {
  complete(count, [=](std::int64_t done) {
    return write_until_interrupted(STDERR_FILENO, bytes + done, count - done);
  });
}

}  // namespace simile::runtime
