// How native code is to be made.
#pragma once

namespace simile::lir {
struct Target;
}

namespace simile::emit {

struct Options {
  const lir::Target* target = nullptr;
  bool verify = false;
  bool describes_for_debuggers = false;  // It changes no code.
};

}  // namespace simile::emit
