#include "apps/bootstrap/inputs.h"

#include <elf.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "driver/large_stack.h"
#include "front/project/paths.h"
#include "front/project/resolve.h"
#include "front/syntax/lexer.h"
#include "support/files.h"

namespace simile::bootstrap {
namespace {

namespace fs = std::filesystem;

// `use` and `CM.make` take paths that a program may compute.
bool may_load_more(const SourceFile& file, const Sources& sources, Symbols& symbols) {
  Diagnostics ignored;
  const auto loads = [&](const syntax::Token& token) {
    const std::string_view text = sources.text(token.span);
    return text == "use" || text.ends_with(".use") || text == "CM" || text.starts_with("CM.");
  };
  return std::ranges::any_of(syntax::lex(file, {}, symbols, ignored).tokens, loads);
}

Reach reach_of_standard_ml(const fs::path& path) {
  Symbols symbols;
  Sources sources;
  Diagnostics diagnostics;
  std::error_code error;
  const std::array files = {sources.read(path, error)};
  if (error) return {};
  driver::on_large_stack([&] { project::resolve(files, {}, symbols, sources, diagnostics); });
  // An error may come from a path variable that only the step's own command defines.
  Reach reach = {.is_complete = diagnostics.error_count() == 0};
  for (const SourceFile& file : sources.users_files()) {
    if (fs::is_regular_file(file.name)) reach.members.emplace_back(file.name);
    if (project::is_project_file(file.name)) continue;
    if (may_load_more(file, sources, symbols) || mentions_absolute_path(file.text)) {
      reach.is_complete = false;
    }
  }
  return reach;
}

// Unlike the time of the last write, no program can set this one.
std::pair<time_t, long> time_of_change(const fs::path& path) {
  struct stat status {};
  stat(path.c_str(), &status);
  return {status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

}  // namespace

Reach reach_of_path(const fs::path& path) {
  if (project::is_project_file(path) || project::is_source(path)) return reach_of_standard_ml(path);
  return {.is_complete = read_file_start(path, SELFMAG) == ELFMAG};
}

Reach reach_of_text(const fs::path& path) {
  return {.is_complete = !mentions_absolute_path(read_file(path))};
}

bool mentions_absolute_path(std::string_view text) {
  const auto fits_in_name = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '-' || c == '.' || c >= 0x80;
  };
  for (std::size_t at = 0; (at = text.find('/', at)) != std::string::npos; ++at) {
    const std::string_view rest = text.substr(at + 1);
    const std::string name(rest.begin(), std::ranges::find_if_not(rest, fits_in_name));
    std::error_code ignored;
    if (!name.empty() && fs::exists('/' + name, ignored)) return true;
  }
  return false;
}

bool has_changed_since(const fs::path& stamp, const fs::path& folder, const fs::path& skipped) {
  const auto limit = time_of_change(stamp);
  if (time_of_change(folder) > limit) return true;
  constexpr auto kOptions = fs::directory_options::skip_permission_denied;
  for (fs::recursive_directory_iterator entry(folder, kOptions), end; entry != end; ++entry) {
    std::error_code ignored;
    if (entry->is_directory(ignored) && fs::equivalent(*entry, skipped, ignored)) {
      entry.disable_recursion_pending();
    } else if (time_of_change(*entry) > limit) {
      return true;
    }
  }
  return false;
}

}  // namespace simile::bootstrap
