// The files of one Analysis. Each version of a file is a SourceFile of its own, so an edit moves no
// position in any other file.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "apps/lsp/settings.h"
#include "apps/lsp/workspace/lines.h"
#include "apps/lsp/workspace/texts.h"

namespace simile::lsp {

struct FileRange {
  std::string path;
  Range range;

  auto operator<=>(const FileRange&) const = default;
};

class SourceSet {
 public:
  SourceSet(const Settings& settings, Texts& texts) : settings_(settings), texts_(texts) {}

  // The latest version, which is the same object for as long as its text is the same.
  const SourceFile* read(const std::string& name, std::error_code& error);
  // Likewise for a file that a generator has just made.
  const SourceFile* keep_generated(const SourceFile& file);
  bool has_tried(const std::string& path) const { return latest_.contains(path); }
  const SourceFile* latest(const std::string& path) const;  // It may be null.

  // The path of the file at this position. It is empty for the library, and for generated code.
  const std::string& path_at(std::uint32_t position) const;
  // Where an editor can show the span, if anywhere.
  std::optional<FileRange> locate(Span span);
  const Lines& lines(const SourceFile& file);

  Sources sources;

 private:
  std::optional<FileRange> locate_generated(Span span);
  std::string publish_library_file(const SourceFile& file);

  const Settings& settings_;
  Texts& texts_;
  std::map<std::string, const SourceFile*> latest_;  // By path; null if it could not be read.
  std::map<std::string, const SourceFile*> generated_;
  std::map<const SourceFile*, std::string> paths_;
  std::map<const SourceFile*, Lines> lines_;
};

}  // namespace simile::lsp
