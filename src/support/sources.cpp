#include "support/sources.h"

#include <algorithm>
#include <charconv>
#include <filesystem>

#include "support/files.h"
#include "support/utf8.h"

namespace simile {
namespace {

void index_lines(const SourceFile& file) {
  file.line_starts.push_back(0);
  for (std::uint32_t i = 0; i < file.text.size(); ++i) {
    if (file.text[i] == '\n') file.line_starts.push_back(i + 1);
    if (utf8::is_continuation(file.text[i])) file.continuation_bytes.push_back(i);
  }
}

std::uint32_t count_below(const std::vector<std::uint32_t>& offsets, std::uint32_t limit) {
  return static_cast<std::uint32_t>(std::ranges::lower_bound(offsets, limit) - offsets.begin());
}

Location locate_in(const SourceFile& file, std::uint32_t offset) {
  if (file.line_starts.empty()) index_lines(file);
  const std::uint32_t line = count_below(file.line_starts, offset + 1);
  const std::uint32_t start = file.line_starts[line - 1];
  const std::uint32_t continuations =
      count_below(file.continuation_bytes, offset) - count_below(file.continuation_bytes, start);
  return {&file, file.first_line + line - 1, offset - start - continuations + 1};
}

std::uint32_t offset_in(const SourceFile& file, std::uint32_t position) {
  return std::min<std::uint32_t>(position - file.base, file.text.size());
}

// These remove what they read from the front of `text`, and return whether it was there.
bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool take_spaces(std::string_view& text) {
  const std::size_t count = std::min(text.find_first_not_of(" \t"), text.size());
  text.remove_prefix(count);
  return count != 0;
}

bool take_count(std::string_view& text, std::uint32_t& count) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  text.remove_prefix(end - text.data());
  return error == std::errc() && count <= INT32_MAX;
}

}  // namespace

// directive ::= `(*#line` line (`.` column)? (`"` name `"`)? `*)`
void SourceFile::note_comment(std::uint32_t offset, std::string_view comment) const {
  LineDirective directive = {offset + static_cast<std::uint32_t>(comment.size()), 1, 1};
  if (!take_prefix(comment, "(*#line") || !take_spaces(comment)) return;
  if (!take_count(comment, directive.line)) return;
  if (take_prefix(comment, ".") && !take_count(comment, directive.column)) return;
  if (!directives.empty()) {
    if (directives.back().offset >= directive.offset) return;  // The file is being lexed again.
    directive.name = directives.back().name;
  }
  if (take_spaces(comment) && take_prefix(comment, "\"")) {
    directive.name = comment.substr(0, comment.find('"'));
    comment.remove_prefix(directive.name.size());
    take_prefix(comment, "\"");
    take_spaces(comment);
  }
  if (comment == "*)") directives.push_back(directive);
}

const SourceFile* Sources::read(const std::string& path, std::error_code& error) {
  const std::size_t room =
      kInlinedPositions - std::min(kInlinedPositions, users_.next_position + 1);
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
  text = without_byte_order_mark(text);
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
  const std::uint32_t offset = offset_in(*file, position);
  Location place = locate_in(*file, offset);
  const auto after = std::ranges::upper_bound(file->directives, offset, {}, &LineDirective::offset);
  if (after == file->directives.begin()) return place;

  const LineDirective& directive = *std::prev(after);
  const Location start = locate_in(*file, directive.offset);
  if (place.line == start.line) place.column += directive.column - start.column;
  place.line += directive.line - start.line;
  if (directive.name.empty()) return place;
  const std::filesystem::path own_name = std::filesystem::path(file->name).lexically_normal();
  const std::filesystem::path name = (own_name.parent_path() / directive.name).lexically_normal();
  if (name == own_name) return place;
  place.file = &origins_.try_emplace(name, Origin{{name, {}, 0}}).first->second.file;
  return place;
}

void Sources::load(Origin& origin) const {
  if (!origin.file.line_starts.empty()) return;
  const auto known = std::ranges::find(users_.files, origin.file.name, &SourceFile::name);
  try {
    if (known != users_.files.end()) {
      origin.file.text = known->text;
    } else if (std::filesystem::is_regular_file(origin.file.name)) {
      origin.text = read_file(origin.file.name, kMaxFileSize);
      origin.file.text = without_byte_order_mark(origin.text);
    }
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): its text stays empty.
  }
  index_lines(origin.file);
}

Quotation Sources::quote_at(std::uint32_t position) const {
  const SourceFile* file = file_at(position);
  if (file == nullptr) return {};
  const Quotation own = {file->text, offset_in(*file, position)};
  const Location place = locate(position);
  if (place.file == file) return own;

  load(origins_.at(place.file->name));
  const std::string_view text = place.file->text;
  if (place.line - 1 >= place.file->line_starts.size()) return own;
  std::size_t offset = place.file->line_starts[place.line - 1];
  const std::size_t line_end = std::min(text.find('\n', offset), text.size());
  for (std::uint32_t column = 1; column < place.column && offset < line_end; ++column) {
    do {
      ++offset;
    } while (offset < line_end && utf8::is_continuation(text[offset]));
  }
  return {text, offset};
}

std::string_view Sources::text(Span span) const {
  const SourceFile* file = file_at(span.begin);
  if (file == nullptr) return {};
  return file->text.substr(span.begin - file->base, span.end - span.begin);
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

std::size_t display_width(std::string_view text) {
  return std::count_if(text.begin(), text.end(),
                       [](char byte) { return !utf8::is_continuation(byte); });
}

}  // namespace simile
