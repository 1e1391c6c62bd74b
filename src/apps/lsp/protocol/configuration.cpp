#include "apps/lsp/protocol/configuration.h"

#include <fmt/format.h>

#include "front/project/annotations.h"
#include "front/project/default_type.h"

namespace simile::lsp {

std::vector<std::string> apply_configuration(const Json& chosen, Settings& settings) {
  using Strings = std::vector<std::string>;
  Strings complaints;
  const auto take = [&]<class Value>(const char* name, const char* form, Value value) {
    try {
      if (const Json& given = member(chosen, fmt::format("/{}", name).c_str()); !given.empty())
        given.get_to(value);
    } catch (const Json::exception&) {
      complaints.push_back(fmt::format("the setting `{}` must be {}", name, form));
    }
    return value;
  };
  const std::filesystem::path base = settings.folders.empty() ? "/" : settings.folders[0];

  for (const std::string& file : take("projects", "a list of paths", Strings())) {
    if (!project::is_present(settings.projects.emplace_back(real_path(base / file))))
      complaints.push_back("there is no project file " + quote(settings.projects.back()));
  }
  project::PathOptions& paths = settings.project.paths;
  for (const std::string& folder : take("libraryFolders", "a list of paths", Strings()))
    paths.library_dirs.push_back(base / folder);
  // A value may also be part of a name, as in `$(TARGET_OS).sml`.
  for (const auto& [name, value] :
       take("pathVariables", "a table of strings", std::map<std::string, std::string>())) {
    const bool is_path =
        value == "." || value == ".." || value.starts_with("./") || value.starts_with("../");
    paths.variables[name] = is_path ? (base / value).lexically_normal().native() : value;
  }
  for (const std::string& annotation : take("annotations", "a list of strings", Strings())) {
    if (const auto fault = project::annotate(settings.project.language, annotation))
      complaints.push_back(fault->message);
  }
  for (const std::string& type : take("defaultTypes", "a list of strings", Strings())) {
    std::string fault = project::choose_default_type(type, settings.elab, paths);
    if (!fault.empty()) complaints.push_back(std::move(fault));
  }
  const double width = take("lineWidth", "a number", static_cast<double>(settings.line_width));
  if (width >= format::kLeastWidth && width <= format::kMostWidth) {
    settings.line_width = static_cast<std::size_t>(width);
  } else {
    complaints.push_back(fmt::format("the setting `lineWidth` must be from {} to {}",
                                     format::kLeastWidth, format::kMostWidth));
  }
  return complaints;
}

}  // namespace simile::lsp
