#include "apps/step/capture.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "runtime/basis/output_buffer.h"

namespace simile::step {
namespace {

constexpr std::array kStreams = {STDOUT_FILENO, STDERR_FILENO};

void flush() {
  simile_flush_buffers();
  std::fflush(stdout);
}

}  // namespace

Capture::Capture() : file_(memfd_create("output", MFD_CLOEXEC)) {
  if (file_ < 0) throw std::system_error(errno, std::generic_category(), "cannot collect output");
  flush();
  for (std::size_t i = 0; i < kStreams.size(); ++i) {
    originals_[i] = fcntl(kStreams[i], F_DUPFD_CLOEXEC, 0);
    dup2(file_, kStreams[i]);
  }
}

Capture::~Capture() {
  flush();
  for (std::size_t i = 0; i < kStreams.size(); ++i) {
    dup2(originals_[i], kStreams[i]);
    close(originals_[i]);
  }
  close(file_);
}

std::string Capture::take() {
  flush();
  std::string text;
  std::array<char, BUFSIZ> buffer;
  for (ssize_t count = 0; (count = pread(file_, buffer.data(), buffer.size(), taken_)) > 0;) {
    text.append(buffer.data(), count);
    taken_ += count;
  }
  return text;
}

}  // namespace simile::step
