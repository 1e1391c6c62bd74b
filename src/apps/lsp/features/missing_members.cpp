// Puts each stub into its structure: before the first declaration that needs it, or else at the
// end.
#include <algorithm>

#include "apps/lsp/features/actions.h"
#include "apps/lsp/features/references.h"
#include "apps/lsp/features/stubs.h"
#include "front/elab/hints/suggest.h"

namespace simile::lsp {
namespace {

using Keys = std::set<elab::Key>;

// The `end` or `)` after the declarations of a structure. It is null after a syntax error.
const syntax::Token* closer_of(const View& view, const syntax::StrExp& structure) {
  const auto* body = std::get_if<syntax::str::Body>(&structure.node);
  if (body == nullptr) return nullptr;
  const syntax::Token& closer = view.tokens_before(structure.span.end).back();
  const bool is_closed =
      closer.kind == syntax::TokenKind::End || closer.kind == syntax::TokenKind::RightParen;
  const bool is_own =
      body->decs.empty() || view.tree.decs[body->decs.back()].span.end != closer.span.end;
  return is_closed && is_own ? &closer : nullptr;
}

// The names that a declaration uses, but that nothing binds. In a pattern, a constructor that is
// missing has been taken for a variable.
Keys lacked_by(const View& view, const syntax::Dec& dec, const Keys& constructors) {
  Keys lacked;
  for (const model::Name& name : view.file.names_in(dec.span)) {
    if (!space_of(name.kind) || name.kind == model::Kind::Directive) continue;
    const elab::Key key = name.entry().key;
    if (!name.is_bound() || (name.kind == model::Kind::Variable && constructors.contains(key)))
      lacked.insert(key);
  }
  return lacked;
}

// Gives a member another name. Its signature hides the old one, so no other file can have that.
Fix respell_member(const View& view, const model::Name& member, const std::string& to) {
  const std::string from = view.text(member.symbol);
  Fix fix{"Rename " + quote(from) + " to " + quote(to)};
  for (const model::Name& name : highlights(view, member).names) {
    const bool is_label_too = view.file.names_in(name.span).size() > 1;
    fix.edits.push_back({name.span, is_label_too ? from + " = " + to : to});
  }
  return fix;
}

// A fix for each missing member that the structure seems to have under a misspelt name.
std::vector<Fix> respellings(const View& view, Span structure, elab::EnvId signature,
                             elab::EnvId actual) {
  const elab::Envs& envs = view.context.envs;
  std::vector<elab::Entry> spare;
  for (const elab::Entry& entry : envs.structures[actual].entries()) {
    const std::uint32_t place = envs.declared_at(entry);
    if (envs.structures[signature].find(entry.key) == elab::kUnbound &&
        covers(structure, {place, place}))
      spare.push_back(entry);
  }
  std::vector<Fix> fixes;
  for (const elab::Entry& entry : envs.structures[signature].entries()) {
    if (envs.structures[actual].find(entry.key) != elab::kUnbound) continue;
    const std::string_view near = closest_name(view.context, entry.key, spare);
    if (near.empty()) continue;
    const elab::Key key = make_key(view.context.symbols.intern(near), space_of(entry.key));
    const model::Name* member =
        view.file.name_at(envs.declared_at({key, envs.structures[actual].find(key)}));
    if (member != nullptr && member->symbol == symbol_of(key))
      fixes.push_back(respell_member(view, *member, view.text(symbol_of(entry.key))));
  }
  return fixes;
}

class MemberAdder {
 public:
  MemberAdder(const View& view, const TypePlaces& places)
      : view_(view), tree_(view.tree), envs_(view.context.envs), places_(places) {}

  // Returns what the new members need to have been declared.
  Keys complete(const syntax::StrExp& structure, elab::EnvId signature, elab::EnvId actual) {
    const syntax::Token* closer = closer_of(view_, structure);
    if (closer == nullptr) return {};
    const syntax::Items<syntax::DecId> decs = std::get<syntax::str::Body>(structure.node).decs;
    std::vector<Stub> stubs =
        write_stubs(view_, closer->span.begin, places_, path_, signature, actual);
    std::ranges::move(respellings(view_, structure.span, signature, actual),
                      std::back_inserter(alternatives));
    Keys constructors;
    for (const elab::Entry& entry : envs_.structures[signature].entries()) {
      const model::Kind kind = model::kind_of(envs_, entry);
      if (kind == model::Kind::Constructor || kind == model::Kind::Exception)
        constructors.insert(entry.key);
    }
    const std::string_view first_line = view_.line_before(structure.span.begin);
    const std::string outer(first_line.substr(0, first_line.find_first_not_of(" \t")));
    const std::string margin =
        decs.empty() ? outer + "  " : view_.margin(tree_.decs[decs[0]].span.begin);
    Keys needs;
    for (const Stub& stub : stubs) needs.insert(stub.needs.begin(), stub.needs.end());
    for (const syntax::DecId id : decs) {
      Keys wanted = complete_substructures(tree_.decs[id], signature, actual);
      needs.insert(wanted.begin(), wanted.end());
      wanted.merge(lacked_by(view_, tree_.decs[id], constructors));
      const std::string text = take(stubs, wanted);
      if (text.empty()) continue;
      const std::uint32_t start = view_.start_with_comments(tree_.decs[id].span.begin);
      edits.push_back({{start, start}, indented(text.substr(1) + '\n', view_.margin(start))});
    }
    std::string rest;
    for (const Stub& stub : stubs) rest += take(stubs, Keys(stub.binds));
    if (!rest.empty()) add_before(*closer, indented(rest, margin), outer);
    return needs;
  }

  std::vector<Edit> edits;
  std::vector<Fix> alternatives;  // These mend a misspelling instead.

 private:
  Keys complete_substructures(const syntax::Dec& dec, elab::EnvId signature, elab::EnvId actual) {
    const auto* structures = std::get_if<syntax::dec::Structure>(&dec.node);
    if (structures == nullptr) return {};
    Keys needs;
    for (const syntax::StructureBind& binding : structures->bindings) {
      const elab::Key key = make_key(binding.name.symbol, elab::Space::Structure);
      const elab::EnvId specified{envs_.structures[signature].find(key)};
      const elab::EnvId found{envs_.structures[actual].find(key)};
      if (specified == kNone<elab::EnvId> || found == kNone<elab::EnvId> ||
          envs_.structures[found].declared_at != binding.name.span.begin)
        continue;
      path_.push_back(binding.name.symbol);
      needs.merge(complete(tree_.structures[binding.body], specified, found));
      path_.pop_back();
    }
    return needs;
  }

  // Empties the stubs that bind any of `wanted`, and returns their texts after those that they
  // need. Each starts with a line break.
  static std::string take(std::vector<Stub>& stubs, const Keys& wanted) {
    std::string text;
    for (Stub& stub : stubs) {
      if (std::ranges::none_of(stub.binds, [&](elab::Key key) { return wanted.contains(key); }))
        continue;
      const Stub taken = std::exchange(stub, {});
      text += take(stubs, taken.needs) + '\n' + taken.text;
    }
    return text;
  }

  // The new lines go after any comment that ends the last line.
  void add_before(const syntax::Token& closer, std::string text, const std::string& outer) {
    const std::uint32_t base = view_.whole().begin;
    const std::string_view before = tree_.text({base, closer.span.begin});
    Span blank{base + static_cast<std::uint32_t>(before.find_last_not_of(" \t\r\n") + 1),
               closer.span.begin};
    if (tree_.starts_line(closer.span.begin)) {
      blank.end = blank.begin;
    } else {
      text += '\n' + outer;
    }
    edits.push_back({blank, std::move(text)});
  }

  const View& view_;
  const syntax::Tree& tree_;
  const elab::Envs& envs_;
  const TypePlaces& places_;
  Path path_;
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
    const TypePlaces places(view.context, pairing, Vantage(view, structure->span.begin).printer());
    MemberAdder adder(view, places);
    adder.complete(*structure, pairing.first, pairing.second);
    for (Fix& fix : adder.alternatives)
      actions.push_back({std::move(fix), Code::MissingMember, pairing.signature});
    if (adder.edits.empty()) continue;
    actions.push_back({{"Add the missing members", std::move(adder.edits)},
                       Code::MissingMember,
                       pairing.signature});
  }
}

}  // namespace simile::lsp
