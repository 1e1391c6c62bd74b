// A module's memory never shrinks, so there is nothing to trim.
#pragma once

#include <cstddef>

inline int malloc_trim(std::size_t /*kept*/) { return 0; }
