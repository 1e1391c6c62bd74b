// Says in words what a step does.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "apps/step/fixities.h"
#include "apps/step/reader.h"
#include "apps/step/trace.h"

namespace simile::step {

// Call `step` before the machine takes the step. `reader` and `names` belong to that step's row.
class Narrator {
 public:
  Narrator(const Code& code, const Machine& machine, Reader& reader, Names& names,
           const Fixities& fixities)
      : code_(code), machine_(machine), reader_(reader), names_(names), fixities_(fixities) {}

  void step(const Step& step);
  void leaves_library(Observer::Departure departure, const Value& value, std::string_view output);
  // Ends the sentence. The variables that the step binds are called by their names in the next row.
  Sentence finish(const Names& next);

 private:
  struct NewBinding {
    Entity entity;
    std::string spelling;
    std::string value;  // Empty for a function's definition or an exception.
  };

  void say(std::string_view words);
  void say_code(std::string code);
  void say(const Term& term) { say_code(text_of(term)); }
  void say(const Value& value) { say(reader_.value(value)); }
  std::string text_of(const Term& term);

  void call(const Step& step);
  void library(const Step& step);
  bool cell_operation(const Value& function);
  void pass(const Step& step);
  void declare(const Frame& frame, const Choice& choice);
  void rule(const Choice& choice, const Term* function);
  void remember(const Choice& choice);
  void say_bindings(const Names& next);

  const Code& code_;
  const Machine& machine_;
  Reader& reader_;
  Names& names_;
  const Fixities& fixities_;
  Sentence sentence_;
  std::vector<NewBinding> bindings_;
  bool is_declaration_ = false;
  bool makes_cell_ = false;
};

}  // namespace simile::step
