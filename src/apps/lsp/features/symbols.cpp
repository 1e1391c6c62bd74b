#include "apps/lsp/features/symbols.h"

#include <algorithm>

#include "support/words.h"

namespace simile::lsp {
namespace {

using OutlineItems = std::vector<OutlineItem>;

class Outliner {
 public:
  explicit Outliner(const View& view) : view_(view), tree_(view.tree) {}

  OutlineItems outline() {
    for (const syntax::Items<syntax::DecId> decs : tree_.top_level) add_all(decs);
    return std::move(items_);
  }

 private:
  template <class Node>
  void add_node(const Node& node) {
    std::visit([&](const auto& kind) { this->add(kind, node.span); }, node.node);
  }
  void add_part(syntax::DecId id) { add_node(tree_.decs[id]); }
  void add_part(syntax::SpecId id) { add_node(tree_.specs[id]); }
  void add_part(syntax::SigExpId id) { add_node(tree_.signatures[id]); }
  void add_part(syntax::StrExpId id) { add_node(tree_.structures[id]); }
  template <class Id>
  void add_all(syntax::Items<Id> ids) {
    for (const Id id : ids) add_part(id);
  }

  // `add_members` adds what is inside the item.
  template <class AddMembers>
  void add_item(const model::Name* name, Span whole, AddMembers add_members) {
    OutlineItems outer = std::exchange(items_, {});
    add_members();
    std::swap(outer, items_);
    if (name == nullptr) return;
    const Span both{std::min(whole.begin, name->span.begin), std::max(whole.end, name->span.end)};
    items_.push_back({name, both, std::move(outer)});
  }

  // Each of the bindings that `and` joins reaches to the token before the next one.
  template <class Binding, class AddMembers>
  void add_bindings(syntax::Items<Binding> bindings, Span span, AddMembers add_members) {
    for (const Binding& binding : bindings) {
      Span whole{&binding == bindings.data() ? span.begin : binding.name.span.begin, span.end};
      if (&binding != &bindings.back()) {
        auto before = view_.tokens_before((&binding)[1].name.span.begin);
        while (before.size() > 2 && before.back().kind != syntax::TokenKind::And)
          before = before.first(before.size() - 1);
        whole.end = before[before.size() - 2].span.end;
      }
      add_item(view_.file.name_of(binding.name), whole, [&] { add_members(binding); });
    }
  }
  template <class Binding>
  void add_bindings(syntax::Items<Binding> bindings, Span span) {
    add_bindings(bindings, span, [](const Binding& /*binding*/) {});
  }
  template <class Binding>
  void add_modules(syntax::Items<Binding> bindings, Span span) {
    add_bindings(bindings, span, [&](const Binding& binding) { add_part(binding.body); });
  }

  void add(const syntax::dec::Val& dec, Span span) {
    for (const syntax::ValBind& binding : dec.bindings) {
      const Span pattern = tree_.pats[binding.pat].span;
      const Span own = syntax::join(pattern, tree_.exps[binding.exp].span);
      for (const model::Name& name : view_.file.names_in(pattern)) {
        if (name.role == model::Role::Defines && name.is_value())
          add_item(&name, dec.bindings.size() == 1 ? span : own, [] {});
      }
    }
  }
  void add(const syntax::dec::Fun& dec, Span span) {
    for (const syntax::FunBind& function : dec.bindings) {
      const model::Name* name = view_.function_name(function);
      if (name == nullptr) continue;
      const Span own = syntax::join(&function == dec.bindings.data() ? span : name->span,
                                    tree_.exps[function.clauses.back().body].span);
      add_item(name, own, [] {});
    }
  }
  void add(const syntax::Datatypes& dec, Span span) {
    add_bindings(dec.bindings, span, [&](const syntax::DatatypeBind& datatype) {
      for (const syntax::ConBind& constructor : datatype.constructors) add_name(constructor.name);
    });
    for (const syntax::TypeBind& binding : dec.withtypes) add_name(binding.name);
  }
  void add_name(const syntax::Name& name) {
    add_item(view_.file.name_of(name), name.span, [] {});
  }
  void add(const syntax::Replication& dec, Span span) {
    add_item(view_.file.name_of(dec.name), span, [] {});
  }
  void add(const syntax::dec::Abstype& dec, Span span) {
    add(dec.datatypes, span);
    add_all(dec.body);
  }
  void add(const syntax::dec::Local& dec, Span /*span*/) {
    add_all(dec.hidden);
    add_all(dec.body);
  }
  void add(const syntax::dec::Type& dec, Span span) { add_bindings(dec.bindings, span); }
  void add(const syntax::dec::Exception& dec, Span span) { add_bindings(dec.bindings, span); }
  void add(const syntax::dec::Structure& dec, Span span) { add_modules(dec.bindings, span); }
  void add(const syntax::dec::Signature& dec, Span span) { add_modules(dec.bindings, span); }
  void add(const syntax::dec::Functor& dec, Span span) { add_modules(dec.bindings, span); }
  void add(const syntax::spec::Val& spec, Span span) { add_bindings(spec.descriptions, span); }
  void add(const syntax::spec::Type& spec, Span span) { add_bindings(spec.descriptions, span); }
  void add(const syntax::spec::Exception& spec, Span span) {
    add_bindings(spec.descriptions, span);
  }
  void add(const syntax::spec::Structure& spec, Span span) { add_modules(spec.descriptions, span); }
  void add(const syntax::spec::Include& spec, Span /*span*/) { add_all(spec.signatures); }
  void add(const syntax::sig::Body& sig, Span /*span*/) { add_all(sig.specs); }
  void add(const syntax::sig::Where& sig, Span /*span*/) { add_part(sig.base); }
  void add(const syntax::str::Body& str, Span /*span*/) { add_all(str.decs); }
  void add(const syntax::str::Ascription& str, Span /*span*/) { add_part(str.inner); }
  void add(const syntax::str::Apply& str, Span /*span*/) { add_part(str.argument); }
  void add(const syntax::str::Let& str, Span /*span*/) {
    add_all(str.decs);
    add_part(str.body);
  }
  template <class DeclaresNothing>
  void add(const DeclaresNothing& /*node*/, Span /*span*/) {}

  const View& view_;
  const syntax::Tree& tree_;
  OutlineItems items_;
};

bool has_letters_of(std::string_view name, std::string_view lower_query) {
  for (const unsigned char c : name) {
    if (lower_query.starts_with(static_cast<char>(std::tolower(c)))) lower_query.remove_prefix(1);
  }
  return lower_query.empty();
}

void search_outline(const View& view, const OutlineItems& items, const std::string& container,
                    std::string_view lower_query, std::vector<FoundSymbol>& found) {
  for (const OutlineItem& item : items) {
    const std::string name = view.text(item.name->symbol);
    if (has_letters_of(name, lower_query)) found.push_back({*item.name, container});
    if (item.members.empty()) continue;
    search_outline(view, item.members, container.empty() ? name : container + '.' + name,
                   lower_query, found);
  }
}

}  // namespace

std::vector<OutlineItem> outline_of(const View& view) { return Outliner(view).outline(); }

std::vector<FoundSymbol> flat_outline_of(const View& view) {
  std::vector<FoundSymbol> found;
  search_outline(view, outline_of(view), "", "", found);
  return found;
}

std::vector<FoundSymbol> find_symbols(Analysis& analysis, std::string_view query) {
  constexpr std::size_t kMostSymbols = 500;
  const std::string lower_query = lower_case(std::string(query));
  std::vector<FoundSymbol> found;
  for (const auto& file : analysis.files()) {
    if (file->tree == nullptr) continue;
    const View view{analysis, *file};
    search_outline(view, outline_of(view), "", lower_query, found);
  }
  const auto length = [](const FoundSymbol& each) {
    return each.name.span.end - each.name.span.begin;
  };
  if (!query.empty()) std::ranges::stable_sort(found, {}, length);
  if (found.size() > kMostSymbols) found.erase(found.begin() + kMostSymbols, found.end());
  return found;
}

}  // namespace simile::lsp
