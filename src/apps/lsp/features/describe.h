// How types and definitions are put into words.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "apps/lsp/features/view.h"
#include "front/elab/documentation.h"
#include "front/elab/type_printer.h"
#include "front/model/scope.h"

namespace simile::lsp {

// The scope at one place in a file, and a printer that spells types with its names.
class Vantage {
 public:
  using Style = elab::TypePrinter::Style;
  Vantage(const View& view, std::uint32_t position, Style style = Style::Source);

  const elab::ScopeFrame& scope() const { return *scope_; }
  elab::TypePrinter& printer() { return printer_; }
  // What a name such as `List.map` means here. The id is kUnbound if it means nothing.
  elab::Entry find(std::string_view name, elab::Space space) const;
  // The name, with `op` before it if it is infix here.
  std::string nonfix(Symbol name) const;
  // The body of what is yet to be written. With `hides_fail`, `Fail` is about to be rebound.
  std::string unwritten(bool hides_fail = false) const;
  // The binding as a signature would specify it, cut short if it is long.
  std::string specification(elab::Entry entry);

 private:
  elab::Context& context_;
  std::unique_ptr<elab::ScopeFrame> scope_;
  elab::TypePrinter printer_;
};

bool is_function(elab::TypeGraph& types, elab::Ty type);
// Variables of a function type are told apart from the others.
struct Category {
  model::Kind kind;
  bool is_function = false;
};
Category category_of(elab::Context& context, elab::Entry entry);
Category category_of(elab::Context& context, const model::Name& name);

}  // namespace simile::lsp
