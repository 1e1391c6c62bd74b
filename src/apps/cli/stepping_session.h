// A session that hands its program to the stepper.
#pragma once

#include <optional>
#include <string>

#include "apps/cli/request.h"
#include "apps/step/options.h"

namespace simile::cli {

class SteppingSession : public driver::Session {
 public:
  explicit SteppingSession(const Request& request)
      : Session(session_options(request)), request_(request) {}

  // Adds the text as a last file, which sees what the others declare. Call it after `load`.
  void add_expression(const std::string& text);

  // These two elaborate the program, and open the C libraries that the request names. They return
  // nothing once they have reported an error.
  std::optional<step::Subject> prepare(const Words& arguments);
  struct Task {
    step::Subject subject;
    core::ExpId exp;
  };
  // For the expression that was added, or else the program's last. It throws driver::Error if
  // there is none, and step::OptionError if the options name no function.
  std::optional<Task> prepare_expression(const Words& arguments, const step::Options& options);
  const core::Unit& unit() const { return unit_.value(); }

 private:
  step::Subject subject(const Words& arguments) const;

  const Request& request_;
  const SourceFile* expression_ = nullptr;
};

}  // namespace simile::cli
