#include "apps/bootstrap/recipe.h"

#include <algorithm>

namespace simile::bootstrap {

bool Program::can_take(const std::string& language) const {
  return std::ranges::count(accepts, language, &Text::value) != 0;
}

bool Program::is_self_hosting() const {
  return role == Role::Compiler &&
         std::ranges::any_of(written_in, [&](const Text& own) { return can_take(own.value); });
}

std::vector<Fragment> fragments_of(const Text& text) {
  std::vector<Fragment> fragments;
  for (std::string_view rest = text.value; !rest.empty();) {
    const bool is_escape = rest.starts_with("{{") || rest.starts_with("}}");
    if (is_escape || (rest[0] != '{' && rest[0] != '}')) {
      if (fragments.empty() || fragments.back().is_placeholder) fragments.emplace_back();
      fragments.back().text += rest[0];
      rest.remove_prefix(is_escape ? 2 : 1);
      continue;
    }
    const std::size_t close = rest.find('}');
    if (close == 0 || close == std::string_view::npos) {
      reject(text.span, "this has a brace with no partner", "write `{{` or `}}` for a plain brace");
    }
    fragments.push_back({std::string(rest.substr(1, close - 1)), true});
    rest.remove_prefix(close + 1);
  }
  return fragments;
}

std::size_t count_mentions(const Texts& texts, std::string_view placeholder) {
  std::size_t count = 0;
  for (const Text& text : texts) {
    for (const Fragment& fragment : fragments_of(text)) {
      if (fragment.is_placeholder && fragment.text == placeholder) ++count;
    }
  }
  return count;
}

}  // namespace simile::bootstrap
