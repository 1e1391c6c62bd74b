#include "front/elab/matches/missed_case.h"

#include <algorithm>

#include "front/syntax/spell.h"

namespace simile::elab {
namespace {

class Speller {
 public:
  enum class Level : std::uint8_t { Infix, Application, Atom };

  Speller(std::span<const CaseStep> steps, const Symbols& symbols)
      : steps_(steps), symbols_(symbols) {}

  std::string spell(Level level) {
    const CaseStep& step = next();
    switch (step.kind) {
      case CaseStep::Kind::Any: return "_";
      case CaseStep::Kind::Constant: return step.text;
      case CaseStep::Kind::Constructor: return spell_constructor(step, level);
      case CaseStep::Kind::Record: return spell_record(step);
      case CaseStep::Kind::Vector: break;
    }
    return "#[" + spell_all(step.arity) + ']';
  }

 private:
  const CaseStep& next() { return used_ < steps_.size() ? steps_[used_++] : any_; }

  std::string spell_all(std::size_t count) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) text += (i > 0 ? ", " : "") + spell(Level::Infix);
    return text;
  }

  static std::string enclose(const std::string& text, bool is_needed) {
    if (!is_needed) return text;
    return '(' + text + (text.ends_with('*') ? " )" : ")");  // `*)` would end a comment.
  }

  std::string spell_constructor(const CaseStep& step, Level level) {
    const std::string name = step.needs_op ? "op " + step.text : step.text;
    if (step.arity == 0) return step.text == "nil" ? "[]" : name;
    if (step.text != "::") return enclose(name + ' ' + spell(Level::Atom), level == Level::Atom);
    const std::string head = spell(Level::Application);
    const std::string tail = spell(Level::Infix);
    if (tail == "[]") return '[' + head + ']';
    if (tail[0] == '[' && tail.back() == ']') return '[' + head + ", " + tail.substr(1);
    return enclose(head + " :: " + tail, level != Level::Infix);
  }

  std::string spell_record(const CaseStep& step) {
    if (step.is_tuple) return enclose(spell_all(step.arity), /*is_needed=*/true);
    std::string text;
    bool is_partial = !step.is_whole;
    for (const Symbol label : step.labels) {
      const std::string field = spell(Level::Infix);
      is_partial |= field == "_";
      if (field != "_")
        text.append(text.empty() ? "" : ", ").append(symbols_.text(label)) += " = " + field;
    }
    return text.empty() ? "_" : '{' + text + (is_partial ? ", ...}" : "}");
  }

  std::span<const CaseStep> steps_;
  const Symbols& symbols_;
  std::size_t used_ = 0;
  CaseStep any_;
};

}  // namespace

std::string spell_case(std::span<const CaseStep> steps, std::size_t columns, bool as_arguments,
                       const Symbols& symbols) {
  constexpr std::size_t kMostSteps = 200;
  Speller speller(steps.first(std::min(steps.size(), kMostSteps)), symbols);
  std::string text;
  for (std::size_t i = 0; i < columns; ++i) {
    text += (i > 0 ? " " : "") +
            speller.spell(as_arguments ? Speller::Level::Atom : Speller::Level::Infix);
  }
  return text;
}

std::string nth_constant(ConstantType type, std::int64_t n) {
  if (type.kind == core::TyNameKind::Vector) {
    const std::size_t width = type.bits / 8;
    std::string bytes(n * width, '\0');
    for (std::size_t at = 0; at < bytes.size(); at += width) bytes[at] = 'a';
    return bytes;
  }
  const std::int64_t count =
      type.bits == 0 || type.bits > 32 ? INT64_MAX : std::int64_t{1} << type.bits;
  if (type.kind == core::TyNameKind::Char) return std::to_string(('a' + n) % count);
  return std::to_string(type.kind == core::TyNameKind::Int && n >= count / 2 ? n - count : n);
}

std::string spell_constant(ConstantType type, std::string_view text) {
  if (type.kind == core::TyNameKind::Word) return syntax::spell_word(text);
  if (type.kind == core::TyNameKind::Char)
    return syntax::spell_character(std::stoul(std::string(text)));
  if (type.kind != core::TyNameKind::Vector) return syntax::spell_integer(std::string(text));
  return syntax::spell_string(text, type.bits / 8);
}

}  // namespace simile::elab
