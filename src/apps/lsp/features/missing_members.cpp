#include <fmt/format.h>

#include <algorithm>

#include "apps/lsp/features/actions.h"
#include "apps/lsp/features/describe.h"
#include "front/elab/echo.h"

namespace simile::lsp {
namespace {

class StubWriter {
 public:
  StubWriter(const View& view, std::uint32_t position)
      : view_(view), envs_(view.context.envs), here_(view, position) {}

  // A line for each member of the signature that `actual` lacks, each after a line break.
  std::string members(elab::EnvId signature, const elab::Env& actual, elab::TypePrinter printer) {
    printer.add_structure("", signature);
    std::string text;
    bool follows_datatype = false;
    for (const elab::Entry& entry : std::span(envs_.structures[signature].entries())) {
      const bool is_missing = actual.find(entry.key) == elab::kUnbound && --budget_ > 0;
      std::string line = is_missing ? stub(entry, printer) : "";
      // Only datatypes that were specified together have no constructors between them.
      const bool is_datatype = line.starts_with("datatype ");
      if (is_datatype && follows_datatype) line.replace(0, line.find(' '), "and");
      follows_datatype = is_datatype;
      if (!line.empty()) text += '\n' + line;
    }
    return text;
  }

  elab::TypePrinter& printer() { return here_.printer(); }

 private:
  std::string stub(elab::Entry entry, elab::TypePrinter& printer) {
    const Category category = category_of(view_.context, entry);
    const Symbol name = symbol_of(entry.key);
    if (category.kind == model::Kind::Variable) {
      return fmt::format(fmt::runtime(category.is_function ? "fun {} _ = {}" : "val {} = {}"),
                         here_.nonfix(name), kUnwritten);
    }
    if (category.kind == model::Kind::Structure) {
      return fmt::format("structure {} = struct{}\nend", view_.text(name),
                         indented(members(elab::EnvId{entry.id}, {}, printer), "  "));
    }
    if (category.kind != model::Kind::Type && category.kind != model::Kind::Exception) return "";
    std::string text = elab::specification(view_.context, printer, entry, {});
    if (category.kind == model::Kind::Exception || text.find('=') != std::string::npos) return text;
    return text.substr(text.find("type ")) + " = unit";
  }

  const View& view_;
  elab::Envs& envs_;
  Vantage here_;
  int budget_ = 2000;  // A signature can be exponentially larger than its text.
};

}  // namespace

void offer_missing_members(const View& view, Span range, std::vector<Action>& actions) {
  for (const elab::Pairing& pairing : view.file.pairings) {
    if (pairing.kind == elab::Pairing::Kind::Sharing || !touches(pairing.signature, range))
      continue;
    const auto structure = std::ranges::find_if(view.tree.structures, [&](const auto& each) {
      return covers(each.span, pairing.structure) && covers(pairing.structure, each.span) &&
             std::holds_alternative<syntax::str::Body>(each.node);
    });
    if (structure == view.tree.structures.end()) continue;
    const syntax::Items<syntax::DecId> decs = std::get<syntax::str::Body>(structure->node).decs;
    const std::span<const syntax::Token> tokens = view.tokens_before(structure->span.end);
    const syntax::Token& closer = tokens.back();
    const bool is_closed =
        closer.kind == syntax::TokenKind::End || closer.kind == syntax::TokenKind::RightParen;
    if (!is_closed || (!decs.empty() && view.tree.decs[decs.back()].span.end == closer.span.end))
      continue;

    StubWriter writer(view, closer.span.begin);
    const elab::Env actual = view.context.envs.structures[pairing.second];
    const std::string members = writer.members(pairing.first, actual, writer.printer());
    if (members.empty()) continue;
    const std::string_view first_line = view.line_before(structure->span.begin);
    const std::string outer(first_line.substr(0, first_line.find_first_not_of(" \t")));
    const std::string margin =
        decs.empty() ? outer + "  " : view.margin(view.tree.decs[decs[0]].span.begin);
    std::string text = indented(members, margin);
    // The new lines go after any comment that ends the last line.
    const std::string_view before = view.tree.text({view.whole().begin, closer.span.begin});
    Span blank{
        view.whole().begin + static_cast<std::uint32_t>(before.find_last_not_of(" \t\r\n") + 1),
        closer.span.begin};
    if (view.tree.starts_line(closer.span.begin)) {
      blank.end = blank.begin;
    } else {
      text += '\n' + outer;
    }
    actions.push_back(
        {{"Add the missing members", {{blank, text}}}, Code::MissingMember, pairing.signature});
  }
}

}  // namespace simile::lsp
