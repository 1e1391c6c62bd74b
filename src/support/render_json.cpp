#include <nlohmann/json.hpp>

#include "support/render.h"

namespace simile {
namespace {

using Json = nlohmann::ordered_json;

void add_label(Json& object, const Label& label, const Sources& sources) {
  const Location begin = sources.locate(label.span.begin);
  if (begin.file == nullptr) return;
  Location end = sources.locate(label.span.end);
  if (end.file != begin.file) end = begin;  // A line directive lies between them.
  object["file"] = begin.file->name;
  object["line"] = begin.line;
  object["column"] = begin.column;
  object["end_line"] = end.line;
  object["end_column"] = end.column;
  if (!label.text.empty()) object["label"] = label.text;
}

Json to_json(const Fix& fix, const Sources& sources) {
  Json object;
  object["title"] = fix.title;
  for (const Edit& edit : fix.edits) {
    Json change;
    add_label(change, {edit.span}, sources);
    change["text"] = edit.text;
    object["edits"].push_back(std::move(change));
  }
  return object;
}

}  // namespace

std::string render_json(const Diagnostic& diagnostic, const Sources& sources) {
  Json object;
  object["severity"] = diagnostic.severity == Severity::Error ? "error" : "warning";
  object["code"] = name_of(diagnostic.code);
  object["message"] = diagnostic.message;
  add_label(object, diagnostic.primary, sources);
  for (const Label& label : diagnostic.related) {
    Json related;
    add_label(related, label, sources);
    if (!related.empty()) object["related"].push_back(std::move(related));
  }
  if (!diagnostic.note.empty()) object["note"] = diagnostic.note;
  if (!diagnostic.hint.empty()) object["hint"] = diagnostic.hint.text;
  for (const Fix& fix : diagnostic.hint.fixes) object["fixes"].push_back(to_json(fix, sources));
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace simile
