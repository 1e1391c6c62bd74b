#include "apps/cli/failure.h"

#include <sysexits.h>

#include <cstdio>
#include <cstdlib>
#include <new>

#include "apps/cli/command_line.h"

namespace simile::cli {

// It allocates nothing, since memory may have run out.
int report_current_exception() {
  constexpr int kBadUsage = 2;
  try {
    throw;
  } catch (const UsageError& error) {
    std::fprintf(stderr, "simile: error: %s\nRun `%s --help` for usage.\n", error.what(),
                 error.command.c_str());
    return kBadUsage;
  } catch (const std::bad_alloc&) {
    std::fputs("simile: error: the compiler ran out of memory\n", stderr);
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "simile: error: %s\n", error.what());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "simile: internal error: %s\nThis is a fault in Simile.\n", error.what());
    return EX_SOFTWARE;
  }
  return EXIT_FAILURE;
}

}  // namespace simile::cli
