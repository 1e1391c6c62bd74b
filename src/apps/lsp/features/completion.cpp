#include "apps/lsp/features/completion.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "apps/format/characters.h"

namespace simile::lsp {
namespace {

using elab::Space;

constexpr std::size_t kMostCompletions = 300;

#define SIMILE_WORD(id, text) std::string_view(text),
constexpr std::array kKeywords{SIMILE_RESERVED_WORDS(SIMILE_WORD)};
#undef SIMILE_WORD

// What stands before the cursor. It is read from the text, since `List.` is not a token.
struct Typing {
  std::string_view qualifiers;  // With the last dot.
  std::string_view stem;
  std::uint32_t start;

  bool admits(std::string_view name) const {
    const auto folded = [](unsigned char c) { return std::tolower(c); };
    return std::ranges::equal(stem, name.substr(0, stem.size()), {}, folded, folded);
  }
};

Typing typing_at(const View& view, std::uint32_t position) {
  const std::string_view line = view.line_before(position);
  const auto other = std::find_if_not(
      line.rbegin(), line.rend(), [](char c) { return format::is_alphanumeric(c) || c == '.'; });
  const std::string_view name(other.base(), line.end());
  const std::size_t stem = name.rfind('.') + 1;
  return {name.substr(0, stem), name.substr(stem),
          position - static_cast<std::uint32_t>(name.size())};
}

bool is_in_comment_or_string(const View& view, std::uint32_t position) {
  const auto is_around = [&](Span span) { return span.begin < position && position < span.end; };
  const std::span<const syntax::Token> tokens = view.tokens_before(position);
  return std::ranges::any_of(view.tree.comments, is_around) ||
         (!tokens.empty() && tokens.back().kind == syntax::TokenKind::String &&
          is_around(tokens.back().span));
}

// The kind of name that the parser found, or found lacking, at `start`. `before` is the end of the
// token before it.
std::optional<Space> parsed_space(const syntax::Tree& tree, std::uint32_t start,
                                  std::uint32_t before) {
  const auto is_here = [&](const syntax::Name& name) {
    return name.span.begin == (name.is_missing() ? before : start);
  };
  const auto is_ident = [&](const auto& each) {
    const auto* ident = std::get_if<syntax::Ident>(&each.node);
    return ident != nullptr && is_here(ident->name);
  };
  for (const syntax::Ty& type : tree.types) {
    const auto* apply = std::get_if<syntax::ty::Apply>(&type.node);
    if (apply != nullptr && is_here(apply->constructor)) return Space::Type;
  }
  if (std::ranges::any_of(tree.exps, is_ident) || std::ranges::any_of(tree.pats, is_ident))
    return Space::Value;
  for (const syntax::StrExp& structure : tree.structures) {
    const auto* name = std::get_if<syntax::Name>(&structure.node);
    if (name != nullptr && is_here(*name)) return Space::Structure;
  }
  for (const syntax::Dec& dec : tree.decs) {
    const auto* open = std::get_if<syntax::dec::Open>(&dec.node);
    if (open != nullptr && std::ranges::any_of(open->structures, is_here)) return Space::Structure;
    const auto* copy = std::get_if<syntax::Replication>(&dec.node);
    if (copy != nullptr && is_here(copy->original)) return Space::Type;
  }
  return std::nullopt;
}

bool fits_place(std::optional<Space> wanted, Space space) {
  if (space == Space::Fixity) return false;
  if (!wanted || space == *wanted) return true;
  if (*wanted == Space::Signature) return false;
  return space == Space::Structure || (space == Space::Functor && *wanted == Space::Structure);
}

std::vector<elab::Entry> entries_to_offer(const View& view, const Vantage& here,
                                          std::string_view qualifiers) {
  if (qualifiers.empty()) return here.scope().visible_entries();
  qualifiers.remove_suffix(1);
  const elab::EnvId structure{here.find(qualifiers, Space::Structure).id};
  if (structure == kNone<elab::EnvId>) return {};
  view.context.bases.force(structure);
  const std::span<const elab::Entry> members = view.context.envs.structures[structure].entries();
  return {members.begin(), members.end()};
}

void offer_bindings(const View& view, std::uint32_t position, const Typing& typing,
                    std::vector<Completion>& items) {
  // After a space, the scope is that of the phrase which the next token would continue.
  const std::span<const syntax::Token> before = view.tokens_before(typing.start);
  Vantage here(view,
               typing.start != position || before.empty() ? typing.start : before.back().span.end);
  const model::Name* written = typing.stem.empty() ? nullptr : view.file.name_at(position - 1);
  // If elaboration reached what has been typed, it knows which kind of name belongs there.
  const std::optional<Space> wanted =
      written != nullptr
          ? space_of(written->kind)
          : parsed_space(view.tree, typing.start, before.empty() ? 0 : before.back().span.end);
  for (elab::Entry entry : entries_to_offer(view, here, typing.qualifiers)) {
    const std::string_view name = view.context.symbols.text(symbol_of(entry.key));
    const bool can_be_written = !name.starts_with('(') && !name.ends_with("'2015");
    if (!typing.admits(name) || !fits_place(wanted, space_of(entry.key)) || !can_be_written)
      continue;
    std::string type;
    if (space_of(entry.key) == Space::Value) {
      if (entry.id == elab::kUnbound) entry.id = here.scope().find(entry.key);
      if (entry.id == elab::kUnbound) continue;
      here.printer().forget_variables();
      type = here.printer().show(view.context.envs.values[elab::ValueId{entry.id}].scheme.body);
    }
    items.push_back({std::string(name), category_of(view.context, entry), std::move(type)});
    if (items.size() > kMostCompletions) return;
  }
}

// The record is not known until its selector is applied, so these are all the file's labels.
void offer_labels(const View& view, const Typing& typing, std::vector<Completion>& items) {
  elab::TypeGraph& types = view.context.types;
  std::vector<elab::Ty> roots;
  for (const model::Typed& node : view.file.nodes) roots.push_back(node.type);
  for (const model::Name& name : view.file.names) {
    if (name.kind == model::Kind::Label) roots.push_back(elab::Ty{name.id});
  }
  std::set<std::string> labels;
  for (const elab::Ty part : types.parts(roots, 0)) {
    if (types.kind(part) != elab::TyKind::Record || types.is_tuple(part)) continue;
    for (const Symbol label : types.labels(types.shape_of(part))) labels.insert(view.text(label));
  }
  for (const std::string& label : labels) {
    if (typing.admits(label)) items.push_back({label, Category{model::Kind::Label}});
  }
}

}  // namespace

Completions complete(const View& view, std::uint32_t position) {
  const Typing typing = typing_at(view, position);
  Completions result{{position - static_cast<std::uint32_t>(typing.stem.size()), position}};
  if (is_in_comment_or_string(view, position)) return result;
  if (view.line_before(typing.start).ends_with('#')) {
    offer_labels(view, typing, result.items);
  } else {
    offer_bindings(view, position, typing, result.items);
    for (const std::string_view word : kKeywords) {
      if (typing.qualifiers.empty() && std::isalpha(word[0]) != 0 && word.starts_with(typing.stem))
        result.items.push_back({std::string(word)});
    }
  }
  result.is_cut_short = result.items.size() > kMostCompletions;
  if (result.is_cut_short) result.items.resize(kMostCompletions);
  return result;
}

std::string completion_comment(const View& view, std::uint32_t position, std::string_view label,
                               model::Kind kind) {
  const std::optional<Space> space = space_of(kind);
  if (!space) return "";
  const Typing typing = typing_at(view, position);
  const std::string name = std::string(typing.qualifiers).append(label);
  const elab::Entry entry = Vantage(view, typing.start).find(name, *space);
  return entry.id == elab::kUnbound ? "" : documentation(view.context, entry);
}

}  // namespace simile::lsp
