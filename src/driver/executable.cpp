#include "driver/executable.h"

#include "driver/engine.h"

namespace simile::driver {

std::optional<std::string> executable(Session& session, const LinkOptions& options) {
  const auto link = [&](const auto& program) {
    return program ? link_executable(*program, options, session) : std::nullopt;
  };
  return kHasNativeEngine ? link(session.compile()) : link(session.compile_bytecode());
}

}  // namespace simile::driver
