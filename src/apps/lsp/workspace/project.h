// A project whose memory stays level. Once its Analysis has too much waste, the pauses in the
// typing go to a new one, and the old one answers until that has caught up.
#pragma once

#include <memory>

#include "apps/lsp/workspace/analysis.h"

namespace simile::lsp {

class Project {
 public:
  Project(const std::string& root, const Settings& settings, Texts& texts)
      : texts_(texts), current_(std::make_unique<Analysis>(root, settings, texts)) {}

  void changed(const std::string& path);
  void changed_files();

  // The result lasts until the next call of this or of `advance`.
  Analysis& analysis();
  bool is_checked() const { return current_->is_finished(); }
  bool has_work() const { return !is_checked() || is_wasteful(); }
  void advance();

 private:
  static constexpr double kTolerableWaste = 0.5;

  bool is_wasteful() const { return next_ != nullptr || current_->waste() > kTolerableWaste; }
  void start_next();

  Texts& texts_;
  std::unique_ptr<Analysis> current_;
  std::unique_ptr<Analysis> next_;
};

}  // namespace simile::lsp
