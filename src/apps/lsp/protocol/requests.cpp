#include "apps/lsp/protocol/requests.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "apps/lsp/features/actions.h"
#include "apps/lsp/features/completion.h"
#include "apps/lsp/features/definition.h"
#include "apps/lsp/features/folding.h"
#include "apps/lsp/features/formatting.h"
#include "apps/lsp/features/hover.h"
#include "apps/lsp/features/inlay_types.h"
#include "apps/lsp/features/references.h"
#include "apps/lsp/features/rename.h"
#include "apps/lsp/features/semantic_tokens.h"
#include "apps/lsp/features/signature_help.h"
#include "apps/lsp/features/symbols.h"

namespace simile::lsp {
namespace {

// A request about an open file, which may be a project file.
struct FileQuery : Request {
  Analysis& analysis;
  const SourceFile& source;
  const std::string& path;
  Encoder encoder{analysis.source_set(), documents};

  std::uint32_t offset(Position position) const {
    return source.base + static_cast<std::uint32_t>(encoder.files.lines(source).offset(position));
  }
  std::uint32_t position() const { return offset(decode_position(params.at("position"))); }
  Span range() const {
    const Range given = decode_range(params.at("range"));
    return {offset(given.start), offset(std::max(given.start, given.end))};
  }
};

// A request about an open source file.
struct Query : FileQuery {
  const View& view;

  const model::Name* name() const { return view.file.name_at(position()); }
};

// The protocol's SymbolKind and CompletionItemKind, in the order of model::Kind.
constexpr std::array kSymbolKinds = {13, 22, 24, 23, 2, 11, 5, 25, 26, 8};
constexpr std::array kCompletionKinds = {6, 20, 23, 22, 9, 8, 7, 24, 25, 5};
constexpr int kFunctionSymbol = 12;
constexpr int kFunctionCompletion = 3;
constexpr int kKeywordCompletion = 14;

int symbol_kind(Category category) {
  return category.is_function ? kFunctionSymbol
                              : kSymbolKinds[static_cast<std::size_t>(category.kind)];
}

// A comment is plain text, apart from the code that it has in backquotes.
std::string comment_as_markdown(std::string_view comment) {
  const bool has_code = std::ranges::count(comment, '`') % 2 == 0;
  std::string text;
  bool is_code = false;
  for (const char c : comment) {
    if (c == '`' && has_code) {
      is_code = !is_code;
    } else if (!is_code && std::string_view("\\`*_[]<>#|~&").find(c) != std::string_view::npos) {
      text += '\\';
    }
    text += c;
  }
  return text;
}

Json answer_hover(const Query& query) {
  const std::optional<Hover> found = hover(query.view, query.position());
  if (!found) return nullptr;
  const Json& formats = member(query.client, "/textDocument/hover/contentFormat");
  const bool is_markdown = std::count(formats.begin(), formats.end(), "markdown") != 0;
  const auto code = [&](const std::string& text) {
    return is_markdown ? "```sml\n" + text + "\n```" : text;
  };
  std::string text = code(found->code);
  if (!found->type_here.empty()) text += "\n\nHere it has the type\n" + code(found->type_here);
  if (!found->comment.empty())
    text += "\n\n" + (is_markdown ? comment_as_markdown(found->comment) : found->comment);
  return {{"contents", {{"kind", is_markdown ? "markdown" : "plaintext"}, {"value", text}}},
          {"range", query.encoder.range(found->span)}};
}

template <auto find>
Json answer_jump(const Query& query) {
  const model::Name* name = query.name();
  return name == nullptr ? Json() : query.encoder.locations(find(query.view, *name));
}

Json answer_references(const Query& query) {
  const model::Name* name = query.name();
  if (name == nullptr) return nullptr;
  const bool wants_definitions = member(query.params, "/context/includeDeclaration") != false;
  Json all = Json::array();
  std::set<FileRange> seen;
  for (const auto& [analysis, mentions] : all_references(query.workspace, query.view, *name)) {
    for (const model::Name& each : mentions.names) {
      if (!wants_definitions && each.role != model::Role::Uses) continue;
      const std::optional<FileRange> place = analysis->source_set().locate(each.span);
      if (place && seen.insert(*place).second)
        all.push_back(Encoder{analysis->source_set(), query.documents}.location(each.span));
    }
  }
  return all;
}

Json answer_named_file(const FileQuery& query) {
  const std::string path = named_file(query.analysis, query.position());
  if (path.empty()) return nullptr;
  const Json location = {{"uri", query.documents.uri_of(path)}, {"range", encode(Range())}};
  return Json::array({location});
}

Json answer_highlights(const Query& query) {
  constexpr int kRead = 2;
  constexpr int kWrite = 3;
  const model::Name* name = query.name();
  if (name == nullptr) return nullptr;
  Json all = Json::array();
  for (const model::Name& each : highlights(query.view, *name).names) {
    all.push_back({{"range", query.encoder.range(each.span)},
                   {"kind", each.role == model::Role::Uses ? kRead : kWrite}});
  }
  return all;
}

Json answer_completion(const Query& query) {
  const Completions found = complete(query.view, query.position());
  const Json range = query.encoder.range(found.replaced);
  const Json& uri = member(query.params, "/textDocument/uri");
  Json items = Json::array();
  for (const auto& [label, category, type] : found.items) {
    Json item = {{"label", label},
                 {"kind", kKeywordCompletion},
                 {"sortText", fmt::format("{:03}", items.size())}};
    item["textEdit"] = {{"range", range}, {"newText", label}};
    if (!type.empty()) item["detail"] = type;
    if (category) {
      const auto kind = static_cast<std::size_t>(category->kind);
      item["kind"] = category->is_function ? kFunctionCompletion : kCompletionKinds[kind];
      item["data"] = Json::array({uri, kind});
    }
    items.push_back(std::move(item));
  }
  return {{"isIncomplete", found.is_cut_short}, {"items", std::move(items)}};
}

Json answer_completion_details(const Query& query) {
  Json item = query.params;
  const std::size_t kind = item.at("data").at(1);
  const Position end = decode_position(member(item, "/textEdit/range/end"));
  const std::string comment =
      completion_comment(query.view, query.offset(end), item.at("label").get<std::string>(),
                         static_cast<model::Kind>(std::min(kind, kCompletionKinds.size() - 1)));
  if (!comment.empty()) item["documentation"] = comment;
  return item;
}

Json answer_signature_help(const Query& query) {
  const std::optional<SignatureHelp> help = signature_help(query.view, query.position());
  if (!help) return nullptr;
  Json signature = {{"label", help->label}};
  if (!help->comment.empty()) signature["documentation"] = help->comment;
  for (const auto& [begin, end] : help->parameters)
    signature["parameters"].push_back({{"label", Json::array({begin, end})}});
  return {{"signatures", Json::array({signature})},
          {"activeSignature", 0},
          {"activeParameter", help->active}};
}

Json answer_inlay_hints(const Query& query) {
  constexpr int kType = 1;
  Json all = Json::array();
  for (const auto& [position, label] : inlay_types(query.view, query.range())) {
    all.push_back({{"position", query.encoder.range({position, position})["start"]},
                   {"label", label},
                   {"kind", kType},
                   {"paddingLeft", true}});
  }
  return all;
}

Json flat_symbol(Analysis& analysis, const Encoder& encoder, const FoundSymbol& symbol) {
  return {{"name", analysis.context().symbols.text(symbol.name.symbol)},
          {"kind", symbol_kind(category_of(analysis.context(), symbol.name))},
          {"location", encoder.location(symbol.name.span)},
          {"containerName", symbol.container}};
}

Json nested_symbols(const Query& query, const std::vector<OutlineItem>& items) {
  Json all = Json::array();
  for (const auto& [name, whole, members] : items) {
    all.push_back({{"name", query.view.text(name->symbol)},
                   {"kind", symbol_kind(category_of(query.view.context, *name))},
                   {"range", query.encoder.range(whole)},
                   {"selectionRange", query.encoder.range(name->span)},
                   {"children", nested_symbols(query, members)}});
  }
  return all;
}

Json answer_document_symbols(const Query& query) {
  if (member(query.client, "/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport") ==
      true)
    return nested_symbols(query, outline_of(query.view));
  Json all = Json::array();
  for (const FoundSymbol& symbol : flat_outline_of(query.view))
    all.push_back(flat_symbol(query.view.analysis, query.encoder, symbol));
  return all;
}

Json answer_workspace_symbols(const Request& request) {
  const std::string query = request.params.at("query");
  Json all = Json::array();
  std::set<FileRange> seen;
  for (Analysis* analysis : request.workspace.finish()) {
    const Encoder encoder{analysis->source_set(), request.documents};
    for (const FoundSymbol& symbol : find_symbols(*analysis, query)) {
      const std::optional<FileRange> place = encoder.files.locate(symbol.name.span);
      if (place && seen.insert(*place).second)
        all.push_back(flat_symbol(*analysis, encoder, symbol));
    }
  }
  return all;
}

Json answer_folding(const Query& query) {
  Json all = Json::array();
  for (const Fold& fold : folds(query.view)) {
    all.push_back({{"startLine", fold.first_line}, {"endLine", fold.last_line}});
    if (fold.is_comment) all.back()["kind"] = "comment";
  }
  return all;
}

Json answer_semantic_tokens(const Query& query) {
  const Span range = query.params.contains("range") ? query.range() : query.view.whole();
  return {{"data", semantic_tokens(query.view, range)}};
}

Json answer_formatting(const Request& request, const Document& document) {
  const auto change =
      reformat(document.path, document.text, request.workspace.settings().line_width);
  Json edits = Json::array();
  if (change) edits.push_back({{"range", encode(change->range)}, {"newText", change->text}});
  return edits;
}

Json answer_prepare_rename(const Query& query) {
  return query.encoder.range(name_to_rename(query.view, query.position()).span);
}

Json answer_rename(const Query& query) {
  Json all = query.encoder.workspace_edit({});
  for (const auto& [analysis, edits] :
       rename(query.workspace, query.view, query.position(), query.params.at("newName"))) {
    const Encoder encoder{analysis->source_set(), query.documents};
    all["changes"].update(encoder.workspace_edit(edits).at("changes"));
  }
  return all;
}

// A fix may change another place than the one that its message marks, as in `#nme r`.
bool is_about(const Diagnostic& diagnostic, Span range) {
  const auto is_near = [&](Span span) { return touches(span, range); };
  return is_near(diagnostic.primary.span) ||
         std::ranges::any_of(diagnostic.hint.fixes, [&](const Fix& fix) {
           return std::ranges::any_of(fix.edits, is_near, &Edit::span);
         });
}

// The fixes of the diagnostics in the range, the gravest first, and then the `offered` actions.
Json list_actions(const FileQuery& query, const std::vector<Action>& offered) {
  const Span range = query.range();
  std::vector<const Diagnostic*> diagnostics;
  query.analysis.visit_diagnostics([&](const std::string& path, const Diagnostic& each) {
    if (path == query.path && is_about(each, range)) diagnostics.push_back(&each);
  });
  std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic* each) {
    return std::pair(each->is_unnecessary, each->severity);
  });
  std::vector<Action> actions;
  for (const Diagnostic* each : diagnostics) {
    for (const Fix& fix : each->hint.fixes)
      actions.push_back({fix, each->code, each->primary.span});
  }
  actions.insert(actions.end(), offered.begin(), offered.end());

  const Json& only = member(query.params, "/context/only");
  Json all = Json::array();
  for (const Action& action : actions) {
    const std::string kind = action.mends ? "quickfix" : "refactor.rewrite";
    const auto admits = [&](const Json& wanted) {
      return kind.starts_with(wanted.get<std::string>());
    };
    if (!only.empty() && std::none_of(only.begin(), only.end(), admits)) continue;
    Json item = {{"title", action.fix.title},
                 {"kind", kind},
                 {"edit", query.encoder.workspace_edit(action.fix.edits)}};
    for (const Diagnostic* each : diagnostics) {
      if (each->code == action.mends && touches(each->primary.span, action.mended))
        item["diagnostics"].push_back(query.encoder.diagnostic(query.path, *each));
    }
    if (std::find(all.begin(), all.end(), item) == all.end()) all.push_back(std::move(item));
  }
  return all;
}

Json answer_code_actions(const Query& query) {
  std::vector<Action> actions;
  for (const auto offer :
       {offer_missing_cases, offer_missing_members, offer_annotation, offer_signature})
    offer(query.view, query.range(), actions);
  return list_actions(query, actions);
}

// A project file has no model, so it has few features.
Json answer_in_project_file(std::string_view method, const FileQuery& query) {
  if (method == "textDocument/definition") return answer_named_file(query);
  return method == "textDocument/codeAction" ? list_actions(query, {}) : Json();
}

struct Feature {
  std::string_view method;
  Json (*answer)(const Query&);
  bool needs_later_files = false;
};

constexpr std::array kFeatures = {
    Feature{"textDocument/hover", answer_hover},
    Feature{"textDocument/definition", answer_jump<definitions>},
    Feature{"textDocument/declaration", answer_jump<specifications>, true},
    Feature{"textDocument/implementation", answer_jump<implementations>, true},
    Feature{"textDocument/typeDefinition", answer_jump<type_definitions>},
    Feature{"textDocument/references", answer_references, true},
    Feature{"textDocument/documentHighlight", answer_highlights},
    Feature{"textDocument/completion", answer_completion},
    Feature{"completionItem/resolve", answer_completion_details},
    Feature{"textDocument/signatureHelp", answer_signature_help},
    Feature{"textDocument/inlayHint", answer_inlay_hints},
    Feature{"textDocument/documentSymbol", answer_document_symbols},
    Feature{"textDocument/foldingRange", answer_folding},
    Feature{"textDocument/semanticTokens/full", answer_semantic_tokens},
    Feature{"textDocument/semanticTokens/range", answer_semantic_tokens},
    Feature{"textDocument/prepareRename", answer_prepare_rename},
    Feature{"textDocument/rename", answer_rename, true},
    Feature{"textDocument/codeAction", answer_code_actions}};

}  // namespace

Json server_capabilities() {
  Json capabilities = Json::parse(R"json({
    "textDocumentSync": {"openClose": true, "change": 2, "save": true},
    "hoverProvider": true,
    "definitionProvider": true,
    "declarationProvider": true,
    "implementationProvider": true,
    "typeDefinitionProvider": true,
    "referencesProvider": true,
    "documentHighlightProvider": true,
    "completionProvider": {"triggerCharacters": [".", "#"], "resolveProvider": true},
    "signatureHelpProvider": {"triggerCharacters": ["(", ","], "retriggerCharacters": [" "]},
    "inlayHintProvider": true,
    "documentSymbolProvider": true,
    "workspaceSymbolProvider": true,
    "foldingRangeProvider": true,
    "semanticTokensProvider": {"full": true, "range": true},
    "documentFormattingProvider": true,
    "renameProvider": {"prepareProvider": true},
    "codeActionProvider": {"codeActionKinds": ["quickfix", "refactor.rewrite"]},
    "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}}
  })json");
  capabilities["semanticTokensProvider"]["legend"] = {{"tokenTypes", kTokenTypes},
                                                      {"tokenModifiers", kTokenModifiers}};
  return capabilities;
}

std::optional<Json> answer(std::string_view method, const Request& request) {
  if (method == "workspace/symbol") return answer_workspace_symbols(request);
  const auto* feature = std::ranges::find(kFeatures, method, &Feature::method);
  if (feature == kFeatures.end() && method != "textDocument/formatting") return std::nullopt;
  const bool is_details = method == "completionItem/resolve";
  if (is_details && !request.params.contains("data")) return request.params;

  const std::string uri = member(request.params, is_details ? "/data/0" : "/textDocument/uri");
  const auto open = request.documents.by_uri.find(uri);
  if (open == request.documents.by_uri.end()) throw Refusal(quote(uri) + " is not open");
  const Document& document = open->second;
  if (feature == kFeatures.end()) return answer_formatting(request, document);
  if (feature->needs_later_files) request.workspace.finish();
  Analysis& analysis = request.workspace.reach(document.path);
  const model::File* file = analysis.file(document.path);
  const SourceFile* source = analysis.source_set().latest(document.path);
  if (file == nullptr && is_details) return request.params;
  if (source == nullptr) return Json();
  const FileQuery query{request, analysis, *source, document.path};
  if (file == nullptr) return answer_in_project_file(method, query);
  const View view{analysis, *file};
  return feature->answer({query, view});
}

}  // namespace simile::lsp
