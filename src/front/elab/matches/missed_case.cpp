#include "front/elab/matches/missed_case.h"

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
    return is_needed ? '(' + text + ')' : text;
  }

  std::string spell_constructor(const CaseStep& step, Level level) {
    if (step.arity == 0) return step.text == "nil" ? "[]" : step.text;
    if (step.text != "::")
      return enclose(step.text + ' ' + spell(Level::Atom), level == Level::Atom);
    const std::string head = spell(Level::Application);
    const std::string tail = spell(Level::Infix);
    if (tail == "[]") return '[' + head + ']';
    if (tail[0] == '[' && tail.back() == ']') return '[' + head + ", " + tail.substr(1);
    return enclose(head + " :: " + tail, level != Level::Infix);
  }

  std::string spell_record(const CaseStep& step) {
    if (step.is_tuple) return '(' + spell_all(step.arity) + ')';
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

}  // namespace simile::elab
