// The names that only a type expression can see: explicit type variables (Definition §4.6), and the
// earlier bindings of the `withtype` that it is in.
#pragma once

#include <vector>

#include "front/elab/context.h"

namespace simile::elab {

class TypeScope {
 public:
  explicit TypeScope(Context& context) : context_(context) {}

  Ty find_variable(Symbol name) const;  // Returns kNone if it is not in scope.
  Ty bind_variable(Symbol name);
  // Binds a variable that was reported as unbound, so that its other uses are not reported.
  void bind_to_error(Symbol name) { variables_.push_back({name, TypeGraph::error()}); }

  bool has_variables() const { return !variables_.empty(); }
  std::size_t mark() const { return variables_.size(); }
  void pop_to(std::size_t mark) { variables_.resize(mark); }
  void clear() { variables_.clear(); }

  TyStrId find_withtype(Symbol name) const;  // Returns kNone if there is none.
  void add_withtype(Entry entry) { withtypes_.push_back(entry); }
  void end_withtype() { withtypes_.clear(); }

 private:
  struct Variable {
    Symbol name;
    Ty type;
  };

  Context& context_;
  std::vector<Variable> variables_;
  std::vector<Entry> withtypes_;
};

}  // namespace simile::elab
