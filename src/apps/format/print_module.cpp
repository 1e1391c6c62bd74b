// Structures, signatures and functors.
#include "apps/format/printer.h"

namespace simile::format {

namespace sig = syntax::sig;
namespace spec = syntax::spec;
namespace str = syntax::str;

void Printer::print(SpecId id) {
  const Span span = node(id).span;
  std::visit(Overloaded{
                 [&](const spec::Val& val) { bindings(val.descriptions); },
                 [&](const spec::Type& type) { bindings(type.descriptions); },
                 [&](const syntax::Datatypes& types) { datatypes(types); },
                 [&](const syntax::Replication&) { words_until(span.end); },
                 [&](const spec::Exception& exception) { bindings(exception.descriptions); },
                 [&](const spec::Structure& structure) { bindings(structure.descriptions); },
                 [&](const spec::Include& include) {
                   out_.token();
                   for (const SigExpId signature : include.signatures) {
                     out_.gap(Gap::Space);
                     print(signature);
                   }
                 },
                 [&](const spec::Sharing& sharing) { share(sharing); },
             },
             node(id).node);
}

void Printer::print(const spec::ValDescription& description) {
  words_until(description.name.span.end);
  spaced_token();
  indented(description.type);
}

void Printer::share(const spec::Sharing& sharing) {
  const auto group = doc_.group();
  words_until(sharing.names[0].span.end);
  const auto indent = doc_.indent(2);
  for (std::size_t i = 1; i < sharing.names.size(); ++i) {
    token_after(Gap::Fill);
    spaced_token();
  }
}

void Printer::print(SigExpId id) {
  std::visit(Overloaded{
                 [&](const syntax::Name&) { out_.token(); },
                 [&](const sig::Body& body) {
                   const auto group = doc_.group();
                   const auto align = doc_.align();
                   out_.token();
                   block(body.specs, body.specs.size() <= 1 ? Gap::Line : Gap::Newline);
                 },
                 [&](const sig::Where& refined) { where(refined); },
             },
             node(id).node);
}

void Printer::where(const sig::Where& where) {
  const auto group = doc_.group();
  print(where.base);
  const auto indent = doc_.indent(starts_with_sig(where.base) ? 0 : 2);
  auto type = where.types.begin();
  const auto types_before = [&](std::uint32_t position) {
    for (; type != where.types.end() && type->name.span.begin < position; ++type) {
      out_.gap(Gap::Line);
      const auto refinement = doc_.group();
      print(*type);
    }
  };
  for (const auto& [inner, outer] : where.structures) {
    types_before(outer.span.begin);
    out_.gap(inner.symbol == kNone<Symbol> ? Gap::Space : Gap::Line);
    words_until(outer.span.end);
  }
  types_before(UINT32_MAX);
}

bool Printer::starts_with_sig(SigExpId id) const {
  const auto* refined = as<sig::Where>(id);
  return as<sig::Body>(refined != nullptr ? refined->base : id) != nullptr;
}

// `: signature`, where a `sig` that takes several lines is indented by `columns`.
void Printer::ascription(SigExpId signature, int columns) {
  const auto group = doc_.group();
  spaced_token();
  if (starts_with_sig(signature)) return indented(signature, Gap::Line, columns);
  out_.gap(Gap::Space);
  print(signature);
}

// Both `signature S = ...` and, in a signature, `structure A : ...`.
void Printer::print(const syntax::SignatureBind& binding) {
  out_.token();
  ascription(binding.body, out_.at(Equals) ? 0 : 2);
}

void Printer::print(StrExpId id) {
  const Fixities::Mark outer = fixities_.mark();
  std::visit(Overloaded{
                 [&](const syntax::Name&) { out_.token(); },
                 [&](const str::Body& body) {
                   const auto group = doc_.group();
                   const auto align = doc_.align();
                   out_.token();
                   block(body.decs, block_gap(body.decs));
                 },
                 [&](const str::Ascription& ascribed) {
                   print(ascribed.inner);
                   ascription(ascribed.signature, 0);
                 },
                 [&](const str::Apply& apply) {
                   const auto group = doc_.group();
                   out_.token();
                   const auto indent = doc_.indent(2);
                   out_.gap(Gap::Hug);
                   functor_argument(apply.argument);
                 },
                 [&](const str::Let& let) {
                   const auto group = doc_.group();
                   const auto align = doc_.align();
                   out_.token();
                   block(let.decs, block_gap(let.decs));
                   indented(let.body, block_gap(let.decs));
                   end_block(block_gap(let.decs));
                 },
             },
             node(id).node);
  fixities_.forget(outer);
}

// An opening parenthesis, what `print_inside` prints, and the closing one.
template <class PrintInside>
void Printer::parenthesised(const PrintInside& print_inside) {
  const auto outer = doc_.align();
  out_.token();
  {
    const auto inner = doc_.align();
    print_inside();
    out_.closing_comments();
  }
  out_.token();
}

void Printer::functor_argument(StrExpId id) {
  const bool is_bare = node(id).span.begin == out_.next().span.begin;
  parenthesised([&] {
    if (!is_bare) return indented(id, Gap::None, 0);
    const auto group = doc_.group();
    const Fixities::Mark outer = fixities_.mark();
    declarations(as<str::Body>(id)->decs, Gap::None);
    fixities_.forget(outer);
  });
}

void Printer::print(const syntax::StructureBind& binding) {
  out_.token();
  constrained_body(binding.body);
}

void Printer::print(const syntax::FunctorBind& binding) {
  out_.token();
  {
    const auto group = doc_.group();
    const auto indent = doc_.indent(2);
    out_.gap(Gap::Line);
    parenthesised([&] {
      if (binding.parameter.symbol == kNone<Symbol>) {
        return declarations(as<sig::Body>(binding.signature)->specs, Gap::None);
      }
      out_.gap(Gap::None);
      out_.token();
      ascription(binding.signature, 2);
    });
  }
  constrained_body(binding.body);
}

// `: signature = structure`. A `struct` that takes several lines is not indented.
void Printer::constrained_body(StrExpId id) {
  if (!out_.at(Equals)) {
    const auto* ascribed = as<str::Ascription>(id);
    ascription(ascribed->signature, 0);
    id = ascribed->inner;
  }
  spaced_token();
  indented(id, Gap::Line, out_.at(Struct) ? 0 : 2);
}

}  // namespace simile::format
