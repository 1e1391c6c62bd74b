// Slips that make a declaration mean something quite different, and so raise errors that would
// only mislead. They are reported in place of those errors.
#pragma once

#include <algorithm>

#include "front/elab/state/file_context.h"

namespace simile::elab {

// Looks for slips in a declaration only once it has errors, so correct programs pay nothing.
class SlipFinder {
 public:
  // The diagnostics of `dec` are the pending ones from `first` on, and its bindings start at
  // `bindings`.
  void review(FileContext& cx, const syntax::Dec& dec, std::size_t first, Mark bindings) {
    if (cx.shared.diagnostics.pending().size() > std::max(first, reviewed_))
      explain_errors(cx, dec, first, bindings);
  }

 private:
  void explain_errors(FileContext& cx, const syntax::Dec& dec, std::size_t first, Mark bindings);

  std::size_t reviewed_ = 0;  // How many diagnostics the reviews of inner declarations have seen.
};

// If they find their slip, these two report it, bind the name so that its uses raise no more
// errors, and return true.

// `val f x = ...`, where `f` is not a constructor.
bool explain_val_function(FileContext& cx, const syntax::ValBind& binding);
// `fn x y => ...`, where `name` is the `x`, which is not a constructor.
bool explain_curried_fn(FileContext& cx, const Name& name, Span pattern);

// Adds a hint to a warning about a function's missing cases, if the next declaration is a `fun` of
// the same name.
void explain_repeated_fun(const syntax::Tree& tree, Diagnostic& warning);

}  // namespace simile::elab
