#include "apps/profile/recording.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "runtime/debug/profiler.h"

namespace simile::profile {

Recording::Recording() : file_(memfd_create("profile", MFD_CLOEXEC)) {
  if (file_ < 0) throw std::system_error(errno, std::generic_category(), "cannot start a profile");
  runtime::start_profile(file_);
}

Recording::~Recording() { close(file_); }

Profile Recording::finish() const {
  runtime::finish_profile();
  std::string text(lseek(file_, 0, SEEK_CUR), '\0');
  text.resize(std::max<ssize_t>(0, pread(file_, text.data(), text.size(), 0)));
  return read(text, "the profile");
}

}  // namespace simile::profile
