// Adds a function of glibc's.
#pragma once

#include_next <string.h>

// The name of the error's macro, or null.
extern "C" const char* strerrorname_np(int error);
