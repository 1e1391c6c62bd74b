// The open files, and the projects that they belong to. A project lasts while one of them is open.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "apps/lsp/workspace/discovery.h"
#include "apps/lsp/workspace/project.h"

namespace simile::lsp {

// Every path is a `real_path`.
class Workspace {
 public:
  const Settings& settings() const { return settings_; }
  void configure(Settings settings);

  void write(const std::string& path, std::string text);  // It opens the file if need be.
  void close(const std::string& path);
  void changed_on_disk(const std::string& path);
  void changed_files();  // Files have appeared or gone.
  // Finds the changes that those two were not told of, and returns whether there were any.
  bool look_at_disk();

  // The open file's project, checked as far as that file.
  Analysis& reach(const std::string& path);
  // All the projects, checked to their ends.
  std::vector<Analysis*> finish();
  // The projects that hold any of the files, checked to their ends, whether or not they have an
  // open file. Discovery::holders explains `used`. They last until the workspace next changes.
  std::vector<Analysis*> holders(const std::set<std::string>& paths,
                                 const std::set<std::string>& used);
  // Makes `holders` look for new project files, of which not every editor tells.
  void seek_projects_again() { discovery_.forget_folders(); }
  // Whether that analysis speaks for the file, which several projects may hold.
  bool belongs_to(const std::string& path, const Analysis& analysis) const;

  bool is_checked() const;
  bool has_work() const;
  void advance();

 private:
  struct OpenFile {
    std::string root;
    std::vector<std::string> projects_above;  // As they were when `root` was chosen.
  };

  void changed(const std::string& path);
  void choose_projects();

  Settings settings_;
  Texts texts_;
  Discovery discovery_{settings_, texts_};
  std::map<std::string, OpenFile> open_files_;
  std::map<std::string, Project> projects_;  // By root.
  // Those without an open file that `holders` has given. They are checked only when it asks.
  std::map<std::string, Project> others_;
  bool must_choose_ = false;
};

}  // namespace simile::lsp
