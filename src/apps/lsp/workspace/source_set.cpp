#include "apps/lsp/workspace/source_set.h"

#include "support/files.h"

namespace simile::lsp {

const SourceFile* SourceSet::read(const std::string& name, std::error_code& error) {
  const std::string path = real_path(name);
  const Texts::Content content = texts_.read(path);
  error = content.error;
  const SourceFile*& file = latest_[path];
  if (content.text == nullptr) return file = nullptr;
  if (file != nullptr && file->text == without_byte_order_mark(*content.text)) return file;
  lines_.erase(file);
  file = &sources.add(file == nullptr ? name : file->name, *content.text);
  paths_[file] = path;
  return file;
}

const SourceFile* SourceSet::keep_generated(const SourceFile& file) {
  const SourceFile*& kept = generated_[file.name];
  if (kept == nullptr || kept->text != file.text) kept = &file;
  return kept;
}

const SourceFile* SourceSet::latest(const std::string& path) const {
  const auto found = latest_.find(path);
  return found == latest_.end() ? nullptr : found->second;
}

const std::string& SourceSet::path_at(std::uint32_t position) const {
  static const std::string none;
  const auto found = paths_.find(sources.file_at(position));
  return found == paths_.end() ? none : found->second;
}

const Lines& SourceSet::lines(const SourceFile& file) {
  return lines_.try_emplace(&file, file.text).first->second;
}

std::optional<FileRange> SourceSet::locate(Span span) {
  const SourceFile* file = sources.file_at(span.begin);
  if (file == nullptr) return std::nullopt;
  const bool is_library = !is_users(span.begin);
  std::string path = is_library ? publish_library_file(*file) : path_at(span.begin);
  if (path.empty()) return is_library ? std::nullopt : locate_generated(span);
  const Lines& table = lines(*file);
  return FileRange{std::move(path),
                   {table.position(span.begin - file->base),
                    table.position(std::max(span.begin, span.end) - file->base)}};
}

// Generated code says which part of its specification it came from.
std::optional<FileRange> SourceSet::locate_generated(Span span) {
  const Location begin = sources.locate(span.begin);
  const Location end = sources.locate(span.end);
  const std::string path = real_path(begin.file->name);
  if (latest(path) == nullptr) return std::nullopt;
  const Position start{begin.line - 1, begin.column - 1};
  const Position stop{end.line - 1, end.column - 1};
  return FileRange{path, {start, end.file == begin.file ? std::max(start, stop) : start}};
}

// The library is inside the executable, and an editor can only open files.
std::string SourceSet::publish_library_file(const SourceFile& file) {
  constexpr std::string_view kEmbedded = "<lib>";
  constexpr mode_t kReadOnly = 0444;
  if (!file.name.starts_with(kEmbedded)) return real_path(file.name);
  if (settings_.library_folder.empty()) return "";
  const std::filesystem::path path = settings_.library_folder + file.name.substr(kEmbedded.size());
  try {
    if (read_file_start(path, file.text.size() + 1) != file.text) {
      std::filesystem::create_directories(path.parent_path());
      replace_file(path, file.text, kReadOnly);
    }
    return real_path(path);
  } catch (const std::system_error&) {
    return "";
  }
}

}  // namespace simile::lsp
