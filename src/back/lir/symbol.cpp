#include "back/lir/symbol.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "support/internal_error.h"

namespace simile::lir {
namespace {

std::string as_identifier(std::string_view name) {
  std::string identifier(name);
  std::ranges::replace_if(
      identifier, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return identifier;
}

}  // namespace

std::string_view c_name_of(Symbol symbol, const ssa::Program& program) {
  if (symbol.is(Symbol::Kind::Service)) return kServiceNames.at(symbol.index());
  return program[id_at<ssa::ImportId>(symbol.index())].name;
}

// Only a function's name has one dot and then a digit.
std::string name_of(Symbol symbol, const ssa::Program& program) {
  using enum Symbol::Kind;
  const std::uint32_t index = symbol.index();
  switch (symbol.kind()) {
    case Function:
      return fmt::format("{}.{}", as_identifier(program.functions[symbol.function()].name), index);
    case Stub: return fmt::format("stub.{}", kStubNames.at(index));
    case Object: {
      const bool is_record = program.constant(symbol.constant()).kind == ssa::ConstantKind::Record;
      return fmt::format("{}_{}", is_record ? "record" : "string", index);
    }
    case Global: {
      const std::string_view name = program.globals[id_at<ssa::GlobalId>(index)].name;
      return fmt::format("global.{}.{}", as_identifier(name), index);
    }
    case Import:
    case Service:
      return fmt::format("import.{}.{}", as_identifier(c_name_of(symbol, program)),
                         symbol.is(Import) ? index + 1 : 0);
    case None:
    case Label: break;
  }
  internal_error("lir", "this symbol has no name");
}

std::string qualified_name_of(Symbol code, const ssa::Program& program) {
  if (code.is(Symbol::Kind::Stub)) return name_of(code, program);
  const ssa::Function& function = program.functions[code.function()];
  const bool has_source = program.places.starts_function(function.position);
  return std::string(has_source ? program.places.name_at(function.position) : function.name);
}

}  // namespace simile::lir
