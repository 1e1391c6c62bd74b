#include "middle/passes/workspace.h"

#include "middle/ssa/verify.h"

namespace simile::ssa {

Workspace::Running::Running(Workspace& work, std::string_view pass)
    : work_(work), outer_(std::exchange(work.pass_, pass)) {
  if (work_.options.on_switch) work_.options.on_switch(pass);
}

Workspace::Running::~Running() {
  work_.pass_ = outer_;
  if (work_.options.on_switch) work_.options.on_switch({});
}

void Workspace::begin_unit() {
  if (!options.optimize) return;
  references.add_unit();
  known_globals.resize(program.globals.size());
  // Inlining the top level into `main` would put every initialiser's call under its handler.
  state(program.main).stage = Stage::Done;
  specialisations.begin_unit(program, unit());
}

void Workspace::restart_closed() {
  references.clear();
  states_.assign(program.functions.size(), {.stage = Stage::Done});
  known_globals.clear();
  has_records_for_closures_ = true;
  begin_unit();
}

void Workspace::end_unit() {
  if (program.is_open || !options.optimize) return;
  closed.clear();
  for (const FunctionId function : program.functions.ids()) {
    if (references.uses(function) > 0) {
      closed.push_back(function);
    } else {
      program.functions[function].body = {};
    }
  }
  references.clear();  // The last passes have no use for the counts.
}

FunctionState& Workspace::state(FunctionId function) {
  if (states_.size() <= index_of(function)) states_.resize(program.functions.size());
  return states_[index_of(function)];
}

const Summary& Workspace::summary(FunctionId function) {
  std::optional<Summary>& known = state(function).summary;
  return known ? *known : known.emplace(summarise(program, function));
}

bool Workspace::install(FunctionId function, std::optional<Body> body) {
  if (!body) return false;
  references.replace_body(function, std::move(*body));
  state(function).summary.reset();
  report(function);
  return true;
}

void Workspace::report(FunctionId function) const {
  if (options.verify) verify(program, function, pass_);
  if (options.after_pass) options.after_pass(pass_, function);
}

}  // namespace simile::ssa
