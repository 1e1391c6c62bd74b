// The work folder: what each step made, its log, and the record that lets a later run resume.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "support/process.h"

namespace simile::bootstrap {

// A record is written once its step has succeeded.
struct Record {
  std::string key;     // See keys.h.
  std::string sha256;  // The digest of what the step made.
  Usage usage;
};

// Failures throw std::runtime_error.
class Workspace {
 public:
  // Takes a folder that is new, empty or an earlier run's, and that no other run is using.
  explicit Workspace(const std::filesystem::path& folder);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path log(const std::string& step) const { return folder_ / (step + ".log"); }
  std::filesystem::path report() const { return folder_ / "report.json"; }
  // Every step works here. A compiler may put the path in its output, and two stages must not
  // differ because of that.
  std::filesystem::path scratch() const { return folder_ / ".scratch"; }

  // A run's name stays in this file from its beginning to its end, so an interruption leaves it.
  std::filesystem::path run_file() const { return record_file(".run"); }
  std::optional<std::string> interrupted_run() const;
  std::string begin_run() const;  // Returns a name that no other run has had.
  void end_run() const { std::filesystem::remove(run_file()); }

  std::optional<Record> recall(const std::string& step) const;
  void remember(const std::string& step, const Record& record) const;
  // Removes all that the step left.
  void forget(const std::string& step) const;

 private:
  std::filesystem::path record_file(const std::string& step) const;

  std::filesystem::path folder_;
  int lock_ = -1;
};

}  // namespace simile::bootstrap
