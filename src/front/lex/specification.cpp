#include "front/lex/specification.h"

#include "front/lex/regex_reader.h"

namespace simile::lex {
namespace {

class Reader {
 public:
  Reader(const SourceFile& file, Diagnostics& diagnostics)
      : in_(file), regexes_(in_, result_.regexes, diagnostics) {}

  Specification read() {
    result_.declarations = in_.user_declarations();
    while (!in_.accept("%%")) {
      if (in_.peek() == '%') {
        directive();
      } else {
        definition();
      }
    }
    // SML/NJ gives `REJECT` without `%reject`, and MLton leaves that name to the user.
    const std::set<std::string_view> declared = spec::names_in(result_.declarations);
    may_reject_ |= !declared.contains("REJECT") && !state_numbers_.contains("REJECT");
    result_.rules_mark = {in_.position() - 2, in_.position()};
    for (in_.skip_blanks(); !in_.at_end(); in_.skip_blanks()) rule();
    return std::move(result_);
  }

 private:
  // definition ::= name `=` choice `;`
  void definition() {
    const Text name = in_.name("a definition, a directive or `%%`");
    in_.expect("=", "after the name of a regular expression");
    regexes_.define(name.text, regexes_.choice());
    in_.expect(";", "after the definition");
  }

  void directive() {
    const std::uint32_t begin = in_.position();
    in_.take();
    const std::string_view name = in_.name("a directive").text;
    if (name == "s" || name == "S") {
      start_states();
    } else if (name == "header") {
      result_.header = in_.code("the header").inside();
    } else if (name == "structure") {
      result_.structure = in_.name("the name of the structure");
    } else if (name == "arg") {
      result_.argument = in_.code("a pattern");
    } else if (name == "posint") {
      result_.position_structure = in_.name("the name of an INTEGER structure");
    } else if (name == "posarg") {
      result_.takes_position = true;
    } else if (name == "reject") {
      may_reject_ = true;
    } else if (name != "count" && name != "full" && name != "unicode") {
      // Those three change nothing: all 256 bytes can be matched, and actions get what they name.
      spec::fail(in_.since(begin).span, "ML-Lex has no directive " + quote(in_.since(begin).text),
                 name == "name" || name == "let" || name == "defs" || name == "states"
                     ? "this is the format of `ml-ulex`, which Simile does not read itself"
                     : "");
    }
    in_.accept(";");
  }

  void start_states() {
    do {
      const Text name = in_.name("the name of a start state, or `;`");
      if (state_numbers_.try_emplace(name.text, result_.start_states.size()).second) {
        result_.start_states.push_back(name.text);
      }
      in_.accept(",");
      in_.skip_blanks();
    } while (in_.peek() != ';');
  }

  // rule ::= (`<` name (`,` name)* `>`)? `^`? choice `=>` code `;`
  void rule() {
    Rule rule;
    rule.pattern.begin = in_.position();
    if (in_.accept("<")) {
      do {
        rule.start_states.push_back(start_state());
      } while (in_.accept(","));
      in_.expect(">", "after the start states");
    }
    rule.needs_line_start = in_.accept("^");
    rule.regex = regexes_.choice();
    rule.pattern.end = regexes_.end();
    in_.expect("=>", "after the regular expression");
    rule.action = in_.code("an action");
    if (!in_.accept(";")) {
      const auto [begin, end] = rule.action.span;
      in_.blame_if_unclosed({begin, begin + 1},
                            end - 1);  // A later rule's `\)` may have closed it.
      spec::fail({end - 1, end}, "expected `;` after the action");
    }
    const std::set<std::string_view> names = spec::names_in(rule.action);
    result_.rejects |= may_reject_ && names.contains("REJECT");
    result_.counts_lines |= names.contains("yylineno");
    result_.rules.push_back(std::move(rule));
  }

  std::uint32_t start_state() {
    const Text name = in_.name("the name of a start state");
    const auto found = state_numbers_.find(name.text);
    if (found != state_numbers_.end()) return found->second;
    spec::fail(name.span, "unbound start state " + quote(name.text), "declare it with `%s`",
               Code::Unbound);
  }

  Specification result_;
  spec::Cursor in_;
  RegexReader regexes_;
  bool may_reject_ = false;
  std::map<std::string_view, std::uint32_t> state_numbers_{{"INITIAL", 0}};
};

}  // namespace

Required end_function(const Specification& specification) {
  return {
      "eof",
      specification.argument.empty()
          ? "before the first `%%`, define `fun eof () = ...`, the token at the end of the input"
          : "before the first `%%`, define `fun eof arg = ...`, the token at the end of the input"};
}

Specification read_specification(const SourceFile& file, Diagnostics& diagnostics) {
  return Reader(file, diagnostics).read();
}

}  // namespace simile::lex
