#include "front/project/planner.h"

namespace simile::project {

Planner::Planner(const Options& options, Symbols& symbols, Sources& sources,
                 Diagnostics& diagnostics)
    : options(options), symbols(symbols), sources(sources), diagnostics(diagnostics) {
  plan.steps.add(step::Empty{});
  plan.steps.add(step::Library{});
}

StepId Planner::extend(StepId base, StepId extension) {
  if (base == kEmpty || extension == kEmpty) return base == kEmpty ? extension : base;
  return plan.steps.add(step::Extend{base, extension});
}

StepId Planner::elaborate(const SourceFile& file, StepId context) {
  return plan.steps.add(step::Elaborate{&file, context, options.language});
}

const SourceFile* Planner::read(const std::string& path, Span span) {
  const SourceFile*& file = files_[path];
  if (file != nullptr) return file;
  std::error_code error;
  file = sources.read(path, error);
  if (file != nullptr) return plan.files.emplace_back(file);
  fail(Code::BadPath, span, "cannot read `" + path + "`: " + error.message());
  return nullptr;
}

void Planner::fail(Code code, Span span, std::string message, std::string hint) {
  diagnostics.report(
      {.code = code, .message = std::move(message), .primary = {span}, .hint = std::move(hint)});
}

}  // namespace simile::project
