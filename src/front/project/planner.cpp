#include "front/project/planner.h"

#include "front/lex/generate.h"
#include "front/yacc/generate.h"
#include "support/generated.h"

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
  plan.named_paths.emplace_back(span, path);
  const SourceFile*& file = files_[path];
  if (file != nullptr) return file;
  std::error_code error;
  file = options.read ? options.read(path, error) : sources.read(path, error);
  if (file != nullptr) return plan.files.emplace_back(file);
  fail(Code::BadPath, span, "cannot read `" + path + "`: " + error.message());
  return nullptr;
}

const SourceFile* Planner::read_source(const std::string& path, Span span, Generator for_lexer) {
  const bool is_lexer = path.ends_with(".lex.sml");
  const bool is_parser = path.ends_with(".grm.sig") || path.ends_with(".grm.sml");
  const std::string specification = path.substr(0, path.rfind('.'));
  if (!(is_lexer || is_parser) || !is_present(specification)) return read(path, span);
  if (is_present(path)) {
    const SourceFile* file = read(path, span);
    if (file == nullptr || !is_generated(file->text)) return file;
    const SourceFile* origin = read(specification, span);
    if (origin == nullptr || simile::spec::is_generated_from(*file, *origin)) return file;
    const bool is_smlnj = lex::numbering_of(file->text) == lex::Numbering::Smlnj;
    for_lexer = is_smlnj ? Generator::LexAsSmlnj : Generator::LexAsMlton;
  }
  for (const SourceFile* file :
       generate(is_lexer ? for_lexer : Generator::Yacc, specification, span)) {
    if (file->name == path) return file;
  }
  return nullptr;
}

const std::vector<const SourceFile*>& Planner::generate(Generator generator,
                                                        const std::string& path, Span span) {
  const auto [entry, is_new] = generated_.try_emplace({generator, path});
  const SourceFile* specification = is_new ? read(path, span) : nullptr;
  if (specification == nullptr) return entry->second;
  const auto numbering =
      generator == Generator::LexAsSmlnj ? lex::Numbering::Smlnj : lex::Numbering::Mlton;
  auto outputs = generator == Generator::Yacc
                     ? yacc::generate(*specification, false, sources, diagnostics)
                     : lex::generate(*specification, numbering, sources, diagnostics);
  for (auto& output : outputs) {
    entry->second.push_back(
        &sources.add(path + std::string(output.suffix), std::move(output.text)));
  }
  return entry->second;
}

void Planner::fail(Code code, Span span, std::string message, std::string hint) {
  diagnostics.report(
      {.code = code, .message = std::move(message), .primary = {span}, .hint = std::move(hint)});
}

}  // namespace simile::project
