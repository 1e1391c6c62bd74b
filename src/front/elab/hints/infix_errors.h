// The wording of errors about infix operators.
#pragma once

#include "front/elab/state/file_context.h"

namespace simile::elab {

void report_missing_operand(FileContext& cx, Span operator_span, bool on_left);
void report_mixed_associativity(FileContext& cx, Span first, Span second);

}  // namespace simile::elab
