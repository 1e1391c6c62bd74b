// Takes a profile of the program that is running in this process.
#pragma once

#include "apps/profile/profile.h"

namespace simile::profile {

class Recording {
 public:
  Recording();
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  ~Recording();

  Profile finish() const;

 private:
  int file_;
};

}  // namespace simile::profile
