#include "apps/step/code.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace simile::step {

namespace exp = core::exp;
namespace pat = core::pat;
using core::DecId;
using core::ExpId;
using core::PatId;
using core::TyNameKind;
using core::TypeId;
using core::VarId;

Code::Code(const Subject& given)
    : subject(given),
      program(given.program),
      exps_(program.exps.size()),
      vars_(program.vars.size()),
      needed_variables_(program.types.variable_count()),
      shown_types_(program.types.names.size()) {
  study_declarations();
  study_visible_code();
  study_selection();
  study_needed_types();
}

void Code::study_declarations() {
  const auto define = [&](VarId var, ExpId fn) {
    if (fn == kNone<ExpId> || find<exp::Fn>(fn) == nullptr) return;
    vars_[var].definition = fn;
    exps_[fn].name = var;
  };
  for (const DecId id : program.decs.ids()) {
    for_each_bound(id, [&](VarId var) {
      if (var != kNone<VarId>) vars_[var].dec = id;  // A session keeps what it has rejected, too.
    });
    if (const auto* rec = std::get_if<core::dec::Rec>(&program.decs[id].node)) {
      for (const core::dec::Function& function : rec->functions) define(function.var, function.fn);
    } else if (const auto* val = std::get_if<core::dec::Val>(&program.decs[id].node)) {
      const auto* bind = std::get_if<pat::Bind>(&program.pats[val->pat].node);
      if (bind != nullptr && bind->inner == kNone<PatId>) define(bind->var, val->exp);
    }
  }
  for (const DecId id : subject.library) {
    for_each_bound(id, [&](VarId var) { vars_[var].is_librarys = true; });
  }
}

void Code::study_visible_code() {
  const core::Types& types = program.types;
  for (const core::TyNameId id : types.names.ids()) {
    const core::TyName& name = types.names[id];
    const bool is_enumeration = std::ranges::all_of(name.constructors, [&](core::ConId con) {
      return types.constructors[con].argument == kNone<TypeId>;
    });
    shown_types_[index_of(id)] = (is_enumeration && name.kind != TyNameKind::Sealed) ||
                                 id == program.builtins.list_name ||
                                 subject.symbols.text(name.name) == "option";
  }
  const std::vector<PlainDefinition>& plain = subject.selection.plain;
  const auto file_of = [&](ExpId id) { return subject.sources.file_at((*this)[id].span.begin); };
  const SourceFile* plain_file = plain.empty() ? nullptr : file_of(definition_of(plain[0].plain));
  for (const ExpId id : program.exps.ids()) {
    exps_[id].is_visible = is_users(program.exps[id].span.begin) ||
                           (plain_file != nullptr && file_of(id) == plain_file);
    if (is_visible(id) && name_of(id) != kNone<VarId>) vars_[name_of(id)].is_librarys = false;
    const auto* constructor = find<exp::Constructor>(id);
    if (constructor != nullptr && is_visible(id)) {
      shown_types_[index_of(types.constructors[constructor->con].datatype)] = true;
    }
  }
}

// The library has several names for one function, such as `map` and `List.map`.
VarId Code::original_of(VarId var) const {
  while (is_librarys(var)) {
    const auto* val = std::get_if<core::dec::Val>(&program.decs[declaration_of(var)].node);
    const auto* alias = val == nullptr ? nullptr : find<exp::Variable>(val->exp);
    if (alias == nullptr || !std::holds_alternative<pat::Bind>(program.pats[val->pat].node)) break;
    var = alias->var;
  }
  return var;
}

void Code::study_selection() {
  for (const VarId var : subject.selection.over) vars_[original_of(var)].is_stepped_over = true;
  for (const VarId var : program.vars.ids()) {
    vars_[var].is_stepped_over = is_stepped_over(original_of(var));
  }
  std::unordered_map<VarId, VarId> replacements;
  for (const PlainDefinition& definition : subject.selection.plain) {
    vars_[definition.plain].is_stepped_over = is_stepped_over(definition.original);
    if (definition.is_chosen && !is_stepped_over(definition.original))
      replacements[original_of(definition.original)] = definition.plain;
  }
  for (const ExpId id : program.exps.ids()) {
    const auto* use = find<exp::Variable>(id);
    if (use == nullptr) continue;
    exps_[id].var = use->var;
    if (replacements.empty() || !is_users(program.exps[id].span.begin)) continue;
    const auto found = replacements.find(original_of(use->var));
    if (found != replacements.end()) exps_[id].var = found->second;
  }
}

// One pass is enough, because a declaration's expressions are numbered before its uses.
void Code::study_needed_types() {
  const auto need = [&](TypeId type) {
    if (program.types[type].kind != core::TypeKind::Var) return;
    needed_variables_[index_of(program.types[type].variable)] = true;
  };
  for (const ExpId id : program.exps.ids()) {
    exps_[id].needed_type = find_needed_type(program.exps[id]);
    if (type_needed_by(id) != kNone<TypeId>) need(type_needed_by(id));
    const auto* use = find<exp::Variable>(id);
    if (use == nullptr) continue;
    const std::span<const core::TyVarId> variables = type_variables_of(use->var);
    for (std::size_t i = 0; i < std::min(use->arguments.size(), variables.size()); ++i) {
      if (is_needed(variables[i])) need(reveal(use->arguments[i]));
    }
  }
  for (const VarId var : program.vars.ids()) {
    vars_[var].needs_types = std::ranges::any_of(
        type_variables_of(var), [&](core::TyVarId variable) { return is_needed(variable); });
  }
}

TypeId Code::find_needed_type(const core::Exp& exp) const {
  if (std::holds_alternative<exp::Vector>(exp.node)) return reveal(exp.type, true);
  const auto* primitive = std::get_if<exp::Primitive>(&exp.node);
  if (primitive == nullptr && !std::holds_alternative<exp::Import>(exp.node)) return kNone<TypeId>;
  const core::Type& arrow = program.types[reveal(exp.type)];
  if (arrow.kind != core::TypeKind::Arrow) return kNone<TypeId>;
  const TypeId result = reveal(arrow.operands[1]);
  if (primitive == nullptr) return result;
  using enum Prim;
  switch (primitive->prim) {
    case BitWidth: return reveal(arrow.operands[0], true);
    case ArrayNew: return reveal(result, true);
    case Cast: return reveal(result, is(result, TyNameKind::Vector));
    case Convert:
    case Narrow:
    case Resize:
    case ResizeSigned:
    case IntToReal:
    case RealToInt:
    case RealToReal:
    case Peek: return result;
    default: return kNone<TypeId>;
  }
}

bool Code::is(TypeId type, TyNameKind kind) const {
  const core::Type& node = program.types[type];
  return node.kind == core::TypeKind::Named && program.types.names[node.name].kind == kind;
}

// With `element`, reveals the type's first argument instead.
TypeId Code::reveal(TypeId type, bool element) const {
  const core::Type& node = program.types[type];
  if (!is(type, TyNameKind::Sealed)) {
    return element && !node.operands.empty() ? reveal(node.operands[0]) : type;
  }
  const core::TyName& name = program.types.names[node.name];
  const TypeId inner = reveal(name.hidden, element);
  if (program.types[inner].kind != core::TypeKind::Var) return inner;
  const auto parameter = std::ranges::find(name.parameters, program.types[inner].variable);
  if (parameter == name.parameters.end()) return inner;
  return reveal(node.operands[parameter - name.parameters.begin()]);
}

ExpId Code::operand_of(DecId dec) const {
  const auto* val = std::get_if<core::dec::Val>(&program.decs[dec].node);
  return val == nullptr || name_of(val->exp) != kNone<VarId> ? kNone<ExpId> : val->exp;
}

std::span<const core::TyVarId> Code::type_variables_of(VarId var) const {
  if (declaration_of(var) == kNone<DecId>) return {};
  const auto& node = program.decs[declaration_of(var)].node;
  if (const auto* val = std::get_if<core::dec::Val>(&node)) return val->variables;
  if (const auto* rec = std::get_if<core::dec::Rec>(&node)) return rec->variables;
  return {};
}

void Code::for_each_pat(PatId id, const std::function<void(const core::Pat&)>& visit) const {
  if (id == kNone<PatId>) return;
  visit(program.pats[id]);
  const auto each = [&](std::span<const PatId> parts) {
    for (const PatId part : parts) for_each_pat(part, visit);
  };
  std::visit(Overloaded{[](const pat::Wildcard&) {}, [](const core::Literal&) {},
                        [&](const pat::Bind& node) { for_each_pat(node.inner, visit); },
                        [&](const pat::Construct& node) { for_each_pat(node.argument, visit); },
                        [&](const pat::Exception& node) { for_each_pat(node.argument, visit); },
                        [&](const pat::Ref& node) { for_each_pat(node.contents, visit); },
                        [&](const pat::Record& node) {
                          for (const pat::Field& field : node.fields)
                            for_each_pat(field.pat, visit);
                        },
                        [&](const pat::List& node) { each(node.elements); },
                        [&](const pat::Vector& node) { each(node.elements); },
                        [&](const pat::Or& node) { each(node.alternatives); }},
             program.pats[id].node);
}

void Code::for_each_bound(PatId id, const Visit& visit) const {
  for_each_pat(id, [&](const core::Pat& pat) {
    if (const auto* bind = std::get_if<pat::Bind>(&pat.node)) visit(bind->var);
  });
}

void Code::for_each_bound(DecId id, const Visit& visit) const {
  std::visit(Overloaded{[&](const core::dec::Val& val) { for_each_bound(val.pat, visit); },
                        [&](const core::dec::Rec& rec) {
                          for (const core::dec::Function& each : rec.functions) visit(each.var);
                        },
                        [&](const core::dec::Exception& exception) { visit(exception.tag); }},
             program.decs[id].node);
}

void Code::for_each_tag(PatId id, const Visit& visit) const {
  for_each_pat(id, [&](const core::Pat& pat) {
    if (const auto* exception = std::get_if<pat::Exception>(&pat.node)) visit(exception->tag);
  });
}

void Code::for_each_use(DecId id, const Visit& visit) const {
  if (const auto* val = std::get_if<core::dec::Val>(&program.decs[id].node)) {
    for_each_tag(val->pat, visit);
    for_each_use(val->exp, visit);
  } else if (const auto* rec = std::get_if<core::dec::Rec>(&program.decs[id].node)) {
    for (const core::dec::Function& function : rec->functions) for_each_use(function.fn, visit);
  }
}

void Code::for_each_use(ExpId id, const Visit& visit) const {
  const auto each = [&](std::span<const ExpId> parts) {
    for (const ExpId part : parts) for_each_use(part, visit);
  };
  const auto both = [&](ExpId first, ExpId second) { each(std::array{first, second}); };
  const auto rules = [&](std::span<const core::Rule> all) {
    for (const core::Rule& rule : all) {
      for (const PatId pat : rule.pats) for_each_tag(pat, visit);
      for_each_use(rule.body, visit);
    }
  };
  std::visit(Overloaded{[](const core::Literal&) {},
                        [](const exp::Constructor&) {},
                        [](const exp::Primitive&) {},
                        [](const exp::Import&) {},
                        [](const exp::Selector&) {},
                        [&](const exp::Variable&) { visit(variable_of(id)); },
                        [&](const exp::Exception& node) { visit(node.tag); },
                        [&](const exp::Record& node) {
                          for (const exp::Field& field : node.fields)
                            for_each_use(field.exp, visit);
                        },
                        [&](const exp::List& node) { each(node.elements); },
                        [&](const exp::Vector& node) { each(node.elements); },
                        [&](const exp::Apply& node) { both(node.function, node.argument); },
                        [&](const exp::Fn& node) { rules(node.rules); },
                        [&](const exp::Case& node) {
                          for_each_use(node.subject, visit);
                          rules(node.rules);
                        },
                        [&](const exp::If& node) {
                          for (const exp::Arm& arm : node.arms) both(arm.condition, arm.body);
                          for_each_use(node.otherwise, visit);
                        },
                        [&](const exp::AndAlso& node) { each(node.operands); },
                        [&](const exp::OrElse& node) { each(node.operands); },
                        [&](const exp::Sequence& node) { each(node.steps); },
                        [&](const exp::While& node) { both(node.condition, node.body); },
                        [&](const exp::Let& node) {
                          for (const DecId dec : node.decs) for_each_use(dec, visit);
                          for_each_use(node.body, visit);
                        },
                        [&](const exp::Raise& node) { for_each_use(node.exception, visit); },
                        [&](const exp::Handle& node) {
                          for_each_use(node.body, visit);
                          rules(node.rules);
                        }},
             program.exps[id].node);
}

std::vector<DecId> Code::reached_library(std::span<const ExpId> roots) const {
  std::vector<bool> is_reached(program.decs.size());
  const Visit reach = [&](VarId var) {
    if (declaration_of(var) != kNone<DecId>) is_reached[index_of(declaration_of(var))] = true;
  };
  for (const ExpId root : roots) for_each_use(root, reach);
  for (const DecId dec : subject.decs) for_each_use(dec, reach);
  std::vector<DecId> reached;
  for (auto dec = subject.library.rbegin(); dec != subject.library.rend(); ++dec) {
    if (!is_reached[index_of(*dec)]) continue;
    reached.push_back(*dec);
    for_each_use(*dec, reach);
  }
  std::ranges::reverse(reached);
  return reached;
}

}  // namespace simile::step
