// A program's Core, with what the stepper works out about it before it starts.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "apps/step/subject.h"
#include "support/overloaded.h"

namespace simile::step {

class Code {
 public:
  explicit Code(const Subject& given);

  const core::Exp& operator[](core::ExpId id) const { return program.exps[id]; }
  template <class Node>
  const Node& as(core::ExpId id) const {
    return std::get<Node>(program.exps[id].node);
  }
  template <class Node>
  const Node* find(core::ExpId id) const {
    return std::get_if<Node>(&program.exps[id].node);
  }

  // Whether it can be stepped through: it is the user's, or part of a plain definition.
  bool is_visible(core::ExpId id) const { return exps_[id].is_visible; }
  // What an exp::Variable stands for. That is a plain definition, if `--into` has chosen one.
  core::VarId variable_of(core::ExpId use) const { return exps_[use].var; }
  // Whether `--over` makes each of its calls one step.
  bool is_stepped_over(core::VarId var) const { return vars_[var].is_stepped_over; }
  bool is_librarys(core::VarId var) const { return vars_[var].is_librarys; }

  // `fun f ...` and `val f = fn ...` define a function by name. These map between such a name and
  // its function, and give kNone for anything else.
  core::ExpId definition_of(core::VarId var) const { return vars_[var].definition; }
  core::VarId name_of(core::ExpId fn) const { return exps_[fn].name; }
  // Whether it is a function that is shown by its name, and not replaced by its value.
  bool names_function(core::VarId var) const {
    return definition_of(var) != kNone<core::ExpId> || is_stepped_over(var);
  }
  // The expression that a declaration waits for; kNone if it only defines functions or exceptions.
  core::ExpId operand_of(core::DecId dec) const;
  // The `val` or `fun` that binds it; kNone for a variable of a rule.
  core::DecId declaration_of(core::VarId var) const { return vars_[var].dec; }
  std::span<const core::TyVarId> type_variables_of(core::VarId var) const;

  // Values carry their types, so only a primitive that makes a value from nothing, or from another
  // type, has to be told one. This is that type, without seals, or kNone.
  core::TypeId type_needed_by(core::ExpId id) const { return exps_[id].needed_type; }
  // Whether such a type can depend on the variable, or on the instance of a polymorphic value.
  bool is_needed(core::TyVarId variable) const { return needed_variables_[index_of(variable)]; }
  bool needs_types(core::VarId var) const { return vars_[var].needs_types; }
  // Replaces a sealed name at the head of the type by what it hides.
  core::TypeId reveal(core::TypeId type) const { return reveal(type, false); }
  bool is(core::TypeId type, core::TyNameKind kind) const;

  // Whether values of this type are the library's own business, like those of streams.
  bool is_private(core::TyNameId name) const { return !shown_types_[index_of(name)]; }

  // Visits the variables and exception tags that the code names, with repeats.
  using Visit = std::function<void(core::VarId)>;
  void for_each_use(core::ExpId id, const Visit& visit) const;
  void for_each_use(core::DecId id, const Visit& visit) const;
  void for_each_bound(core::PatId id, const Visit& visit) const;
  void for_each_bound(core::DecId id, const Visit& visit) const;
  // The library's declarations that the user's and `roots` reach, in order.
  std::vector<core::DecId> reached_library(std::span<const core::ExpId> roots) const;

  const Subject& subject;
  const core::Program& program;

 private:
  struct ExpFacts {
    bool is_visible = false;
    core::VarId var = kNone<core::VarId>;
    core::VarId name = kNone<core::VarId>;
    core::TypeId needed_type = kNone<core::TypeId>;
  };
  struct VarFacts {
    bool is_librarys = false;
    bool is_stepped_over = false;
    bool needs_types = false;
    core::DecId dec = kNone<core::DecId>;
    core::ExpId definition = kNone<core::ExpId>;
  };

  void study_declarations();
  void study_visible_code();
  void study_selection();
  core::VarId original_of(core::VarId var) const;
  void study_needed_types();
  core::TypeId find_needed_type(const core::Exp& exp) const;
  core::TypeId reveal(core::TypeId type, bool element) const;
  void for_each_pat(core::PatId id, const std::function<void(const core::Pat&)>& visit) const;
  void for_each_tag(core::PatId id, const Visit& visit) const;

  Store<core::ExpId, ExpFacts> exps_;
  Store<core::VarId, VarFacts> vars_;
  std::vector<bool> needed_variables_;
  std::vector<bool> shown_types_;
};

}  // namespace simile::step
