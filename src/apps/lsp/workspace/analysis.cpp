#include "apps/lsp/workspace/analysis.h"

#include <fmt/format.h>

#include <algorithm>

#include "front/library/index.h"
#include "front/project/disk_reader.h"
#include "front/project/outline.h"
#include "front/project/paths.h"
#include "front/syntax/parse.h"

namespace simile::lsp {

namespace step = project::step;

namespace {

elab::Options for_editor(elab::Options options) {
  options.check_only = options.gives_remarks = true;
  return options;
}

std::vector<project::StepId> inputs_of(const project::Step& any) {
  if (const auto* source = std::get_if<step::Elaborate>(&any)) return {source->context};
  if (const auto* rename = std::get_if<step::Rename>(&any)) return {rename->context};
  if (const auto* extend = std::get_if<step::Extend>(&any))
    return {extend->base, extend->extension};
  return {};
}

// The modules that a file defines, and then those that it uses. They decide a .cm project's order.
std::pair<std::set<project::ModuleName>, std::set<project::ModuleName>> modules_of(
    const SourceFile& file, const syntax::Language& language, Symbols& symbols) {
  Diagnostics ignored;
  const auto tree = syntax::parse(file, language, symbols, ignored);
  std::set<project::ModuleName> defined;
  std::set<project::ModuleName> used;
  for (const auto& [name, span] : project::top_level_modules(*tree)) defined.insert(name);
  project::outline(*tree, symbols, [&](const project::Use& use) {
    used.insert(use.name);
    return nullptr;
  });
  return {defined, used};
}

// Whether the file loads code while it runs, and so may use names that nothing has declared yet.
bool loads_code(const model::File& file, Symbols& symbols) {
  const std::array loaders = {symbols.intern("use"), symbols.intern("CM"),
                              symbols.intern("PolyML")};
  return std::ranges::any_of(file.names, [&](const model::Name& name) {
    return name.definition >= kLibraryPositions && std::ranges::count(loaders, name.symbol) != 0;
  });
}

}  // namespace

// `use` takes a path from the folder that the program runs in. That is taken to be the nearest one,
// at or above the root, that has the file.
class Analysis::UseReader final : public elab::FileReader {
 public:
  explicit UseReader(Analysis& analysis)
      : analysis_(analysis), disk_(project::disk_reader(analysis.source_set_.sources)) {}

  const SourceFile* read(const std::string& path, std::error_code& error) override {
    return analysis_.source_set_.read(analysis_.used_.emplace_back(identify(path)), error);
  }

  std::string identify(const std::string& path) override {
    const std::filesystem::path start = std::filesystem::path(analysis_.root_).parent_path();
    for (auto folder = start; folder.has_relative_path(); folder = folder.parent_path()) {
      std::string found = real_path(folder / path);
      if (analysis_.texts_.is_open(found) || project::is_present(found)) return found;
    }
    return real_path(start / path);
  }

  library::Index read_library(const std::string& folder, std::error_code& error) override {
    return disk_->read_library(folder, error);
  }

 private:
  Analysis& analysis_;
  std::unique_ptr<elab::FileReader> disk_;
};

Analysis::Analysis(std::string root, const Settings& settings, Texts& texts)
    : root_(std::move(root)),
      settings_(settings),
      texts_(texts),
      elaborator_(for_editor(settings.elab), symbols_, source_set_.sources, diagnostics_, program_,
                  std::make_unique<UseReader>(*this)) {}

Analysis::~Analysis() = default;

void Analysis::changed(const std::string& path) {
  if (source_set_.has_tried(path)) changed_.insert(path);
}

void Analysis::update() {
  for (const std::string& path : std::exchange(changed_, {})) {
    const SourceFile* old = source_set_.latest(path);
    std::error_code ignored;  // Whatever needs the file will report it.
    const SourceFile* now = source_set_.read(path, ignored);
    if (now == old) continue;
    for (std::size_t i = 0; i < results_.size(); ++i) {
      if (std::ranges::count(results_[i].used, path) == 0) continue;
      results_[i].key.clear();
      rewind(i);
    }
    if (planned_paths_.contains(path)) needs_plan_ |= now == nullptr || !replace_source(old, *now);
  }
  if (std::exchange(needs_plan_, false)) make_plan();
}

// Returns whether the plan is still right.
bool Analysis::replace_source(const SourceFile* old, const SourceFile& now) {
  const syntax::Language* language = nullptr;
  for (const project::StepId id : plan_.steps.ids()) {
    auto* source = std::get_if<step::Elaborate>(&plan_.steps[id]);
    if (source == nullptr || source->file != old) continue;
    source->file = &now;
    language = &source->language;
    rewind(index_of(id));
  }
  if (language == nullptr) return false;
  if (project::suffix_of(root_) != ".cm") return true;
  return first_plan_error() == nullptr &&
         modules_of(*old, *language, symbols_) == modules_of(now, *language, symbols_);
}

void Analysis::make_plan() {
  planned_paths_.clear();
  project::Options options = settings_.project;
  options.is_for_editor = true;
  options.read = [&](const std::string& name, std::error_code& error) {
    planned_paths_.insert(real_path(name));
    return source_set_.read(name, error);
  };
  std::error_code ignored;  // A root that has gone holds nothing, and is soon dropped.
  const SourceFile* root = options.read(root_, ignored);
  plan_ = {};
  if (root != nullptr && settings_.is_library_file(root_)) {
    plan_.steps.add(
        step::Elaborate{root, plan_.steps.add(step::InternalLibrary{}), library::kLanguage});
  } else if (root != nullptr) {
    plan_ = project::resolve({&root, 1}, options, symbols_, source_set_.sources, diagnostics_);
  }
  for (project::Step& any : plan_.steps) {
    auto* source = std::get_if<step::Elaborate>(&any);
    if (source != nullptr && source_set_.path_at(source->file->base).empty())
      source->file = source_set_.keep_generated(*source->file);
  }
  plan_diagnostics_ = take_diagnostics(root_);
  rewind(0);
  for (; results_.size() > plan_.steps.size(); results_.pop_back())
    results_weight_ -= results_.back().weight;
  results_.resize(plan_.steps.size());
  if (first_weight_ == 0) first_weight_ = weight();
}

// If a stale step has decided the type of an earlier `val r = ref []`, that one is stale too.
void Analysis::rewind(std::size_t step) {
  for (std::size_t i = results_.size(); i-- > step;) {
    const std::size_t decided = std::exchange(results_[i].first_decided, SIZE_MAX);
    for (std::size_t j = decided; j < i; ++j) {
      if (!results_[j].undetermined.empty()) results_[j].key.clear();
    }
    step = std::min(step, decided);
  }
  bases_.resize(std::min<std::size_t>(step, bases_.size()));
  last_diagnostics_.clear();
  is_finished_ = false;
}

bool Analysis::is_at_source() const {
  return std::holds_alternative<step::Elaborate>(plan_.steps[project::StepId{bases_.size()}]);
}

void Analysis::advance() {
  update();
  if (bases_.size() < results_.size()) take_step();
  while (bases_.size() < results_.size() && !is_at_source()) take_step();
  if (bases_.size() == results_.size() && !is_finished_) conclude();
}

void Analysis::reach(const std::string& path) {
  update();
  const SourceFile* wanted = source_set_.latest(path);
  const auto found = std::ranges::find_if(plan_.steps, [&](const project::Step& any) {
    const auto* source = std::get_if<step::Elaborate>(&any);
    return source != nullptr && source->file == wanted;
  });
  if (found == plan_.steps.end()) {
    if (!project::is_project_file(path)) finish();
    return;
  }
  while (bases_.size() <= found - plan_.steps.begin()) advance();
}

void Analysis::finish() {
  while (!is_finished()) advance();
}

void Analysis::take_step() {
  const project::Step& any = plan_.steps[project::StepId{bases_.size()}];
  std::string key = project::key_of(
      any, bases_, [](const SourceFile& file) { return std::to_string(file.base); });
  // A renaming has its place in a file, and in a .cm project that is where the module is defined.
  if (const auto* rename = std::get_if<step::Rename>(&any); rename && !rename->renamings.empty())
    key += fmt::format(" at {}", rename->renamings[0].span.begin);
  Result& result = results_[bases_.size()];
  if (result.key != key) {
    const std::size_t before = weight();
    results_weight_ -= result.weight;
    result = {std::move(key)};
    perform(any, result);
    result.weight = weight() - before;
    results_weight_ += result.weight;
  }
  bases_.add(result.basis);
}

void Analysis::perform(const project::Step& any, Result& result) {
  elab::Context& shared = context();
  elaborator_.drop_unit();
  shared.follows_errors = std::ranges::any_of(
      inputs_of(any), [&](project::StepId input) { return results_[index_of(input)].has_errors; });
  const auto* source = std::get_if<step::Elaborate>(&any);
  if (source != nullptr && shared.follows_errors) {
    for (const Result& earlier : std::span(results_).first(bases_.size()))
      shared.doubtful.insert(earlier.doubtful.begin(), earlier.doubtful.end());
  }
  try {
    result.basis = project::perform(any, bases_, elaborator_);
  } catch (const std::exception& failure) {
    diagnostics_.report(
        {.code = Code::Limit,
         .message = fmt::format("an internal error stopped the check: {}", failure.what())});
    shared.files_in_use.clear();
    result.basis = shared.bases.add(shared.builtins.unknown_env);
  }
  result.has_errors = shared.has_errors();
  result.used = std::exchange(used_, {});
  result.files = model_.take_files();
  if (source != nullptr) note_decisions(result);
  const auto is_broken = [](const auto& file) { return file->tree && file->tree->has_errors; };
  if (std::ranges::any_of(result.files, is_broken))
    result.doubtful.assign(shared.doubtful.begin(), shared.doubtful.end());

  const std::string& path = source == nullptr ? root_ : source_set_.path_at(source->file->base);
  result.diagnostics = take_diagnostics(path.empty() ? root_ : path);
  std::erase_if(result.files, [&](const auto& file) {
    return file->tree == nullptr &&
           (file->names.empty() ||
            !project::is_project_file(source_set_.path_at(file->names[0].span.begin)));
  });
  const auto is_open = [&](const auto& file) { return loads_code(*file, symbols_); };
  if (result.has_errors && std::ranges::any_of(result.files, is_open)) {
    std::erase_if(result.diagnostics,
                  [](const Placed& placed) { return placed.diagnostic.code == Code::Unbound; });
  }
}

Analysis::OpenParts Analysis::open_parts(std::span<const elab::Undetermined> bindings) {
  elab::TypeGraph& types = context().types;
  OpenParts parts;
  for (const elab::Undetermined& binding : bindings) {
    for (const elab::Ty part : types.parts({&binding.type, 1}, 0)) {
      if (types.kind(part) == elab::TyKind::Unknown)
        parts.emplace_back(part, types[part].demand, types[part].classes);
    }
  }
  return parts;
}

void Analysis::note_decisions(Result& result) {
  std::ranges::copy_if(context().undetermined, std::back_inserter(result.undetermined),
                       [&](const elab::Undetermined& binding) {
                         return !open_parts({&binding, 1}).empty();
                       });
  result.open_parts = open_parts(result.undetermined);
  for (std::size_t i = bases_.size(); i-- > 0;) {
    Result& earlier = results_[i];
    if (earlier.open_parts.empty()) continue;
    const OpenParts now = open_parts(earlier.undetermined);
    if (std::exchange(earlier.open_parts, now) != now) result.first_decided = i;
  }
}

void Analysis::conclude() {
  elab::Context& shared = context();
  elaborator_.drop_unit();
  shared.follows_errors = std::ranges::any_of(results_, &Result::has_errors);
  for (const Result& result : results_)
    std::ranges::copy(result.undetermined, std::back_inserter(shared.undetermined));
  elaborator_.finish_unit();
  last_diagnostics_ = take_diagnostics(root_);
  is_finished_ = true;
}

std::vector<Analysis::Placed> Analysis::take_diagnostics(const std::string& fallback) {
  std::vector<Placed> placed;
  for (Diagnostic& diagnostic : diagnostics_.take()) {
    const Span span = diagnostic.primary.span;
    std::string path = source_set_.path_at(span.begin);
    if (path.empty() && diagnostic.severity == Severity::Remark) continue;
    if (path.empty()) {
      const auto origin = is_users(span.begin) ? source_set_.locate(span) : std::nullopt;
      path = origin ? origin->path : fallback;
    }
    placed.push_back({std::move(path), std::move(diagnostic)});
  }
  return placed;
}

// A unit is roughly a hundred bytes.
std::size_t Analysis::weight() const {
  const elab::Context& shared = elaborator_.context();
  const auto& files = source_set_.sources.users_files();
  const std::size_t text = files.empty() ? 0 : files.back().base + files.back().text.size();
  return shared.types.size() + shared.envs.values.size() + shared.bases.size() + text / 16;
}

double Analysis::waste() const {
  constexpr std::size_t kNotWorthFreeing = 50'000;
  const std::size_t in_use = first_weight_ + results_weight_;
  std::size_t wasted = weight() - in_use;
  for (const Result& result : std::span(results_).subspan(bases_.size())) wasted += result.weight;
  return static_cast<double>(wasted) / static_cast<double>(in_use + kNotWorthFreeing);
}

std::set<std::string> Analysis::members() {
  update();
  std::set<std::string> paths = planned_paths_;
  for (const Result& result : results_) paths.insert(result.used.begin(), result.used.end());
  return paths;
}

model::Files Analysis::files() const {
  model::Files all;
  for (const Result& result : std::span(results_).first(bases_.size()))
    all.insert(all.end(), result.files.begin(), result.files.end());
  return all;
}

const model::File* Analysis::file(const std::string& path) const {
  const SourceFile* wanted = source_set_.latest(path);
  for (const Result& result : std::span(results_).first(bases_.size())) {
    for (const auto& file : result.files) {
      if (file->tree != nullptr && file->tree->file == wanted) return file.get();
    }
  }
  return nullptr;
}

const Diagnostic* Analysis::first_plan_error() const {
  for (const Placed& placed : plan_diagnostics_) {
    if (placed.diagnostic.severity == Severity::Error) return &placed.diagnostic;
  }
  return nullptr;
}

void Analysis::visit_diagnostics(
    const std::function<void(const std::string&, const Diagnostic&)>& visit) const {
  if (settings_.is_library_file(root_)) return;
  // A file that the plan lacks would give a page of unbound names.
  const bool lacks_files = first_plan_error() != nullptr;
  for (const auto& [path, diagnostic] : plan_diagnostics_) visit(path, diagnostic);
  for (const Result& result : std::span(results_).first(bases_.size())) {
    for (const auto& [path, diagnostic] : result.diagnostics) {
      if (!lacks_files || diagnostic.code != Code::Unbound) visit(path, diagnostic);
    }
  }
  for (const auto& [path, diagnostic] : last_diagnostics_) visit(path, diagnostic);
}

}  // namespace simile::lsp
