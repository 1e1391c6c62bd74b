#include "front/core/verify.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "support/internal_error.h"

namespace simile::core {
namespace {

// Copies the program's types with each Sealed name replaced by what it hides. Two copies are the
// same type exactly when their ids are equal.
class PlainTypes {
 public:
  explicit PlainTypes(const Types& source)
      : source_(source), plain_(source.size(), kNone<TypeId>) {}

  TypeId of(TypeId original) {
    if (plain_[original] != kNone<TypeId>) return plain_[original];
    const Type& type = source_[original];
    std::vector<TypeId> operands;
    for (const TypeId operand : type.operands) operands.push_back(of(operand));
    if (type.kind != TypeKind::Named) return plain_[original] = rebuild(type, operands);
    const TyName& name = source_.names[type.name];
    if (name.parameters.size() != operands.size())
      internal_error("core", "a type name has the wrong arity");
    return plain_[original] = name.kind == TyNameKind::Sealed
                                  ? substitute(of(name.hidden), name.parameters, operands)
                                  : rebuild(type, operands);
  }

  TypeId substitute(TypeId plain, std::span<const TyVarId> variables,
                    std::span<const TypeId> arguments) {
    if (variables.empty()) return plain;
    std::unordered_map<TypeId, TypeId> done;
    for (std::size_t i = 0; i < variables.size(); ++i)
      done[types.variable(variables[i])] = arguments[i];
    return substitute(plain, done);
  }

  Types types;

 private:
  TypeId substitute(TypeId plain, std::unordered_map<TypeId, TypeId>& done) {
    const Type type = types[plain];
    if (!type.has_variables) return plain;
    if (const auto known = done.find(plain); known != done.end()) return known->second;
    std::vector<TypeId> operands;
    for (const TypeId operand : type.operands) operands.push_back(substitute(operand, done));
    return done[plain] = rebuild(type, operands);
  }

  TypeId rebuild(const Type& model, std::span<const TypeId> operands) {
    switch (model.kind) {
      case TypeKind::Var: return types.variable(model.variable);
      case TypeKind::Named: return types.named(model.name, operands);
      case TypeKind::Record: return types.record(model.labels, operands);
      case TypeKind::Arrow: break;
    }
    return types.arrow(operands[0], operands[1]);
  }

  const Types& source_;
  Store<TypeId, TypeId> plain_;
};

class Verifier {
 public:
  Verifier(const Program& program, const Symbols& symbols)
      : program_(program),
        symbols_(symbols),
        plain_(program.types),
        bindings_(program.vars.size()),
        seen_exps_(program.exps.size()),
        seen_pats_(program.pats.size()) {}

  void verify(const Unit& unit) {
    const Builtins& builtins = program_.builtins;
    for (const VarId tag : {builtins.match, builtins.bind, builtins.overflow, builtins.div,
                            builtins.subscript, builtins.size}) {
      bind(tag);
    }
    exn_ = type_of(builtins.match);
    bool_ = plain_.types.named(builtins.bool_name);
    unit_ = plain_.types.record({}, {});
    check_decs(unit.library);
    check_decs(unit.decs);
    check(unit.on_uncaught, plain_.types.arrow(exn_, unit_));
    check(unit.on_finish, plain_.types.arrow(unit_, unit_));
  }

 private:
  struct Binding {
    bool is_bound = false;
    bool is_in_scope = false;
    std::span<const TyVarId> variables;
  };

  void require(bool holds, std::string_view what) const {
    if (holds) return;
    internal_error("core",
                   fmt::format("{}, in expression {} at position {}", what, index_of(current_),
                               current_ == kNone<ExpId> ? 0 : program_.exps[current_].span.begin));
  }

  TypeId type_of(VarId var) { return plain_.of(program_.vars[var].type); }

  std::span<const TypeId> operands(TypeId type, TypeKind kind) {
    require(plain_.types[type].kind == kind, "a type has the wrong form");
    return plain_.types[type].operands;
  }

  TypeId element_of(TypeId type, TyNameKind kind) {
    const std::span<const TypeId> arguments = operands(type, TypeKind::Named);
    const TyNameId name = plain_.types[type].name;
    require(kind == TyNameKind::Datatype ? name == program_.builtins.list_name
                                         : program_.types.names[name].kind == kind,
            "a container has the wrong type");
    return arguments[0];
  }

  TypeId field_of(TypeId record, Symbol label) {
    const std::span<const TypeId> fields = operands(record, TypeKind::Record);
    const std::span<const Symbol> labels = plain_.types[record].labels;
    const auto found = std::ranges::find(labels, label);
    require(found != labels.end(), "a record lacks a field");
    return fields[found - labels.begin()];
  }

  // What the constructor takes when it makes a `datatype`, or kNone.
  TypeId argument_of(ConId id, TypeId datatype) {
    const Con& con = program_.types.constructors[id];
    const std::span<const TypeId> arguments = operands(datatype, TypeKind::Named);
    require(plain_.types[datatype].name == con.datatype, "a constructor has the wrong datatype");
    if (con.argument == kNone<TypeId>) return con.argument;
    return plain_.substitute(plain_.of(con.argument), program_.types.names[con.datatype].parameters,
                             arguments);
  }

  void bind(VarId var) {
    if (bindings_[var].is_bound != in_later_alternative_) {
      require(false, fmt::format("`{}` does not have one binding",
                                 symbols_.text(program_.vars[var].name)));
    }
    if (in_later_alternative_) return;
    bindings_[var] = {true, true};
    scope_.push_back(var);
  }

  void leave_scope(std::size_t size) {
    for (; scope_.size() > size; scope_.pop_back()) bindings_[scope_.back()].is_in_scope = false;
  }

  const Binding& use(VarId var) {
    if (!bindings_[var].is_in_scope) {
      require(false, fmt::format("`{}` is out of scope", symbols_.text(program_.vars[var].name)));
    }
    return bindings_[var];
  }

  void check_decs(std::span<const DecId> decs) {
    for (const DecId id : decs)
      std::visit([&](const auto& dec) { check_dec(dec); }, program_.decs[id].node);
  }

  void quantify(std::size_t first, std::span<const TyVarId> variables) {
    for (std::size_t i = first; i < scope_.size(); ++i) bindings_[scope_[i]].variables = variables;
  }

  void check_dec(const dec::Val& dec) {
    const TypeId type = check(dec.exp);
    const std::size_t first = scope_.size();
    check(dec.pat, type);
    quantify(first, dec.variables);
  }

  void check_dec(const dec::Rec& dec) {
    const std::size_t first = scope_.size();
    for (const dec::Function& function : dec.functions) bind(function.var);
    for (const dec::Function& function : dec.functions) {
      require(std::holds_alternative<exp::Fn>(program_.exps[function.fn].node),
              "a Rec binds no Fn");
      check(function.fn, type_of(function.var));
    }
    quantify(first, dec.variables);
  }

  void check_dec(const dec::Exception& dec) { bind(dec.tag); }

  void check(PatId id, TypeId type) {
    require((id == kNone<PatId>) == (type == kNone<TypeId>),
            "a constructor pattern has the wrong arity");
    if (id == kNone<PatId>) return;
    require(!seen_pats_[id], "a pattern has two parents");
    seen_pats_[id] = true;
    require(plain_.of(program_.pats[id].type) == type, "a pattern has the wrong type");
    std::visit([&](const auto& node) { check_node(node, type); }, program_.pats[id].node);
  }

  void check_node(const pat::Wildcard& /*pat*/, TypeId /*type*/) {}
  void check_node(const pat::Bind& pat, TypeId type) {
    require(type_of(pat.var) == type, "a variable has the wrong type");
    bind(pat.var);
    if (pat.inner != kNone<PatId>) check(pat.inner, type);
  }
  void check_node(const pat::Construct& pat, TypeId type) {
    check(pat.argument, argument_of(pat.con, type));
  }
  void check_node(const pat::Exception& pat, TypeId type) {
    use(pat.tag);
    require(type == exn_, "an exception pattern has the wrong type");
    const TypeId tag = type_of(pat.tag);
    check(pat.argument, tag == exn_ ? kNone<TypeId> : operands(tag, TypeKind::Arrow)[0]);
  }
  void check_node(const pat::Ref& pat, TypeId type) {
    if (!pat.forces) return check(pat.contents, element_of(type, TyNameKind::Ref));
    const std::span<const TypeId> contents = operands(type, TypeKind::Named);
    require(contents.size() == 1, "a suspension has the wrong type");
    check(pat.contents, contents[0]);
  }
  void check_node(const pat::Record& pat, TypeId type) {
    for (const pat::Field& field : pat.fields) check(field.pat, field_of(type, field.label));
  }
  void check_node(const pat::List& pat, TypeId type) {
    check_all(pat.elements, element_of(type, TyNameKind::Datatype));
  }
  void check_node(const pat::Vector& pat, TypeId type) {
    check_all(pat.elements, element_of(type, TyNameKind::Vector));
  }
  void check_node(const pat::Or& pat, TypeId type) {
    check(pat.alternatives[0], type);
    const bool outer = std::exchange(in_later_alternative_, true);
    check_all(pat.alternatives.subspan(1), type);
    in_later_alternative_ = outer;
  }

  template <class Id>
  void check_all(std::span<const Id> ids, TypeId type) {
    for (const Id id : ids) check(id, type);
  }

  TypeId check(ExpId id) {
    const ExpId outer = std::exchange(current_, id);
    require(!seen_exps_[id], "an expression has two parents");
    seen_exps_[id] = true;
    const TypeId type = plain_.of(program_.exps[id].type);
    std::visit([&](const auto& node) { check_node(node, type); }, program_.exps[id].node);
    current_ = outer;
    return type;
  }

  void check(ExpId id, TypeId type) { require(check(id) == type, "an operand has the wrong type"); }

  void check_rules(std::span<const Rule> rules, std::span<const TypeId> arguments, TypeId result) {
    for (const Rule& rule : rules) {
      require(rule.pats.size() == arguments.size(), "a rule has the wrong number of patterns");
      const std::size_t outer = scope_.size();
      for (std::size_t i = 0; i < arguments.size(); ++i) check(rule.pats[i], arguments[i]);
      check(rule.body, result);
      leave_scope(outer);
    }
  }

  void check_node(const Literal& literal, TypeId type) {
    const bool is_string = !operands(type, TypeKind::Named).empty();
    require(is_string || !literal.text.empty(), "a number has no text");
  }
  void check_node(const exp::Variable& exp, TypeId type) {
    const std::span<const TyVarId> variables = use(exp.var).variables;
    require(variables.size() == exp.arguments.size(),
            "a variable has the wrong number of type arguments");
    std::vector<TypeId> arguments;
    for (const TypeId argument : exp.arguments) arguments.push_back(plain_.of(argument));
    require(plain_.substitute(type_of(exp.var), variables, arguments) == type,
            "an instance has the wrong type");
  }
  void check_node(const exp::Constructor& exp, TypeId type) {
    const bool is_nullary = program_.types.constructors[exp.con].argument == kNone<TypeId>;
    const TypeId argument =
        argument_of(exp.con, is_nullary ? type : operands(type, TypeKind::Arrow)[1]);
    require(is_nullary || argument == operands(type, TypeKind::Arrow)[0],
            "a constructor has the wrong type");
  }
  void check_node(const exp::Exception& exp, TypeId type) {
    use(exp.tag);
    require(type_of(exp.tag) == type, "an exception has the wrong type");
  }
  void check_node(const exp::Primitive& /*exp*/, TypeId type) { operands(type, TypeKind::Arrow); }
  void check_node(const exp::Import& /*exp*/, TypeId type) { operands(type, TypeKind::Arrow); }
  void check_node(const exp::Selector& exp, TypeId type) {
    const std::span<const TypeId> sides = operands(type, TypeKind::Arrow);
    require(field_of(sides[0], exp.label) == sides[1], "a selector has the wrong type");
  }
  void check_node(const exp::Record& exp, TypeId type) {
    require(operands(type, TypeKind::Record).size() == exp.fields.size(),
            "a record has the wrong size");
    for (const exp::Field& field : exp.fields) check(field.exp, field_of(type, field.label));
  }
  void check_node(const exp::List& exp, TypeId type) {
    check_all(exp.elements, element_of(type, TyNameKind::Datatype));
  }
  void check_node(const exp::Vector& exp, TypeId type) {
    check_all(exp.elements, element_of(type, TyNameKind::Vector));
  }
  void check_node(const exp::Apply& exp, TypeId type) {
    check(exp.function, plain_.types.arrow(check(exp.argument), type));
  }
  void check_node(const exp::Fn& exp, TypeId type) {
    std::vector<TypeId> arguments;
    while (arguments.size() < exp.rules[0].pats.size()) {
      const std::span<const TypeId> sides = operands(type, TypeKind::Arrow);
      arguments.push_back(sides[0]);
      type = sides[1];
    }
    check_rules(exp.rules, arguments, type);
  }
  void check_node(const exp::Case& exp, TypeId type) {
    const TypeId subject = check(exp.subject);
    check_rules(exp.rules, {&subject, 1}, type);
  }
  void check_node(const exp::If& exp, TypeId type) {
    for (const exp::Arm& arm : exp.arms) {
      check(arm.condition, bool_);
      check(arm.body, type);
    }
    check(exp.otherwise, type);
  }
  void check_logical(std::span<const ExpId> parts, TypeId type) {
    require(type == bool_, "a conjunction or disjunction is not a bool");
    check_all(parts, bool_);
  }
  void check_node(const exp::AndAlso& exp, TypeId type) { check_logical(exp.operands, type); }
  void check_node(const exp::OrElse& exp, TypeId type) { check_logical(exp.operands, type); }
  void check_node(const exp::Sequence& exp, TypeId type) {
    for (const ExpId step : exp.steps.first(exp.steps.size() - 1)) check(step);
    check(exp.steps.back(), type);
  }
  void check_node(const exp::While& exp, TypeId type) {
    require(type == unit_, "a loop has a value");
    check(exp.condition, bool_);
    check(exp.body);
  }
  void check_node(const exp::Let& exp, TypeId type) {
    const std::size_t outer = scope_.size();
    check_decs(exp.decs);
    check(exp.body, type);
    leave_scope(outer);
  }
  void check_node(const exp::Raise& exp, TypeId /*type*/) { check(exp.exception, exn_); }
  void check_node(const exp::Handle& exp, TypeId type) {
    check(exp.body, type);
    check_rules(exp.rules, {&exn_, 1}, type);
  }

  const Program& program_;
  const Symbols& symbols_;
  PlainTypes plain_;
  Store<VarId, Binding> bindings_;
  Store<ExpId, bool> seen_exps_;
  Store<PatId, bool> seen_pats_;
  std::vector<VarId> scope_;
  bool in_later_alternative_ = false;
  ExpId current_ = kNone<ExpId>;
  TypeId exn_{};
  TypeId bool_{};
  TypeId unit_{};
};

}  // namespace

void verify(const Program& program, const Unit& unit, const Symbols& symbols) {
  Verifier(program, symbols).verify(unit);
}

}  // namespace simile::core
