#include "front/core/print.h"

#include <fmt/format.h>

#include <unordered_map>

namespace simile::core {
namespace {

class Printer {
 public:
  Printer(const Program& program, const Symbols& symbols, PlaceMarks marks)
      : program_(program), symbols_(symbols), marks_(marks) {}

  std::string print_all(std::span<const DecId> decs) {
    for (const DecId dec : decs) put(dec, "\n");
    return std::move(out_);
  }

 private:
  static constexpr int kMostTypeNodes = 100;  // A type's spelling can be exponential.
  static constexpr std::size_t kDeepestIndent = 40;
  enum class Layout : std::uint8_t { Break, Indent, Outdent };  // Each starts a line.

  template <class... Parts>
  void put(const Parts&... parts) {
    (print(parts), ...);
  }

  template <class T>
  void put_list(std::string_view open, std::span<const T> items, std::string_view separator,
                std::string_view close) {
    out_ += open;
    for (const T& item : items) put(&item == items.data() ? "" : separator, item);
    out_ += close;
  }

  void print(std::string_view text) { out_ += text; }
  void print(Symbol symbol) { out_ += symbols_.text(symbol); }
  void print(Layout layout) {
    if (layout == Layout::Indent) ++depth_;
    if (layout == Layout::Outdent) --depth_;
    out_ += '\n';
    out_.append(2 * std::min(depth_, kDeepestIndent), ' ');
  }
  void print(VarId var) {
    put(program_.vars[var].name, ".",
        std::to_string(vars_.try_emplace(var, vars_.size()).first->second));
  }
  void print(TyVarId variable) {
    put("'", std::to_string(
                 type_variables_.try_emplace(variable, type_variables_.size()).first->second));
  }
  void print(ConId con) { print(program_.types.constructors[con].name); }

  void print(TypeId type) {
    int budget = kMostTypeNodes;
    print_type(type, budget);
  }

  void print_type(TypeId id, int& budget) {
    const Type& type = program_.types[id];
    if (--budget < 0) return print("...");
    if (type.kind == TypeKind::Var) return print(type.variable);
    const bool is_record = type.kind == TypeKind::Record;
    if (type.kind == TypeKind::Named) print(program_.types.names[type.name].name);
    if (type.operands.empty() && !is_record) return;
    print(is_record ? "{" : "(");
    for (std::size_t i = 0; i < type.operands.size(); ++i) {
      if (i > 0) print(type.kind == TypeKind::Arrow ? " -> " : ", ");
      if (is_record) put(type.labels[i], ": ");
      print_type(type.operands[i], budget);
    }
    print(is_record ? "}" : ")");
  }

  void print_literal(const Literal& literal, TypeId type) {
    if (program_.types[type].operands.empty()) return print(literal.text);
    out_ += '"';
    for (const char c : literal.text) {
      const bool is_plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
      out_ += is_plain ? std::string(1, c) : fmt::format("\\{:03}", static_cast<unsigned char>(c));
    }
    out_ += '"';
  }

  template <class Node>
  void print_typed(const Node& typed) {
    std::visit(
        [&]<class Kind>(const Kind& node) {
          if constexpr (std::is_same_v<Kind, Literal>) {
            print_literal(node, typed.type);
          } else {
            print(node);
          }
        },
        typed.node);
  }
  void print(PatId pat) { print_typed(program_.pats[pat]); }
  void print(ExpId exp) {
    out_ += place_mark(marks_, program_.exps[exp].span.begin);
    print_typed(program_.exps[exp]);
  }
  void print(DecId dec) {
    std::visit([&](const auto& node) { print(node); }, program_.decs[dec].node);
  }

  template <class Head>
  void print_applied(Head head, PatId argument) {
    if (argument == kNone<PatId>) return print(head);
    put("(", head, " ", argument, ")");
  }

  void print(const pat::Wildcard& /*pat*/) { print("_"); }
  void print(const pat::Bind& pat) {
    put("(", pat.var, " : ", program_.vars[pat.var].type);
    if (pat.inner != kNone<PatId>) put(" as ", pat.inner);
    print(")");
  }
  void print(const pat::Construct& pat) { print_applied(pat.con, pat.argument); }
  void print(const pat::Exception& pat) { print_applied(pat.tag, pat.argument); }
  void print(const pat::Ref& pat) { print_applied(pat.forces ? "$" : "ref", pat.contents); }
  void print(const pat::Field& field) { put(field.label, " = ", field.pat); }
  void print(const pat::Record& pat) { put_list("{", pat.fields, ", ", "}"); }
  void print(const pat::List& pat) { put_list("[", pat.elements, ", ", "]"); }
  void print(const pat::Vector& pat) { put_list("#[", pat.elements, ", ", "]"); }
  void print(const pat::Or& pat) { put_list("(", pat.alternatives, " | ", ")"); }

  void print_rules(std::span<const Rule> rules) {
    ++depth_;
    for (const Rule& rule : rules) {
      print(Layout::Break);
      put_list("| ", rule.pats, " ", " => ");
      print(rule.body);
    }
    --depth_;
    print(")");
  }

  void print(const exp::Variable& exp) {
    print(exp.var);
    if (!exp.arguments.empty()) put_list("<", exp.arguments, ", ", ">");
  }
  void print(const exp::Constructor& exp) { print(exp.con); }
  void print(const exp::Exception& exp) { print(exp.tag); }
  void print(const exp::Primitive& exp) { put("%", name_of(exp.prim)); }
  void print(const exp::Import& exp) { put("@", exp.name); }
  void print(const exp::Selector& exp) { put("#", exp.label); }
  void print(const exp::Field& field) { put(field.label, " = ", field.exp); }
  void print(const exp::Record& exp) { put_list("{", exp.fields, ", ", "}"); }
  void print(const exp::List& exp) { put_list("[", exp.elements, ", ", "]"); }
  void print(const exp::Vector& exp) { put_list("#[", exp.elements, ", ", "]"); }
  void print(const exp::Apply& exp) { put("(", exp.function, " ", exp.argument, ")"); }
  void print(const exp::Fn& exp) {
    print("(fn");
    print_rules(exp.rules);
  }
  void print(const exp::Case& exp) {
    put("(case ", exp.subject);
    print_rules(exp.rules);
  }
  void print(const exp::Arm& arm) { put("if ", arm.condition, " then ", arm.body, " else "); }
  void print(const exp::If& exp) {
    put_list("(", exp.arms, "", "");
    put(exp.otherwise, ")");
  }
  void print(const exp::AndAlso& exp) { put_list("(", exp.operands, " andalso ", ")"); }
  void print(const exp::OrElse& exp) { put_list("(", exp.operands, " orelse ", ")"); }
  void print(const exp::Sequence& exp) { put_list("(", exp.steps, "; ", ")"); }
  void print(const exp::While& exp) { put("(while ", exp.condition, " do ", exp.body, ")"); }
  void print(const exp::Let& exp) {
    put("let", Layout::Indent);
    for (const DecId dec : exp.decs) put(dec, Layout::Break);
    put("in ", exp.body, Layout::Outdent, "end");
  }
  void print(const exp::Raise& exp) { put("(raise ", exp.exception, ")"); }
  void print(const exp::Handle& exp) {
    put("(", exp.body, " handle");
    print_rules(exp.rules);
  }

  void print_keyword(std::string_view keyword, std::span<const TyVarId> variables) {
    print(keyword);
    if (!variables.empty()) put_list("<", variables, ", ", ">");
  }
  void print(const dec::Val& dec) {
    print_keyword("val", dec.variables);
    put(" ", dec.pat, " = ", dec.exp);
  }
  void print(const dec::Rec& dec) {
    print_keyword("rec", dec.variables);
    for (const dec::Function& function : dec.functions) {
      if (&function != dec.functions.data()) put(Layout::Break, "and");
      put(" ", function.var, " : ", program_.vars[function.var].type, " = ", function.fn);
    }
  }
  void print(const dec::Exception& dec) {
    put("exception ", dec.tag, " : ", program_.vars[dec.tag].type);
  }

  const Program& program_;
  const Symbols& symbols_;
  PlaceMarks marks_;
  std::string out_;
  std::size_t depth_ = 0;
  std::unordered_map<VarId, std::size_t> vars_;
  std::unordered_map<TyVarId, std::size_t> type_variables_;
};

}  // namespace

std::string print(const Program& program, std::span<const DecId> decs, const Symbols& symbols,
                  PlaceMarks marks) {
  return Printer(program, symbols, marks).print_all(decs);
}

}  // namespace simile::core
