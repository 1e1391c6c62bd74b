#include "apps/bootstrap/keys.h"

#include <fmt/format.h>

#include <algorithm>

#include "apps/bootstrap/digest.h"
#include "support/process.h"

namespace simile::bootstrap {
namespace {

namespace fs = std::filesystem;

bool has_piece(const Word& word, Piece::Kind kind) {
  return std::ranges::count(word, kind, &Piece::kind) != 0;
}

// Whether the word can be spelled before any step has run.
bool is_given(const Word& word) {
  return !has_piece(word, Piece::Kind::Product) && !has_piece(word, Piece::Kind::Output);
}

// The files of each program that has `depends`, by which the recipe says all that it is made of.
Words declared_files(const Action& action) {
  Stack programs = action.running;
  programs.push_back(action.input);
  Words files;
  for (const Artifact& program : programs) {
    if (program.depends.empty()) continue;
    files.insert(files.end(), program.files.begin(), program.files.end());
    files.insert(files.end(), program.depends.begin(), program.depends.end());
  }
  return files;
}

}  // namespace

std::string spell(const Word& word, const Report& report, const fs::path& output) {
  std::string text;
  for (const Piece& piece : word) {
    switch (piece.kind) {
      case Piece::Kind::Installed: text += find_on_path(piece.text).value_or(piece.text); break;
      case Piece::Kind::Product: text += report.products.at(piece.step).path; break;
      case Piece::Kind::Output: text += output; break;
      case Piece::Kind::Literal:
      case Piece::Kind::File:
      case Piece::Kind::Unset: text += piece.text; break;
    }
  }
  return text;
}

std::vector<std::string> given_files(const Plan& plan) {
  std::vector<std::string> files;
  const auto add = [&](const Words& words) {
    for (const Word& word : words) {
      if (is_given(word) && has_piece(word, Piece::Kind::File)) files.push_back(spell(word, {}));
    }
  };
  add(plan.program_files);
  for (const Step& step : plan.steps) add(words_of(step));
  return files;
}

Keys::Keys(const Plan& plan, const Workspace& workspace, Report& report)
    : plan_(plan), workspace_(workspace), report_(report) {
  for (const StepId id : plan.steps.ids()) {
    if (const auto* action = std::get_if<Action>(&plan.steps[id].work)) {
      hidden_[id] = find_hidden_inputs(*action);
    }
  }
  run_ = name_the_run();
}

Keys::HiddenInputs Keys::find_hidden_inputs(const Action& action) const {
  std::set<std::string> declared;
  for (const Word& file : declared_files(action)) {
    if (is_given(file)) declared.insert(spell(file, report_));
  }
  // A program that is run to check it may read any file at all.
  HiddenInputs inputs = {.is_complete = action.kind != Action::Kind::Run};
  for (const Word& word : action.command) add_reach(word, reach_of_path, declared, inputs);
  for (const Word& word : action.also_reads) add_reach(word, reach_of_path, declared, inputs);
  for (const Word& word : action.standard_input) add_reach(word, reach_of_text, declared, inputs);
  return inputs;
}

void Keys::add_reach(const Word& word, Reach (*reach_of)(const fs::path&),
                     const std::set<std::string>& declared, HiddenInputs& inputs) const {
  for (const Piece& piece : word) {
    // What was made from unknown files may still refer to them.
    if (piece.kind == Piece::Kind::Product)
      inputs.is_complete &= hidden_.at(piece.step).is_complete;
  }
  if (!has_piece(word, Piece::Kind::File) && !has_piece(word, Piece::Kind::Installed)) {
    for (const Piece& piece : word) inputs.is_complete &= !mentions_absolute_path(piece.text);
    return;
  }
  std::error_code ignored;
  const std::string path = is_given(word) ? spell(word, report_) : "";
  const Reach reach = fs::is_regular_file(path, ignored) ? reach_of(path) : Reach();
  inputs.members.insert(reach.members.begin(), reach.members.end());
  if (reach.is_complete || declared.contains(path)) return;
  inputs.is_complete = false;
  for (const Piece& piece : word) {
    if (piece.kind != Piece::Kind::File && piece.kind != Piece::Kind::Installed) continue;
    inputs.unknown.insert(spell({piece}, report_));
  }
}

// An interrupted run goes on under its old name, unless the files that it could not know may have
// changed. Those are most likely to lie beside the given files that lead to them.
std::string Keys::name_the_run() const {
  const std::optional<std::string> interrupted = workspace_.interrupted_run();
  if (!interrupted) return workspace_.begin_run();
  std::set<fs::path> folders;
  for (const auto& [step, inputs] : hidden_) {
    for (const fs::path& path : inputs.unknown) {
      folders.insert(fs::is_directory(path) ? path : path.parent_path());
    }
  }
  const auto has_changed = [&](const fs::path& folder) {
    return has_changed_since(workspace_.run_file(), folder, workspace_.folder());
  };
  return std::ranges::any_of(folders, has_changed) ? workspace_.begin_run() : *interrupted;
}

std::string Keys::key_of(StepId id) {
  const Step& step = plan_.steps[id];
  const auto& action = std::get<Action>(step.work);
  std::string text =
      fmt::format("{} {} {} {}", fs::path(action.output_path).filename().native(),
                  action.command.size(), action.standard_input.size(), action.prints_output);
  for (const Word& word : words_of(step)) {
    text += '\0';
    for (const Piece& piece : word) text += identify(piece);
  }
  const HiddenInputs& hidden = hidden_.at(id);
  for (const fs::path& member : hidden.members) text += '\0' + identify_file(member);
  // Equal files in two folders may lead to different ones.
  for (const fs::path& path : hidden.unknown) text += '\0' + path.native();
  if (!hidden.is_complete) text += '\0' + run_;
  return digest_text(text);
}

std::string Keys::identify(const Piece& piece) {
  if (piece.kind == Piece::Kind::Literal) return piece.text;
  if (piece.kind == Piece::Kind::Output) return "{output}";
  if (piece.kind == Piece::Kind::Product) return report_.products.at(piece.step).record.sha256;
  return identify_file(spell({piece}, report_));
}

std::string Keys::identify_file(const fs::path& path) {
  std::string& digest = report_.inputs[path];
  if (digest.empty()) digest = digest_path(path, workspace_.folder());
  return path.filename().native() + digest;
}

}  // namespace simile::bootstrap
