#include "apps/lsp/workspace/project.h"

namespace simile::lsp {

void Project::changed(const std::string& path) {
  current_->changed(path);
  if (next_ != nullptr) next_->changed(path);
}

void Project::changed_files() {
  current_->changed_files();
  next_.reset();
}

void Project::start_next() {
  if (next_ == nullptr)
    next_ = std::make_unique<Analysis>(current_->root(), current_->settings(), texts_);
}

// If the edits never pause, one of them has to wait for a new start.
Analysis& Project::analysis() {
  constexpr double kMostWaste = 3;
  if (!is_checked() && current_->waste() > kMostWaste) {
    start_next();
    current_ = std::move(next_);
  }
  return *current_;
}

void Project::advance() {
  current_->update();
  if (!is_wasteful()) return current_->advance();
  start_next();
  next_->advance();
  if (next_->is_finished()) current_ = std::move(next_);
}

}  // namespace simile::lsp
