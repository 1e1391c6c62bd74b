// Declarations, and the variables that they bind.
#include <algorithm>

#include "middle/mono/translator.h"
#include "support/limit_error.h"

namespace simile::mono {
namespace {

namespace pat = core::pat;

constexpr std::size_t kMaxInstances = 1'000'000;

// Calls `visit` on each pattern directly inside this one; for an or-pattern, only on the first.
template <class Visit>
void each_part(const core::Pat& whole, Visit visit) {
  const auto one = [&](core::PatId part) {
    if (part != kNone<core::PatId>) visit(part);
  };
  const auto& node = whole.node;
  if (const auto* bind = std::get_if<pat::Bind>(&node)) one(bind->inner);
  if (const auto* construct = std::get_if<pat::Construct>(&node)) one(construct->argument);
  if (const auto* exception = std::get_if<pat::Exception>(&node)) one(exception->argument);
  if (const auto* ref = std::get_if<pat::Ref>(&node)) one(ref->contents);
  if (const auto* list = std::get_if<pat::List>(&node)) std::ranges::for_each(list->elements, one);
  if (const auto* vector = std::get_if<pat::Vector>(&node))
    std::ranges::for_each(vector->elements, one);
  if (const auto* choice = std::get_if<pat::Or>(&node)) one(choice->alternatives[0]);
  if (const auto* record = std::get_if<pat::Record>(&node)) {
    for (const pat::Field& field : record->fields) one(field.pat);
  }
}

}  // namespace

void Translator::bound_by(core::PatId id, std::vector<core::VarId>& variables) const {
  if (const auto* bind = std::get_if<pat::Bind>(&core_.pats[id].node))
    variables.push_back(bind->var);
  each_part(core_.pats[id], [&](core::PatId part) { bound_by(part, variables); });
}

bool Translator::is_refutable(core::PatId id) const {
  const auto& node = core_.pats[id].node;
  bool refutable = !std::holds_alternative<pat::Wildcard>(node) &&
                   !std::holds_alternative<pat::Bind>(node) &&
                   !std::holds_alternative<pat::Record>(node);
  each_part(core_.pats[id], [&](core::PatId part) { refutable = refutable || is_refutable(part); });
  return refutable;
}

lambda::ScopeId Translator::new_scope() {
  const lambda::ScopeId scope = nesting_.scopes.add({emitter_.function(), {}});
  code().emit({.op = Op::Scope, .ref = index_of(scope)}, {});
  return scope;
}

// Deals with a declaration that needs no code where it stands; false for any other.
bool Translator::declare_template(core::DecId id, bool is_top_level, bool is_lazy) {
  const auto& node = core_.decs[id].node;
  const auto scope = [&] { return is_top_level ? kNone<lambda::ScopeId> : new_scope(); };
  if (const auto* exception = std::get_if<core::dec::Exception>(&node)) {
    if (is_top_level) bindings_[exception->tag] = {emitter_.static_tag(name_of(exception->tag))};
    return is_top_level;
  }
  if (const auto* rec = std::get_if<core::dec::Rec>(&node)) {
    const lambda::ScopeId shared = scope();
    for (const core::dec::Function& function : rec->functions) {
      template_of_[function.var] = templates_.add(
          {Template::Kind::Function, rec->variables, function.fn, kNone<core::PatId>, shared});
    }
    return true;
  }

  const auto& val = std::get<core::dec::Val>(node);
  const core::Exp& exp = core_.exps[val.exp];
  const auto* bind = std::get_if<pat::Bind>(&core_.pats[val.pat].node);
  const auto* use = std::get_if<core::exp::Variable>(&exp.node);
  const bool names_template = use != nullptr && template_of_[use->var] != kNone<TemplateId>;
  Template::Kind kind = Template::Kind::Value;
  if (bind != nullptr && bind->inner == kNone<core::PatId>) {
    if (std::holds_alternative<core::exp::Fn>(exp.node)) kind = Template::Kind::Function;
    if (names_template || is_builtin(exp)) kind = Template::Kind::Alias;
  }
  if (kind == Template::Kind::Value && !is_lazy) {
    if (val.variables.empty()) return false;
    // It is matched once for the sake of Bind, whether or not its variables are used.
    const auto match_once = [&] { evaluate(val.pat, val.exp); };
    if (is_refutable(val.pat)) is_top_level ? initialiser(match_once) : match_once();
  }
  const TemplateId made =
      templates_.add({kind, val.variables, val.exp, val.pat,
                      kind == Template::Kind::Alias ? kNone<lambda::ScopeId> : scope()});
  std::vector<core::VarId> variables;
  bound_by(val.pat, variables);
  for (const core::VarId var : variables) template_of_[var] = made;
  return true;
}

void Translator::declaration(core::DecId id) {
  if (declare_template(id, /*is_top_level=*/false, /*is_lazy=*/false)) return;
  if (const auto* val = std::get_if<core::dec::Val>(&core_.decs[id].node))
    return evaluate(val->pat, val->exp);
  const core::VarId tag = std::get<core::dec::Exception>(core_.decs[id].node).tag;
  bindings_[tag] = {emitter_.fresh_tag(name_of(tag)), emitter_.function()};
}

void Translator::evaluate(core::PatId id, core::ExpId exp) {
  const Typed subject{value(exp), type_of(exp)};
  const auto& node = core_.pats[id].node;
  if (std::holds_alternative<pat::Wildcard>(node)) return;
  if (const auto* bind = std::get_if<pat::Bind>(&node);
      bind != nullptr && bind->inner == kNone<core::PatId>) {
    bindings_[bind->var] = {subject.leaves, emitter_.function()};
    return;
  }
  const core::Rule rule{std::span(&id, 1), exp};
  const Label matched = code().new_label();
  code().position = core_.exps[exp].span.begin;
  match(std::span(&subject, 1), std::span(&rule, 1), bind_failure_,
        [&](const core::Rule&) { code().jump(matched); });
  if (code().begin(matched)) return;
  std::vector<core::VarId> variables;
  bound_by(id, variables);
  for (const core::VarId var : variables) {
    bindings_[var] = {emitter_.join(matched, types_.of(core_.vars[var].type)), emitter_.function()};
  }
}

void Translator::match(std::span<const Typed> subjects, std::span<const core::Rule> rules,
                       Value failure, const std::function<void(const core::Rule&)>& body,
                       bool is_handler) {
  const Label no_match = code().new_label();
  const std::uint32_t position = code().position;
  const std::vector<MatchedRule> matched = Matcher(core_, emitter_, [&](core::VarId tag) {
                                             return read(bindings_[tag], tag)[0];
                                           }).run(subjects, rules, no_match);
  Values arguments;
  for (std::size_t i = 0; i < rules.size(); ++i) {
    if (!code().begin(matched[i].label, &arguments)) continue;
    std::span<const Value> rest = arguments;
    for (const core::VarId var : matched[i].variables) {
      const std::size_t count = types_.leaves(types_.of(core_.vars[var].type)).size();
      bindings_[var] = {Leaves(rest.first(count)), emitter_.function()};
      rest = rest.subspan(count);
    }
    body(rules[i]);
  }
  code().position = position;
  if (code().begin(no_match)) is_handler ? code().pass_on(failure) : code().raise(failure);
}

Leaves Translator::read(const Binding& binding, core::VarId var) {
  if (binding.owner == emitter_.function()) return binding.leaves;
  Leaves leaves;
  for (const Value leaf : binding.leaves) {
    if (is_constant(leaf)) {
      leaves.push_back(leaf);
    } else if (binding.owner == kNone<ssa::FunctionId>) {
      const Rep rep = program_.globals[id_at<ssa::GlobalId>(index_of(leaf))].rep;
      leaves.push_back(code().emit({.op = Op::GetGlobal, .rep = rep, .ref = index_of(leaf)}, {}));
    } else {
      const lambda::CaptureId capture = capture_index_.intern(
          hash_combine(index_of(binding.owner), std::uint64_t{index_of(leaf)} << 24U),
          [&](lambda::CaptureId id) {
            return nesting_.captures[id].owner == binding.owner &&
                   nesting_.captures[id].value == leaf;
          },
          [&] {
            return nesting_.captures.add({binding.owner, leaf});
          });
      const Rep rep = types_.leaves(types_.of(core_.vars[var].type))[leaves.size()];
      leaves.push_back(code().emit({.op = Op::Outer, .rep = rep, .ref = index_of(capture)}, {}));
    }
  }
  return leaves;
}

Translator::Callee Translator::variable(const core::exp::Variable& use, Type type) {
  const TemplateId id = template_of_[use.var];
  if (id == kNone<TemplateId>) return {.type = type, .value = read(bindings_[use.var], use.var)};
  const Template source = templates_[id];
  std::vector<Type> arguments;
  for (std::size_t i = 0; i < source.variables.size(); ++i) {
    arguments.push_back(use.arguments.empty() ? types_.meaning(source.variables[i])
                                              : types_.of(use.arguments[i]));
  }
  const std::uint64_t key = (std::uint64_t{index_of(id)} << 32U) | index_of(types_.key(arguments));
  if (const auto known = function_instances_.find(key); known != function_instances_.end()) {
    return {.worker = known->second, .type = type};
  }
  if (program_.functions.size() > kMaxInstances) {
    throw LimitError(core_.exps[source.exp].span,
                     "the program needs more than 1,000,000 instances of its functions");
  }
  const Types::Instantiation instantiation(types_, source.variables, arguments);
  if (source.kind == Template::Kind::Alias) return callee(source.exp);
  if (source.kind == Template::Kind::Value)
    return {.type = type, .value = value_instance(id, use.var, key, type)};
  Worker& worker = declare_worker(name_of(use.var), source.exp, source.scope);
  function_instances_.emplace(key, &worker);
  new_instances_.push_back(key);
  define_worker(worker, source.exp);
  return {.worker = &worker, .type = type};
}

// At top level it is evaluated once. A local one has no effects, so each use evaluates it anew.
Leaves Translator::value_instance(TemplateId id, core::VarId var, std::uint64_t key, Type type) {
  const Template source = templates_[id];
  if (source.scope == kNone<lambda::ScopeId>) {
    if (!global_instances_.contains(key)) {
      new_instances_.push_back(key);
      const auto write = [&] {
        evaluate(source.pat, source.exp);
        std::vector<core::VarId> variables;
        bound_by(source.pat, variables);
        auto& globals = global_instances_[key];
        for (const core::VarId bound : variables) {
          make_global(bound);
          globals[bound] = bindings_[bound];
        }
      };
      const bool is_input = program_.main != kNone<ssa::FunctionId>;
      initialiser(write, is_input && id < first_own_template_);
    }
    return read(global_instances_[key][var], var);
  }
  const auto [entry, is_new] = local_instances_.try_emplace({key, var});
  if (is_new) {
    entry->second = declare_in(source.scope, name_of(var), type);
    emitter_.define(entry->second, {}, [&](std::span<const Value>) {
      evaluate(source.pat, source.exp);
      code().return_values(bindings_[var].leaves);
    });
  }
  return emitter_.call(entry->second, {}, type);
}

}  // namespace simile::mono
