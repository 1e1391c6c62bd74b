// A session that hands its program to the stepper.
#pragma once

#include <optional>
#include <string>

#include "apps/cli/request.h"
#include "apps/step/subject.h"
#include "front/elab/fixity_log.h"

namespace simile::cli {

class SteppingSession : public driver::Session {
 public:
  explicit SteppingSession(const Request& request)
      : Session(session_options(request)), request_(request) {}

  // Adds the text as a last file, which sees what the others declare. Call it after `load`.
  const SourceFile& add_expression(const std::string& text);

  // Before `prepare`: makes it record what `fixities_at` needs.
  void log_fixities() { options_.elab.fixity_log = &fixity_log_; }
  step::Fixities fixities_at(core::ExpId exp);

  // Elaborates the program, and opens the C libraries that the request names. It returns nothing
  // once it has reported an error.
  std::optional<step::Subject> prepare(const Words& arguments);
  const core::Unit& unit() const { return unit_.value(); }

 private:
  const Request& request_;
  elab::FixityLog fixity_log_;
};

}  // namespace simile::cli
