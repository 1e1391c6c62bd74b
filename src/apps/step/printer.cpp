#include "apps/step/printer.h"

#include <cctype>
#include <span>

#include "apps/step/trace.h"

namespace simile::step {
namespace {

using TermKind = Term::Kind;
using Terms = std::span<const Term>;

// How tightly a term binds.
enum Level : unsigned {
  kOpen,  // It runs as far to the right as it can.
  kHandle,
  kOrElse,
  kAndAlso,
  kInfix,  // Plus the precedence.
  kApplication = kInfix + 10,
  kAtom,
};

// Operands that are nested deeper run on like words, where a staircase would leave them no room.
constexpr unsigned kMaxIndentedDepth = 5;

bool ends_in_match(const Term& term) {
  if (term.kind == TermKind::If || term.kind == TermKind::While || term.kind == TermKind::Raise) {
    return ends_in_match(term.parts.back());
  }
  return term.kind == TermKind::Fn || term.kind == TermKind::Case || term.kind == TermKind::Handle;
}

// `(a; b); c` is written as `a; b; c`, and one ellipsis stands for several.
void add_steps(Terms steps, std::vector<const Term*>& flat) {
  for (const Term& step : steps) {
    if (step.kind == TermKind::Sequence && !step.is_highlighted) {
      add_steps(step.parts, flat);
    } else if (flat.empty() || !step.is_ellipsis() || !flat.back()->is_ellipsis()) {
      flat.push_back(&step);
    }
  }
}

class Printer {
 public:
  Printer(const Names& names, const Fixities& fixities, pretty::Document& out)
      : names_(names), fixities_(fixities), out_(out) {}

  void print(const Term& term, unsigned least = kOpen, bool runs_on = false) {
    const bool needs_parentheses = level_of(term) < least;
    if (needs_parentheses) out_.text("(");
    const bool starts_highlight = term.is_highlighted && !is_highlighting_;
    if (starts_highlight) highlight(true);
    runs_on ? call_running_on(term) : print_bare(term);
    if (starts_highlight) highlight(false);
    if (needs_parentheses) out_.text(")");
  }

 private:
  void highlight(bool is_on) {
    is_highlighting_ = is_on;
    out_.markup(std::string(1, is_on ? kHighlightOn : kHighlightOff));
  }

  std::optional<elab::Infix> fixity_of(const Term& term) const {
    return term.kind == TermKind::Name ? fixities_(names_.spelling(term.name)) : std::nullopt;
  }

  // Nothing unless the term is an operator with its two operands.
  std::optional<elab::Infix> infix(const Term& term) const {
    if (term.kind != TermKind::Apply) return std::nullopt;
    const Term& argument = term.parts[1];
    const bool is_pair = argument.kind == TermKind::Tuple && argument.parts.size() == 2;
    return is_pair ? fixity_of(term.parts[0]) : std::nullopt;
  }

  unsigned level_of(const Term& term) const {
    switch (term.kind) {
      case TermKind::Name: return fixity_of(term) ? kApplication : kAtom;
      case TermKind::Apply: {
        const std::optional<elab::Infix> fixity = infix(term);
        return fixity ? kInfix + fixity->precedence : kApplication;
      }
      case TermKind::AndAlso: return kAndAlso;
      case TermKind::OrElse: return kOrElse;
      case TermKind::Handle: return kHandle;
      case TermKind::Layered:
      case TermKind::Fn:
      case TermKind::Case:
      case TermKind::If:
      case TermKind::While:
      case TermKind::Raise: return kOpen;
      case TermKind::Let: return kApplication;
      default: return kAtom;
    }
  }

  void print_bare(const Term& term) {
    const Terms parts = term.parts;
    switch (term.kind) {
      case TermKind::Text: return out_.text(term.text);
      case TermKind::Name:
        if (fixity_of(term)) out_.text("op ");
        out_.text(names_.text(term.name));
        // A `*` before a closing parenthesis would end a comment.
        if (fixity_of(term) && names_.text(term.name).ends_with('*')) out_.text(" ");
        return;
      case TermKind::Apply: return nested(2, [&] { application(term); });
      case TermKind::Tuple: return bracketed("(", parts, ",", ")");
      case TermKind::Record: return bracketed("{", parts, ",", "}");
      case TermKind::List: return bracketed("[", parts, ",", "]");
      case TermKind::Vector: return bracketed("#[", parts, ",", "]");
      case TermKind::Array: return bracketed("[|", parts, ",", "|]");
      case TermKind::Alternatives: return bracketed("(", parts, " |", ")");
      case TermKind::Abridged: return bracketed("(… ", parts, "", " …)");
      case TermKind::Awaits: return bracketed("⟨", parts, " awaits", "⟩");
      case TermKind::Sequence: return sequence(parts, "(", ")");
      case TermKind::AndAlso: return chain(parts, "andalso ", kAndAlso);
      case TermKind::OrElse: return chain(parts, "orelse ", kOrElse);
      case TermKind::Layered: return joined(parts, " as", false);
      case TermKind::Rule: return joined(parts, " =>", false);
      case TermKind::Equation: return joined(parts, " =", false);
      case TermKind::Holds: return joined(parts, " ↦", false);
      case TermKind::Subpattern:
        if (parts[0].kind == TermKind::Name && names_.text(parts[0].name) == term.text) {
          return out_.text(term.text);
        }
        [[fallthrough]];
      case TermKind::Field: return prefixed(term.text + " = ", parts[0]);
      case TermKind::Keyword: return prefixed(term.text + ' ', parts[0]);
      case TermKind::Raise: return prefixed("raise ", parts[0]);
      case TermKind::Fn: return function(parts);
      case TermKind::Clauses: return clauses(parts);
      case TermKind::Case: return aligned([&] { case_of(parts); });
      case TermKind::Handle: return handle(parts);
      case TermKind::If: return aligned([&] { conditional(parts); });
      case TermKind::While: return loop(parts);
      case TermKind::Let: return aligned([&] { let(parts); });
    }
  }

  template <class Print>
  void nested(int indentation, const Print& print_inside) {
    if (++depth_ > kMaxIndentedDepth) {
      print_inside();
    } else {
      const auto group = out_.group();
      const auto indent = out_.indent(indentation);
      print_inside();
    }
    --depth_;
  }

  // The later lines of a form that has keywords start under the first of those.
  template <class Print>
  void aligned(const Print& print_inside) {
    const auto indent = depth_ > kMaxIndentedDepth ? out_.indent(0) : out_.align();
    print_inside();
  }

  // Whether it is written as `f (a, b)`.
  bool is_call_on_tuple(const Term& term) const {
    return term.kind == TermKind::Apply && term.parts[0].kind == TermKind::Name &&
           term.parts[1].kind == TermKind::Tuple && !term.parts[1].is_highlighted && !infix(term);
  }

  // As the last operand of another call, in its group. So `f (1, f (2, f (3, x)))` fills its lines.
  void call_running_on(const Term& call) {
    print(call.parts[0]);
    out_.text(" (");
    separated(call.parts[1].parts, ",", true);
    out_.text(")");
  }

  void separated(Terms parts, std::string_view separator, bool last_may_run_on) {
    for (const Term& part : parts) {
      const bool is_last = &part == &parts.back();
      print(part, kOpen, is_last && last_may_run_on && is_call_on_tuple(part));
      if (is_last) break;
      out_.text(separator);
      out_.fill();
    }
  }

  // In one group with the applications to its left, as in `f a b` and `a + b + c`.
  void application(const Term& term) {
    const auto continued = [&](const Term& part, unsigned least) {
      const bool is_alike = part.kind == TermKind::Apply && level_of(part) == least;
      is_alike && !part.is_highlighted ? application(part) : print(part, least);
    };
    if (const std::optional<elab::Infix> fixity = infix(term)) {
      const Terms operands = term.parts[1].parts;
      const auto least = [&](const Term& operand, bool is_right) {
        const std::optional<elab::Infix> inner = infix(operand);
        const bool chains = fixity->is_right == is_right && inner && inner->is_right == is_right;
        return kInfix + fixity->precedence + (chains ? 0 : 1);
      };
      continued(operands[0], least(operands[0], false));
      out_.text(' ' + names_.text(term.parts[0].name));
      out_.fill();
      return continued(operands[1], least(operands[1], true));
    }
    if (is_call_on_tuple(term)) return call_running_on(term);
    const Term& function = term.parts[0];
    continued(function, function.kind == TermKind::Let ? kAtom : kApplication);
    if (!is_dereference(term)) out_.fill();
    print(term.parts[1], kAtom);
  }

  // `!r`, as people write it.
  bool is_dereference(const Term& term) const {
    if (term.kind != TermKind::Apply || term.parts[0].kind != TermKind::Name) return false;
    if (names_.text(term.parts[0].name) != "!") return false;
    const Term& cell = term.parts[1];
    if (level_of(cell) < kAtom) return true;
    const std::string text = cell.kind == TermKind::Name ? names_.text(cell.name) : cell.text;
    return !text.empty() && std::isalpha(static_cast<unsigned char>(text[0])) != 0;
  }

  void bracketed(std::string_view open, Terms parts, std::string_view separator,
                 std::string_view close) {
    out_.text(open);
    nested(1, [&] { separated(parts, separator, false); });
    out_.text(close);
  }

  void sequence(Terms steps, std::string_view open, std::string_view close) {
    out_.text(open);
    const auto group = out_.group();
    const auto indent = out_.indent(static_cast<int>(open.size()));
    std::vector<const Term*> flat;
    add_steps(steps, flat);
    for (const Term* step : flat) {
      print(*step);
      if (step == flat.back()) break;
      out_.text(";");
      out_.line();
    }
    out_.text(close);
  }

  void chain(Terms operands, std::string_view word, unsigned level) {
    const auto group = out_.group();
    print(operands[0], level);
    for (const Term& operand : operands.subspan(1)) {
      out_.line();
      out_.text(word);
      print(operand, level + 1);
    }
  }

  void prefixed(const std::string& prefix, const Term& term) {
    out_.text(prefix);
    print(term);
  }

  // The operands of an infix clause must be atomic, whatever the operator's precedence.
  void clause_head(const Term& head) {
    if (!infix(head)) return print(head);
    print(head.parts[1].parts[0], kAtom);
    out_.text(' ' + names_.text(head.parts[0].name) + ' ');
    print(head.parts[1].parts[1], kAtom);
  }

  // With `is_followed`, another rule comes next, which a match in the body would take for its own.
  void joined(Terms sides, std::string_view symbol, bool is_followed, bool is_clause = false) {
    const auto group = out_.group();
    const auto indent = out_.indent(2);
    is_clause ? clause_head(sides[0]) : print(sides[0]);
    out_.text(symbol);
    out_.line();
    print(sides[1], is_followed && ends_in_match(sides[1]) ? kAtom : kOpen);
  }

  void match(Terms rules) {
    for (const Term& rule : rules) {
      const bool is_last = &rule == &rules.back();
      {
        const auto indent = out_.indent(rules.size() == 1 ? 0 : 2);
        if (rule.kind == TermKind::Text) {
          print(rule);
        } else {
          const bool is_clause = rule.kind != TermKind::Rule;
          joined(rule.parts, is_clause ? " =" : " =>", !is_last, is_clause);
        }
      }
      if (is_last) break;
      out_.line();
      out_.text("| ");
    }
  }

  void clauses(Terms equations) {
    const auto group = out_.group();
    match(equations);
  }

  void function(Terms rules) {
    out_.text("fn ");
    clauses(rules);
  }

  void case_of(Terms parts) {
    const auto group = out_.group();
    out_.text("case ");
    print(parts[0]);
    if (parts[1].is_ellipsis()) return out_.text(" of …");
    out_.text(" of");
    out_.line();
    out_.if_broken("  ");
    match(parts.subspan(1));
  }

  void handle(Terms parts) {
    const auto group = out_.group();
    print(parts[0], kOrElse);
    out_.line();
    out_.text("handle ");
    clauses(parts.subspan(1));
  }

  void branch(std::string_view word, const Term& body) {
    const auto group = out_.group();
    const auto indent = out_.indent(2);
    out_.text(word);
    out_.line();
    print(body);
  }

  void conditional(Terms parts) {
    const auto group = out_.group();
    for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
      {
        const auto arm = out_.group();
        out_.text(i == 0 ? "if " : "else if ");
        print(parts[i]);
        out_.line();
        branch("then", parts[i + 1]);
      }
      out_.line();
    }
    branch("else", parts.back());
  }

  void loop(Terms parts) {
    const auto group = out_.group();
    out_.text("while ");
    print(parts[0]);
    branch(" do", parts[1]);
  }

  void let(Terms parts) {
    const auto group = out_.group();
    out_.text("let ");
    {
      const auto indent = out_.indent(4);
      for (const Term& declaration : parts.first(parts.size() - 1)) {
        if (&declaration != parts.data()) out_.line();
        print(declaration);
      }
    }
    out_.line();
    const auto last_line = out_.group();
    out_.text("in ");
    {
      const auto indent = out_.indent(3);
      const Term& body = parts.back();
      body.kind == TermKind::Sequence ? sequence(body.parts, "", "") : print(body);
    }
    out_.line();
    out_.text("end");
  }

  const Names& names_;
  const Fixities& fixities_;
  pretty::Document& out_;
  unsigned depth_ = 0;
  bool is_highlighting_ = false;
};

}  // namespace

pretty::Document print(const Term& term, const Names& names, const Fixities& fixities) {
  pretty::Document document;
  Printer(names, fixities, document).print(term);
  return document;
}

}  // namespace simile::step
