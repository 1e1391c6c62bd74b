#include "apps/lsp/protocol/publisher.h"

#include <set>

namespace simile::lsp {

Publisher::Lists Publisher::collect(Analysis& analysis, const std::string* only_path) const {
  const Encoder encoder{analysis.source_set(), documents_};
  Lists lists;
  std::set<std::pair<std::uint32_t, std::string_view>> seen;  // A file may be listed twice.
  const auto is_wanted = [&](const std::string& path) {
    return (only_path == nullptr || path == *only_path) && workspace_.belongs_to(path, analysis);
  };
  // An open source says why its project cannot be checked in full.
  const Diagnostic* plan_error = analysis.first_plan_error();
  for (const auto& [uri, document] : documents_.by_uri) {
    if (plan_error == nullptr || !is_wanted(document.path) || !project::is_source(document.path))
      continue;
    Diagnostic notice = *plan_error;
    notice.message = "the project has an error: " + notice.message;
    notice.severity = Severity::Warning;
    lists[document.path].push_back(encoder.diagnostic(document.path, notice));
  }
  analysis.visit_diagnostics([&](const std::string& path, const Diagnostic& diagnostic) {
    if (diagnostic.severity == Severity::Remark && !analysis.texts().is_open(path)) return;
    if (is_wanted(path) && seen.emplace(diagnostic.primary.span.begin, diagnostic.message).second)
      lists[path].push_back(encoder.diagnostic(path, diagnostic));
  });
  return lists;
}

Json Publisher::publish(const std::string& path, Json diagnostics) {
  if (diagnostics.is_null()) diagnostics = Json::array();
  const auto* open = documents_.find(path);
  const auto known = shown_.find(path);
  const std::string uri =
      open == nullptr && known != shown_.end() ? known->second.uri : documents_.uri_of(path);
  Json parameters = {{"uri", uri}, {"diagnostics", diagnostics}};
  if (open != nullptr) parameters["version"] = open->second.version;
  if (diagnostics.empty()) {
    shown_.erase(path);
  } else {
    shown_[path] = {uri, std::move(diagnostics)};
  }
  return parameters;
}

Json Publisher::publish_edited(const std::string& path) {
  return publish(path, collect(workspace_.reach(path), &path)[path]);
}

std::vector<Json> Publisher::publish_changes() {
  Lists lists;
  for (Analysis* analysis : workspace_.finish()) lists.merge(collect(*analysis, nullptr));
  for (const auto& [path, shown] : shown_) lists.try_emplace(path);
  std::vector<Json> all;
  for (auto& [path, diagnostics] : lists) {
    const auto known = shown_.find(path);
    if (known == shown_.end() || known->second.diagnostics != diagnostics)
      all.push_back(publish(path, std::move(diagnostics)));
  }
  return all;
}

}  // namespace simile::lsp
