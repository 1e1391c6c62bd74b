// Samples where native code spends its time, and where it allocates. README.md has the design.
#pragma once

#include "abi/object.h"

namespace simile::runtime {

// Starts a profile that will go to this file descriptor. One that is under way is finished first.
void start_profile(int file);
// Starts one if SIMILE_PROFILE names a file, and makes sure that it is finished at Ctrl-C too.
void start_profile_from_setting();
// Writes the profile, if one is under way.
void finish_profile();

inline bool is_profiling = false;
inline volatile bool is_collecting = false;

// While `is_profiling`, call this at each limit check that fails, and before C allocates `bytes`.
void profile_allocation(abi::Word bytes);
// Likewise, call this after setting State::limit.
void lower_limit_for_profile();

}  // namespace simile::runtime
