#include "apps/lsp/workspace/workspace.h"

#include <algorithm>
#include <functional>

#include "front/project/paths.h"

namespace simile::lsp {

void Workspace::configure(Settings settings) {
  projects_.clear();
  settings_ = std::move(settings);
  changed_files();
}

void Workspace::write(const std::string& path, std::string text) {
  must_choose_ |= open_files_.try_emplace(path).second;
  texts_.open(path, std::move(text));
  changed(path);
}

void Workspace::close(const std::string& path) {
  open_files_.erase(path);
  texts_.close(path);
  changed(path);
  must_choose_ = true;
}

void Workspace::changed_on_disk(const std::string& path) {
  texts_.forget(path);
  changed(path);
  must_choose_ = true;
}

void Workspace::changed(const std::string& path) {
  discovery_.changed(path);
  for (auto& [root, project] : projects_) project.changed(path);
  for (auto& [root, project] : others_) project.changed(path);
  // The file may now name other files.
  const auto holds_others = [&](const auto& open) {
    return open.first != path && open.second.root == path;
  };
  must_choose_ |= project::is_project_file(path) || std::ranges::any_of(open_files_, holds_others);
}

void Workspace::changed_files() {
  discovery_.forget();
  for (auto& [root, project] : projects_) project.changed_files();
  others_.clear();
  must_choose_ = true;
}

bool Workspace::look_at_disk() {
  const std::vector<std::string> paths = texts_.changed_on_disk();
  for (const std::string& path : paths) changed_on_disk(path);
  const bool has_other_projects = std::ranges::any_of(open_files_, [](const auto& open) {
    return projects_above(open.first) != open.second.projects_above;
  });
  must_choose_ |= has_other_projects;
  return has_other_projects || !paths.empty();
}

void Workspace::choose_projects() {
  if (!std::exchange(must_choose_, false)) return;
  std::set<std::string> roots;
  for (auto& [path, open] : open_files_) {
    open = {discovery_.root_for(path), projects_above(path)};
    projects_.try_emplace(open.root, open.root, settings_, texts_);
    roots.insert(open.root);
  }
  const auto is_open = [&](const auto& project) { return roots.contains(project.first); };
  std::erase_if(others_, is_open);
  if (std::erase_if(projects_, std::not_fn(is_open)) != 0) others_.clear();
}

Analysis& Workspace::reach(const std::string& path) {
  choose_projects();
  Analysis& analysis = projects_.at(open_files_.at(path).root).analysis();
  analysis.reach(path);
  return analysis;
}

std::vector<Analysis*> Workspace::finish() {
  choose_projects();
  std::vector<Analysis*> all;
  for (auto& [root, project] : projects_) {
    while (!project.is_checked()) project.advance();
    all.push_back(&project.analysis());
  }
  return all;
}

std::vector<Analysis*> Workspace::holders(const std::set<std::string>& paths,
                                          const std::set<std::string>& used) {
  choose_projects();
  std::set<std::string> open_roots;
  for (const auto& [root, project] : projects_) open_roots.insert(root);
  std::vector<Analysis*> all;
  for (const std::string& root : discovery_.holders(paths, used, open_roots)) {
    auto& place = open_roots.contains(root) ? projects_ : others_;
    Analysis& analysis = place.try_emplace(root, root, settings_, texts_).first->second.analysis();
    analysis.finish();
    all.push_back(&analysis);
  }
  return all;
}

bool Workspace::belongs_to(const std::string& path, const Analysis& analysis) const {
  const auto open = open_files_.find(path);
  return open == open_files_.end() || open->second.root == analysis.root();
}

bool Workspace::is_checked() const {
  return !must_choose_ &&
         std::ranges::all_of(projects_, [](const auto& each) { return each.second.is_checked(); });
}

bool Workspace::has_work() const {
  return must_choose_ ||
         std::ranges::any_of(projects_, [](const auto& each) { return each.second.has_work(); });
}

void Workspace::advance() {
  choose_projects();
  const auto busy =
      std::ranges::find_if(projects_, [](const auto& each) { return each.second.has_work(); });
  if (busy != projects_.end()) busy->second.advance();
}

}  // namespace simile::lsp
