#include "front/project/outline.h"

#include <algorithm>
#include <unordered_map>

namespace simile::project {
namespace {

using namespace syntax;
using elab::ModuleKind;

class Outliner {
 public:
  Outliner(const Tree& tree, Symbols& symbols, const std::function<OutlinePtr(const Use&)>& find)
      : tree_(tree), symbols_(symbols), find_(find) {
    for (const Exp& exp : tree.exps) {
      if (std::holds_alternative<exp::Let>(exp.node)) lets_.emplace(exp.span.begin, &exp);
    }
  }

  Outline file() {
    return *in_scope([&] {
      for (const Items<DecId> run : tree_.top_level) walk_all(run);
    });
  }

 private:
  // Runs `work` in a scope of its own, and returns the modules that it binds there.
  template <class Work>
  OutlinePtr in_scope(const Work& work) {
    scopes_.emplace_back();
    work();
    auto bound = std::make_shared<Outline>(std::move(scopes_.back()));
    scopes_.pop_back();
    return bound;
  }

  void open(const OutlinePtr& outline) {
    if (!outline) return;
    for (const auto& [name, member] : outline->members) scopes_.back().members[name] = member;
  }

  OutlinePtr look_up(const Use& use) {
    for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
      const auto found = scope->members.find(use.name);
      if (found != scope->members.end()) return found->second;
    }
    return find_(use);
  }

  OutlinePtr look_up(ModuleKind kind, const Name& name) {
    if (!name.is_long()) return look_up({{kind, name.symbol}, name.span, true});
    const auto member = [](const OutlinePtr& outer, Symbol symbol) -> OutlinePtr {
      if (!outer) return nullptr;
      const auto found = outer->members.find({ModuleKind::Structure, symbol});
      return found == outer->members.end() ? nullptr : found->second;
    };
    const Items<Symbol> path = tree_.paths[name.path];
    OutlinePtr outline = look_up({{ModuleKind::Structure, path[0]}, name.span, true});
    for (const Symbol symbol : path.subspan(1)) outline = member(outline, symbol);
    return member(outline, name.symbol);
  }

  // The core language uses modules only in long identifiers, and in the `open` of a `let`, so its
  // tokens are enough.
  void scan(Span span) {
    const auto token_at = [&](std::uint32_t position) {
      return std::ranges::lower_bound(tree_.tokens, position, {},
                                      [](const Token& token) { return token.span.begin; });
    };
    auto token = token_at(span.begin);
    while (token != tree_.tokens.end() && token->span.begin < span.end) {
      if (token->kind == TokenKind::Let && lets_.contains(token->span.begin)) {
        const Exp& exp = *lets_.at(token->span.begin);
        walk(std::get<exp::Let>(exp.node));
        token = token_at(exp.span.end);
        continue;
      }
      if (token->kind == TokenKind::LongIdentifier) {
        const std::string_view text = tree_.text(token->span);
        const Symbol head = symbols_.intern(text.substr(0, text.find('.')));
        look_up({{ModuleKind::Structure, head}, token->span, false});
      }
      ++token;
    }
  }

  void walk(const exp::Let& let) {
    in_scope([&] {
      walk_all(let.decs);
      scan(tree_.exps[let.body].span);
    });
  }

  // These follow the declarations and specifications that can bind or use a module.

  void walk_all(Items<DecId> decs) {
    for (const DecId id : decs) walk_node(tree_.decs[id]);
  }

  template <class Node>
  void walk_node(const Node& item) {
    std::visit([&](const auto& node) { this->walk(node, item.span); }, item.node);
  }

  template <class Core>
  void walk(const Core& /*node*/, Span span) {
    scan(span);
  }

  void walk(const dec::Abstype& dec, Span span) {
    scan({span.begin, dec.body.empty() ? span.end : tree_.decs[dec.body[0]].span.begin});
    walk_all(dec.body);
  }

  void walk(const dec::Local& dec, Span /*span*/) {
    OutlinePtr body;
    in_scope([&] {
      walk_all(dec.hidden);
      body = in_scope([&] { walk_all(dec.body); });
    });
    open(body);
  }

  void walk(const dec::Open& dec, Span /*span*/) {
    std::vector<OutlinePtr> opened;
    for (const Name& name : dec.structures) opened.push_back(look_up(ModuleKind::Structure, name));
    for (const OutlinePtr& outline : opened) open(outline);
  }

  void walk(const dec::Structure& dec, Span /*span*/) { bind(ModuleKind::Structure, dec.bindings); }
  void walk(const dec::Signature& dec, Span /*span*/) { bind(ModuleKind::Signature, dec.bindings); }
  void walk(const dec::Functor& dec, Span /*span*/) { bind(ModuleKind::Functor, dec.bindings); }

  void walk(const spec::Structure& spec, Span /*span*/) {
    bind(ModuleKind::Structure, spec.descriptions);
  }

  void walk(const spec::Include& spec, Span /*span*/) {
    for (const SigExpId signature : spec.signatures) open(of(signature));
  }

  template <class Binding>
  void bind(ModuleKind kind, Items<Binding> bindings) {
    auto bound = std::make_shared<Outline>();
    for (const Binding& binding : bindings)
      bound->members[{kind, binding.name.symbol}] = of(binding);
    open(bound);
  }

  // The outlines of bindings, structures and signatures.

  OutlinePtr of(const StructureBind& binding) { return of(binding.body); }
  OutlinePtr of(const SignatureBind& binding) { return of(binding.body); }

  OutlinePtr of(const FunctorBind& binding) {
    const OutlinePtr parameter = of(binding.signature);
    OutlinePtr result;
    in_scope([&] {
      if (binding.parameter.symbol == kNone<Symbol>) {
        open(parameter);
      } else {
        scopes_.back().members[{ModuleKind::Structure, binding.parameter.symbol}] = parameter;
      }
      result = of(binding.body);
    });
    return result;
  }

  OutlinePtr of(StrExpId id) {
    const auto& node = tree_.structures[id].node;
    if (const auto* name = std::get_if<Name>(&node)) return look_up(ModuleKind::Structure, *name);
    if (const auto* body = std::get_if<str::Body>(&node)) {
      return in_scope([&] { walk_all(body->decs); });
    }
    if (const auto* ascription = std::get_if<str::Ascription>(&node)) {
      of(ascription->inner);
      return of(ascription->signature);
    }
    if (const auto* apply = std::get_if<str::Apply>(&node)) {
      of(apply->argument);
      return look_up(ModuleKind::Functor, apply->functor);
    }
    const auto& let = std::get<str::Let>(node);
    OutlinePtr body;
    in_scope([&] {
      walk_all(let.decs);
      body = of(let.body);
    });
    return body;
  }

  OutlinePtr of(SigExpId id) {
    const auto& node = tree_.signatures[id].node;
    if (const auto* name = std::get_if<Name>(&node)) return look_up(ModuleKind::Signature, *name);
    if (const auto* body = std::get_if<sig::Body>(&node)) {
      return in_scope([&] {
        for (const SpecId spec : body->specs) walk_node(tree_.specs[spec]);
      });
    }
    const auto& where = std::get<sig::Where>(node);
    for (const TypeBind& binding : where.types) scan(tree_.types[binding.type].span);
    for (const auto& definition : where.structures)
      look_up(ModuleKind::Structure, definition.outer);
    return of(where.base);
  }

  const Tree& tree_;
  Symbols& symbols_;
  const std::function<OutlinePtr(const Use&)>& find_;
  // Each `let` expression, by the position of its keyword.
  std::unordered_map<std::uint32_t, const Exp*> lets_;
  std::vector<Outline> scopes_;
};

void collect_modules(const Tree& tree, Items<DecId> decs, std::map<ModuleName, Span>& modules) {
  const auto add = [&](ModuleKind kind, const auto& bindings) {
    for (const auto& binding : bindings) modules[{kind, binding.name.symbol}] = binding.name.span;
  };
  for (const DecId id : decs) {
    const auto& node = tree.decs[id].node;
    if (const auto* local = std::get_if<dec::Local>(&node)) {
      collect_modules(tree, local->body, modules);
    } else if (const auto* structure = std::get_if<dec::Structure>(&node)) {
      add(ModuleKind::Structure, structure->bindings);
    } else if (const auto* signature = std::get_if<dec::Signature>(&node)) {
      add(ModuleKind::Signature, signature->bindings);
    } else if (const auto* functor = std::get_if<dec::Functor>(&node)) {
      add(ModuleKind::Functor, functor->bindings);
    }
  }
}

}  // namespace

Outline outline(const Tree& tree, Symbols& symbols,
                const std::function<OutlinePtr(const Use&)>& find) {
  return Outliner(tree, symbols, find).file();
}

std::map<ModuleName, Span> top_level_modules(const Tree& tree) {
  std::map<ModuleName, Span> modules;
  for (const Items<DecId> run : tree.top_level) collect_modules(tree, run, modules);
  return modules;
}

}  // namespace simile::project
