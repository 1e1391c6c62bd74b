// A session that hands its program to the stepper.
#pragma once

#include <optional>
#include <string>

#include "apps/cli/request.h"
#include "apps/step/subject.h"

namespace simile::cli {

class SteppingSession : public driver::Session {
 public:
  explicit SteppingSession(const Request& request)
      : Session(session_options(request)), request_(request) {}

  // After `load`: adds a last file, which sees what the others declare.
  const SourceFile& add_expression(const std::string& text);

  // Elaborates the program, and opens the C libraries that the request names. Nothing if that has
  // reported errors.
  std::optional<step::Subject> prepare(const Words& arguments);
  const core::Unit& unit() const { return unit_.value(); }

 private:
  const Request& request_;
};

}  // namespace simile::cli
