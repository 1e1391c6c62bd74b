// A terminal's settings, as four sets of flags, two speeds and the control characters.
#include <termios.h>

#include <cstring>

#include "runtime/export.h"
#include "runtime/os/support.h"

namespace simile::runtime {

SIMILE_EXPORT int simile_get_terminal(int fd, std::int64_t* fields, char* characters) {
  termios settings{};
  if (tcgetattr(fd, &settings) != 0) return -1;
  store_fields(fields, settings.c_iflag, settings.c_oflag, settings.c_cflag, settings.c_lflag,
               cfgetispeed(&settings), cfgetospeed(&settings));
  std::memcpy(characters, settings.c_cc, NCCS);
  return 0;
}

SIMILE_EXPORT int simile_set_terminal(int fd, int when, const std::int64_t* fields,
                                      const char* characters) {
  termios settings{};
  if (tcgetattr(fd, &settings) != 0) return -1;  // For the fields that POSIX does not name.
  settings.c_iflag = fields[0];
  settings.c_oflag = fields[1];
  settings.c_cflag = fields[2];
  settings.c_lflag = fields[3];
  std::memcpy(settings.c_cc, characters, NCCS);
  if (cfsetispeed(&settings, fields[4]) != 0 || cfsetospeed(&settings, fields[5]) != 0) return -1;
  return tcsetattr(fd, when, &settings);
}

}  // namespace simile::runtime
