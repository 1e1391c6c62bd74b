#include "apps/lsp/protocol/encoding.h"

#include <algorithm>

namespace simile::lsp {
namespace {

// New lines end as those of the file do.
std::string with_line_ends_of(std::string_view file, std::string_view text) {
  const bool has_returns = file.substr(0, file.find('\n')).ends_with('\r');
  std::string result;
  for (const char c : text) {
    if (c == '\n' && has_returns && !result.ends_with('\r')) result += '\r';
    result += c;
  }
  return result;
}

int severity_number(Severity severity) {
  switch (severity) {
    case Severity::Error: return 1;
    case Severity::Warning: return 2;
    case Severity::Remark: break;
  }
  return 4;
}

}  // namespace

const Json& member(const Json& object, const char* path) {
  static const Json none;
  const Json::json_pointer pointer(path);
  return object.contains(pointer) ? object[pointer] : none;
}

Position decode_position(const Json& position) {
  const auto count = [&](const char* name) {
    return static_cast<std::uint32_t>(std::clamp<double>(position.at(name), 0, INT32_MAX));
  };
  return {count("line"), count("character")};
}

Range decode_range(const Json& range) {
  return {decode_position(range.at("start")), decode_position(range.at("end"))};
}

Json encode(Position position) {
  return {{"line", position.line}, {"character", position.character}};
}

Json encode(Range range) { return {{"start", encode(range.start)}, {"end", encode(range.end)}}; }

Json Encoder::range(Span span) const {
  return encode(files.locate(span).value_or(FileRange()).range);
}

Json Encoder::location(Span span) const {
  const std::optional<FileRange> place = files.locate(span);
  if (!place) return nullptr;
  return {{"uri", documents.uri_of(place->path)}, {"range", encode(place->range)}};
}

Json Encoder::locations(const std::vector<Span>& spans) const {
  Json all = Json::array();
  for (const Span span : spans) {
    if (Json one = location(span); !one.is_null()) all.push_back(std::move(one));
  }
  return all;
}

Json Encoder::workspace_edit(const std::vector<Edit>& edits) const {
  Json changes = Json::object();
  for (const auto& [span, text] : edits) {
    const std::string_view file = files.sources.file_at(span.begin)->text;
    changes[documents.uri_of(files.path_at(span.begin))].push_back(
        {{"range", range(span)}, {"newText", with_line_ends_of(file, text)}});
  }
  return {{"changes", std::move(changes)}};
}

Json Encoder::diagnostic(const std::string& path, const Diagnostic& diagnostic) const {
  std::string message = diagnostic.message;
  const std::string hint = diagnostic.hint.empty() ? "" : "hint: " + diagnostic.hint.text;
  for (const std::string* line : {&diagnostic.primary.text, &diagnostic.note, &hint}) {
    if (!line->empty()) message += '\n' + *line;
  }
  const std::optional<FileRange> place = files.locate(diagnostic.primary.span);
  const bool is_here = place && place->path == path;
  Json result = {{"range", encode(is_here ? place->range : Range())},
                 {"severity", severity_number(diagnostic.severity)},
                 {"code", name_of(diagnostic.code)},
                 {"source", "simile"},
                 {"message", std::move(message)}};
  if (diagnostic.is_unnecessary) result["tags"] = Json::array({1});
  std::vector<Label> related = diagnostic.related;
  if (!is_here) related.insert(related.begin(), {diagnostic.primary.span, "it is found here"});
  for (const Label& label : related) {
    if (Json at = location(label.span); !at.is_null())
      result["relatedInformation"].push_back(
          {{"location", std::move(at)}, {"message", label.text}});
  }
  return result;
}

}  // namespace simile::lsp
