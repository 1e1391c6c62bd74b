// The work folder: what each step made, its log, and the record that lets a later run resume.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "support/process.h"

namespace simile::bootstrap {

// Written once a step has succeeded.
struct Record {
  std::string key;  // A digest of the command and of all that it read.
  std::string sha256;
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
  // Always the same path, so that it cannot make two stages differ.
  std::filesystem::path scratch() const { return folder_ / ".scratch"; }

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
