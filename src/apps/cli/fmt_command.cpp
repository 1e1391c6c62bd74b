#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "apps/cli/failure.h"
#include "apps/cli/request.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "apps/format/diff.h"
#include "apps/format/format.h"
#include "driver/error.h"
#include "driver/large_stack.h"
#include "support/files.h"
#include "support/parse_number.h"

namespace simile::cli {
namespace {

namespace fs = std::filesystem;

struct FmtRequest {
  Request common;
  std::size_t width = format::kDefaultWidth;
  bool only_checks = false;
  std::string stdin_name = "<stdin>";
};

std::size_t parse_width(const std::string& word) {
  const std::size_t width = parse_number<std::size_t>(word).value_or(0);
  if (width < format::kLeastWidth || width > format::kMostWidth) {
    throw UsageError("--width takes a number from 20 to 1000, not " + quote(word));
  }
  return width;
}

// Links and hidden entries are left out: they are usually someone else's.
Words sources_in(const fs::path& folder) {
  Words files;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const fs::path suffix = entry->path().extension();
    if (entry->path().filename().native().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (fs::is_regular_file(entry->symlink_status()) &&
               (suffix == ".sml" || suffix == ".sig" || suffix == ".fun" || suffix == ".mlb")) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

// Returns false if the text does not parse, or fails the check.
bool format_file(const FmtRequest& request, const std::string& path) {
  const bool is_stdin = path == "-";
  const std::string& name = is_stdin ? request.stdin_name : path;
  if (!format::can_format(name)) {
    throw driver::Error("cannot format " + quote(name) + ", which is a project of SML/NJ's");
  }
  const std::string text =
      is_stdin ? read_standard_input() : read_file(path, Sources::kMaxFileSize);
  Sources sources;
  Diagnostics diagnostics;
  const auto formatted = format::format({name, text}, request.width, sources, diagnostics);
  for (const Diagnostic& diagnostic : diagnostics.take()) {
    write(stderr, render(request.common, diagnostic, sources));
  }
  if (!formatted) return false;
  if (request.only_checks) {
    if (*formatted != text) write(stdout, format::unified_diff(name, text, *formatted));
    return *formatted == text;
  }
  if (is_stdin) {
    write(stdout, *formatted);
  } else if (*formatted != text) {
    rewrite_file(path, *formatted);
  }
  return true;
}

// A file that fails does not stop the others.
bool format_path(const FmtRequest& request, const std::string& path) {
  try {
    if (path == "-" || !fs::is_directory(path)) return format_file(request, path);
    bool all_succeeded = true;
    for (const std::string& file : sources_in(path)) all_succeeded &= format_path(request, file);
    return all_succeeded;
  } catch (const std::runtime_error&) {
    report_current_exception();
    return false;
  }
}

}  // namespace

int fmt_command(CommandLine& line) {
  FmtRequest request;
  Words& paths = request.common.files;
  line.operands("PATH", "Files and folders to format in place; `-` or none is standard input",
                paths);
  line.flag({"--check", "", "Write nothing; show what would change, and fail if anything would"},
            request.only_checks);
  line.each({"--width", "N", "The width of a line; the default is 100"},
            [&](const std::string& word) { request.width = parse_width(word); });
  line.value({"--stdin-name", "FILE", "What to call standard input; NAME.mlb makes it an ML Basis"},
             request.stdin_name);
  add_format_option(line, request.common);
  line.parse();
  if (paths.empty()) paths = {"-"};
  bool all_succeeded = true;
  driver::on_large_stack([&] {
    for (const std::string& path : paths) all_succeeded &= format_path(request, path);
  });
  return all_succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace simile::cli
