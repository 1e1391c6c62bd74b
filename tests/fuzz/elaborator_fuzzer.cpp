// The elaborator. The Core of whatever it accepts must pass the verifier.
#include <algorithm>
#include <random>
#include <vector>

#include "front/elab/elaborator.h"
#include "front/syntax/lexer.h"
#include "front/syntax/parse.h"
#include "source_input.h"

namespace {

using simile::fuzz::SourceInput;
using simile::syntax::Token;

bool parses(const std::string& text) {
  SourceInput input(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
  return !simile::syntax::parse(input.file, input.language, input.symbols, input.diagnostics)
              ->has_errors;
}

// Puts a run of the program's own tokens, or one keyword, in place of another run.
std::string splice(const SourceInput& input, const std::vector<Token>& tokens,
                   std::minstd_rand& random) {
  using simile::syntax::TokenKind;
  const auto pick_run = [&] {
    const std::size_t first = random() % tokens.size();
    const std::size_t length = random() % 2 == 0 ? 1 : random() % 12;
    const std::size_t end = std::min(first + length, tokens.size() - 1);
    return input.sources.text({tokens[first].span.begin, tokens[end].span.begin});
  };
  const std::string_view target = pick_run();
  const auto kind =
      static_cast<TokenKind>(random() % static_cast<unsigned>(TokenKind::HashBracket));
  const std::string_view replacement = random() % 8 == 0 ? spelling(kind) : pick_run();
  return std::string(input.file.text)
      .replace(target.data() - input.file.text.data(), target.size(),
               std::string(replacement) + ' ');
}

// A fuzzed `use` must not reach the disk.
struct NoFiles final : simile::elab::FileReader {
  const simile::SourceFile* read(const std::string& /*path*/, std::error_code& error) override {
    error = std::make_error_code(std::errc::no_such_file_or_directory);
    return nullptr;
  }
  std::string identify(const std::string& path) override { return path; }
  simile::library::Index read_library(const std::string& /*folder*/,
                                      std::error_code& /*error*/) override {
    return simile::library::embedded();
  }
};

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose the names.

// Most changes make a syntax error, and such a program never becomes Core, so few of those are
// kept.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  constexpr int kAttempts = 20;
  SourceInput input(data, size);
  const std::vector<Token> tokens =
      simile::syntax::lex(input.file, input.language, input.symbols, input.diagnostics).tokens;
  std::minstd_rand random(seed);
  const bool may_break = random() % 8 == 0;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    const std::string text = splice(input, tokens, random);
    if (text.size() > max_size || !(may_break || parses(text))) continue;
    std::ranges::copy(text, data);
    return text.size();
  }
  return size;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  SourceInput input(data, size);
  simile::core::Program program;
  const simile::elab::Options options{.check_only = size % 3 == 0, .verify = true};
  simile::elab::Elaborator elaborator(options, input.symbols, input.sources, input.diagnostics,
                                      program, std::make_unique<NoFiles>());
  elaborator.add_file(input.file, input.language);
  elaborator.finish_unit();
  input.check_diagnostics();
  return 0;
}

// NOLINTEND(readability-identifier-naming)
