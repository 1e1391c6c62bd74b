#include "apps/bootstrap/words.h"

#include <fmt/format.h>

#include "support/process.h"

namespace simile::bootstrap {

Word product_of(StepId step) { return {{.kind = Piece::Kind::Product, .step = step}}; }

bool is_present(const Piece& piece) {
  std::error_code ignored;
  switch (piece.kind) {
    case Piece::Kind::Unset: return false;
    case Piece::Kind::File: return std::filesystem::exists(piece.text, ignored);
    case Piece::Kind::Installed: return find_on_path(piece.text).has_value();
    case Piece::Kind::Literal:
    case Piece::Kind::Product:
    case Piece::Kind::Output: break;
  }
  return true;
}

const Words* Placeholders::find(const std::string& name, const Bindings& local) const {
  for (const Bindings* bindings : {&local, &bindings_}) {
    if (const auto found = bindings->find(name); found != bindings->end()) return &found->second;
  }
  return nullptr;
}

const Words& Placeholders::require(const std::string& name, const Bindings& local,
                                   Span span) const {
  const Words* words = find(name, local);
  if (words == nullptr) reject(span, quote(name) + " is needed here before it is made");
  return *words;
}

bool Placeholders::can_fill(const Texts& texts, const Bindings& local) const {
  for (const Text& text : texts) {
    for (const auto& [name, is_placeholder] : fragments_of(text)) {
      if (is_placeholder && name != "recipe" && find(name, local) == nullptr) return false;
    }
  }
  return true;
}

Word Placeholders::join(const std::vector<Fragment>& fragments, const Bindings& local,
                        Span span) const {
  Word word;
  for (auto fragment = fragments.begin(); fragment != fragments.end(); ++fragment) {
    if (!fragment->is_placeholder) {
      word.push_back({.text = fragment->text, .span = span});
    } else if (fragment->text == "recipe") {
      // `{recipe}/name` is that one file, so the step does not depend on the whole folder.
      Piece& file = word.emplace_back(Piece{Piece::Kind::File, folder_, span});
      const auto next = fragment + 1;
      if (next != fragments.end() && next->text.starts_with('/')) file.text += (++fragment)->text;
    } else {
      const Words& words = require(fragment->text, local, span);
      if (words.size() != 1) {
        reject(span,
               fmt::format("`{{{}}}` stands for {} words here, so it must be a word by itself",
                           fragment->text, words.size()));
      }
      word.insert(word.end(), words[0].begin(), words[0].end());
    }
  }
  return word;
}

Words Placeholders::arguments(const Texts& texts, const Bindings& local) const {
  Words words;
  for (const Text& text : texts) {
    const std::vector<Fragment> fragments = fragments_of(text);
    if (fragments.size() == 1 && fragments[0].is_placeholder && fragments[0].text != "recipe") {
      const Words& several = require(fragments[0].text, local, text.span);
      words.insert(words.end(), several.begin(), several.end());
    } else {
      words.push_back(join(fragments, local, text.span));
    }
  }
  return words;
}

void Placeholders::make_file(Word& word, bool may_be_installed) const {
  if (word.size() != 1 || word[0].kind != Piece::Kind::Literal) return;
  Piece& piece = word[0];
  if (may_be_installed && piece.text.find('/') == std::string::npos) {
    piece.kind = Piece::Kind::Installed;
    piece.binary = piece.text;
  } else {
    piece.kind = Piece::Kind::File;
    piece.text = folder_ / piece.text;
  }
}

Words Placeholders::files(const Texts& texts) const {
  Words words = arguments(texts);
  for (Word& word : words) make_file(word, false);
  return words;
}

Words Placeholders::executables(const Texts& texts) const {
  Words words = arguments(texts);
  for (Word& word : words) make_file(word, true);
  return words;
}

Words Placeholders::command(const Texts& texts, const Bindings& local) const {
  Words words = arguments(texts, local);
  make_file(words[0], true);
  return words;
}

}  // namespace simile::bootstrap
