#include "apps/cli/stepping_session.h"

#include "apps/step/step.h"
#include "driver/error.h"
#include "front/model/model.h"
#include "front/model/scope.h"

namespace simile::cli {

void SteppingSession::add_expression(const std::string& text) {
  expression_ = &sources_.add("<expression>", text);
  using namespace project::step;
  const project::StepId context =
      plan_.steps.add(Extend{plan_.steps.add(Library{}), plan_.exports});
  plan_.steps.add(Elaborate{expression_, context, options_.project.language});
}

step::Subject SteppingSession::subject(const Words& arguments) const {
  Words command_line = {request_.files.empty() ? "simile" : request_.files.back()};
  command_line.insert(command_line.end(), arguments.begin(), arguments.end());
  return {core_, symbols_, sources_, unit().library, unit().decs, command_line};
}

std::optional<step::Subject> SteppingSession::prepare(const Words& arguments) {
  if (!check() || !driver::link_in_process({}, request_.link, *this)) return std::nullopt;
  return subject(arguments);
}

std::optional<SteppingSession::Task> SteppingSession::prepare_expression(
    const Words& arguments, const step::Options& options) {
  std::optional<Task> task;
  const auto inspect = [&](const driver::Checked& program) {
    step::Subject found = subject(arguments);
    const std::optional<core::ExpId> exp = step::take_last_expression(found, expression_);
    if (!exp) return;
    elab::Context& context = program.context;
    const std::uint32_t place = core_.exps[*exp].span.begin;
    found.fixities = [this, infixes = model::infixes_at(context, *program.model.file_at(place),
                                                        place)](std::string_view name) {
      const auto entry = infixes.find(symbols_.intern(name));
      return entry == infixes.end() ? std::nullopt : std::optional(entry->second);
    };
    found.selection =
        step::select(context, context.bases.extend(elab::Bases::kPublicLibrary, program.exports),
                     options.into, options.over);
    // The unit is finished already, and lacks the library files that those names have loaded.
    context.core_types.finish();
    found.library.insert(found.library.end(), context.unit.library.begin(),
                         context.unit.library.end());
    task.emplace(Task{std::move(found), *exp});
  };
  if (!check(inspect) || !driver::link_in_process({}, request_.link, *this)) return std::nullopt;
  if (task) return task;
  throw driver::Error(expression_ != nullptr
                          ? "what follows -e is not an expression"
                          : "the program has no expression to step through; name one with -e");
}

}  // namespace simile::cli
