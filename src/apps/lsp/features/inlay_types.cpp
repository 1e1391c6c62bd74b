#include "apps/lsp/features/inlay_types.h"

#include <algorithm>
#include <set>

#include "apps/lsp/features/describe.h"

namespace simile::lsp {
namespace {

class InlayFinder {
 public:
  InlayFinder(const View& view, Span range) : view_(view), range_(range) {
    for (const syntax::Pat& pat : view.tree.pats) {
      if (!std::holds_alternative<syntax::pat::Typed>(pat.node)) continue;
      for (const model::Name& name : view.file.names_in(pat.span)) annotated_.insert(&name);
    }
  }

  std::vector<InlayType> find() {
    constexpr std::size_t kMostInlays = 5000;
    std::vector<const syntax::Dec*> decs;
    for (const syntax::Dec& dec : view_.tree.decs) {
      if (touches(dec.span, range_)) decs.push_back(&dec);
    }
    std::ranges::sort(decs, {}, [](const syntax::Dec* dec) { return dec->span.begin; });
    for (const syntax::Dec* dec : decs) {
      if (inlays_.size() < kMostInlays) add(*dec);
    }
    std::ranges::stable_sort(inlays_, {}, &InlayType::position);
    return std::move(inlays_);
  }

 private:
  void add(const syntax::Dec& dec) {
    const auto* val = std::get_if<syntax::dec::Val>(&dec.node);
    const auto* fun = std::get_if<syntax::dec::Fun>(&dec.node);
    // Learning the names of types is slow, so it is done again only where they may have changed.
    if (val == nullptr && fun == nullptr) {
      names_change_at_.insert({dec.span.begin, dec.span.end});
      return;
    }
    const auto passed = names_change_at_.upper_bound(dec.span.begin);
    if (!here_ || passed != names_change_at_.begin()) here_.emplace(view_, dec.span.begin);
    names_change_at_.erase(names_change_at_.begin(), passed);
    // A nested declaration shares the type variables of the one around it.
    if (dec.span.begin >= outermost_end_) here_->printer().forget_variables();
    outermost_end_ = std::max(outermost_end_, dec.span.end);
    if (fun != nullptr) {
      for (const syntax::FunBind& function : fun->bindings) add(function);
      return;
    }
    for (const syntax::ValBind& binding : val->bindings) add_variables(binding.pat, nullptr);
  }

  void add(const syntax::FunBind& function) {
    const model::Name* name = view_.function_name(function);
    if (name == nullptr) return;
    here_->printer().reserve_variables(view_.context.envs.values[name->value()].scheme.body);
    const syntax::Clause& clause = function.clauses[0];
    for (const syntax::PatId atom : clause.atoms) add_variables(atom, name);
    if (clause.result == kNone<syntax::TyId>)
      add(view_.tree.pats[clause.atoms.back()].span.end, result_type(view_, function, *name),
          "-> ");
  }

  void add_variables(syntax::PatId pat, const model::Name* except) {
    for (const model::Name& name : view_.file.names_in(view_.tree.pats[pat].span)) {
      if (name.role == model::Role::Defines && name.is_value() && &name != except &&
          !annotated_.contains(&name))
        add(name.span.end, view_.context.envs.values[name.value()].scheme.body, ": ");
    }
  }

  void add(std::uint32_t position, elab::Ty type, const std::string& lead) {
    constexpr std::size_t kLongestInlay = 60;
    if (!touches({position, position}, range_) ||
        view_.context.types.resolve(type) == elab::TypeGraph::error())
      return;
    std::string text = here_->printer().show(type);
    if (text.size() > kLongestInlay) text.replace(kLongestInlay - 3, std::string::npos, "...");
    inlays_.push_back({position, lead + text});
  }

  const View& view_;
  Span range_;
  std::set<const model::Name*> annotated_;
  std::set<std::uint32_t> names_change_at_;
  std::optional<Vantage> here_;
  std::uint32_t outermost_end_ = 0;
  std::vector<InlayType> inlays_;
};

}  // namespace

std::vector<InlayType> inlay_types(const View& view, Span range) {
  return InlayFinder(view, range).find();
}

elab::Ty result_type(const View& view, const syntax::FunBind& function, const model::Name& name) {
  const syntax::Items<syntax::PatId> atoms = function.clauses[0].atoms;
  std::size_t arity = atoms.size() - 1;
  if (view.file.operator_at(name.span.begin) != nullptr)
    arity = covers(view.tree.pats[atoms[0]].span, name.span) ? atoms.size() : 1;
  elab::TypeGraph& types = view.context.types;
  elab::Ty type = view.context.envs.values[name.value()].scheme.body;
  for (; arity > 0 && is_function(types, type); --arity)
    type = types.operand(types.resolve(type), 1);
  return type;
}

}  // namespace simile::lsp
