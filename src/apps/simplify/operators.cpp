#include "apps/simplify/operators.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "front/elab/context.h"
#include "front/elab/interactive.h"

namespace simile::simplify {
namespace {

// The top level and these structures declare the operator under this name. The other
// widths of a type need no entries, because they are made from the same declarations.
struct StandardOperator {
  Operator op;
  std::string_view name;
  std::array<std::string_view, 6> structures{};
};

constexpr auto kStandardOperators = std::to_array<StandardOperator>({
    {Operator::Not, "not", {"Bool"}},
    {Operator::Negate, "~", {"Int", "Word", "Real", "IntInf"}},
    {Operator::Abs, "abs", {"Int", "Real", "IntInf"}},
    {Operator::Size, "size", {"String"}},
    {Operator::Ord, "ord", {"Char"}},
    {Operator::ToReal, "real"},
    {Operator::Add, "+", {"Int", "Word", "Real", "IntInf"}},
    {Operator::Subtract, "-", {"Int", "Word", "Real", "IntInf"}},
    {Operator::Multiply, "*", {"Int", "Word", "Real", "IntInf"}},
    {Operator::Divide, "/", {"Real"}},
    {Operator::Div, "div", {"Int", "Word", "IntInf"}},
    {Operator::Mod, "mod", {"Int", "Word", "IntInf"}},
    {Operator::Quot, "quot", {"Int", "IntInf"}},
    {Operator::Rem, "rem", {"Int", "IntInf"}},
    {Operator::Min, "min", {"Int", "Word", "IntInf"}},
    {Operator::Max, "max", {"Int", "Word", "IntInf"}},
    {Operator::Concatenate, "^", {"String"}},
    {Operator::Equal, "="},
    {Operator::NotEqual, "<>"},
    {Operator::Less, "<", {"Int", "Word", "Real", "IntInf", "Char", "String"}},
    {Operator::LessEqual, "<=", {"Int", "Word", "Real", "IntInf", "Char", "String"}},
    {Operator::Greater, ">", {"Int", "Word", "Real", "IntInf", "Char", "String"}},
    {Operator::GreaterEqual, ">=", {"Int", "Word", "Real", "IntInf", "Char", "String"}},
});

bool is_same_declaration(const elab::Value& a, const elab::Value& b) {
  if (a.target != b.target) return false;
  return a.target == elab::Value::Target::Primitive ? a.id == b.id
                                                    : a.declared.begin == b.declared.begin;
}

}  // namespace

Operator identify_operator(elab::Context& context, elab::ValueId value, Symbol name) {
  const auto* standard =
      std::ranges::find(kStandardOperators, context.symbols.text(name), &StandardOperator::name);
  if (standard == kStandardOperators.end()) return Operator::None;
  const auto is_named = [&](std::string_view long_name) {
    const std::uint32_t found =
        elab::find_long(context, elab::Bases::kPublicLibrary, long_name, elab::Space::Value);
    return found != elab::kUnbound &&
           is_same_declaration(context.envs.values[value],
                               context.envs.values[elab::ValueId{found}]);
  };
  if (is_named(standard->name)) return standard->op;
  for (const std::string_view structure : standard->structures) {
    if (!structure.empty() && is_named(fmt::format("{}.{}", structure, standard->name)))
      return standard->op;
  }
  return Operator::None;
}

}  // namespace simile::simplify
