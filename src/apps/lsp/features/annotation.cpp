// Writes the inferred type of a variable, or of a function's parameters and result.
#include <algorithm>

#include "apps/lsp/features/actions.h"
#include "apps/lsp/features/describe.h"
#include "apps/lsp/features/inlay_types.h"

namespace simile::lsp {
namespace {

class Annotator {
 public:
  Annotator(const View& view, const model::Name& name)
      : view_(view),
        tree_(view.tree),
        name_(name),
        here_(view, name.span.begin, Vantage::Style::Code) {}

  // There are none if all is annotated already, or if some type cannot be written here.
  std::vector<Edit> edits() {
    const syntax::FunBind* function = nullptr;
    for (const syntax::Dec& dec : tree_.decs) {
      if (!covers(dec.span, name_.span)) continue;
      const auto* fun = std::get_if<syntax::dec::Fun>(&dec.node);
      if (fun == nullptr && !std::holds_alternative<syntax::dec::Val>(dec.node)) continue;
      ++enclosing_decs_;
      for (const model::Name& written : view_.file.names_in(dec.span)) {
        if (written.kind == model::Kind::TypeVariable)
          here_.printer().reserve_variables(elab::Ty{written.id});
      }
      for (const syntax::FunBind& each :
           fun == nullptr ? decltype(fun->bindings)() : fun->bindings) {
        if (view_.function_name(each) == &name_) function = &each;
      }
    }
    function != nullptr ? annotate_function(*function) : annotate_variable();
    return is_writable_ ? edits_ : std::vector<Edit>();
  }

 private:
  std::string annotation(elab::Ty type) {
    if (type == kNone<elab::Ty>) type = elab::TypeGraph::error();
    elab::TypeGraph& types = view_.context.types;
    const elab::Tys found = types.parts({&type, 1}, 0);
    for (const elab::Ty part : std::vector(found.begin(), found.end())) {
      const elab::TyNode node = types[part];
      // A new type variable in a nested declaration would be bound there, which may be too late.
      const bool is_new_variable =
          node.kind == elab::TyKind::Rigid && Symbol{node.first} == kNone<Symbol>;
      is_writable_ &= node.kind != elab::TyKind::Unknown && node.kind != elab::TyKind::Error &&
                      node.kind != elab::TyKind::Flex && !(is_new_variable && enclosing_decs_ > 1);
    }
    const std::string text = here_.printer().show(type);
    is_writable_ &= text.find("...") == std::string::npos && text.find("?.") == std::string::npos;
    return " : " + text;
  }

  void insert(std::uint32_t position, std::string text) {
    if (!edits_.empty() && edits_.back().span.begin == position) {
      edits_.back().text += text;
    } else {
      edits_.push_back({{position, position}, std::move(text)});
    }
  }

  // Something that is not an atom can take an annotation without new parentheses.
  void annotate(Span span, bool needs_parentheses) {
    if (needs_parentheses) insert(span.begin, "(");
    insert(span.end, annotation(view_.file.type_of(span)) + (needs_parentheses ? ")" : ""));
  }

  void annotate_parameter(syntax::PatId id, bool is_atom) {
    const syntax::Pat& pat = tree_.pats[id];
    const auto* tuple = std::get_if<syntax::pat::Tuple>(&pat.node);
    if (const auto* paren = std::get_if<syntax::pat::Paren>(&pat.node)) {
      annotate_parameter(paren->inner, false);
    } else if (tuple != nullptr) {
      for (const syntax::PatId element : tuple->elements) annotate_parameter(element, false);
    } else if (!std::holds_alternative<syntax::pat::Typed>(pat.node)) {
      annotate(pat.span, is_atom);
    }
  }

  void annotate_function(const syntax::FunBind& function) {
    const syntax::Clause& clause = function.clauses[0];
    for (const syntax::PatId atom : clause.atoms) {
      if (!covers(tree_.pats[atom].span, name_.span)) annotate_parameter(atom, true);
    }
    if (clause.result == kNone<syntax::TyId>)
      insert(tree_.pats[clause.atoms.back()].span.end,
             annotation(result_type(view_, function, name_)));
  }

  void annotate_variable() {
    using enum syntax::TokenKind;
    const bool is_annotated = std::ranges::any_of(tree_.pats, [&](const syntax::Pat& pat) {
      return std::holds_alternative<syntax::pat::Typed>(pat.node) && covers(pat.span, name_.span);
    });
    const std::size_t at = view_.tokens_before(name_.span.begin).size();
    if (is_annotated || at == 0 || tree_.tokens[at - 1].kind == Op) return;
    const auto is_among = [](const syntax::Token& token,
                             std::initializer_list<syntax::TokenKind> kinds) {
      return std::ranges::count(kinds, token.kind) != 0;
    };
    const bool is_whole_pattern =
        is_among(tree_.tokens[at + 1], {As}) ||
        (is_among(tree_.tokens[at - 1],
                  {Val, Rec, And, Fn, Of, Bar, Comma, Equals, LeftParen, LeftBracket, LeftBrace}) &&
         is_among(tree_.tokens[at + 1],
                  {Equals, DoubleArrow, Comma, RightParen, RightBracket, RightBrace}));
    annotate(name_.span, !is_whole_pattern);
  }

  const View& view_;
  const syntax::Tree& tree_;
  const model::Name& name_;
  Vantage here_;
  int enclosing_decs_ = 0;
  bool is_writable_ = true;
  std::vector<Edit> edits_;
};

}  // namespace

void offer_annotation(const View& view, Span range, std::vector<Action>& actions) {
  const model::Name* name = view.file.name_at(range.begin);
  if (name == nullptr || name->kind != model::Kind::Variable || name->role != model::Role::Defines)
    return;
  std::vector<Edit> edits = Annotator(view, *name).edits();
  if (!edits.empty())
    actions.push_back({{"Write the type of " + quote(view.text(name->symbol)), std::move(edits)}});
}

}  // namespace simile::lsp
