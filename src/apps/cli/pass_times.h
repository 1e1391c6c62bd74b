// The report of --time-passes.
#pragma once

#include "driver/session.h"

namespace simile::cli {

// Makes each stage write its time to standard error, with those of its passes under it.
void report_times(driver::Options& options);

}  // namespace simile::cli
