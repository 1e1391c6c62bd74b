// Declarations of the core language.
#include "front/syntax/parser.h"
#include "front/syntax/slips.h"

namespace simile::syntax {

Items<DecId> Parser::parse_decs(Level level, const Token* opener, TokenKind terminator) {
  return parse_block<DecId>({opener, terminator}, [&] { return parse_dec(level); });
}

// dec terminator
Items<DecId> Parser::parse_decs_and(Level level, const Token* opener, TokenKind terminator) {
  const Items<DecId> decs = parse_decs(level, opener, terminator);
  close_block(opener, terminator);
  return decs;
}

// Returns kNone, and reads nothing, if the declaration cannot stand at this level.
DecId Parser::parse_dec(Level level) {
  const Token* first = next_;
  switch (first->kind) {
    case Val: return parse_val();
    case Do: return parse_do();
    case Fun: return parse_fun();
    case Type:
      ++next_;
      return add(tree_.decs, first, dec::Type{separated(And, &Parser::parse_type_bind)});
    case Datatype:
      ++next_;
      return at_replication() ? add(tree_.decs, first, parse_replication())
                              : add(tree_.decs, first, parse_datatypes());
    case Abstype: return parse_abstype();
    case Exception:
      ++next_;
      return add(tree_.decs, first, dec::Exception{separated(And, &Parser::parse_exception_bind)});
    case Local:
      if (level != Level::Top) return parse_local(level);
      return parse_local(tree_.language.smlnj_dialect ? Level::TopLocal : Level::Structure);
    case Open: return parse_open();
    case Infix:
    case Infixr:
    case Nonfix: return parse_fixity();
    default: return parse_module_dec(level);
  }
}

DecId Parser::parse_top_level_exp() {
  const Token* first = next_;
  Block block{nullptr, Semicolon};
  const OuterItem outer = begin_item(block);
  const std::size_t mark = mentioned_.size();
  const ExpId exp = parse_exp();
  const DecId dec = add(tree_.decs, first, dec::Expression{{{}, take_mentioned(mark)}, exp});
  if (at_item(block))
    fail("`;`", {"an expression at top level ends with `;`", insert_at(here().end, ";")});
  end_item(block, outer);
  return dec;
}

// The `=` after the left side of a value binding or a clause.
void Parser::expect_definition(const Token* left_side) {
  if (accept(Equals)) return;
  const Token& before = left_side[-1];
  if (before.kind == And && !tree_.starts_line(before.span.begin)) {
    fail({.code = Code::Syntax,
          .message = "`and` starts another declaration, but this one has no `=`",
          .primary = {before.span},
          .hint = {"to join two conditions, write `andalso`",
                   replace_with(before.span, "andalso")}});
  }
  if (auto slip = slip_in_left_side(tree_, left_side, next_)) fail(std::move(*slip));
  miss(Equals, ahead(1) == Equals ? reserved_word_hint() : "");
}

// A file is parsed before any of it runs, so the parser itself reads `:= true` or `:= false`.
void Parser::follow_lazy_switch() {
  if (!tree_.language.lazy_switch || !at(Identifier) || tree_.text(next_->span) != ":=") return;
  tree_.language.lazy_keyword = tree_.text(next_[1].span) != "false";
}

// Where no pattern follows it, `lazy` is an ordinary name.
bool Parser::accept_lazy() {
  if (!tree_.language.lazy_keyword || tree_.text(next_->span) != "lazy") return false;
  ++next_;
  if (at_atomic_pat()) return true;
  --next_;
  return false;
}

// "val" tyvarseq valbind ("and" valbind)*
// valbind ::= "rec"* "lazy"? pat "=" exp
DecId Parser::parse_val() {
  const Token* first = next_++;
  const std::size_t mark = mentioned_.size();
  const Items<Name> declared = parse_type_parameters();
  SmallVector<ValBind> bindings;
  bool is_recursive = false;
  do {
    while (accept(Rec)) is_recursive = true;
    const bool is_lazy = accept_lazy();
    const Token* left_side = next_;
    const PatId pat = parse_pat();
    expect_definition(left_side);
    bindings.push_back({pat, parse_exp(), is_recursive, is_lazy});
  } while (accept(And));
  return add(tree_.decs, first,
             dec::Val{{declared, take_mentioned(mark)}, tree_.arena.copy(bindings)});
}

// "do" exp, which is held as `val () = exp`.
DecId Parser::parse_do() {
  const Token* first = next_++;
  require(tree_.language.do_declarations, "`do` declarations", first->span, "allowDoDecls");
  const std::size_t mark = mentioned_.size();
  const PatId unit = add(tree_.pats, first, pat::Tuple{});
  const Items<ValBind> binding = tree_.arena.copy(std::array{ValBind{unit, parse_exp(), false}});
  return add(tree_.decs, first, dec::Val{{{}, take_mentioned(mark)}, binding});
}

// "fun" tyvarseq fvalbind ("and" fvalbind)*
DecId Parser::parse_fun() {
  const Token* first = next_++;
  const std::size_t mark = mentioned_.size();
  const Items<Name> declared = parse_type_parameters();
  const Items<FunBind> bindings = separated(And, &Parser::parse_fun_bind);
  return add(tree_.decs, first, dec::Fun{{declared, take_mentioned(mark)}, bindings});
}

// fvalbind ::= "lazy"? clause ("|" clause)*
FunBind Parser::parse_fun_bind() {
  const bool is_lazy = accept_lazy();
  return {alternatives(&Parser::parse_clause), is_lazy};
}

// clause ::= atpat+ (":" ty)? "=" exp
Clause Parser::parse_clause() {
  const Token* left_side = next_;
  const Items<PatId> atoms = parse_atomic_pats();
  const TyId result = parse_type_after(Colon);
  expect_definition(left_side);
  return {atoms, result, parse_exp()};
}

// typbind ::= tyvarseq tycon "=" ty
TypeBind Parser::parse_type_bind() {
  const Token* keyword = next_ - 1;
  TypeBind binding = parse_type_description();
  if (binding.type == kNone<TyId>) {
    miss(Equals);
    binding.type = parse_type();
  }
  if (at(Bar) || at(Of)) {
    Hint hint = "a type with constructors needs `datatype`";
    if (keyword->kind == Type) hint.fixes = {replace_with(keyword->span, "datatype")};
    fail("a declaration", std::move(hint));
  }
  return binding;
}

bool Parser::at_replication() const {
  return at(Identifier) && ahead(1) == Equals && ahead(2) == Datatype;
}

// tycon "=" "datatype" longtycon
Replication Parser::parse_replication() {
  const Name name = take_name();
  next_ += 2;
  return {name, parse_long_name("the name of a datatype")};
}

// datbind ("and" datbind)* ("withtype" typbind ("and" typbind)*)?
Datatypes Parser::parse_datatypes() {
  const Items<DatatypeBind> bindings = separated(And, &Parser::parse_datatype_bind);
  return {bindings,
          accept(Withtype) ? separated(And, &Parser::parse_type_bind) : Items<TypeBind>()};
}

// datbind ::= "lazy"? tyvarseq tycon "=" conbind ("|" conbind)*
DatatypeBind Parser::parse_datatype_bind() {
  const bool is_lazy = at(Identifier) && ahead(1) != Equals && tree_.text(next_->span) == "lazy";
  if (is_lazy) require(tree_.language.lazy_keyword, "lazy datatypes", next_++->span, "allowLazy");
  const std::size_t mark = mentioned_.size();
  const Items<Name> parameters = parse_type_parameters();
  const Name name = parse_short_name("a name for the type");
  if (at(TypeVariable) || (at(LeftParen) && ahead(1) == TypeVariable))
    fail("`=`", "type variables come before the name, as in `datatype 'a tree`");
  expect(Equals);
  const Items<ConBind> constructors = alternatives(&Parser::parse_con_bind);
  if (at(Comma))
    fail("a declaration", {"`|` separates constructors", replace_with(next_->span, " |")});
  forget_mentioned(mark, parameters);
  return {parameters, name, constructors, is_lazy};
}

// conbind ::= "op"? vid ("of" ty)?
ConBind Parser::parse_con_bind() {
  const Name name = parse_value_name();
  if ((at(Identifier) || at(LeftParen) || at(TypeVariable)) &&
      !tree_.starts_line(next_->span.begin)) {
    fail("`of`", {"a constructor's argument is written as in `Circle of real`",
                  insert_at(name.span.end, " of")});
    return {name, parse_type()};
  }
  return {name, parse_type_after(Of)};
}

// exbind ::= "op"? vid ("of" ty | "=" "op"? longvid)?
ExceptionBind Parser::parse_exception_bind() {
  const ConBind binding = parse_con_bind();
  if (binding.argument != kNone<TyId> || !accept(Equals)) return {binding.name, binding.argument};
  return {binding.name, kNone<TyId>, parse_ident().name};
}

// "abstype" datatypes "with" dec "end"
DecId Parser::parse_abstype() {
  const Nesting nesting(*this);
  const Token* first = next_++;
  const Datatypes datatypes = parse_datatypes();
  expect_for(first, With);
  const Items<DecId> body = parse_decs_and(Level::Core, first, End);
  return add(tree_.decs, first, dec::Abstype{datatypes, body});
}

// "local" dec "in" dec "end"
DecId Parser::parse_local(Level level) {
  const Nesting nesting(*this);
  const Token* first = next_++;
  const Items<DecId> hidden = parse_decs_and(level, first, In);
  const Items<DecId> body = parse_decs_and(level, first, End);
  return add(tree_.decs, first, dec::Local{hidden, body});
}

// "open" longstrid+
DecId Parser::parse_open() {
  const Token* first = next_++;
  SmallVector<Name> names;
  do {
    names.push_back(parse_long_name("the name of a structure"));
  } while (at(Identifier) || at(LongIdentifier));
  return add(tree_.decs, first, dec::Open{tree_.arena.copy(names)});
}

// ("infix" digit? | "infixr" digit? | "nonfix") vid+
DecId Parser::parse_fixity() {
  const Token* first = next_++;
  dec::Fixity fixity{.associativity = first->kind == Infix    ? Associativity::Left
                                      : first->kind == Infixr ? Associativity::Right
                                                              : Associativity::Nonfix};
  if (first->kind != Nonfix && at(Int)) {
    const std::string_view digits = tree_.text(next_->span);
    if (digits.size() != 1) fail("a precedence from 0 to 9");
    fixity.precedence = static_cast<std::uint8_t>(digits.size() == 1 ? digits[0] - '0' : 9);
    ++next_;
  }
  SmallVector<Name> names;
  while (at(Identifier) || at(Star) || at(Equals)) names.push_back(take_name());
  if (names.empty()) fail("a name");
  fixity.names = tree_.arena.copy(names);
  return add(tree_.decs, first, fixity);
}

}  // namespace simile::syntax
