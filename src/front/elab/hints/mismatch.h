// What all messages about two types that failed to unify have in common.
#pragma once

#include <string>

#include "front/elab/type_printer.h"

namespace simile::elab {

class Mismatch {
 public:
  // Reads the type graph's last conflict.
  Mismatch(Context& context, const ScopeFrame& scope, Ty expected_type, Ty found_type);

  std::string describe(Ty type);
  // Sets the two types one above the other, with the parts that differ marked, if that says more
  // than the labels do.
  void add_difference();
  // Returns a hint if one function takes a tuple and the other is curried.
  std::string currying_hint();
  // Names `--default-type` if the conflict is between `int` or `word` and another size of it.
  void suggest_default_type();
  // Marks where inference learnt `type`, unless that is marked already.
  void add_origin(Ty type) { add_origin(type, type); }
  // Likewise for a part of a scheme, which the label calls by the name of its `instance`.
  void add_origin(Ty type, Ty instance);
  // Reports the diagnostic, with all that the conflict itself can tell.
  void report();

  Diagnostic diagnostic{Code::TypeMismatch};
  std::string expected;  // These two are the types as text, in quotes.
  std::string found;

 private:
  void explain_clash();
  void explain_circularity();
  void explain_equality();
  void explain_escape();
  void explain_abstraction(Ty a, Ty b);
  void explain_namesakes(Ty a, Ty b);
  void suggest_default_type(Ty usual, Ty sized);
  void explain_missing_field(Ty flex, Ty record);
  void suggest_conversion(Ty wanted, Ty given);
  void suggest(Hint hint);

  Context& context_;
  TypeGraph& types_;
  TypePrinter printer_;
  Conflict conflict_;
  Ty expected_type_;
  Ty found_type_;
};

}  // namespace simile::elab
