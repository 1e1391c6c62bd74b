// System errors under their Basis Library names, which are C's without the E, in lower case.
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "runtime/export.h"

SIMILE_EXPORT int simile_errno() { return errno; }

SIMILE_EXPORT void simile_clear_errno() { errno = 0; }

// The name is valid until the next call.
SIMILE_EXPORT const char* simile_error_name(int error) {
  if (error == E2BIG) return "toobig";
  if (error == ENOTSUP) return "notsup";
  static char name[32];
  const char* macro = error > 0 ? strerrorname_np(error) : nullptr;
  if (macro == nullptr) {
    std::snprintf(name, sizeof name, "error%d", error);
  } else {
    std::snprintf(name, sizeof name, "%s", macro + 1);
    for (char& c : name) c = static_cast<char>(std::tolower(c));
  }
  return name;
}

// Returns -1 if no error has that name.
SIMILE_EXPORT int simile_error_number(const char* name) {
  constexpr int kLargestError = 4095;
  for (int error = 0; error <= kLargestError; ++error) {
    if (std::strcmp(name, simile_error_name(error)) == 0) return error;
  }
  return -1;
}
