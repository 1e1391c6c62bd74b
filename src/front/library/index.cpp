#include "front/library/index.h"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "front/syntax/parse.h"

namespace simile::library {
namespace {

using namespace syntax;

struct Bound {
  Symbol symbol;
  NameKind kind;
  bool is_constructor;
};

// Lists the names that a file's declarations bind, as far as syntax alone can tell: not those that
// `open` or a datatype replication brings.
class BoundNames {
 public:
  explicit BoundNames(const Tree& tree) : tree_(tree) {
    for (const Items<DecId> decs : tree.top_level) add_decs(decs);
  }

  std::vector<Bound> names;

 private:
  void add_name(const syntax::Name& name, NameKind kind, bool is_constructor = false) {
    names.push_back({name.symbol, kind, is_constructor});
  }

  template <class Binding>
  void add_names(Items<Binding> bindings, NameKind kind, bool are_constructors = false) {
    for (const Binding& binding : bindings) add_name(binding.name, kind, are_constructors);
  }

  void add_decs(Items<DecId> decs) {
    for (const DecId id : decs) std::visit([&](const auto& dec) { add(dec); }, tree_.decs[id].node);
  }

  void add_pat(PatId id) {
    const auto& node = tree_.pats[id].node;
    if (const auto* ident = std::get_if<Ident>(&node)) add_name(ident->name, NameKind::Value);
    if (const auto* typed = std::get_if<pat::Typed>(&node)) add_pat(typed->inner);
    if (const auto* paren = std::get_if<pat::Paren>(&node)) add_pat(paren->inner);
    if (const auto* tuple = std::get_if<pat::Tuple>(&node)) {
      for (const PatId element : tuple->elements) add_pat(element);
    }
  }

  bool is_infix(PatId id) const {
    const auto* ident = std::get_if<Ident>(&tree_.pats[id].node);
    if (ident == nullptr || ident->has_op) return false;
    const std::string_view text = tree_.text(ident->name.span);
    return text == "o" || text == "before" || text == "div" || text == "mod" ||
           text.find_first_of("!%&$#+-/:<=>?@\\~`^|*") == 0;
  }

  // The atom that names the function: `f x`, `x ^ y` or `(f o g) x`.
  PatId function_name(Items<PatId> atoms) const {
    if (atoms.size() == 3 && is_infix(atoms[1])) return atoms[1];
    const auto* paren = std::get_if<pat::Paren>(&tree_.pats[atoms[0]].node);
    const auto* flat = paren ? std::get_if<pat::Flat>(&tree_.pats[paren->inner].node) : nullptr;
    return flat != nullptr ? flat->atoms[1] : atoms[0];
  }

  void add(const dec::Val& dec) {
    for (const ValBind& binding : dec.bindings) add_pat(binding.pat);
  }
  void add(const dec::Fun& dec) {
    for (const FunBind& binding : dec.bindings) add_pat(function_name(binding.clauses[0].atoms));
  }
  void add(const Datatypes& dec) {
    add_names(dec.bindings, NameKind::Type);
    add_names(dec.withtypes, NameKind::Type);
    for (const DatatypeBind& type : dec.bindings)
      add_names(type.constructors, NameKind::Value, true);
  }
  void add(const dec::Abstype& dec) {
    add_names(dec.datatypes.bindings, NameKind::Type);
    add_names(dec.datatypes.withtypes, NameKind::Type);
    add_decs(dec.body);
  }
  void add(const dec::Type& dec) { add_names(dec.bindings, NameKind::Type); }
  void add(const Replication& dec) { add_name(dec.name, NameKind::Type); }
  void add(const dec::Exception& dec) { add_names(dec.bindings, NameKind::Value, true); }
  void add(const dec::Local& dec) { add_decs(dec.body); }
  void add(const dec::Structure& dec) { add_names(dec.bindings, NameKind::Structure); }
  void add(const dec::Signature& dec) { add_names(dec.bindings, NameKind::Signature); }
  void add(const dec::Functor& dec) { add_names(dec.bindings, NameKind::Functor); }
  void add(const dec::Open& /*dec*/) {}
  void add(const dec::Fixity& /*dec*/) {}
  void add(const dec::Expression& /*dec*/) {}

  const Tree& tree_;
};

std::vector<std::string> sml_files_under(const std::string& root, std::error_code& error) {
  std::vector<std::string> paths;
  std::filesystem::recursive_directory_iterator entry(root, error);
  for (; !error && entry != std::filesystem::end(entry); entry.increment(error)) {
    if (entry->path().extension() != ".sml") continue;
    paths.push_back(entry->path().lexically_relative(root).generic_string());
  }
  std::ranges::sort(paths);
  return paths;
}

auto sort_key(const Name& name) { return std::tuple(name.text, name.kind, name.file); }

}  // namespace

const Name* Index::find(std::string_view text, NameKind kind) const {
  const auto found = std::ranges::lower_bound(names, std::tuple(text, kind, 0U), {}, sort_key);
  return found != names.end() && found->text == text && found->kind == kind ? &*found : nullptr;
}

Directory::Directory(const std::string& root, std::error_code& error) {
  Symbols symbols;
  Sources sources;
  for (const std::string& path : sml_files_under(root, error)) {
    const SourceFile* source = sources.read(root + '/' + path, error);
    if (source == nullptr) break;
    Diagnostics ignored;
    const std::unique_ptr<Tree> tree = parse(*source, kLanguage, symbols, ignored);
    const auto file = static_cast<std::uint32_t>(files_.size());
    files_.push_back({keep(path), keep(source->text)});
    for (const Bound& bound : BoundNames(*tree).names) {
      names_.push_back({keep(symbols.text(bound.symbol)), bound.kind, bound.is_constructor, file});
    }
  }
  std::ranges::stable_sort(names_, {}, sort_key);
  const auto is_same = [](const Name& a, const Name& b) { return sort_key(a) == sort_key(b); };
  names_.erase(std::unique(names_.begin(), names_.end(), is_same), names_.end());
}

}  // namespace simile::library
