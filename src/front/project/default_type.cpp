#include "front/project/default_type.h"

#include <algorithm>
#include <array>

namespace simile::project {

std::string choose_default_type(const std::string& type, elab::Options& elab, PathOptions& paths) {
  // These are in the order of elab::DefaultInt and elab::DefaultWord.
  static constexpr std::array<std::string_view, 3> kInts = {"int32", "int64", "intinf"};
  static constexpr std::array<std::string_view, 2> kWords = {"word32", "word64"};
  if (const auto* found = std::ranges::find(kInts, type); found != kInts.end()) {
    elab.default_int = static_cast<elab::DefaultInt>(found - kInts.begin());
    paths.variables["DEFAULT_INT"] = type;
  } else if (found = std::ranges::find(kWords, type); found != kWords.end()) {
    elab.default_word = static_cast<elab::DefaultWord>(found - kWords.begin());
    paths.variables["DEFAULT_WORD"] = type;
  } else if (type != "real64" && type != "char8" && type != "widechar32") {
    return quote(type) + " cannot be a default type; choose int32, int64, intinf, word32 or word64";
  }
  return "";
}

}  // namespace simile::project
