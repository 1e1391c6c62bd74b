// Core as the source that it came from, with the variables that have been replaced.
#include <algorithm>
#include <cctype>

#include "abi/symbol.h"
#include "apps/step/constants.h"
#include "apps/step/reader.h"
#include "apps/step/suspensions.h"

namespace simile::step {

namespace exp = core::exp;
namespace pat = core::pat;
using core::ExpId;
using core::PatId;
using core::VarId;

namespace {

// A function's source starts with `fn`, or else with its first clause.
bool is_written_with_fn(std::string_view source) {
  const auto is_in_name = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '\'' || c == '_';
  };
  return source.starts_with("fn") && !is_in_name(source[2]);
}

}  // namespace

std::string_view Reader::spelling_of(ExpId id) const {
  const auto* use = code_.find<exp::Variable>(id);
  if (use != nullptr && code_[id].span.begin == code_[id].span.end) return spelling_of(use->var);
  return code_.subject.sources.text(code_[id].span);
}

std::string_view Reader::spelling_of(VarId var) const {
  return code_.subject.symbols.text(code_.program.vars[var].name);
}

Reader::Terms Reader::codes(std::span<const ExpId> ids, Env env) {
  return each(0, ids.size(), [&](std::size_t i) { return code(ids[i], env); });
}

Term Reader::code(ExpId id, Env env) {
  if (!spend()) return Term::ellipsis();
  const auto both = [&](Kind kind, ExpId first, ExpId second) {
    return Term::of(kind, codes(std::array{first, second}, env));
  };
  return std::visit(
      Overloaded{
          [&](const core::Literal& node) { return literal(code_[id].type, node); },
          [&](const exp::Variable&) { return variable(id, env); },
          [&](const exp::Constructor& node) { return constructor_name(node.con, spelling_of(id)); },
          [&](const exp::Exception& node) {
            return exception_name(node.tag, spelling_of(id), env);
          },
          [&](const exp::Primitive&) { return library_name(id, 0); },
          [&](const exp::Import& node) {
            const std::string_view name = code_.subject.symbols.text(node.name);
            return Term::of_text("(_import " + spell_bytes(name) + ")");
          },
          [&](const exp::Selector& node) {
            return Term::of_text('#' + std::string(code_.subject.symbols.text(node.label)));
          },
          [&](const exp::Record& node) {
            std::vector<Symbol> labels;
            for (const exp::Field& field : node.fields) labels.push_back(field.label);
            return record(labels, [&](std::size_t i) { return code(node.fields[i].exp, env); });
          },
          [&](const exp::List& node) { return Term::of(Kind::List, codes(node.elements, env)); },
          [&](const exp::Vector& node) {
            return Term::of(Kind::Vector, codes(node.elements, env));
          },
          [&](const exp::Apply& node) {
            const HiddenCall hidden = hidden_call(code_, id);
            if (hidden == HiddenCall::Ready) return code(node.argument, env);
            if (hidden == HiddenCall::Delay) {
              return Term::of(Kind::Apply, Term::of_text("$"),
                              code(code_.as<exp::Fn>(node.argument).rules[0].body, env));
            }
            return is_symbol_finder(node.argument)
                       ? code(node.function, env)
                       : both(Kind::Apply, node.function, node.argument);
          },
          [&](const exp::Fn& node) { return with_rules({Kind::Fn}, node.rules, env); },
          [&](const exp::Case& node) {
            return with_rules(Term::of(Kind::Case, code(node.subject, env)), node.rules, env);
          },
          [&](const exp::If& node) {
            return conditional(node, 0, code(node.arms[0].condition, env), env);
          },
          [&](const exp::AndAlso& node) {
            return Term::of(Kind::AndAlso, codes(node.operands, env));
          },
          [&](const exp::OrElse& node) {
            return Term::of(Kind::OrElse, codes(node.operands, env));
          },
          [&](const exp::Sequence& node) {
            return Term::of(Kind::Sequence, codes(node.steps, env));
          },
          [&](const exp::While& node) { return both(Kind::While, node.condition, node.body); },
          [&](const exp::Let& node) {
            return node.decs.empty() ? code(node.body, env) : let(node, 0, nullptr, env);
          },
          [&](const exp::Raise& node) { return Term::of(Kind::Raise, code(node.exception, env)); },
          [&](const exp::Handle& node) {
            return with_rules(Term::of(Kind::Handle, code(node.body, env)), node.rules, env);
          }},
      code_[id].node);
}

bool Reader::is_symbol_finder(core::ExpId id) const {
  const auto* import = std::get_if<exp::Import>(&code_[id].node);
  return import != nullptr &&
         code_.subject.symbols.text(import->name).starts_with(abi::kSymbolPrefix);
}

// A constant is shown as its value, so that evaluating `0x10` does not seem to change it.
Term Reader::literal(core::TypeId type, const core::Literal& literal) const {
  Heap scratch;
  return scalar(constant(scratch, code_.program.types, type, literal.text));
}

Term Reader::variable(ExpId id, Env env) {
  const VarId var = code_.variable_of(id);
  if (std::optional<Term> bound = bound_name(var)) return *std::move(bound);
  const Binding* binding = machine_.globals().find(var, env.bindings);
  if (binding == nullptr) return Term::of_text(std::string(spelling_of(id)));
  if (!env.is_pristine && !keeps_name(code_, id, *binding) &&
      machine_.globals().is_replaced(*binding, env.bindings)) {
    return sealed_part(binding->value);
  }
  Term term = code_.is_librarys(var) ? library_name(id, binding->serial)
                                     : known_name(*binding, spelling_of(id));
  term.is_highlighted = step_ != nullptr && step_->replaced == binding;
  return term;
}

// `_symbol` and its like are uses of the library too, and have no name to show.
Term Reader::library_name(ExpId id, std::uint64_t serial) {
  const std::string_view text = spelling_of(id);
  const std::string spelling(text.substr(0, text.find_first_of(" \t\r\n\"")));
  return name({Entity::Kind::Library, serial, spelling}, spelling);
}

Term Reader::exception_name(VarId tag, std::string_view spelling, Env env) {
  if (std::optional<Term> bound = bound_name(tag)) return *std::move(bound);
  const Binding* binding = machine_.globals().find(tag, env.bindings);
  if (binding == nullptr) return Term::of_text(std::string(spelling));
  return name({Entity::Kind::Object, binding->value.object->serial}, spelling);
}

Term Reader::constructor_name(core::ConId con, std::string_view spelling) {
  const core::Con& constructor = code_.program.types.constructors[con];
  if (constructor.datatype == code_.program.builtins.list_name && constructor.index == 0) {
    return {Kind::List};
  }
  return name({Entity::Kind::Constructor, index_of(con)},
              spelling.empty() ? code_.subject.symbols.text(constructor.name) : spelling);
}

Term Reader::record(std::span<const Symbol> labels, const Read& read, bool is_flexible) {
  const auto text = [&](std::size_t i) {
    return std::string(code_.subject.symbols.text(labels[i]));
  };
  bool is_tuple = labels.size() != 1 && !is_flexible;
  for (std::size_t i = 0; i < labels.size() && is_tuple; ++i) {
    is_tuple = text(i) == std::to_string(i + 1);
  }
  if (is_tuple) return Term::of(Kind::Tuple, each(0, labels.size(), read));
  Terms fields = each(0, labels.size(),
                      [&](std::size_t i) { return Term::of(Kind::Field, read(i), text(i)); });
  if (is_flexible) fields.push_back(Term::of_text("..."));
  return Term::of(Kind::Record, std::move(fields));
}

Term Reader::with_rules(Term start, std::span<const core::Rule> rules, Env env) {
  Terms terms = each(0, rules.size(), [&](std::size_t i) {
    const Scope scope(*this);
    Term pattern = whole_pattern(rules[i].pats[0], env);
    return Term::of(Kind::Rule, std::move(pattern), code(rules[i].body, env));
  });
  std::ranges::move(terms, std::back_inserter(start.parts));
  return start;
}

Term Reader::conditional(const exp::If& ladder, std::size_t arm, Term condition, Env env) {
  Term term = Term::of(Kind::If, std::move(condition), code(ladder.arms[arm].body, env));
  for (++arm; arm < ladder.arms.size() && budget_ != 0; ++arm) {
    term.parts.push_back(code(ladder.arms[arm].condition, env));
    term.parts.push_back(code(ladder.arms[arm].body, env));
  }
  term.parts.push_back(code(ladder.otherwise, env));
  return term;
}

// `operand`, if there is one, reads the expression of the first declaration.
Term Reader::let(const exp::Let& let, std::size_t first, const std::function<Term()>& operand,
                 Env env) {
  const Scope scope(*this);
  Term term{Kind::Let};
  add_declaration(let.decs[first], operand, env, term.parts);
  for (const core::DecId dec : let.decs.subspan(first + 1)) {
    if (!spend()) {
      term.parts.push_back(Term::ellipsis());
      break;
    }
    add_declaration(dec, nullptr, env, term.parts);
  }
  term.parts.push_back(code(let.body, env));
  return term;
}

void Reader::add_declaration(core::DecId id, const std::function<Term()>& operand, Env env,
                             Terms& out) {
  const auto& dec = code_.program.decs[id].node;
  if (const auto* val = std::get_if<core::dec::Val>(&dec)) {
    const bool is_under_way = operand && code_.operand_of(id) != kNone<ExpId>;
    Term right = is_under_way ? operand() : code(val->exp, env);
    Term equation = Term::of(Kind::Equation, whole_pattern(val->pat, env), std::move(right));
    out.push_back(Term::of(Kind::Keyword, std::move(equation), "val"));
  } else if (const auto* rec = std::get_if<core::dec::Rec>(&dec)) {
    Terms names;
    for (const core::dec::Function& function : rec->functions) names.push_back(bind(function.var));
    for (std::size_t i = 0; i < names.size(); ++i) {
      Term definition = clauses(names[i], rec->functions[i].fn, env);
      const char* keyword = i != 0 ? "and" : definition.kind == Kind::Clauses ? "fun" : "val rec";
      out.push_back(Term::of(Kind::Keyword, std::move(definition), keyword));
    }
  } else {
    const VarId tag = std::get<core::dec::Exception>(dec).tag;
    Term name = bind(tag);
    if (code_.program.types[code_.program.vars[tag].type].kind == core::TypeKind::Arrow) {
      name = Term::of(Kind::Apply, std::move(name), Term::of_text("of …"));
    }
    out.push_back(Term::of(Kind::Keyword, std::move(name), "exception"));
  }
}

Term Reader::clauses(const Term& name, ExpId fn, Env env) {
  if (is_written_with_fn(spelling_of(fn))) return Term::of(Kind::Equation, name, code(fn, env));
  const std::span<const core::Rule> rules = code_.as<exp::Fn>(fn).rules;
  return Term::of(Kind::Clauses, each(0, rules.size(), [&](std::size_t i) {
                    const Scope scope(*this);
                    Term head = clause_head(name, rules[i], env);
                    return Term::of(Kind::Equation, std::move(head), code(rules[i].body, env));
                  }));
}

Term Reader::clause_head(Term name, const core::Rule& rule, Env env) {
  for (const PatId pat : rule.pats) {
    name = Term::of(Kind::Apply, std::move(name), whole_pattern(pat, env));
  }
  return name;
}

Term Reader::pattern_of(const Choice& choice, const Term* function) {
  constexpr std::size_t kSize = 40;
  return closed(kSize, [&] {
    const Scope scope(*this);
    const core::Rule& rule = choice.rules[choice.index];
    return function != nullptr ? clause_head(*function, rule, {choice.outer})
                               : whole_pattern(rule.pats[0], {choice.outer});
  });
}

// Reads a pattern, and leaves its variables in scope.
Term Reader::whole_pattern(PatId id, Env env) {
  const std::size_t outer = std::exchange(first_of_pattern_, binders_.size());
  Term term = pattern(id, env);
  first_of_pattern_ = outer;
  return term;
}

Term Reader::record_pattern(const pat::Record& node, core::TypeId type, Env env) {
  std::vector<Symbol> labels;
  for (const pat::Field& field : node.fields) labels.push_back(field.label);
  Term term = record(
      labels, [&](std::size_t i) { return pattern(node.fields[i].pat, env); },
      labels.size() < code_.program.types[type].labels.size());
  for (Term& field : term.parts) {
    if (field.kind == Kind::Field) field.kind = Kind::Subpattern;
  }
  return term;
}

Term Reader::pattern(PatId id, Env env) {
  if (!spend()) return Term::ellipsis();
  const core::Pat& whole = code_.program.pats[id];
  const auto applied = [&](Term constructor, PatId argument) {
    if (argument == kNone<PatId>) return constructor;
    return Term::of(Kind::Apply, std::move(constructor), pattern(argument, env));
  };
  const auto all = [&](Kind kind, std::span<const PatId> parts) {
    return Term::of(kind,
                    each(0, parts.size(), [&](std::size_t i) { return pattern(parts[i], env); }));
  };
  return std::visit(
      Overloaded{[](const pat::Wildcard&) { return Term::of_text("_"); },
                 [&](const pat::Bind& node) {
                   // Each alternative of an or-pattern has the same variables.
                   const auto own = std::span(binders_).subspan(first_of_pattern_);
                   const auto earlier = std::ranges::find(own, node.var, &Binder::var);
                   Term name = earlier != own.end() ? Term::of_name(earlier->name) : bind(node.var);
                   if (node.inner == kNone<PatId>) return name;
                   return Term::of(Kind::Layered, std::move(name), pattern(node.inner, env));
                 },
                 [&](const core::Literal& node) { return literal(whole.type, node); },
                 [&](const pat::Construct& node) {
                   return applied(constructor_name(node.con), node.argument);
                 },
                 [&](const pat::Exception& node) {
                   return applied(exception_name(node.tag, spelling_of(node.tag), env),
                                  node.argument);
                 },
                 [&](const pat::Ref& node) {
                   const auto* inner =
                       std::get_if<pat::Construct>(&code_.program.pats[node.contents].node);
                   if (inner != nullptr &&
                       is_of_lazy_datatype(code_.program, code_.subject.symbols, inner->con))
                     return pattern(node.contents, env);
                   return applied(Term::of_text(node.forces ? "$" : "ref"), node.contents);
                 },
                 [&](const pat::Record& node) { return record_pattern(node, whole.type, env); },
                 [&](const pat::List& node) { return all(Kind::List, node.elements); },
                 [&](const pat::Vector& node) { return all(Kind::Vector, node.elements); },
                 [&](const pat::Or& node) { return all(Kind::Alternatives, node.alternatives); }},
      whole.node);
}

}  // namespace simile::step
