// What the rules that walk Core's terms share. They are free functions, a file for each construct.
#pragma once

#include <string>
#include <vector>

#include "front/core/core.h"
#include "middle/mono/emitter.h"
#include "middle/mono/equality.h"
#include "middle/mono/handlers.h"
#include "middle/mono/import_check.h"
#include "middle/mono/initialisers.h"
#include "middle/mono/primitives.h"
#include "middle/mono/templates.h"
#include "middle/mono/variables.h"

namespace simile::mono {

struct Context {
  Context(const core::Program& source, const Symbols& names, ssa::Program& target,
          ImportCheck check)
      : core(source), symbols(names), program(target), check_import(check) {}

  const core::Program& core;
  const Symbols& symbols;
  ssa::Program& program;
  ImportCheck check_import;
  Emitter emitter{core, symbols, program};
  Types& types = emitter.types;
  Equalities equalities{emitter};
  Primitives primitives{emitter, equalities};
  Variables variables{core, symbols, emitter};
  Templates templates;
  Initialisers initialisers{emitter};
  Handlers handlers{core, emitter};
  std::size_t modules_seen = 0;      // Of core::Program::modules.
  std::vector<std::string> exports;  // The imports that stand for them (abi/export.h).

  ssa::Builder& code() const { return emitter.code(); }
  Type type_of(core::ExpId id) { return types.of(core.exps[id].type); }
  std::string_view name_of(core::VarId var) const { return symbols.text(core.vars[var].name); }
};

}  // namespace simile::mono
