// What the processor can do, beyond what every one of its kind can.
#pragma once

#ifdef __x86_64__
#ifdef __clang__
#define _Bool bool  // NOLINT: glibc 2.36 counts on GCC's <stdbool.h> for this.
#endif
#include <sys/platform/x86.h>
#endif

namespace simile::runtime {

// As abi::State::has_vectors.
inline bool has_vectors() {
#ifdef __x86_64__
  return CPU_FEATURE_ACTIVE(AVX2);
#else
  return true;
#endif
}

}  // namespace simile::runtime
