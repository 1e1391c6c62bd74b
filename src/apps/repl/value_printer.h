// Shows a value of the running program, by walking it and its type together.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "abi/object.h"
#include "back/lir/shapes.h"
#include "front/core/core.h"
#include "front/elab/elaborator.h"
#include "middle/mono/types.h"
#include "support/pretty.h"

namespace simile::repl {

// The settings of Control.Print.
struct PrintLimits {
  std::int64_t depth;
  std::int64_t length;
  std::int64_t string_length;
  std::int64_t width;  // 0 stands for that of the terminal.
};

// It holds addresses in the ML heap, so no collection may run while it lives.
class ValuePrinter {
 public:
  struct World {
    core::Program& core;
    const Symbols& symbols;
    elab::Context& elab;
    elab::BasisId basis;  // It says which constructors are visible, and which are infix.
    mono::Types& types;
    const ssa::Program& program;
    lir::Shapes& shapes;
  };

  // `chain` is what an input's code gives back (mono::Monomorphiser::add_input).
  ValuePrinter(World world, PrintLimits limits, abi::Word chain, pretty::Document& out)
      : world_(world), limits_(limits), chain_(chain), out_(out) {}

  // Writes the next value of the chain, which is that of `variable`.
  void write_next(core::VarId variable);
  // Writes the contents of a ref, which have the type `type`.
  void write_contents(abi::Word ref, mono::Type type);

 private:
  using Word = abi::Word;
  using Words = std::vector<Word>;
  // How tightly the surrounding text binds: 0 for not at all, p + 1 beside an infix of precedence
  // p, and highest for a constructor's argument.
  using Level = unsigned;

  // A value's fields (mono::Representation), which for all but a large record are its leaves.
  struct Value {
    Words fields;
    core::TypeId type;
  };
  struct Open {  // A ref or an array that is being written.
    Word object;
    int label = -1;  // It gets a number when it is found inside itself.
  };

  mono::Type mono_type(core::TypeId type);
  core::TypeId core_type(mono::Type type);
  bool is_abstract(core::TyNameId name);
  core::TypeId instance(core::TypeId definition, const core::Type& named);
  Words read(Word object, ssa::LayoutId layout, std::size_t first, std::size_t index = 0);
  Value from_leaves(Words leaves, core::TypeId type);
  Value component(const Value& record, std::size_t position);
  core::ConId take_apart(const Value& value, Value& argument);

  void write(const Value& value, Level level);
  void write_named(const Value& value, Level level);
  void write_record(const Value& value);
  void write_sealed(const Value& value, Level level);
  void write_constructed(core::ConId con, const Value& argument, Level level);
  void write_application(std::string_view name, const Value& argument, Level level);
  void write_list(Value list);
  void write_sequence(const Value& value, std::string_view open, std::string_view close);
  void write_mutable(const Value& value, Level level);
  template <class Next>
  void write_items(std::string_view open, std::string_view close, std::int64_t most, Next next);

  World world_;
  PrintLimits limits_;
  Word chain_;
  pretty::Document& out_;
  std::int64_t depth_ = 0;
  std::int64_t parts_written_ = 0;
  std::vector<Open> open_;
  int labels_ = 0;
  std::map<mono::Type, core::TypeId> core_types_;
  // The elaborator's answers, each of which takes a search.
  std::map<core::TyNameId, bool> are_abstract_;
  std::map<std::pair<core::TyNameId, core::ConId>, core::TypeId> specified_types_;
};

}  // namespace simile::repl
