// Finds the project that a file belongs to. docs/editors.md gives the order of preference.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "apps/lsp/settings.h"
#include "apps/lsp/workspace/texts.h"

namespace simile::lsp {

// The .mlb and .cm files in the folder of `path` and above it, the outermost first.
std::vector<std::string> projects_above(const std::string& path);

class Discovery {
 public:
  Discovery(const Settings& settings, Texts& texts) : settings_(settings), texts_(texts) {}

  // It is `path` itself if nothing else holds that.
  std::string root_for(const std::string& path);
  // The roots that hold any of `paths`, less those that are part of another. The `known` roots are
  // considered too, and so are the sources that may `use` one of `used`.
  std::vector<std::string> holders(const std::set<std::string>& paths,
                                   const std::set<std::string>& used, std::set<std::string> known);

  void changed(const std::string& path);
  void forget();
  void forget_folders() { projects_in_folders_.reset(); }

 private:
  const std::set<std::string>& members_of(const std::string& root);
  std::optional<std::string> largest_holder(const std::vector<std::string>& roots,
                                            const std::string& path);
  const std::vector<std::string>& projects_in_folders();
  std::vector<std::string> likely_users(const std::string& path);

  const Settings& settings_;
  Texts& texts_;
  std::map<std::string, std::set<std::string>> members_;  // By root.
  std::optional<std::vector<std::string>> projects_in_folders_;
};

}  // namespace simile::lsp
