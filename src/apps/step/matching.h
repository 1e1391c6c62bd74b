// Patterns, which are tried one after another, from left to right.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "apps/step/constant_pool.h"
#include "apps/step/globals.h"

namespace simile::step {

enum class Fit : std::uint8_t { Yes, No, NeedsThunk };

// The rule of a match that fits, and its environment.
struct Choice {
  std::span<const core::Rule> rules;
  std::size_t index = 0;
  Binding* outer = nullptr;
  Binding* env = nullptr;  // `outer` and the rule's variables.
  bool matched = false;
};

class Matcher {
 public:
  Matcher(const core::Program& program, Heap& heap, const Globals& globals, ConstantPool& constants)
      : program_(program), heap_(heap), globals_(globals), constants_(constants) {}

  // Adds the pattern's variables to `env`, even if it fails.
  Fit match(core::PatId id, const Value& given, Binding*& env);
  // Gives nothing if a thunk must be evaluated first.
  std::optional<Choice> choose(std::span<const core::Rule> rules, std::span<const Value> arguments,
                               Binding* env);
  // The thunk that kept the last `match` or `choose` from deciding, or else the cell of the
  // suspension that did.
  const Value& needed_thunk() const { return needed_thunk_; }

 private:
  Fit match_forced(core::PatId id, const Value& suspension, Binding*& env);
  Fit match_list(std::span<const core::PatId> elements, Value list, Binding*& env);
  Fit match_record(const core::pat::Record& pat, const Value& record, Binding*& env);

  const core::Program& program_;
  Heap& heap_;
  const Globals& globals_;
  ConstantPool& constants_;
  Value needed_thunk_;
};

// The index of a field in a record. `guess` is tried first, and is right for a tuple.
std::size_t place_of(const core::Program& program, Symbol label, const Value& record,
                     std::size_t guess);

}  // namespace simile::step
