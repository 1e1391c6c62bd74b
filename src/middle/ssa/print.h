// SSA and Lambda as text.
#pragma once

#include <map>
#include <string>

#include "middle/ssa/program.h"
#include "support/place_marks.h"

namespace simile::ssa {

// Functions or globals that share a name are numbered in the order that it first prints them, so a
// listing does not change with code that it does not show.
class Printer {
 public:
  explicit Printer(const Program& program, PlaceMarks marks = PlaceMarks::Without)
      : program_(program), marks_(marks) {}

  std::string text(FunctionId function);

 private:
  class Namer {
   public:
    std::string operator()(std::string_view name, std::uint32_t id);

   private:
    std::map<std::string_view, std::uint32_t> counts_;
    std::map<std::uint32_t, std::uint32_t> numbers_;
  };

  std::string function_name(FunctionId function);
  std::string value_text(Value value, int depth);
  std::string values_text(std::span<const Value> values, int depth = 0);
  std::string detail_text(const Instr& instr);
  std::string params_text(const Body& body, BlockId block) const;
  std::string instr_text(const Body& body, Value value);

  const Program& program_;
  PlaceMarks marks_;
  Namer functions_;
  Namer globals_;
};

// Whether it is live, and the user wrote it or some of what has been inlined into it.
bool has_users_code(const Function& function);

}  // namespace simile::ssa
