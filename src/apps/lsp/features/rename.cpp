#include "apps/lsp/features/rename.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "apps/format/characters.h"
#include "apps/lsp/features/references.h"
#include "apps/lsp/features/rename_check.h"
#include "front/syntax/lexer.h"

namespace simile::lsp {
namespace {

void check_spelling(const View& view, const model::Name& name, const std::string& new_name) {
  using enum model::Kind;
  Symbols symbols;
  Diagnostics faults;
  const SourceFile file{"", new_name, 1};
  const syntax::Token token = syntax::lex(file, view.tree.language, symbols, faults).tokens[0];
  const auto wanted =
      name.kind == TypeVariable ? syntax::TokenKind::TypeVariable : syntax::TokenKind::Identifier;
  const bool is_module = name.kind == Structure || name.kind == Signature || name.kind == Functor;
  if (token.kind != wanted || token.span.end - token.span.begin != new_name.size() ||
      faults.has_errors() || (is_module && std::isalpha(new_name[0]) == 0))
    throw Refusal(quote(new_name) + " cannot be the name of this");
  if (new_name.starts_with("''") != view.text(name.symbol).starts_with("''"))
    throw Refusal("a type variable that starts with `''` admits equality, and others do not");
}

void check_editable(const View& view, const model::Name& name, const Mentions& mentions) {
  const std::string quoted = quote(view.text(name.symbol));
  if (mentions.is_in_library)
    throw Refusal(quoted + " must keep its name, since a signature ties it to the library");
  if (name.kind != model::Kind::Label &&
      std::ranges::count(mentions.names, model::Role::Defines, &model::Name::role) == 0)
    throw Refusal(quoted + " is bound without being named");
  std::vector<std::string> installed;
  for (const auto& folder : project::library_dirs(view.analysis.settings().project.paths))
    installed.push_back(real_path(folder));
  for (const model::Name& mention : mentions.names) {
    const std::string& path = view.analysis.source_set().path_at(mention.span.begin);
    const std::string& file = view.context.sources.file_at(mention.span.begin)->name;
    if (path.empty()) throw Refusal(fmt::format("{} occurs in the generated `{}`", quoted, file));
    for (const std::string& folder : installed) {
      if (is_inside(path, folder) && !is_inside(view.analysis.root(), folder))
        throw Refusal(fmt::format("{} occurs in the installed library file `{}`", quoted, file));
    }
  }
}

// What does not parse has no model, so the name would be missed there.
void check_understood(const View& view, const model::Name& name) {
  if (const Diagnostic* error = view.analysis.first_plan_error())
    throw Refusal("the project has an error to mend first: " + error->message);
  const std::string text = view.text(name.symbol);
  for (const auto& file : view.analysis.files()) {
    if (file->tree != nullptr && file->tree->has_errors &&
        file->tree->file->text.find(text) != std::string_view::npos)
      throw Refusal(quote(file->tree->file->name) + " has a syntax error to mend first");
  }
}

// `{x}` is short for `{x = x}`, and only one of the two changes.
std::vector<Edit> edits_for(const View& view, const Mentions& mentions,
                            const std::string& new_name) {
  const Symbol symbol = mentions.names[0].symbol;
  const bool is_label = mentions.names[0].kind == model::Kind::Label;
  std::set<std::uint32_t> puns;
  for (const auto& file : view.analysis.files()) {
    for (std::size_t i = 1; i < file->names.size(); ++i) {
      const model::Name& name = file->names[i];
      if (name.symbol == symbol && name.span.begin == file->names[i - 1].span.begin)
        puns.insert(name.span.begin);
    }
  }
  const std::string old_name = view.text(symbol);
  const std::string field = is_label ? new_name + " = " + old_name : old_name + " = " + new_name;
  std::vector<Edit> edits;
  for (const model::Name& name : mentions.names)
    edits.push_back({name.span, puns.contains(name.span.begin) ? field : new_name});
  return edits;
}

// An infix operator needs its fixity under its new name. If another operator has the old name,
// a directive keeps that too.
void add_directive_edits(const View& view, const Mentions& mentions, const std::string& new_name,
                         std::vector<Edit>& edits) {
  const Symbol symbol = mentions.names[0].symbol;
  std::set<std::uint32_t> renamed;
  for (const model::Name& name : mentions.names) renamed.insert(name.span.begin);
  std::set<std::uint32_t> directives;
  bool is_infix = false;
  bool has_namesake = false;
  for (const auto& file : view.analysis.files()) {
    for (const model::Name& name : file->names) {
      if (name.symbol != symbol) continue;
      if (name.kind == model::Kind::Directive) directives.insert(name.span.begin);
      if (file->operator_at(name.span.begin) != nullptr)
        (renamed.contains(name.span.begin) ? is_infix : has_namesake) = true;
    }
  }
  if (!is_infix) return;
  const std::string old_name = view.text(symbol);
  if (directives.empty())
    throw Refusal(
        fmt::format("{} is infix, and {} would not be", quote(old_name), quote(new_name)));
  for (const std::uint32_t position : directives) {
    edits.push_back({{position, position + static_cast<std::uint32_t>(old_name.size())},
                     has_namesake ? old_name + ' ' + new_name : new_name});
  }
}

// `x++y` has three tokens, but `xplusy` has one. `(*` would open a comment.
void keep_tokens_apart(const Sources& sources, Edit& edit) {
  using format::would_merge;
  const SourceFile& file = *sources.file_at(edit.span.begin);
  const std::string_view before = file.text.substr(0, edit.span.begin - file.base);
  const std::string_view old = sources.text(edit.span);
  const std::string_view after = file.text.substr(edit.span.end - file.base);
  if (would_merge(before, edit.text) && !would_merge(before, old)) edit.text.insert(0, " ");
  if (would_merge(edit.text, after)) edit.text += ' ';
}

}  // namespace

const model::Name& name_to_rename(const View& view, std::uint32_t position) {
  const model::Name* name = view.file.name_at(position);
  if (name == nullptr) throw Refusal("there is no name here");
  const std::string text = view.text(name->symbol);
  // A fixity belongs to no definition, so it stands for the next value of its name.
  if (name->kind == model::Kind::Directive) {
    const std::span<const model::Name> later = view.file.names_in({position, view.whole().end});
    const auto value = std::ranges::find_if(later, [&](const model::Name& each) {
      return each.symbol == name->symbol && each.is_value();
    });
    if (value == later.end()) throw Refusal("rename " + quote(text) + " where it is defined");
    name = &*value;
  }
  if (!name->is_bound()) throw Refusal(quote(text) + " is not bound");
  if (std::isdigit(text[0]) != 0) throw Refusal("a field of a tuple cannot be renamed");
  if (view.analysis.settings().is_library_file(view.analysis.root()) ||
      (name->kind != model::Kind::Label && !is_users(name->definition)))
    throw Refusal(quote(text) + " belongs to the library");
  return *name;
}

std::vector<Edit> rename(const View& view, std::uint32_t position, const std::string& new_name) {
  const model::Name& name = name_to_rename(view, position);
  if (new_name == view.text(name.symbol)) return {};
  check_spelling(view, name, new_name);
  const Mentions mentions = references(view, name);
  check_editable(view, name, mentions);
  check_understood(view, name);
  std::vector<Edit> edits = edits_for(view, mentions, new_name);
  if (name.is_value()) add_directive_edits(view, mentions, new_name, edits);
  for (Edit& edit : edits) keep_tokens_apart(view.context.sources, edit);
  std::ranges::sort(edits, {}, [](const Edit& edit) { return edit.span.begin; });
  check_renaming(view.analysis, edits, {view.text(name.symbol), new_name, name.kind});
  return edits;
}

}  // namespace simile::lsp
