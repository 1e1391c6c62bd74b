#include "apps/bootstrap/chain.h"

#include <fmt/format.h>

#include <algorithm>

namespace simile::bootstrap {
namespace {

void append(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

}  // namespace

Words words_of(const Step& step) {
  Words words;
  if (const auto* action = std::get_if<Action>(&step.work)) {
    append(words, action->command);
    append(words, action->standard_input);
    append(words, action->also_reads);
  } else {
    for (const auto& side : std::get<Comparison>(step.work).sides) words.push_back(side.file);
  }
  return words;
}

std::set<std::string> trusted_by(const Plan& plan, const Words& words) {
  std::set<std::string> trusted;
  for (const Word& word : words) {
    for (const Piece& piece : word) {
      if (!piece.binary.empty()) trusted.insert(piece.binary);
      if (piece.kind != Piece::Kind::Product) continue;
      const std::set<std::string>& inherited = plan.steps[piece.step].trusted;
      trusted.insert(inherited.begin(), inherited.end());
    }
  }
  return trusted;
}

StepId add_step(Plan& plan, Step step) {
  step.trusted = trusted_by(plan, words_of(step));
  plan.trusted.insert(step.trusted.begin(), step.trusted.end());
  return plan.steps.add(std::move(step));
}

void Chain::begin_route(std::string route, Span span) {
  route_ = std::move(route);
  span_ = span;
  actions_ = 0;
}

void Chain::keep(const Artifact& artifact) {
  if (artifact.producer == kNone<StepId>) return;
  if (reduction().link_for(artifact.language) != nullptr) built_[artifact.program] = artifact;
}

Artifact Chain::source(ProgramId id, const std::string& language) const {
  const Program& program = recipe_->programs[id];
  Artifact artifact = {.program = id,
                       .language = language,
                       .files = language == recipe_->machine
                                    ? placeholders_->executables(program.paths)
                                    : placeholders_->files(program.paths),
                       .depends = placeholders_->files(program.depends)};
  for (Word& file : artifact.files) {
    if (program.is_binary && file[0].binary.empty()) file[0].binary = program.name.value;
  }
  return artifact;
}

std::vector<std::string> Chain::languages_of(ProgramId program) const {
  if (built_.contains(program)) return {built_.at(program).language};
  std::vector<std::string> languages;
  for (const Text& language : recipe_->programs[program].written_in) {
    languages.push_back(language.value);
  }
  return languages;
}

Reduction Chain::reduction(const std::optional<Text>& language) const {
  std::vector<Tool> tools;
  for (const ProgramId program : recipe_->programs.ids()) {
    if (recipe_->programs[program].role == Role::Plain || is_left_out(program)) continue;
    for (std::string& own : languages_of(program)) tools.push_back({program, std::move(own)});
  }
  const Reduction running = Reduction::to_machine(*recipe_, std::move(tools));
  return language ? running.to_language(language->value) : running;
}

Stack Chain::start(Artifact artifact, int stage) {
  while (artifact.language != recipe_->machine) {
    const Reduction running = reduction();
    const Reduction::Link* link = running.link_for(artifact.language);
    if (link == nullptr) running.explain(label(artifact), artifact.language, span_);
    Stack tool = start_tool(link->tool->program);
    if (recipe_->programs[link->tool->program].role == Role::Interpreter) {
      tool.insert(tool.begin(), std::move(artifact));
      return tool;
    }
    artifact = compile(artifact, tool, std::max(stage, artifact.stage));
  }
  return {artifact};
}

Stack Chain::start_tool(ProgramId program) {
  const std::string language = reduction().nearest(languages_of(program));
  Stack stack = start(built_.contains(program) ? built_.at(program) : source(program, language));
  keep(stack[0]);
  return stack;
}

Artifact Chain::translate(Artifact artifact, const Text& language) {
  while (artifact.language != language.value) {
    const Reduction compiling = reduction(language);
    const Reduction::Link* link = compiling.link_for(artifact.language);
    if (link == nullptr) compiling.explain(label(artifact), artifact.language, language.span);
    artifact = compile(artifact, start_tool(link->tool->program), artifact.stage);
  }
  return artifact;
}

std::string Chain::label(const Artifact& artifact) const {
  const std::string& name = recipe_->programs[artifact.program].name.value;
  return artifact.stage == 0 ? name : fmt::format("{} (stage {})", name, artifact.stage);
}

std::string Chain::label(const Stack& stack) const {
  std::string text;
  for (const Artifact& artifact : stack) text += (text.empty() ? "" : " on ") + label(artifact);
  return text;
}

// Makes an action whose command starts the top of the stack. The caller adds the arguments.
Action Chain::action_for(Action::Kind kind, const Stack& running) {
  Action action = {.kind = kind,
                   .name = fmt::format("{}.{}", route_, ++actions_),
                   .command = running.back().files,
                   .running = running};
  for (std::size_t i = running.size() - 1; i > 0; --i) {
    const Program& interpreter = recipe_->programs[running[i].program];
    action.command = placeholders_->command(
        interpreter.command, {{"program", action.command}, {"input", running[i - 1].files}});
  }
  for (const Artifact& artifact : running) {
    append(action.also_reads, artifact.depends);
    append(action.also_reads, placeholders_->executables(recipe_->programs[artifact.program].uses));
  }
  return action;
}

Artifact Chain::compile(const Artifact& input, const Stack& running, int stage) {
  const Program& compiler = recipe_->programs[running[0].program];
  const std::string& name = recipe_->programs[input.program].name.value;
  const auto step = id_at<StepId>(plan_->steps.size());
  Artifact result = {input.program, compiler.target, {product_of(step)}, {}, step, stage};

  Action action = action_for(Action::Kind::Compile, running);
  action.output_path = action.name + '/' + name + compiler.suffix;
  action.command =
      placeholders_->command(compiler.command, {{"program", action.command},
                                                {"input", input.files},
                                                {"output", {{{.kind = Piece::Kind::Output}}}}});
  if (count_mentions(compiler.command, "input") == 0) action.standard_input = input.files;
  action.prints_output = count_mentions(compiler.command, "output") == 0;
  append(action.also_reads, input.depends);
  action.input = input;
  action.result = result;

  const std::string prefix = stage == input.stage ? "" : fmt::format("stage {}: ", stage);
  add_step(*plan_, {fmt::format("{}compile {} from {} to {} with {}", prefix, label(input),
                                input.language, compiler.target, label(running)),
                    std::move(action)});
  return result;
}

Word Chain::run(const Stack& program, const Words& arguments) {
  Action action = action_for(Action::Kind::Run, program);
  action.output_path = action.name + "/printed";
  action.prints_output = true;
  append(action.command, arguments);
  return product_of(add_step(*plan_, {"run " + label(program), std::move(action)}));
}

}  // namespace simile::bootstrap
