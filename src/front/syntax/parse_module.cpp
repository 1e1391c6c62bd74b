// Structures, signatures and functors.
#include "front/syntax/parser.h"

namespace simile::syntax {

DecId Parser::parse_module_dec(Level level) {
  const Token* first = next_;
  if (level == Level::Core || (level == Level::Structure && !at(Structure))) {
    fail(
        {.code = Code::Syntax,
         .message = "a " + std::string(spelling(first->kind)) + " cannot be declared here",
         .primary = {first->span},
         .hint = at(Structure)
                     ? "structures belong at top level or in structures; is an `end` missing above?"
                     : "signatures and functors belong at top level; is an `end` missing above?"});
    return kNone<DecId>;
  }
  ++next_;
  if (first->kind == Structure) {
    return add(tree_.decs, first, dec::Structure{separated(And, &Parser::parse_structure_bind)});
  }
  if (first->kind == Signature) {
    return add(tree_.decs, first, dec::Signature{separated(And, &Parser::parse_signature_bind)});
  }
  return add(tree_.decs, first, dec::Functor{separated(And, &Parser::parse_functor_bind)});
}

// strbind ::= strid body
StructureBind Parser::parse_structure_bind() {
  return {parse_module_name("a name for the structure"), parse_constrained_body()};
}

// sigbind ::= sigid "=" sigexp
SignatureBind Parser::parse_signature_bind() {
  const Name name = parse_module_name("a name for the signature");
  expect(Equals);
  return {name, parse_sigexp()};
}

// funbind ::= funid "(" (strid ":" sigexp | spec) ")" body
FunctorBind Parser::parse_functor_bind() {
  const Token* first = next_;
  FunctorBind binding{parse_module_name("a name for the functor"), {kNone<Symbol>}};
  const Token* opener = next_;
  if (!accept(LeftParen)) {
    fail("`(`", "a functor has a parameter, as in `functor F (X : S) = ...`");
    binding.signature = add(tree_.signatures, opener, missing_name());
  } else if (at(Identifier)) {
    binding.parameter = parse_module_name("a name for the parameter");
    expect(Colon);
    binding.signature = parse_sigexp();
    expect_for(opener, RightParen);
  } else {
    binding.signature = add(tree_.signatures, opener, sig::Body{parse_specs(opener, RightParen)});
    close_block(opener, RightParen);
  }
  binding.body = parse_constrained_body();
  binding.tokens = {first, next_};
  return binding;
}

// body ::= ((":" | ":>") sigexp)? "=" strexp
StrExpId Parser::parse_constrained_body() {
  const Token* first = next_;
  const SigExpId signature = accept(Colon) || accept(Seal) ? parse_sigexp() : kNone<SigExpId>;
  expect(Equals);
  const StrExpId body = parse_strexp();
  if (signature == kNone<SigExpId>) return body;
  return add(tree_.structures, first, str::Ascription{body, signature, first->kind == Seal});
}

// strexp ::= atstrexp ((":" | ":>") sigexp)*
StrExpId Parser::parse_strexp() {
  const Nesting nesting(*this);
  const Token* first = next_;
  StrExpId structure = parse_atomic_strexp();
  while (at(Colon) || at(Seal)) {
    deepen();
    const bool is_opaque = next_++->kind == Seal;
    structure = add(tree_.structures, first, str::Ascription{structure, parse_sigexp(), is_opaque});
  }
  return structure;
}

// atstrexp ::= "struct" strdec "end" | "let" strdec "in" strexp "end" | longstrid | funid argument
StrExpId Parser::parse_atomic_strexp() {
  const Token* first = next_;
  if (accept(Struct)) {
    const Items<DecId> decs = parse_decs_and(Level::Structure, first, End);
    return add(tree_.structures, first, str::Body{decs});
  }
  if (accept(Let)) {
    const Items<DecId> decs = parse_decs_and(Level::Structure, first, In);
    const StrExpId body = parse_strexp();
    close_block(first, End);
    return add(tree_.structures, first, str::Let{decs, body});
  }
  const Name name = parse_long_name("a structure");
  if (name.is_long() || name.is_missing() || !at(LeftParen))
    return add(tree_.structures, first, name);
  return add(tree_.structures, first, str::Apply{name, parse_functor_argument()});
}

// argument ::= "(" (strexp | strdec) ")"
StrExpId Parser::parse_functor_argument() {
  const Token* opener = next_++;
  const bool is_decs = starts_dec(next_->kind) || at(Do) || at(RightParen) || at(Semicolon);
  const Items<DecId> decs =
      is_decs ? parse_decs(Level::Structure, opener, RightParen) : Items<DecId>();
  const StrExpId structure = is_decs ? kNone<StrExpId> : parse_strexp();
  close_block(opener, RightParen);
  return is_decs ? add(tree_.structures, opener, str::Body{decs}) : structure;
}

// sigexp ::= ("sig" spec "end" | sigid) ("where" wheretype ("and" wheretype)*)*
SigExpId Parser::parse_sigexp() {
  const Nesting nesting(*this);
  const Token* first = next_;
  SigExpId base{};
  if (accept(Sig)) {
    const Items<SpecId> specs = parse_specs(first, End);
    close_block(first, End);
    base = add(tree_.signatures, first, sig::Body{specs});
  } else {
    base = add(tree_.signatures, first, parse_short_name("a signature"));
  }
  if (!at(Where)) return base;
  SmallVector<TypeBind> types;
  SmallVector<sig::StructureDefinition> structures;
  bool follows_structure = false;
  while (at(Where) ||
         (at(And) && (ahead(1) == Type || (follows_structure && ahead(2) == Equals)))) {
    ++next_;
    follows_structure = tree_.language.smlnj_dialect && !at(Type);
    if (follows_structure) {
      structures.push_back(parse_structure_definition(parse_long_name("`type` or a structure")));
    } else {
      types.push_back(parse_where_type());
    }
  }
  return add(tree_.signatures, first,
             sig::Where{tree_.arena.copy(types), base, tree_.arena.copy(structures)});
}

// "=" longstrid
sig::StructureDefinition Parser::parse_structure_definition(Name inner) {
  expect(Equals);
  return {inner, parse_long_name("a structure")};
}

// wheretype ::= "type" tyvarseq longtycon "=" ty
TypeBind Parser::parse_where_type() {
  expect(Type);
  const std::size_t mark = mentioned_.size();
  TypeBind binding{parse_type_parameters(), parse_long_name("the name of a type")};
  expect(Equals);
  binding.type = parse_type();
  mentioned_.resize(mark);
  return binding;
}

Items<SpecId> Parser::parse_specs(const Token* opener, TokenKind terminator) {
  return parse_block<SpecId>({opener, terminator, /*holds_specs=*/true},
                             [&] { return parse_spec(); });
}

SpecId Parser::parse_spec() {
  const Token* first = next_++;
  const auto node = [&](auto spec) { return add(tree_.specs, first, spec); };
  switch (first->kind) {
    case Val: return node(spec::Val{separated(And, &Parser::parse_val_description)});
    case Type: return node(parse_type_descriptions());
    case Eqtype: return node(spec::Type{separated(And, &Parser::parse_type_head), true});
    case Datatype: return at_replication() ? node(parse_replication()) : node(parse_datatypes());
    case Exception: return node(spec::Exception{separated(And, &Parser::parse_con_bind)});
    case Structure:
      return node(spec::Structure{separated(And, &Parser::parse_structure_description)});
    case Include: return node(parse_include());
    default: {  // "sharing" "type"? longid ("=" longid)+
      const bool of_types = accept(Type);
      const Name name = parse_shared_name();
      if (!at(Equals)) fail("`=`");
      return node(spec::Sharing{continued(name, Equals, &Parser::parse_shared_name), of_types});
    }
  }
}

// valdesc ::= vid ":" ty
spec::ValDescription Parser::parse_val_description() {
  const std::size_t mark = mentioned_.size();
  if (at(Op)) require(tree_.language.loose_specifications, "specifications with `op`", next_->span);
  const Name name = parse_value_name();
  if (at(Equals)) fail("`:`", "a signature gives only types, as in `val x : int`");
  expect(Colon);
  return {name, parse_type(), take_mentioned(mark)};
}

// tyvarseq tycon
TypeBind Parser::parse_type_head() {
  return {parse_type_parameters(), parse_short_name("a name for the type"), kNone<TyId>};
}

// typdesc ::= tyvarseq tycon ("=" ty)?
TypeBind Parser::parse_type_description() {
  const std::size_t mark = mentioned_.size();
  TypeBind binding = parse_type_head();
  binding.type = parse_type_after(Equals);
  forget_mentioned(mark, binding.parameters);
  return binding;
}

// typdesc ("and" typdesc)*
spec::Type Parser::parse_type_descriptions() {
  const Items<TypeBind> descriptions = separated(And, &Parser::parse_type_description);
  for (const TypeBind& each : descriptions) {
    if ((each.type == kNone<TyId>) == (descriptions[0].type == kNone<TyId>)) continue;
    require(tree_.language.loose_specifications, "abstract and defined types joined by `and`",
            each.name.span);
    break;
  }
  return {descriptions, false};
}

// strdesc ::= strid ":" sigexp
SignatureBind Parser::parse_structure_description() {
  const Name name = parse_module_name("a name for the structure");
  expect(Colon);
  const Token* first = next_;
  const SigExpId signature = parse_sigexp();
  if (!tree_.language.smlnj_dialect || !at(Equals)) return {name, signature};
  SmallVector<sig::StructureDefinition> whole;
  whole.push_back(parse_structure_definition({kNone<Symbol>, kNone<PathId>, name.span}));
  return {name, add(tree_.signatures, first, sig::Where{{}, signature, tree_.arena.copy(whole)})};
}

// sigexp | sigid+
spec::Include Parser::parse_include() {
  SmallVector<SigExpId> signatures;
  do {
    signatures.push_back(parse_sigexp());
  } while (at(Identifier) &&
           std::holds_alternative<Name>(tree_.signatures[signatures.back()].node));
  return {tree_.arena.copy(signatures)};
}

Name Parser::parse_shared_name() { return parse_long_name("a name"); }

}  // namespace simile::syntax
