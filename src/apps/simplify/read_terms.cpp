// From the syntax tree and the model to terms.
#include <algorithm>
#include <stdexcept>

#include "apps/simplify/draft.h"
#include "front/elab/context.h"

namespace simile::simplify {

using namespace syntax;
using Parts = std::vector<TermId>;

class TermReader {
 public:
  explicit TermReader(Draft& draft)
      : draft_(draft),
        terms_(draft.terms_),
        tree_(*draft.modelled_->tree),
        model_(*draft.modelled_),
        context_(draft.elaborator_->context()) {}

  TermId read_file() {
    Parts decs;
    for (const Items<DecId> run : tree_.top_level) read(run, decs);
    const auto end = static_cast<std::uint32_t>(tree_.file->base + tree_.file->text.size());
    return add(Kind::Declaration, {tree_.file->base, end}, std::move(decs));
  }

 private:
  TermId add(Kind kind, Span span, Parts parts = {}, Level level = kAtom) {
    return terms_.add({kind, span, std::move(parts), level, kOpenMatch, false, in_pattern_});
  }
  // The rewrites take it that a constructor's argument and a function's body are evaluated at once.
  void refuse_if_lazy(bool is_lazy) const {
    if (is_lazy)
      throw std::runtime_error("cannot simplify `" + tree_.file->name +
                               "`, which uses lazy syntax");
  }
  TermId add_joined(Kind kind, Parts parts, Level level) {
    const Span span = join(terms_[parts.front()].span, terms_[parts.back()].span);
    return add(kind, span, std::move(parts), level);
  }
  TermId in_slot(TermId id, Level slot) {
    terms_[id].slot = slot;
    return id;
  }
  // A form that starts with a keyword and reaches as far to the right as it can.
  TermId add_open(Kind kind, Span span, Parts parts, Level level) {
    Term& last = terms_[parts.back()];
    last.is_tail = true;
    level = std::min(level, last.level);
    return add(kind, span, std::move(parts), level);
  }

  template <class Node>
  TermId read_node(const Node& node) {
    return std::visit([&](const auto& kind) { return read(kind, node.span); }, node.node);
  }
  TermId read(ExpId id) { return read_node(tree_.exps[id]); }
  TermId read(PatId id) {
    const bool outer = std::exchange(in_pattern_, true);
    const TermId pattern = read_node(tree_.pats[id]);
    in_pattern_ = outer;
    return pattern;
  }
  template <class Id>
  Parts read_all(Items<Id> ids) {
    Parts parts;
    for (const Id id : ids) parts.push_back(read(id));
    return parts;
  }

  TermId read(const Literal& /*literal*/, Span span) { return add(Kind::Literal, span); }
  TermId read(const Ident& ident, Span span) {
    const model::Name* found = model_.name_of(ident.name);
    if (found == nullptr) return add(Kind::Other, span);  // A spliced `use`.
    const TermId id = add(Kind::Name, span);
    Term& term = terms_[id];
    term.name = context_.symbols.text(ident.name.symbol);
    const elab::Value& value = context_.envs.values[found->value()];
    refuse_if_lazy(value.target == elab::Value::Target::Suspension ||
                   value.target == elab::Value::Target::Lazy);
    term.binder = found->definition;
    term.role = role_of(*found, value);
    term.is_overloaded = value.target == elab::Value::Target::Primitive &&
                         !value.scheme.parameters.empty() &&
                         context_.types[value.scheme.parameters[0]].classes != 0;
    term.is_ambiguous = is_ambiguous(term);
    const bool is_parameter = value.id == elab::kUnbound;
    if (!is_parameter && !is_users(term.binder)) {
      term.standard = identify_operator(context_, found->value(), ident.name.symbol);
    }
    if (found->role == model::Role::Defines) {
      bound_.push_back(ident.name.span);
    } else if (draft_.holds(term.binder)) {
      draft_.variables_[term.binder].uses.push_back(span.begin);
    }
    return id;
  }

  static Role role_of(const model::Name& name, const elab::Value& value) {
    if (name.kind == model::Kind::Variable) return Role::Variable;
    // `ref` is the only constructor that is a primitive.
    const bool is_generative =
        name.kind == model::Kind::Exception || value.target == elab::Value::Target::Primitive;
    return is_generative ? Role::Generative : Role::Constructor;
  }

  bool is_ambiguous(const Term& name) const {
    if (!draft_.holds(name.binder)) return is_users(name.binder);
    const auto functor =
        std::ranges::partition_point(functors_, [&](Span span) { return span.end <= name.binder; });
    return name.name == "it" || (functor != functors_.end() && functor->begin <= name.binder);
  }

  template <class Id>
  TermId read_record(Items<Field<Id>> fields, Span span) {
    Parts parts;
    for (const Field<Id>& field : fields) {
      Term& value = terms_[parts.emplace_back(read(field.value))];
      value.label = context_.symbols.text(field.label.symbol);
      value.is_fixed |= value.span.begin == field.label.span.begin;
    }
    return add(Kind::Record, span, std::move(parts));
  }

  TermId add_infix(TermId left, TermId op, TermId right) {
    const elab::Fixity fixity = model_.operator_at(terms_[op].span.begin)->fixity;
    const auto level = static_cast<Level>(kInfix + precedence_of(fixity));
    const bool is_left = associativity_of(fixity) == Associativity::Left;
    terms_[op].is_fixed = true;
    in_slot(left, is_left ? level : level + 1);
    in_slot(right, is_left ? level + 1 : level);
    return add_joined(Kind::Infix, {left, op, right}, level);
  }

  template <class Nodes, class Id>
  TermId read_flat(const Nodes& nodes, Items<Id> atoms) {
    return model_.fold(
        nodes, atoms, [&](Id atom) { return read(atom); },
        [&](TermId function, TermId argument) {
          return add_joined(Kind::Apply,
                            {in_slot(function, kApplication), in_slot(argument, kAtom)},
                            kApplication);
        },
        [&](TermId left, TermId op, TermId right) { return add_infix(left, op, right); });
  }

  TermId read(const pat::Wildcard& /*pat*/, Span span) { return add(Kind::Wildcard, span); }
  TermId read(const pat::Record& pat, Span span) { return read_record(pat.fields, span); }
  TermId read(const pat::Tuple& pat, Span span) {
    return add(Kind::Record, span, read_all(pat.elements));
  }
  TermId read(const pat::List& pat, Span span) {
    return add(Kind::List, span, read_all(pat.elements));
  }
  TermId read(const pat::Vector& pat, Span span) {
    return add(Kind::Other, span, read_all(pat.elements));
  }
  TermId read(const pat::Or& pat, Span span) {
    return add(Kind::Other, span, read_all(pat.alternatives));
  }
  TermId read(const pat::Paren& pat, Span span) {
    return add(Kind::Paren, span, {read(pat.inner)});
  }
  TermId read(const pat::Typed& pat, Span span) {
    return add(Kind::Typed, span, {read(pat.inner)});
  }
  TermId read(const pat::Flat& pat, Span /*span*/) { return read_flat(tree_.pats, pat.atoms); }
  TermId read(const pat::Layered& pat, Span span) {
    return add(Kind::Layered, span, {read(pat.variable), read(pat.inner)});
  }

  TermId read(const exp::Record& exp, Span span) { return read_record(exp.fields, span); }
  TermId read(const exp::Tuple& exp, Span span) {
    return add(Kind::Record, span, read_all(exp.elements));
  }
  TermId read(const exp::List& exp, Span span) {
    return add(Kind::List, span, read_all(exp.elements));
  }
  TermId read(const exp::Vector& exp, Span span) {
    return add(Kind::Other, span, read_all(exp.elements));
  }
  TermId read(const exp::Paren& exp, Span span) {
    return add(Kind::Paren, span, {read(exp.inner)});
  }
  TermId read(const exp::Flat& exp, Span /*span*/) { return read_flat(tree_.exps, exp.atoms); }
  TermId read(const exp::Primitive& /*exp*/, Span span) { return add(Kind::Other, span); }
  TermId read(const exp::Import& /*exp*/, Span span) { return add(Kind::Other, span); }
  TermId read(const exp::CommandLineConstant& /*exp*/, Span span) { return add(Kind::Other, span); }
  TermId read(const exp::Foreign& /*exp*/, Span span) { return add(Kind::Other, span); }
  TermId read(const exp::Selector& exp, Span span) {
    const TermId id = add(Kind::Selector, span);
    terms_[id].name = context_.symbols.text(exp.label.symbol);
    return id;
  }
  TermId read(const exp::Sequence& exp, Span span) {
    const bool is_bare = span.begin == tree_.exps[exp.steps[0]].span.begin;
    return add(Kind::Other, span, read_all(exp.steps), is_bare ? kBareSequence : kAtom);
  }
  TermId read(const exp::Typed& exp, Span span) {
    return add(Kind::Typed, span, {in_slot(read(exp.inner), kTyped)}, kTyped);
  }
  TermId read(const exp::Raise& exp, Span span) {
    return add_open(Kind::Other, span, {read(exp.exception)}, kKeyword);
  }
  TermId read(const exp::While& exp, Span span) {
    return add_open(Kind::Other, span, {read(exp.condition), read(exp.body)}, kKeyword);
  }
  TermId read(const exp::Fn& exp, Span span) { return read_match(Kind::Fn, span, {}, exp.rules); }
  TermId read(const exp::Case& exp, Span span) {
    return read_match(Kind::Case, span, {read(exp.subject)}, exp.rules);
  }
  TermId read(const exp::Handle& exp, Span span) {
    return read_match(Kind::Other, span, {in_slot(read(exp.body), kOrElse)}, exp.rules);
  }

  TermId read(const exp::Logical& exp, Span /*span*/) {
    const Level level = exp.is_andalso ? kAndAlso : kOrElse;
    Parts operands = read_all(exp.operands);
    TermId rest = operands.back();
    for (auto left = operands.rbegin() + 1; left != operands.rend(); ++left) {
      rest = add_joined(exp.is_andalso ? Kind::AndAlso : Kind::OrElse,
                        {in_slot(*left, level), in_slot(rest, level)},
                        std::min(level, terms_[rest].level));
    }
    return rest;
  }

  TermId read(const exp::If& exp, Span span) {
    std::vector<Parts> arms;
    for (const exp::Arm& arm : exp.arms) arms.push_back({read(arm.condition), read(arm.body)});
    TermId rest = read(exp.otherwise);
    for (auto arm = arms.rbegin(); arm != arms.rend(); ++arm) {
      const std::size_t before = draft_.tokens_in({0, terms_[arm->front()].span.begin});
      arm->push_back(rest);
      rest = add_open(Kind::If, {tree_.tokens[before - 1].span.begin, span.end}, *arm, kKeyword);
    }
    return rest;
  }

  TermId read(const exp::Let& exp, Span span) {
    const bool outer = std::exchange(is_local_, true);
    Parts parts;
    read(exp.decs, parts);
    parts.push_back(in_slot(read(exp.body), kBareSequence));
    is_local_ = outer;
    return add(Kind::Let, span, std::move(parts));
  }

  TermId add_rule(Parts patterns, ExpId body) {
    patterns.push_back(read(body));
    terms_[patterns.back()].is_tail = true;
    return in_slot(add_joined(Kind::Rule, std::move(patterns), kAtom), kKeyword);
  }
  TermId read_match(Kind kind, Span span, Parts parts, Items<Rule> rules) {
    for (const Rule& rule : rules) parts.push_back(add_rule({read(rule.pat)}, rule.body));
    return add_open(kind, span, std::move(parts), kOpenMatch);
  }

  // Returns its parameters.
  Parts read_head(const Clause& clause, Span& name) {
    const auto is_infix = [&](Items<PatId> atoms) {
      return atoms.size() == 3 && model_.operator_at(tree_.pats[atoms[1]].span.begin) != nullptr;
    };
    Items<PatId> head = clause.atoms;
    Items<PatId> curried = is_infix(head) ? Items<PatId>() : head.subspan(1);
    if (const auto* paren = std::get_if<pat::Paren>(&tree_.pats[head[0]].node);
        paren != nullptr && !is_infix(head))
      head = std::get<pat::Flat>(tree_.pats[paren->inner].node).atoms;
    name = std::get<Ident>(tree_.pats[head[is_infix(head) ? 1 : 0]].node).name.span;
    Parts parameters;
    if (is_infix(head)) {
      parameters.push_back(add_joined(Kind::Record, {read(head[0]), read(head[2])}, kAtom));
      terms_[parameters[0]].is_fixed = true;
    }
    for (const PatId atom : curried) parameters.push_back(read(atom));
    return parameters;
  }

  TermId read(const dec::Fun& dec, Span span) {
    Parts functions;
    std::vector<Span> names(dec.bindings.size());
    for (const FunBind& binding : dec.bindings) {
      refuse_if_lazy(binding.is_lazy);
      Parts rules;
      for (const Clause& clause : binding.clauses) {
        Span later_name;
        Span& name = rules.empty() ? names[functions.size()] : later_name;
        rules.push_back(add_rule(read_head(clause, name), clause.body));
      }
      const Span clauses = join(terms_[rules.front()].span, terms_[rules.back()].span);
      Term& function =
          terms_[functions.emplace_back(add_open(Kind::Fn, clauses, rules, kOpenMatch))];
      function.name = tree_.text(names[functions.size() - 1]);
      function.binder = names[functions.size() - 1].begin;
    }
    const TermId id = add(Kind::Fun, span, functions);
    for (std::size_t i = 0; i < names.size(); ++i)
      define(names[i], kNone<TermId>, functions[i], id);
    return id;
  }

  TermId read(const dec::Val& dec, Span span) {
    const TermId id = add(Kind::Val, span);
    for (const ValBind& binding : dec.bindings) {
      refuse_if_lazy(binding.is_lazy);
      bound_.clear();
      const TermId pattern = read(binding.pat);
      const std::vector<Span> names = bound_;
      const TermId value = read(binding.exp);
      terms_[id].parts.insert(terms_[id].parts.end(), {pattern, value});
      for (const Span name : names) define(name, pattern, value, id);
    }
    return id;
  }

  void define(Span name, TermId pattern, TermId value, TermId declaration) {
    Variable& variable = draft_.variables_[name.begin];
    variable = {pattern, value, declaration, std::move(variable.uses)};
    if (!is_local_) draft_.exports_.push_back(name);
  }

  TermId read(const dec::Expression& dec, Span span) {
    draft_.exports_.push_back(span);
    return add(Kind::Declaration, span, {read(dec.exp)});
  }
  TermId read(const dec::Abstype& dec, Span span) {
    Parts parts;
    read(dec.body, parts);
    return add(Kind::Declaration, span, std::move(parts));
  }
  TermId read(const dec::Local& dec, Span span) {
    Parts parts;
    read_with_scope(true, dec.hidden, parts);
    read(dec.body, parts);
    return add(Kind::Declaration, span, std::move(parts));
  }
  TermId read(const dec::Structure& dec, Span span) {
    Parts parts;
    for (const StructureBind& binding : dec.bindings) read(binding.body, parts);
    return add(Kind::Declaration, span, std::move(parts));
  }
  TermId read(const dec::Functor& dec, Span span) {
    Parts parts;
    for (const FunctorBind& binding : dec.bindings) read(binding.body, parts);
    functors_.push_back(span);
    return add(Kind::Declaration, span, std::move(parts));
  }
  template <class WithoutExpressions>
  TermId read(const WithoutExpressions& /*dec*/, Span span) {
    return add(Kind::Declaration, span);
  }

  void read(Items<DecId> decs, Parts& parts) {
    for (const DecId dec : decs) {
      parts.push_back(read_node(tree_.decs[dec]));
      terms_[parts.back()].is_local = is_local_;
    }
  }
  void read_with_scope(bool is_local, Items<DecId> decs, Parts& parts) {
    const bool outer = std::exchange(is_local_, is_local);
    read(decs, parts);
    is_local_ = outer;
  }

  void read(StrExpId id, Parts& parts) {
    const auto& node = tree_.structures[id].node;
    if (const auto* body = std::get_if<str::Body>(&node)) read_with_scope(false, body->decs, parts);
    if (const auto* ascription = std::get_if<str::Ascription>(&node))
      read(ascription->inner, parts);
    if (const auto* apply = std::get_if<str::Apply>(&node)) read(apply->argument, parts);
    if (const auto* let = std::get_if<str::Let>(&node)) {
      read_with_scope(true, let->decs, parts);
      read(let->body, parts);
    }
  }

  Draft& draft_;
  Store<TermId, Term>& terms_;
  const Tree& tree_;
  const model::File& model_;
  elab::Context& context_;
  std::vector<Span> functors_;  // Those that have ended.
  std::vector<Span> bound_;
  bool in_pattern_ = false;
  bool is_local_ = false;
};

void Draft::read_terms() { root_ = TermReader(*this).read_file(); }

}  // namespace simile::simplify
