#include "apps/step/fixities.h"

#include "front/syntax/parse.h"

namespace simile::step {
namespace {

constexpr std::string_view kStandard =
    "infix 7 * / div mod  infix 6 + - ^  infixr 5 :: @  infix 4 = <> > >= < <=  infix 3 := o  "
    "infix 0 before";

void add_fixities(const SourceFile& file, Fixities& fixities) {
  if (file.text.find("infix") == std::string_view::npos) return;
  Symbols symbols;
  Diagnostics ignored;
  const syntax::Language lenient{.do_declarations = true,
                                 .optional_bars = true,
                                 .optional_semicolons = true,
                                 .record_punning = true};
  const std::unique_ptr<syntax::Tree> tree = syntax::parse(file, lenient, symbols, ignored);
  for (const syntax::Dec& dec : tree->decs) {
    const auto* fixity = std::get_if<syntax::dec::Fixity>(&dec.node);
    if (fixity == nullptr || fixity->associativity == syntax::Associativity::Nonfix) continue;
    for (const syntax::Name& name : fixity->names) {
      fixities[std::string(symbols.text(name.symbol))] = {
          fixity->precedence, fixity->associativity == syntax::Associativity::Right};
    }
  }
}

}  // namespace

Fixities find_fixities(const Sources& sources) {
  Fixities fixities;
  add_fixities({"", kStandard, 1}, fixities);
  for (const SourceFile* file = sources.file_at(1); file != nullptr;) {
    add_fixities(*file, fixities);
    const SourceFile* next = sources.file_at(file->base + file->text.size() + 1);
    file = next == file ? nullptr : next;
  }
  return fixities;
}

}  // namespace simile::step
