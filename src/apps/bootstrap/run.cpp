#include "apps/bootstrap/run.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>

#include "apps/bootstrap/compare.h"
#include "apps/bootstrap/digest.h"
#include "apps/bootstrap/keys.h"
#include "apps/bootstrap/report.h"
#include "apps/bootstrap/workspace.h"
#include "driver/error.h"
#include "support/files.h"

namespace simile::bootstrap {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kShownDigits = 16;
constexpr std::size_t kShownLogLines = 20;
constexpr std::streamoff kShownLogBytes = 4000;

std::vector<Piece> absent_pieces(const Plan& plan) {
  std::vector<Piece> absent;
  for (const Step& step : plan.steps) {
    for (const Word& word : words_of(step)) {
      std::ranges::remove_copy_if(word, std::back_inserter(absent), is_present);
    }
  }
  return absent;
}

// Reports the first. Missing tools are named together, since they are installed together.
[[noreturn]] void reject_absent(const Recipe& recipe, const std::vector<Piece>& absent) {
  const Piece& piece = absent[0];
  if (piece.kind == Piece::Kind::File) reject(piece.span, "there is no `" + piece.text + "`");
  if (piece.kind == Piece::Kind::Installed) {
    std::set<std::string> tools;
    for (const Piece& other : absent) {
      if (other.kind == Piece::Kind::Installed) tools.insert(quote(other.text));
    }
    reject(piece.span, quote(piece.text) + " is not on the PATH",
           fmt::format("install {}", fmt::join(tools, ", ")));
  }
  const auto name_of = [](const NamedPath& path) { return path.name.value; };
  reject(piece.span,
         "this path is needed: " + std::ranges::find(recipe.paths, piece.text, name_of)->about,
         fmt::format("give it with `--path {}=PATH`", piece.text));
}

// Returns the log's last lines, indented to go in a message.
std::string end_of_log(const fs::path& log) {
  std::ifstream file(log, std::ios::binary);
  file.seekg(std::max<std::streamoff>(
      0, static_cast<std::streamoff>(fs::file_size(log)) - kShownLogBytes));
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back("\n  | " + line);
  const std::size_t shown = std::min(lines.size(), kShownLogLines);
  return fmt::to_string(
      fmt::join(lines.end() - static_cast<std::ptrdiff_t>(shown), lines.end(), ""));
}

void append_file(const fs::path& to, const fs::path& from) {
  std::ofstream file(to, std::ios::binary | std::ios::app);
  if (!(file << read_file(from) << std::flush)) {
    throw driver::Error(fmt::format("cannot write `{}`", to.native()));
  }
}

std::string summary_of(const Product& product) {
  const Usage& usage = product.record.usage;
  const std::string digest = "sha256 " + product.record.sha256.substr(0, kShownDigits);
  switch (product.status) {
    case Status::Resumed: return digest + ", from an earlier run";
    case Status::Repeated: return digest + ", from an earlier step with the same input";
    case Status::Ran: break;
  }
  return fmt::format("{}, {:.2f} s of CPU, {} MiB", digest, usage.cpu_seconds,
                     usage.peak_bytes >> 20U);
}

class Runner {
 public:
  Runner(const Plan& plan, const fs::path& work_folder, const Progress& progress)
      : plan_(plan), workspace_(work_folder), progress_(progress) {}

  void run() {
    progress_(fmt::format("Working in `{}`, where each step has a log.\n",
                          fs::proximate(workspace_.folder()).native()));
    fs::remove(workspace_.report());
    for (const Outcome& outcome : plan_.outcomes) {
      if (outcome.result.producer != kNone<StepId>) fs::remove_all(link_to(outcome));
    }
    try {
      for (const StepId id : plan_.steps.ids()) {
        std::visit([&](const auto& work) { this->perform(id, work); }, plan_.steps[id].work);
      }
    } catch (const std::runtime_error& error) {
      report_.failure = error.what();
    }
    if (!was_killed_) workspace_.end_run();
    replace_file(workspace_.report(), to_json(plan_, report_), 0666);
    if (!report_.failure.empty()) throw driver::Error(report_.failure);
    fs::remove_all(workspace_.scratch());
    publish_results();
  }

 private:
  void announce(StepId id) const {
    const Step& step = plan_.steps[id];
    const auto total = std::ranges::count(plan_.steps, false, &Step::is_spare);
    progress_(step.is_spare
                  ? fmt::format("[more] {}, since the last two stages differ\n", step.title)
                  : fmt::format("[{}/{}] {}\n", step.number, total, step.title));
  }

  void remark(const std::string& text) const { progress_("      " + text + '\n'); }

  void perform(StepId id, const Comparison& comparison) {
    announce(id);
    std::vector<fs::path> files;
    for (const Comparison::Side& side : comparison.sides)
      files.emplace_back(spell(side.file, report_));
    const Verdict& verdict = report_.verdicts[id] = compare(comparison, files);
    if (!verdict.holds) throw driver::Error(verdict.finding);
    remark(verdict.finding);
  }

  void perform(StepId id, const Action& action) {
    const Step& step = plan_.steps[id];
    const std::string key = keys_.key_of(id);
    const auto [first, is_new] = steps_by_key_.emplace(key, id);
    const bool is_shown = is_new || !step.is_spare;
    if (is_shown) announce(id);
    Product product = {workspace_.folder() / action.output_path};
    for (const Word& word : action.command) {
      product.command.push_back(spell(word, report_, destination_of(action)));
    }
    if (!is_new) {
      const Product& same = report_.products.at(first->second);
      product = {same.path, {key, same.record.sha256}, Status::Repeated, product.command};
      workspace_.forget(action.name);
    } else if (const std::optional<Record> record = resumable(action, key)) {
      product.record = *record;
      product.status = Status::Resumed;
    } else {
      const Usage usage = make(action, product);
      product.record = {key, digest_path(product.path), usage};
      workspace_.remember(action.name, product.record);
    }
    if (is_shown) remark(summary_of(product));
    report_.products.emplace(id, std::move(product));
  }

  std::optional<Record> resumable(const Action& action, const std::string& key) const {
    const fs::path output = workspace_.folder() / action.output_path;
    std::optional<Record> record = workspace_.recall(action.name);
    if (!record || record->key != key || !fs::exists(output)) return std::nullopt;
    if (digest_path(output) == record->sha256) return record;
    remark(fmt::format("warning: `{}` was changed after it was made, so it is made again",
                       output.native()));
    return std::nullopt;
  }

  // A task writes in place, since what it installs may hold its own path.
  fs::path destination_of(const Action& action) const {
    if (action.kind == Action::Kind::Task) return workspace_.folder() / action.output_path;
    return workspace_.scratch() / "output" / fs::path(action.output_path).filename();
  }

  Usage make(const Action& action, const Product& product) {
    const fs::path scratch = workspace_.scratch();
    const fs::path log = workspace_.log(action.name);
    const fs::path destination = destination_of(action);
    workspace_.forget(action.name);
    fs::remove_all(scratch);
    for (const char* folder : {"output", "tmp", "work"}) fs::create_directories(scratch / folder);
    replace_file(log, "", 0666);
    replace_file(scratch / "input", "", 0666);
    for (const Word& file : action.standard_input)
      append_file(scratch / "input", spell(file, report_));

    const ProcessResult result =
        run_process({.command = product.command,
                     .folder = scratch / "work",
                     .variables = {{"TMPDIR", scratch / "tmp"}, {"PWD", scratch / "work"}},
                     .streams = {scratch / "input", action.prints_output ? destination : log, log},
                     .takes_our_signals = true});
    was_killed_ = result.kind == ProcessResult::Kind::Killed;
    if (!result.succeeded() || !fs::exists(destination)) {
      const std::string failure = result.succeeded() ? "wrote no output" : result.describe();
      if (action.prints_output && fs::exists(destination)) append_file(log, destination);
      throw driver::Error(fmt::format("the step {} {}\n  $ {}{}\nThe log is `{}`.{}",
                                      quote(action.name), failure, show_command(product.command),
                                      end_of_log(log), log.native(),
                                      was_killed_ ? " The same command resumes the run." : ""));
    }
    // What a compiler prints may be a script, or machine code.
    if (action.prints_output && action.kind == Action::Kind::Compile) {
      fs::permissions(destination, fs::perms::owner_exec, fs::perm_options::add);
    }
    fs::create_directories(product.path.parent_path());
    fs::rename(destination, product.path);
    return result.usage;
  }

  fs::path link_to(const Outcome& outcome) const {
    const fs::path made = std::get<Action>(plan_.steps[outcome.result.producer].work).output_path;
    return workspace_.folder() / (outcome.goal + made.extension().native());
  }

  void publish_results() const {
    progress_("\n");
    for (const Outcome& outcome : plan_.outcomes) {
      if (outcome.result.producer == kNone<StepId>) continue;
      const Product& product = report_.products.at(outcome.result.producer);
      fs::create_symlink(product.path.lexically_relative(workspace_.folder()), link_to(outcome));
      const fs::path shown = fs::proximate(workspace_.folder()) / link_to(outcome).filename();
      progress_(fmt::format("{}  {}\n", product.record.sha256, shown.native()));
    }
    progress_(fmt::format("Every goal is reached. The report is `{}`.\n",
                          fs::proximate(workspace_.report()).native()));
  }

  const Plan& plan_;
  const Workspace workspace_;
  const Progress& progress_;
  Report report_;
  Keys keys_{plan_, workspace_, report_};
  bool was_killed_ = false;  // A signal ended the last command.
  std::map<std::string, StepId> steps_by_key_;
};

}  // namespace

void run(const Recipe& recipe, const Plan& plan, const fs::path& work_folder,
         const Progress& progress) {
  if (const auto absent = absent_pieces(plan); !absent.empty()) reject_absent(recipe, absent);
  for (const std::string& warning : plan.warnings) progress("warning: " + warning + '\n');
  for (const std::string& name : plan.left_out)
    progress(name + " is not at hand, so it is left out.\n");
  Runner(plan, work_folder, progress).run();
}

}  // namespace simile::bootstrap
