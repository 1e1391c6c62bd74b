#include "front/syntax/print.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/pretty.h"

namespace simile::syntax {
namespace {

constexpr std::size_t kWidth = 80;

std::string_view kind_name(TokenKind kind) {
  using enum TokenKind;
  switch (kind) {
    case Identifier: return "name";
    case LongIdentifier: return "long-name";
    case TypeVariable: return "type-variable";
    case Int: return "int";
    case Word: return "word";
    case Real: return "real";
    case Char: return "char";
    case String: return "string";
    default: return kind <= CSymbol ? "keyword" : "punctuation";
  }
}

// Only a string's gap can hold a line break, and it means the same with spaces.
std::string on_one_line(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(
      line, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return line;
}

template <class Kind>
constexpr bool kIsLeaf =
    std::is_same_v<Kind, Name> || std::is_same_v<Kind, Ident> || std::is_same_v<Kind, Literal> ||
    std::is_same_v<Kind, ty::Variable> || std::is_same_v<Kind, pat::Wildcard>;

class Printer {
 public:
  Printer(const Tree& tree, PlaceMarks marks) : tree_(tree), marks_(marks) {}

  std::string print_all() {
    for (const Items<DecId> run : tree_.top_level) {
      for (const DecId dec : run) {
        print(dec);
        out_.newline();
      }
    }
    return out_.render(kWidth);
  }

 private:
  template <class... Parts>
  void node(std::string_view kind, const Parts&... parts) {
    const auto group = out_.group();
    const auto indented = out_.indent(2);
    out_.text("(");
    out_.text(kind);
    (part(parts), ...);
    out_.text(")");
  }

  // A part that is absent takes no room.
  template <class T>
  void part(const T& item) {
    if constexpr (std::is_enum_v<T>) {
      if (item == kNone<T>) return;
    }
    out_.line();
    print(item);
  }
  template <class T>
  void part(Items<T> items) {
    for (const T& item : items) part(item);
  }
  void part(std::string_view word) {
    if (word.empty()) return;
    out_.line();
    out_.text(word);
  }
  void part(const Name& name) {
    if (name.symbol != kNone<Symbol>) part(tree_.text(name.span));
  }

  template <class Whole>
  void print_node(const Whole& whole) {
    out_.markup(place_mark(marks_, whole.span.begin));
    std::visit(
        [&]<class Kind>(const Kind& kind) {
          if constexpr (kIsLeaf<Kind>) {
            out_.text(on_one_line(tree_.text(whole.span)));
          } else {
            print(kind);
          }
        },
        whole.node);
  }
  void print(TyId id) { print_node(tree_.types[id]); }
  void print(PatId id) { print_node(tree_.pats[id]); }
  void print(ExpId id) { print_node(tree_.exps[id]); }
  void print(DecId id) { print_node(tree_.decs[id]); }
  void print(SpecId id) { print_node(tree_.specs[id]); }
  void print(SigExpId id) { print_node(tree_.signatures[id]); }
  void print(StrExpId id) { print_node(tree_.structures[id]); }

  template <class Id>
  void print(const Field<Id>& field) {
    node("field", field.label, field.value);
  }
  void print(const Rule& rule) { node("rule", rule.pat, rule.body); }

  void print(const ty::Apply& type) {
    if (type.arguments.empty()) return out_.text(tree_.text(type.constructor.span));
    node("apply", type.constructor, type.arguments);
  }
  void print(const ty::Record& type) { node("record", type.fields); }
  void print(const ty::Tuple& type) { node("tuple", type.elements); }
  void print(const ty::Arrow& type) { node("arrow", type.from, type.to); }
  void print(const ty::Paren& type) { print(type.inner); }

  void print(const pat::Record& pat) {
    node("record", pat.fields, std::string_view(pat.flexible ? "..." : ""));
  }
  void print(const pat::Tuple& pat) { node("tuple", pat.elements); }
  void print(const pat::List& pat) { node("list", pat.elements); }
  void print(const pat::Vector& pat) { node("vector", pat.elements); }
  void print(const pat::Paren& pat) { print(pat.inner); }
  void print(const pat::Flat& pat) { node("flat", pat.atoms); }
  void print(const pat::Typed& pat) { node("typed", pat.inner, pat.type); }
  void print(const pat::Layered& pat) { node("as", pat.variable, pat.inner); }
  void print(const pat::Or& pat) { node("or", pat.alternatives); }

  void print(const exp::Selector& exp) { node("selector", exp.label); }
  void print(const exp::Record& exp) { node("record", exp.fields); }
  void print(const exp::Tuple& exp) { node("tuple", exp.elements); }
  void print(const exp::List& exp) { node("list", exp.elements); }
  void print(const exp::Vector& exp) { node("vector", exp.elements); }
  void print(const exp::Sequence& exp) { node("sequence", exp.steps); }
  void print(const exp::Paren& exp) { print(exp.inner); }
  void print(const exp::Let& exp) { node("let", exp.decs, exp.body); }
  void print(const exp::Flat& exp) { node("flat", exp.atoms); }
  void print(const exp::Typed& exp) { node("typed", exp.inner, exp.type); }
  void print(const exp::Logical& exp) { node(exp.is_andalso ? "andalso" : "orelse", exp.operands); }
  void print(const exp::Handle& exp) { node("handle", exp.body, exp.rules); }
  void print(const exp::Raise& exp) { node("raise", exp.exception); }
  void print(const exp::Arm& arm) { node("arm", arm.condition, arm.body); }
  void print(const exp::If& exp) { node("if", exp.arms, exp.otherwise); }
  void print(const exp::While& exp) { node("while", exp.condition, exp.body); }
  void print(const exp::Case& exp) { node("case", exp.subject, exp.rules); }
  void print(const exp::Fn& exp) { node("fn", exp.rules); }
  void print(const exp::Primitive& exp) { node("primitive", exp.name, exp.type); }
  void print(const exp::Import& exp) { node("import", exp.name, exp.type); }
  void print(const exp::CommandLineConstant& exp) {
    node("command-line-const", exp.name, exp.type, exp.fallback);
  }
  void print(const exp::Foreign& exp) {
    static constexpr std::array kNames{"export",       "address",   "symbol",
                                       "symbol-alloc", "symbol-at", "import-at"};
    node(kNames[static_cast<std::size_t>(exp.kind)], exp.name, exp.type);
  }

  void print(const ValBind& bind) {
    if (bind.is_lazy) return node(bind.is_recursive ? "rec-lazy" : "lazy", bind.pat, bind.exp);
    node(bind.is_recursive ? "rec" : "bind", bind.pat, bind.exp);
  }
  void print(const Clause& clause) {
    node("clause", Head{clause.atoms, clause.result}, clause.body);
  }
  void print(const FunBind& bind) { node(bind.is_lazy ? "lazy" : "function", bind.clauses); }
  void print(const TypeBind& bind) { node("bind", bind.parameters, bind.name, bind.type); }
  void print(const ConBind& bind) { node("constructor", bind.name, bind.argument); }
  void print(const DatatypeBind& bind) {
    node(bind.is_lazy ? "lazy" : "bind", bind.parameters, bind.name, bind.constructors);
  }
  void print(const ExceptionBind& bind) {
    const bool is_copy = bind.original.symbol != kNone<Symbol>;
    node(is_copy ? "copy" : "constructor", bind.name, bind.argument, bind.original);
  }
  void print(const StructureBind& bind) { node("bind", bind.name, bind.body); }
  void print(const SignatureBind& bind) { node("bind", bind.name, bind.body); }
  void print(const FunctorBind& bind) {
    node("bind", bind.name, bind.parameter, bind.signature, bind.body);
  }

  // These gather parts that would otherwise run together.
  struct Head {
    Items<PatId> atoms;
    TyId result;
  };
  template <class T>
  struct Section {
    std::string_view kind;
    Items<T> items;
  };
  void print(const Head& head) {
    if (head.result == kNone<TyId>) return node("head", head.atoms);
    node("typed", Section<PatId>{"head", head.atoms}, head.result);
  }
  template <class T>
  void print(const Section<T>& section) {
    node(section.kind, section.items);
  }

  void print(const dec::Val& dec) { node("val", dec.variables.declared, dec.bindings); }
  void print(const dec::Fun& dec) { node("fun", dec.variables.declared, dec.bindings); }
  void print(const dec::Type& dec) { node("type", dec.bindings); }
  void print(const Datatypes& dec) {
    if (dec.withtypes.empty()) return node("datatype", dec.bindings);
    node("datatype", dec.bindings, Section<TypeBind>{"withtype", dec.withtypes});
  }
  void print(const Replication& dec) { node("replication", dec.name, dec.original); }
  void print(const dec::Abstype& dec) { node("abstype", dec.datatypes, dec.body); }
  void print(const dec::Exception& dec) { node("exception", dec.bindings); }
  void print(const dec::Local& dec) { node("local", dec.hidden, Section<DecId>{"in", dec.body}); }
  void print(const dec::Open& dec) { node("open", dec.structures); }
  void print(const dec::Fixity& dec) {
    if (dec.associativity == Associativity::Nonfix) return node("nonfix", dec.names);
    node(dec.associativity == Associativity::Left ? "infix" : "infixr",
         std::string_view(std::to_string(dec.precedence)), dec.names);
  }
  void print(const dec::Structure& dec) { node("structure", dec.bindings); }
  void print(const dec::Signature& dec) { node("signature", dec.bindings); }
  void print(const dec::Functor& dec) { node("functor", dec.bindings); }
  void print(const dec::Expression& dec) { node("expression", dec.exp); }

  void print(const spec::ValDescription& spec) { node("bind", spec.name, spec.type); }
  void print(const spec::Val& spec) { node("val", spec.descriptions); }
  void print(const spec::Type& spec) {
    node(spec.is_eqtype ? "eqtype" : "type", spec.descriptions);
  }
  void print(const spec::Exception& spec) { node("exception", spec.descriptions); }
  void print(const spec::Structure& spec) { node("structure", spec.descriptions); }
  void print(const spec::Include& spec) { node("include", spec.signatures); }
  void print(const spec::Sharing& spec) {
    node(spec.of_types ? "sharing-type" : "sharing", spec.names);
  }
  void print(const sig::Body& sig) { node("sig", sig.specs); }
  void print(const sig::StructureDefinition& sig) { node("structure", sig.inner, sig.outer); }
  void print(const sig::Where& sig) { node("where", sig.base, sig.types, sig.structures); }

  void print(const str::Body& str) { node("struct", str.decs); }
  void print(const str::Ascription& str) {
    node(str.is_opaque ? "opaque" : "transparent", str.inner, str.signature);
  }
  void print(const str::Apply& str) { node("apply", str.functor, str.argument); }
  void print(const str::Let& str) { node("let", str.decs, str.body); }

  const Tree& tree_;
  PlaceMarks marks_;
  pretty::Document out_;
};

}  // namespace

std::string print_tokens(const SourceFile& file, Items<Token> tokens) {
  std::string text;
  std::size_t line = 1;
  std::size_t column = 1;
  std::uint32_t position = file.base;
  const auto text_of = [&](Span span) {
    return file.text.substr(span.begin - file.base, span.end - span.begin);
  };
  for (const Token& token : tokens.first(tokens.size() - 1)) {
    const std::string_view passed = text_of({position, token.span.begin});
    const auto breaks = static_cast<std::size_t>(std::ranges::count(passed, '\n'));
    line += breaks;
    column = (breaks == 0 ? column : 1) + display_width(passed.substr(passed.rfind('\n') + 1));
    position = token.span.begin;
    text += fmt::format("{:<8} {:<13} {}\n", fmt::format("{}:{}", line, column),
                        kind_name(token.kind), on_one_line(text_of(token.span)));
  }
  return text;
}

std::string print_tree(const Tree& tree, PlaceMarks marks) {
  return Printer(tree, marks).print_all();
}

}  // namespace simile::syntax
