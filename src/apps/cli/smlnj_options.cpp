#include "apps/cli/smlnj_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/parse_number.h"

namespace simile::cli {
namespace {

struct Control {
  std::string_view name;
  std::string_view setting;  // A member of the structure Control.
  bool is_number = false;
  std::string_view annotation = "";  // What it means where there is no top level.
};

// SML/NJ's other controls tune its own compiler.
constexpr std::array kControls = {
    Control{"print.depth", "Print.printDepth", true},
    Control{"print.length", "Print.printLength", true},
    Control{"print.string-depth", "Print.stringDepth", true},
    Control{"print.linewidth", "Print.linewidth", true},
    Control{"parser.lazy-keyword", "lazysml", false, "allowLazy"},
    Control{"parser.succ-ml", "succML", false, "allowSuccessorML"},
    Control{"basic.print-warnings", "printWarnings"},
    Control{"compiler-mc.error-non-exhaustive-bind", "MC.bindNonExhaustiveError"},
    Control{"compiler-mc.warn-non-exhaustive-bind", "MC.bindNonExhaustiveWarn"},
    Control{"compiler-mc.error-non-exhaustive-match", "MC.matchNonExhaustiveError"},
    Control{"compiler-mc.warn-non-exhaustive-match", "MC.matchNonExhaustiveWarn"},
    Control{"compiler-mc.error-redundant", "MC.matchRedundantError"},
    Control{"compiler-mc.warn-redundant", "MC.matchRedundantWarn"}};

std::int32_t whole_number_for(const std::string& option, const std::string& text) {
  const std::int32_t number = parse_number<std::int32_t>(text).value_or(-1);
  if (number < 0) throw UsageError(quote(option) + " takes a whole number, not " + quote(text));
  return number;
}

void set_control(const std::string& name, std::string value, Request& request,
                 std::string& settings) {
  const auto* control = std::ranges::find(kControls, name, &Control::name);
  if (control == kControls.end()) return;
  if (control->is_number) {
    value = std::to_string(whole_number_for("-C" + name, value));
  } else {
    cli::require_choice("-C" + name, {"true", "false"}, value);
  }
  settings += fmt::format("val () = Control.{} := {}\n", control->setting, value);
  if (!control->annotation.empty())
    set_default_annotation(request, fmt::format("{} {}", control->annotation, value));
}

}  // namespace

std::string image_suffix() { return fmt::format("{}-linux", driver::kArchitecture); }

bool take_smlnj_option(const std::string& word, Request& request, std::string& settings) {
  if (word.size() <= 2 || word[0] != '-') return false;
  const std::size_t equals = word.find('=', 2);
  const std::string name = word.substr(2, equals - 2);
  const std::string value = equals == std::string::npos ? "" : word.substr(equals + 1);
  auto& conditions = request.options.project.conditions;
  switch (word[1]) {
    case 'C': set_control(name, value, request, settings); return true;
    case 'D':
      conditions[name] = value.empty() ? 1 : whole_number_for("-D" + name, value);
      return true;
    case 'U': conditions[name] = std::nullopt; return true;
    default: return word == "-64";
  }
}

}  // namespace simile::cli
