#include "apps/cli/stepping_session.h"

namespace simile::cli {

const SourceFile& SteppingSession::add_expression(const std::string& text) {
  const SourceFile& file = sources_.add("<expression>", text);
  using namespace project::step;
  const project::StepId context =
      plan_.steps.add(Extend{plan_.steps.add(Library{}), plan_.exports});
  plan_.steps.add(Elaborate{&file, context, options_.project.language});
  return file;
}

step::Fixities SteppingSession::fixities_at(core::ExpId exp) {
  return [this, infixes = fixity_log_.at(core_.exps[exp].span)](std::string_view name) {
    const auto found = infixes.find(symbols_.intern(name));
    return found == infixes.end() ? std::nullopt : std::optional(found->second);
  };
}

std::optional<step::Subject> SteppingSession::prepare(const Words& arguments) {
  if (!check() || !driver::link_in_process({}, request_.link, *this)) {
    return std::nullopt;
  }
  Words command_line = {request_.files.empty() ? "simile" : request_.files.back()};
  command_line.insert(command_line.end(), arguments.begin(), arguments.end());
  return step::Subject{core_, symbols_, sources_, unit().library, unit().decs, command_line};
}

}  // namespace simile::cli
