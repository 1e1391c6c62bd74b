#include "apps/repl/value_printer.h"

#include <algorithm>

#include "abi/description.h"
#include "front/elab/interactive.h"
#include "runtime/debug/value_text.h"

namespace simile::repl {
namespace {

// These limits hold under any settings.
constexpr std::size_t kMostTypes = 20'000;
constexpr std::int64_t kMostParts = 2'000'000;

}  // namespace

void ValuePrinter::write_next(core::VarId variable) {
  const core::TypeId type = world_.core.vars[variable].type;
  world_.types.grow();
  write(chain_, {1, world_.types.of(type), type});
  chain_ = runtime::words_at(chain_)[1];
}

mono::Visibility ValuePrinter::visibility() const {
  return {.exports_constructors =
              [this](core::TyNameId name) {
                return elab::exports_constructors(world_.elab, world_.basis, name);
              },
          .specified_type =
              [this](core::TyNameId name, Symbol constructor) {
                const core::TypeId type = elab::specified_type(world_.elab, name, constructor);
                world_.types.grow();
                return type;
              },
          .fixity =
              [this](Symbol constructor) {
                const std::optional<elab::Infix> infix =
                    elab::infix_status(world_.elab, world_.basis, constructor);
                return infix ? abi::described_fixity(infix->precedence, infix->is_right) : 0;
              }};
}

void ValuePrinter::write(abi::Word object, mono::Holder holder) {
  runtime::Text text;
  runtime::write_value(
      text, object,
      mono::describe(world_.core, world_.symbols, world_.types, holder, kMostTypes, visibility()),
      {limits_.depth, limits_.length, limits_.string_length, kMostParts});
  std::string_view rest = text.view();
  lay_out(rest);
}

// Takes the text up to the end of the scope that it is in.
void ValuePrinter::lay_out(std::string_view& text) {
  using runtime::LayoutMark;
  const auto is_mark = [](char c) { return c > 0 && c <= static_cast<char>(LayoutMark::Line); };
  while (true) {
    const std::size_t plain = std::ranges::find_if(text, is_mark) - text.begin();
    if (plain != 0) out_.text(text.substr(0, plain));
    if (plain == text.size()) return;
    const auto mark = static_cast<LayoutMark>(text[plain]);
    text.remove_prefix(plain + 1);
    if (mark == LayoutMark::End) return;
    if (mark == LayoutMark::Cut) {
      out_.cut();
    } else if (mark == LayoutMark::Line) {
      out_.line();
    } else {
      const auto scope =
          mark == LayoutMark::Group ? out_.group() : out_.align(mark == LayoutMark::Indent ? 2 : 0);
      lay_out(text);
    }
  }
}

}  // namespace simile::repl
