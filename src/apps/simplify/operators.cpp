#include "apps/simplify/operators.h"

#include <algorithm>
#include <array>

#include "front/elab/context.h"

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

std::uint32_t find_in_structure(elab::Context& context, std::string_view structure, elab::Key key) {
  const elab::EnvId env{context.bases.find(
      elab::Bases::kPublicLibrary,
      elab::make_key(context.symbols.intern(structure), elab::Space::Structure))};
  context.bases.force(env);
  return context.envs.structures[env].find(key);
}

}  // namespace

Operator identify_operator(elab::Context& context, elab::ValueId value, Symbol name) {
  const auto* standard =
      std::ranges::find(kStandardOperators, context.symbols.text(name), &StandardOperator::name);
  if (standard == kStandardOperators.end()) return Operator::None;
  const elab::Key key = elab::make_key(name, elab::Space::Value);
  const auto is_it = [&](std::uint32_t found) {
    return found != elab::kUnbound &&
           is_same_declaration(context.envs.values[value],
                               context.envs.values[elab::ValueId{found}]);
  };
  if (is_it(context.bases.find(elab::Bases::kPublicLibrary, key))) return standard->op;
  for (const std::string_view structure : standard->structures) {
    if (!structure.empty() && is_it(find_in_structure(context, structure, key)))
      return standard->op;
  }
  return Operator::None;
}

}  // namespace simile::simplify
