// MLton's annotations, such as "allowOrPats true", which choose a file's dialect.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "front/syntax/language.h"

namespace simile::project {

struct AnnotationFault {
  bool is_unknown;  // False if the name is known and only its argument is wrong.
  std::string message;
};

// Changes `language` as the annotation says.
std::optional<AnnotationFault> annotate(syntax::Language& language, std::string_view annotation);

bool is_annotation_name(std::string_view name);

}  // namespace simile::project
