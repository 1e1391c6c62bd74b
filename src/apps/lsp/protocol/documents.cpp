#include "apps/lsp/protocol/documents.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "apps/lsp/workspace/texts.h"

namespace simile::lsp {

std::string path_in(const std::string& uri) {
  std::string_view rest = uri;
  for (const std::string_view scheme : {"file://localhost/", "file:///", "file:/"}) {
    if (!rest.starts_with(scheme)) continue;
    rest.remove_prefix(scheme.size() - 1);
    break;
  }
  if (rest.size() == uri.size() || rest.starts_with("//")) return uri;
  std::string path;
  for (; !rest.empty(); rest.remove_prefix(1)) {
    unsigned char byte = rest[0];
    const std::string_view digits = rest.substr(1, 2);
    unsigned char escaped = 0;
    if (byte == '%' && digits.size() == 2 &&
        std::from_chars(digits.data(), digits.data() + 2, escaped, 16).ptr == digits.data() + 2) {
      byte = escaped;
      rest.remove_prefix(2);
    }
    path += static_cast<char>(byte);
  }
  return path;
}

void Document::replace(Range range, std::string_view with) {
  const Lines lines(text);
  const std::size_t start = lines.offset(range.start);
  text.replace(start, std::max(start, lines.offset(range.end)) - start, with);
}

const std::pair<const std::string, Document>* Documents::find(const std::string& path) const {
  const auto found =
      std::ranges::find_if(by_uri, [&](const auto& open) { return open.second.path == path; });
  return found == by_uri.end() ? nullptr : &*found;
}

std::string Documents::uri_of(const std::string& path) const {
  if (const auto* open = find(path)) return open->first;
  if (!path.starts_with('/')) return path;
  std::string written = path;
  for (const std::string& folder : folders) {
    const std::string real = real_path(folder);
    if (real != folder && is_inside(path, real))
      written =
          std::filesystem::path(folder) / std::filesystem::path(path).lexically_relative(real);
  }
  std::string uri = "file://";
  for (const unsigned char c : written) {
    const bool is_plain =
        std::isalnum(c) != 0 || c == '/' || c == '-' || c == '.' || c == '_' || c == '~';
    uri += is_plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return uri;
}

}  // namespace simile::lsp
