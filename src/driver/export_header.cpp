// The header through which C calls a program's `_export`s and reads its `_symbol ... alloc`s.
#include <fmt/format.h>

#include <bit>
#include <set>

#include "driver/exports.h"
#include "driver/listings.h"
#include "front/elab/context.h"

namespace simile::driver {
namespace {

// C allows a typedef or a macro to be repeated, so one file can include several such headers.
std::string shared_declarations() {
  std::string text = R"(/* What a Standard ML program exports. `simile mlton` wrote this file. */
#pragma once

#include <stdint.h>

#define PUBLIC __attribute__((visibility("default")))
#define EXTERNAL __attribute__((visibility("default")))
#define PRIVATE __attribute__((visibility("hidden")))
#define Array(t) Pointer
#define Ref(t) Pointer
#define Vector(t) Pointer

typedef unsigned char PointerAux __attribute__((may_alias));
typedef PointerAux *Pointer, *Objptr;
typedef void *CPointer;
)";
  const auto alias = [&](std::string_view type, std::string_view name) {
    text += fmt::format("typedef {0} {1}, {1}_t;\n", type, name);
  };
  alias("int32_t", "Bool");
  alias("float", "Real32");
  alias("double", "Real64");
  alias("Pointer", "NullString8");
  for (const int bits : {8, 16, 32, 64}) {
    const auto sized = [&](std::string_view name) { return fmt::format("{}{}", name, bits); };
    for (const char* name : {"Int", "WordS"}) alias(sized("int") + "_t", sized(name));
    for (const char* name : {"Word", "WordU"}) alias(sized("uint") + "_t", sized(name));
    if (bits == 64) continue;
    alias(sized("uint") + "_t", sized("Char"));
    alias("Pointer", sized("String"));
  }
  return text;
}

core::TyNameId pointer_type_name(elab::Context& context) {
  const auto key = [&](std::string_view name, elab::Space space) {
    return elab::make_key(context.symbols.intern(name), space);
  };
  const elab::EnvId structure{
      context.bases.find(elab::Bases::kWholeLibrary, key("MLtonPointer", elab::Space::Structure))};
  const elab::TyStrId type{context.envs.structures[structure].find(key("t", elab::Space::Type))};
  return context.envs.types[type].function.name;
}

class CDeclarations {
 public:
  explicit CDeclarations(elab::Context& context)
      : program_(context.program), pointer_(pointer_type_name(context)) {}

  // An `_export` has the type `(argument -> result) -> unit`, and a variable is a getter and a
  // setter.
  std::string declare(std::string_view name, core::TypeId id) const {
    const core::Type& type = reveal(id);
    const core::Type& function = reveal(type.operands[0]);
    const std::string result = spell(function.operands[1]);
    if (type.kind == core::TypeKind::Record) return fmt::format("extern {} {};\n", result, name);
    const core::Type& argument = reveal(function.operands[0]);
    std::string parameters;
    for (const core::TypeId parameter :
         argument.kind == core::TypeKind::Record ? argument.operands : function.operands.first(1)) {
      parameters += (parameters.empty() ? "" : ", ") + spell(parameter);
    }
    return fmt::format("{} {}({});\n", result, name, parameters.empty() ? "void" : parameters);
  }

 private:
  // Sees through `:>`, except the seal that tells MLton.Pointer.t from a word.
  const core::Type& reveal(core::TypeId id) const {
    const core::Type& type = program_.types[id];
    if (type.kind != core::TypeKind::Named || type.name == pointer_) return type;
    const core::TyName& name = program_.types.names[type.name];
    if (name.kind != core::TyNameKind::Sealed) return type;
    const core::Type& hidden = reveal(name.hidden);
    for (std::size_t i = 0; hidden.kind == core::TypeKind::Var && i < name.parameters.size(); ++i) {
      if (name.parameters[i] == hidden.variable) return reveal(type.operands[i]);
    }
    return hidden;
  }

  std::string spell(core::TypeId id) const {
    using enum core::TyNameKind;
    const core::Type& type = reveal(id);
    if (type.kind != core::TypeKind::Named) return "void";
    if (type.name == pointer_) return "CPointer";
    if (type.name == program_.builtins.bool_name) return "Bool";
    const core::TyName& name = program_.types.names[type.name];
    const unsigned bits = std::bit_ceil(std::max<unsigned>(name.bits, 8));
    if (name.kind == Int) return fmt::format("Int{}", bits);
    if (name.kind == Word) return fmt::format("Word{}", bits);
    if (name.kind == Char) return fmt::format("Char{}", bits);
    if (name.kind == Real) return fmt::format("Real{}", bits);
    return "Objptr";
  }

  const core::Program& program_;
  core::TyNameId pointer_;
};

}  // namespace

std::string export_header(const Checked& program) {
  elab::Context& context = program.context;
  const CDeclarations speller(context);
  std::set<std::string> seen;  // A functor may export one name each time that it is applied.
  std::string declarations;
  for (const core::Export& exported : program.unit->exports) {
    const std::string_view name = context.symbols.text(exported.name);
    require_c_name(name);
    const std::string line = speller.declare(name, context.program.exps[exported.exp].type);
    if (seen.insert(line).second) declarations += line;
  }
  return fmt::format(
      "{}\n#ifdef __cplusplus\nextern \"C\" {{\n#endif\n\n{}\n#ifdef __cplusplus\n}}\n#endif\n",
      shared_declarations(), declarations);
}

}  // namespace simile::driver
