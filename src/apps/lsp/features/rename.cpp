#include "apps/lsp/features/rename.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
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
  const auto refuse = [&](const char* why) { throw Refusal(quote(new_name) + ' ' + why); };
  if (new_name.empty()) throw Refusal("the new name is empty");
  const bool is_one_token =
      token.span.end - token.span.begin == new_name.size() && !faults.has_errors();
  if (name.kind == TypeVariable) {
    if (!is_one_token || token.kind != syntax::TokenKind::TypeVariable)
      refuse("is not a type variable, which is `'` and then letters or digits");
  } else if (is_one_token && token.kind == syntax::TokenKind::TypeVariable) {
    refuse("starts with `'`, as only a type variable does");
  } else if (is_one_token && token.kind == syntax::TokenKind::LongIdentifier) {
    refuse("has a dot; give the name without its structure");
  } else if (is_one_token && !spelling(token.kind).empty()) {
    refuse("is reserved");
  } else if (!is_one_token || token.kind != syntax::TokenKind::Identifier) {
    refuse(
        "is not a name: a name is a letter and then letters, digits, `_` or `'`, or is all "
        "symbols");
  }
  const bool is_module = name.kind == Structure || name.kind == Signature || name.kind == Functor;
  if (is_module && std::isalpha(new_name[0]) == 0)
    refuse("cannot name a module, whose name starts with a letter");
  if (new_name.starts_with("''") != view.text(name.symbol).starts_with("''"))
    throw Refusal("a type variable that starts with `''` admits equality, and others do not");
}

void check_editable(Analysis& analysis, const Mentions& mentions, const Renaming& renaming) {
  const std::string quoted = quote(renaming.from);
  if (mentions.is_in_library)
    throw Refusal(quoted + " must keep its name, since a signature ties it to the library");
  if (renaming.kind != model::Kind::Label && !mentions.names.empty() &&
      std::ranges::count(mentions.names, model::Role::Defines, &model::Name::role) == 0)
    throw Refusal(quoted + " is bound without being named");
  std::vector<std::string> installed;
  for (const auto& folder : project::library_dirs(analysis.settings().project.paths))
    installed.push_back(real_path(folder));
  for (const model::Name& mention : mentions.names) {
    const std::string& path = analysis.source_set().path_at(mention.span.begin);
    const std::string& file = analysis.context().sources.file_at(mention.span.begin)->name;
    if (path.empty()) throw Refusal(fmt::format("{} occurs in the generated `{}`", quoted, file));
    for (const std::string& folder : installed) {
      if (is_inside(path, folder) && !is_inside(analysis.root(), folder))
        throw Refusal(fmt::format("{} occurs in the installed library file `{}`", quoted, file));
    }
  }
}

// Whether a project that lacks some of its files may mean the name where the model does not say so.
bool may_hide_mention(const View& view, Analysis& analysis, const std::string& name) {
  const Symbol symbol = analysis.context().symbols.intern(name);
  return std::ranges::any_of(analysis.members(), [&](const std::string& path) {
    const SourceFile* source = analysis.source_set().latest(path);
    if (source == nullptr || !project::is_source(path) || view.analysis.file(path) != nullptr ||
        source->text.find(name) == std::string_view::npos)
      return false;
    const model::File* file = analysis.file(path);
    return file == nullptr || std::ranges::any_of(file->names, [&](const model::Name& each) {
             return each.symbol == symbol && !each.is_bound();
           });
  });
}

// What does not parse has no model, so the name would be missed there. A client that only lacks a
// library of its own need not stand in the way.
void check_understood(const View& view, Analysis& analysis, const std::string& name) {
  const Diagnostic* error = analysis.first_plan_error();
  if (error != nullptr && (&analysis == &view.analysis || may_hide_mention(view, analysis, name)))
    throw Refusal("the project has an error to mend first: " + error->message);
  for (const auto& file : analysis.files()) {
    if (file->tree != nullptr && file->tree->has_errors &&
        file->tree->file->text.find(name) != std::string_view::npos)
      throw Refusal(quote(file->tree->file->name) + " has a syntax error to mend first");
  }
}

// `{x}` is short for `{x = x}`, and only one of the two changes.
std::vector<Edit> edits_for(const Analysis& analysis, const Mentions& mentions,
                            const Renaming& renaming) {
  const auto& [old_name, new_name, kind] = renaming;
  const Symbol symbol = mentions.names[0].symbol;
  std::set<std::uint32_t> puns;
  for (const auto& file : analysis.files()) {
    for (std::size_t i = 1; i < file->names.size(); ++i) {
      const model::Name& name = file->names[i];
      if (name.symbol == symbol && name.span.begin == file->names[i - 1].span.begin)
        puns.insert(name.span.begin);
    }
  }
  const std::string field =
      kind == model::Kind::Label ? new_name + " = " + old_name : old_name + " = " + new_name;
  std::vector<Edit> edits;
  for (const model::Name& name : mentions.names)
    edits.push_back({name.span, puns.contains(name.span.begin) ? field : new_name});
  return edits;
}

// An infix operator needs its fixity under its new name. If another operator has the old name,
// a directive keeps that too.
void add_directive_edits(const Analysis& analysis, const Mentions& mentions,
                         const Renaming& renaming, std::vector<Edit>& edits) {
  const auto& [old_name, new_name, kind] = renaming;
  const Symbol symbol = mentions.names[0].symbol;
  std::set<std::uint32_t> renamed;
  for (const model::Name& name : mentions.names) renamed.insert(name.span.begin);
  std::set<std::uint32_t> directives;
  bool is_infix = false;
  bool has_namesake = false;
  for (const auto& file : analysis.files()) {
    for (const model::Name& name : file->names) {
      if (name.symbol != symbol) continue;
      if (name.kind == model::Kind::Directive) directives.insert(name.span.begin);
      if (file->operator_at(name.span.begin) != nullptr)
        (renamed.contains(name.span.begin) ? is_infix : has_namesake) = true;
    }
  }
  if (!is_infix) return;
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

std::vector<Edit> edits_in(const View& view, Analysis& analysis, const Mentions& mentions,
                           const Renaming& renaming) {
  check_editable(analysis, mentions, renaming);
  check_understood(view, analysis, renaming.from);
  if (mentions.names.empty()) return {};
  std::vector<Edit> edits = edits_for(analysis, mentions, renaming);
  if (mentions.names[0].is_value()) add_directive_edits(analysis, mentions, renaming, edits);
  for (Edit& edit : edits) keep_tokens_apart(analysis.context().sources, edit);
  return edits;
}

// Adds an edit to those of its file, which may have come from another project. Two projects differ
// only about a directive, and then the longer text has both names.
void merge_edit(Analysis& analysis, Edit edit, std::map<std::string, FileEdits>& by_path) {
  const SourceSet& files = analysis.source_set();
  const std::string& path = files.path_at(edit.span.begin);
  if (path.empty()) throw Refusal("the name is declared infix in generated code");
  FileEdits& file = by_path.try_emplace(path, FileEdits{&analysis}).first->second;
  const std::uint32_t from = files.sources.file_at(edit.span.begin)->base;
  const std::uint32_t to = file.analysis->source_set().latest(path)->base;
  edit.span = {edit.span.begin - from + to, edit.span.end - from + to};
  const auto place = std::ranges::lower_bound(file.edits, edit.span.begin, {},
                                              [](const Edit& each) { return each.span.begin; });
  if (place == file.edits.end() || place->span.begin != edit.span.begin) {
    file.edits.insert(place, std::move(edit));
  } else if (edit.text.size() > place->text.size()) {
    *place = std::move(edit);
  }
}

// If `work` refuses, the reason names the project, unless that is the view's own.
void in_project(const View& view, const Analysis& analysis, const std::function<void()>& work) try {
  work();
} catch (const Refusal& refusal) {
  if (&analysis == &view.analysis) throw;
  const std::vector<std::string>& folders = analysis.settings().folders;
  std::filesystem::path root = analysis.root();
  if (!folders.empty() && is_inside(root, folders[0])) root = root.lexically_relative(folders[0]);
  throw Refusal(fmt::format("in `{}`, {}", root.native(), refusal.what()));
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

std::vector<FileEdits> rename(Workspace& workspace, const View& view, std::uint32_t position,
                              const std::string& new_name) {
  const model::Name& name = name_to_rename(view, position);
  if (new_name == view.text(name.symbol)) return {};
  check_spelling(view, name, new_name);
  const Renaming renaming{view.text(name.symbol), new_name, name.kind};
  workspace.seek_projects_again();
  std::vector<Analysis*> projects;
  std::map<std::string, FileEdits> by_path;
  std::set<std::string> mentioning;
  for (const ProjectMentions& project : all_references(workspace, view, name)) {
    Analysis& analysis = *projects.emplace_back(project.analysis);
    for (const model::Name& mention : project.mentions.names)
      mentioning.insert(analysis.source_set().path_at(mention.span.begin));
    in_project(view, analysis, [&] {
      for (Edit& edit : edits_in(view, analysis, project.mentions, renaming))
        merge_edit(analysis, std::move(edit), by_path);
    });
  }
  Texts edited = view.analysis.texts();
  std::vector<FileEdits> files;
  for (auto& [path, file] : by_path) {
    apply_edits(files.emplace_back(std::move(file)), edited);
    if (mentioning.contains(path)) continue;
    // A file that has only a directive may be in yet more projects.
    for (Analysis* holder : workspace.holders({path}, {path})) {
      if (std::ranges::count(projects, holder) == 0) projects.push_back(holder);
    }
  }
  for (Analysis* analysis : projects)
    in_project(view, *analysis, [&] { check_renaming(*analysis, edited, renaming); });
  return files;
}

}  // namespace simile::lsp
