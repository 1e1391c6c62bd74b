// MLton's annotations, such as "allowOrPats true", which choose a file's dialect.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "front/syntax/language.h"

namespace simile::project {

struct AnnotationFault {
  bool is_unknown;  // As opposed to known, with a wrong argument.
  std::string message;
};

std::optional<AnnotationFault> annotate(syntax::Language& language, std::string_view annotation);

// The words of an annotation, a line of a path map or a list of options.
std::vector<std::string> split_words(std::string_view text, std::string_view spaces = " \t\r\n");

}  // namespace simile::project
