// What the rules for expressions and patterns return.
#pragma once

#include "front/core/core.h"
#include "front/elab/types/type_graph.h"

namespace simile::elab {

// Definition §4.7. Only a value can be polymorphic, and a constructor applied to a value is one.
// The last two are `$` and the constructors of lazy datatypes. The order matters: the form of a
// record or a list is the least of Value and the forms of its parts.
enum class Form : std::uint8_t { Expansive, Value, Constructor, Suspension, LazyConstructor };

struct TypedExp {
  core::ExpId id;  // It is kNone if no code is being made.
  Ty type;
  Span span;
  Form form = Form::Expansive;
};

struct TypedPat {
  core::PatId id;
  Ty type;
  Span span;
};

}  // namespace simile::elab
