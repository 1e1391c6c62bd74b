// Gives a structure that has no signature the one that it was found to have.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "apps/lsp/features/actions.h"
#include "apps/lsp/features/describe.h"
#include "front/elab/echo.h"

namespace simile::lsp {
namespace {

// `IntSet` gives `INT_SET`.
std::string signature_name_for(const Vantage& here, std::string_view structure) {
  std::string name;
  unsigned char last = ' ';
  for (const unsigned char c : structure) {
    if (std::isupper(c) != 0 && std::islower(last) != 0) name += '_';
    name += static_cast<char>(std::toupper(last = c));
  }
  while (here.find(name, elab::Space::Signature).id != elab::kUnbound) name += '\'';
  return name;
}

bool is_at_top_level(const syntax::Tree& tree, syntax::DecId dec) {
  return std::ranges::any_of(tree.top_level, [&](syntax::Items<syntax::DecId> decs) {
    return std::ranges::count(decs, dec) != 0;
  });
}

std::vector<Edit> signature_edits(const View& view, syntax::DecId id, const model::Name& name) {
  constexpr std::size_t kMostMembers = 1000;
  const std::uint32_t start = view.tree.decs[id].span.begin;
  Vantage before(view, start, Vantage::Style::Code);
  const std::string whole =
      elab::specification(view.context, before.printer(), name.entry(), {.members = kMostMembers});
  // These mark what is too long, cannot be named, or is a constructor that cannot be specified.
  for (const std::string_view mark :
       {"...", "?.", " _", "(_", "| :: of", "= ref of", "false | true"}) {
    if (whole.find(mark) != std::string::npos) return {};
  }
  const std::string signature = indented(whole.substr(whole.find(": sig") + 2), view.margin(start));
  const Span after_name{name.span.end, name.span.end};
  // A signature can be declared only at the top level.
  if (!is_at_top_level(view.tree, id)) return {{after_name, " : " + signature}};
  const std::string title = signature_name_for(before, view.text(name.symbol));
  const std::uint32_t above = view.start_with_comments(start);
  return {{{above, above},
           fmt::format("signature {} =\n{}\n\n{}", title, signature, view.margin(start))},
          {after_name, " : " + title}};
}

}  // namespace

void offer_signature(const View& view, Span range, std::vector<Action>& actions) {
  const model::Name* name = view.file.name_at(range.begin);
  if (name == nullptr || name->kind != model::Kind::Structure) return;
  for (const syntax::DecId id : view.tree.decs.ids()) {
    const auto* dec = std::get_if<syntax::dec::Structure>(&view.tree.decs[id].node);
    if (dec == nullptr) continue;
    for (const syntax::StructureBind& binding : dec->bindings) {
      if (binding.name.span.begin != name->span.begin ||
          std::holds_alternative<syntax::str::Ascription>(view.tree.structures[binding.body].node))
        continue;
      std::vector<Edit> edits = signature_edits(view, id, *name);
      if (edits.empty()) continue;
      actions.push_back(
          {{"Write the signature of " + quote(view.text(name->symbol)), std::move(edits)}});
    }
  }
}

}  // namespace simile::lsp
