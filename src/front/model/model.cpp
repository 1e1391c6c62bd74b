#include "front/model/model.h"

#include <algorithm>
#include <functional>

#include "front/elab/scope/scope_frame.h"

namespace simile::model {
namespace {

// Sorts by `key`. Of the items with equal keys it keeps the one that was recorded last.
template <class Item, class Key>
void keep_last_by(std::vector<Item>& items, Key key) {
  std::ranges::stable_sort(items, {}, key);
  const auto is_same = [&](const Item& a, const Item& b) {
    return std::invoke(key, a) == std::invoke(key, b);
  };
  items.erase(items.begin(), std::unique(items.rbegin(), items.rend(), is_same).base());
  items.shrink_to_fit();
}

// A type variable is often bound without being declared, so its first mention defines it.
void define_type_variables(std::vector<Name>& sorted_names) {
  std::unordered_map<std::uint32_t, std::uint32_t> first_mentions;
  for (Name& name : sorted_names) {
    if (name.kind != Kind::TypeVariable) continue;
    const auto [first, is_new] = first_mentions.try_emplace(name.id, name.span.begin);
    name.definition = first->second;
    name.role = is_new ? Role::Defines : Role::Uses;
  }
}

}  // namespace

const File* Model::file_at(std::uint32_t position) const {
  const auto found = std::find_if(users_files_.rbegin(), users_files_.rend(),
                                  [&](const auto& file) { return file->holds(position); });
  return found == users_files_.rend() ? nullptr : found->get();
}

void Model::enter_file(std::shared_ptr<const syntax::Tree> tree) {
  open_files_.emplace_back().file->tree = std::move(tree);
}

void Model::leave_file() {
  const OpenFile open = std::move(open_files_.back());
  open_files_.pop_back();
  File& file = *open.file;
  keep_last_by(file.names, [](const Name& name) {
    return std::uint64_t{name.span.begin} << 1U | (name.kind == Kind::Label ? 0U : 1U);
  });
  keep_last_by(file.nodes, [](const Typed& node) {
    return std::uint64_t{node.span.begin} << 32U | ~node.span.end;
  });
  keep_last_by(file.operators, &Operator::position);
  keep_last_by(file.scopes, &ScopePoint::position);
  define_type_variables(file.names);
  for (Operator& infix : file.operators) {
    const auto end = open.operands_ends.find(infix.position);
    if (end != open.operands_ends.end()) infix.operands_end = end->second;
  }
  const bool is_library = file.tree != nullptr && !is_users(file.tree->file->base);
  (is_library ? library_files_ : users_files_).push_back(open.file);
}

void Model::name(Span whole, std::size_t part, elab::Entry entry, Role role) {
  if (!is_users(whole.begin)) return;
  const syntax::Tree* tree = current().tree.get();
  std::string_view written = tree != nullptr ? tree->text(whole) : context_.sources.text(whole);
  for (; part > 0; --part) written.remove_prefix(written.find('.') + 1);
  const auto begin = static_cast<std::uint32_t>(whole.end - written.size());
  written = written.substr(0, written.find('.'));
  // The source does not spell what is bound implicitly, as by `include` or a top-level expression.
  if (written.empty() || written != context_.symbols.text(symbol_of(entry.key))) return;
  const Kind kind = kind_of(context_.envs, entry);
  if (kind == Kind::Structure && entry.id != elab::kUnbound)
    context_.bases.force(elab::EnvId{entry.id});
  const std::uint32_t definition = context_.envs.declared_at(entry);
  if (role == Role::Defines && definition != begin) return;
  // The declaration `it;` spells the name, but only to use it.
  const std::vector<Name>& earlier = current().names;
  if (role == Role::Defines && !earlier.empty() && earlier.back().span.begin == begin) return;
  const Span span{begin, begin + static_cast<std::uint32_t>(written.size())};
  current().names.push_back({span, symbol_of(entry.key), definition, entry.id, kind, role});
}

void Model::type_variable(Span span, Symbol name, elab::Ty variable) {
  if (variable == elab::TypeGraph::error()) return;
  current().names.push_back({span, name, 0, index_of(variable), Kind::TypeVariable, Role::Uses});
}

void Model::label(const syntax::Name& name, elab::Ty record) {
  if (name.is_missing()) return;
  current().names.push_back({name.span, name.symbol, 0, index_of(record), Kind::Label, Role::Uses});
}

void Model::type(Span span, elab::Ty type) {
  if (span.begin != span.end) current().nodes.push_back({span, type});
}

void Model::infix(Span name, elab::Fixity fixity) {
  current().operators.push_back({name.begin, fixity});
}

void Model::operands(Span name, std::uint32_t end) {
  open_files_.back().operands_ends[name.begin] = end;
}

// Each binding of the frame notes its BindingId, so only the new ones are copied.
void Model::scope(std::uint32_t position, elab::ScopeFrame& frame) {
  elab::Mark place = frame.mark();
  while (place > frame.floor() && frame.note(place - 1) == 0) --place;
  BindingId innermost{place > frame.floor() ? frame.note(place - 1) : 0};
  for (; place < frame.mark(); ++place) {
    innermost = current().bindings.add({frame[place], innermost});
    frame.note(place) = index_of(innermost);
  }
  current().scopes.push_back({position, innermost, frame.basis()});
}

void Model::pairing(const elab::Pairing& pairing) { current().pairings.push_back(pairing); }

void Model::missed_cases(MissedCases missed) {
  current().missed_cases.push_back(std::move(missed));
}

}  // namespace simile::model
