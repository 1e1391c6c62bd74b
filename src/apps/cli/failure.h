// Turns an exception into a message and an exit status, in the same way for every command.
#pragma once

namespace simile::cli {

// Call it in a `catch` block. It writes to standard error, and returns the exit status.
int report_current_exception();

}  // namespace simile::cli
