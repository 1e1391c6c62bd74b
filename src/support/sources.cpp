#include "support/sources.h"

#include <algorithm>

#include "support/files.h"

namespace simile {
namespace {

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

void index_lines(const SourceFile& file) {
  file.line_starts.push_back(0);
  for (std::uint32_t i = 0; i < file.text.size(); ++i) {
    if (file.text[i] == '\n') file.line_starts.push_back(i + 1);
    if (is_continuation(file.text[i])) file.continuation_bytes.push_back(i);
  }
}

std::uint32_t count_below(const std::vector<std::uint32_t>& offsets, std::uint32_t limit) {
  return static_cast<std::uint32_t>(std::ranges::lower_bound(offsets, limit) - offsets.begin());
}

}  // namespace

const SourceFile* Sources::read(const std::string& path, std::error_code& error) {
  const std::size_t room =
      kLibraryPositions - std::min(kLibraryPositions, users_.next_position + 1);
  try {
    return &add(path, read_file(path, std::min(kMaxFileSize, room)));
  } catch (const std::system_error& failure) {
    error = failure.code();
    return nullptr;
  }
}

const SourceFile& Sources::add(std::string name, std::string text, std::uint32_t first_line) {
  users_.add(std::move(name), owned_texts_.emplace_back(std::move(text)));
  users_.files.back().first_line = first_line;
  return users_.files.back();
}

const SourceFile& Sources::add_library(std::string name, std::string_view text) {
  return library_.add(std::move(name), text);
}

const SourceFile& Sources::Stretch::add(std::string name, std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  files.push_back({std::move(name), text, next_position});
  next_position += static_cast<std::uint32_t>(text.size()) + 1;
  return files.back();
}

const SourceFile* Sources::file_at(std::uint32_t position) const {
  const std::deque<SourceFile>& files = (position < kLibraryPositions ? users_ : library_).files;
  const auto after = std::partition_point(
      files.begin(), files.end(), [&](const SourceFile& file) { return file.base <= position; });
  return after == files.begin() ? nullptr : &*std::prev(after);
}

Location Sources::locate(std::uint32_t position) const {
  const SourceFile* file = file_at(position);
  if (file == nullptr) return {nullptr, 0, 0};
  if (file->line_starts.empty()) index_lines(*file);
  const auto offset = std::min<std::uint32_t>(position - file->base, file->text.size());
  const std::uint32_t line = count_below(file->line_starts, offset + 1);
  const std::uint32_t start = file->line_starts[line - 1];
  const std::uint32_t continuations =
      count_below(file->continuation_bytes, offset) - count_below(file->continuation_bytes, start);
  return {file, file->first_line + line - 1, offset - start - continuations + 1};
}

std::string_view Sources::text(Span span) const {
  const SourceFile* file = file_at(span.begin);
  if (file == nullptr) return {};
  return file->text.substr(span.begin - file->base, span.end - span.begin);
}

std::size_t display_width(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return !is_continuation(byte); });
}

}  // namespace simile
