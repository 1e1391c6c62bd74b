#include "apps/format/format.h"

#include "apps/format/mlb.h"
#include "apps/format/printer.h"
#include "apps/format/unchanged.h"
#include "front/project/mlb.h"
#include "front/project/paths.h"
#include "front/syntax/parse.h"
#include "support/internal_error.h"

namespace simile::format {
namespace {

// The line ending of the first line, which the whole result gets.
std::string_view line_ending(std::string_view text) {
  const std::size_t newline = text.find('\n');
  if (newline == std::string_view::npos) return text.find('\r') == newline ? "\n" : "\r";
  return text.substr(0, newline).ends_with('\r') ? "\r\n" : "\n";
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  result.reserve(text.size());
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

// Every extension that leaves the meaning of other programs alone.
syntax::Language lenient_language() {
  syntax::Language language;
  language.do_declarations = language.extended_numbers = language.optional_bars = true;
  language.optional_semicolons = language.record_punning = true;
  language.primitives = language.smlnj_dialect = language.lazy_keyword = true;
  return language;
}

// `(*)` opens a comment in SML '97, so it starts a line comment only if the file needs that.
std::unique_ptr<syntax::Tree> parse(const SourceFile& file, Symbols& symbols,
                                    Diagnostics& diagnostics) {
  syntax::Language language = lenient_language();
  if (file.text.find("(*)") != std::string_view::npos) {
    Diagnostics ignored;
    language.line_comments = syntax::parse(file, language, symbols, ignored)->has_errors;
  }
  return syntax::parse(file, language, symbols, diagnostics);
}

// Renders the document, and checks that it reads as the source does.
template <class Lex>
std::string render(const pretty::Document& document, std::size_t width, const Lexed& source,
                   const Lex& lex) {
  std::string text = document.render(width);
  const SourceFile output = {source.file.name, text, 1};
  const syntax::Tokens found = lex(output);
  if (found.garbled || !is_unchanged(source, {output, found.tokens, found.comments})) {
    internal_error("fmt", "formatting would change the tokens or comments of " + output.name);
  }
  return text;
}

std::optional<std::string> format_sml(const SourceFile& file, std::size_t width,
                                      Diagnostics& diagnostics) {
  Symbols symbols;
  const std::unique_ptr<syntax::Tree> tree = parse(file, symbols, diagnostics);
  if (tree->has_errors) return std::nullopt;
  pretty::Document document;
  Printer(*tree, symbols, document).print_program();
  return render(document, width, {file, tree->tokens, tree->comments},
                [&](const SourceFile& output) {
                  return syntax::lex(output, tree->language, symbols, diagnostics);
                });
}

std::optional<std::string> format_mlb(const SourceFile& file, std::size_t width,
                                      Diagnostics& diagnostics) {
  Symbols symbols;
  if (!project::mlb::parse(file, symbols, diagnostics)) return std::nullopt;
  const syntax::Tokens tokens = lex_mlb(file);
  const Lexed source = {file, tokens.tokens, tokens.comments};
  pretty::Document document;
  print_mlb(source, document);
  return render(document, width, source, lex_mlb);
}

}  // namespace

bool can_format(const std::string& name) { return project::suffix_of(name) != ".cm"; }

std::optional<std::string> format(const Input& input, std::size_t width, Sources& sources,
                                  Diagnostics& diagnostics) {
  const std::string_view ending = line_ending(input.text);
  const SourceFile& file =
      sources.add(input.name, replace_all(input.text, ending == "\r" ? "\r" : "\r\n", "\n"));
  std::optional<std::string> text = project::suffix_of(input.name) == ".mlb"
                                        ? format_mlb(file, width, diagnostics)
                                        : format_sml(file, width, diagnostics);
  if (text && ending != "\n") text = replace_all(*text, "\n", ending);
  if (text && input.text.starts_with(kByteOrderMark)) text->insert(0, kByteOrderMark);
  return text;
}

}  // namespace simile::format
