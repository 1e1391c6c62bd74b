#include "apps/lsp/workspace/discovery.h"

#include <algorithm>

#include "apps/lsp/workspace/analysis.h"
#include "front/project/paths.h"

namespace simile::lsp {

namespace fs = std::filesystem;

namespace {

// These bound the search in a folder such as the user's home.
constexpr std::size_t kMostEntries = 20'000;
constexpr std::size_t kMostCandidates = 200;

// The first of the folder's files that are wanted, in order of their names.
template <class Iterator, class Wanted>
std::vector<std::string> files_in(const fs::path& folder, Wanted is_wanted) {
  std::vector<std::string> paths;
  std::error_code error;
  Iterator entry(folder, fs::directory_options::skip_permission_denied, error);
  for (std::size_t seen = 0; !error && entry != Iterator() && seen < kMostEntries;
       entry.increment(error), ++seen) {
    const std::string name = entry->path().filename();
    if (!name.starts_with('.') && name != "node_modules") {
      if (is_wanted(name)) paths.push_back(entry->path());
    } else if constexpr (std::is_same_v<Iterator, fs::recursive_directory_iterator>) {
      entry.disable_recursion_pending();
    }
  }
  std::ranges::sort(paths);
  paths.resize(std::min(paths.size(), kMostCandidates));
  std::ranges::transform(paths, paths.begin(), real_path);
  return paths;
}

}  // namespace

std::vector<std::string> projects_above(const std::string& path) {
  std::vector<std::string> paths;
  for (fs::path folder = path; folder.is_absolute() && folder.has_relative_path();) {
    folder = folder.parent_path();
    const auto here = files_in<fs::directory_iterator>(folder, project::is_project_file);
    paths.insert(paths.begin(), here.begin(), here.end());
    if (project::is_present(folder / ".git")) break;
  }
  return paths;
}

std::string Discovery::root_for(const std::string& path) {
  if (!path.starts_with('/') || settings_.is_library_file(path)) return path;
  for (const std::string& chosen : settings_.projects) {
    if (members_of(chosen).contains(path)) return chosen;
  }
  std::optional<std::string> root = largest_holder(projects_above(path), path);
  if (!root) root = largest_holder(projects_in_folders(), path);
  if (!root) root = largest_holder(likely_users(path), path);
  return root.value_or(path);
}

std::vector<std::string> Discovery::holders(const std::set<std::string>& paths,
                                            const std::set<std::string>& used,
                                            std::set<std::string> known) {
  const auto consider = [&](const std::vector<std::string>& roots) {
    known.insert(roots.begin(), roots.end());
  };
  consider(settings_.projects);
  consider(projects_in_folders());
  std::set<fs::path> folders;
  for (const std::string& path : paths) {
    if (!path.starts_with('/')) continue;
    if (folders.insert(fs::path(path).parent_path()).second) consider(projects_above(path));
    if (used.contains(path)) consider(likely_users(path));
  }
  std::erase_if(known, [&](const std::string& root) {
    const std::set<std::string>& members = members_of(root);
    return std::ranges::none_of(paths, [&](const auto& path) { return members.contains(path); });
  });
  std::vector<std::string> outermost;
  std::ranges::copy_if(known, std::back_inserter(outermost), [&](const std::string& root) {
    return std::ranges::none_of(known, [&](const std::string& other) {
      return members_of(other).contains(root) && !members_of(root).contains(other);
    });
  });
  return outermost;
}

void Discovery::changed(const std::string& path) {
  std::erase_if(members_, [&](const auto& known) {
    const auto& [root, members] = known;
    return members.contains(path) &&
           (project::is_project_file(path) || !project::is_project_file(root));
  });
}

void Discovery::forget() {
  members_.clear();
  projects_in_folders_.reset();
}

const std::set<std::string>& Discovery::members_of(const std::string& root) {
  if (const auto known = members_.find(root); known != members_.end()) return known->second;
  Analysis analysis(root, settings_, texts_);
  if (!project::is_project_file(root)) analysis.finish();  // Only elaboration follows `use`.
  return members_[root] = analysis.members();
}

// The largest knows the most uses of the file's names. A .cm file is the last choice, since a
// project often has both kinds, and planning it takes longer.
std::optional<std::string> Discovery::largest_holder(const std::vector<std::string>& roots,
                                                     const std::string& path) {
  std::optional<std::string> best;
  for (const bool wants_cm : {false, true}) {
    for (const std::string& root : roots) {
      if ((project::suffix_of(root) == ".cm") != wants_cm) continue;
      if (best && members_of(*best).contains(root)) continue;
      const std::set<std::string>& members = members_of(root);
      if (members.contains(path) && (!best || members.size() > members_of(*best).size()))
        best = root;
    }
    if (best) break;
  }
  return best;
}

const std::vector<std::string>& Discovery::projects_in_folders() {
  if (projects_in_folders_) return *projects_in_folders_;
  std::vector<std::string>& all = projects_in_folders_.emplace();
  for (const std::string& folder : settings_.folders) {
    std::ranges::copy(files_in<fs::recursive_directory_iterator>(folder, project::is_project_file),
                      std::back_inserter(all));
  }
  return all;
}

// The sources beside the file, or in the folder above, in which a string ends with its name.
std::vector<std::string> Discovery::likely_users(const std::string& path) {
  const fs::path folder = fs::path(path).parent_path();
  const std::string mention = fs::path(path).filename().native() + '"';
  std::vector<std::string> users;
  for (const fs::path& place : {folder.parent_path(), folder}) {
    for (std::string& other : files_in<fs::directory_iterator>(place, project::is_source)) {
      const auto text = texts_.read(other).text;
      if (text != nullptr && text->find(mention) != std::string::npos)
        users.push_back(std::move(other));
    }
  }
  return users;
}

}  // namespace simile::lsp
