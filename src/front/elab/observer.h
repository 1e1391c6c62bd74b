// Is told what elaboration decides about the source. `front/model` is the observer that tools use.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "front/elab/scope/env.h"

namespace simile::elab {

class ScopeFrame;

enum class Role : std::uint8_t {
  Uses,
  Defines,
  Repeats,  // A function's name in a later clause, or a variable in a later alternative.
};

// Two structures whose members correspond by name.
struct Pairing {
  enum class Kind : std::uint8_t {
    Ascription,  // `second` was matched against the signature `first`.
    Argument,    // Likewise, as the argument of a functor.
    Sharing,     // `sharing`, or `where` for structures, has equated their types.
  };
  Kind kind;
  EnvId first;
  EnvId second;
  Span signature;  // The signature, or the functor's name.
  Span structure;
};

// A pattern, or a clause's patterns, with the constructors unqualified.
struct MissedCase {
  std::string text;
  // The name of each constructor but `nil` and `::`, from the left, and the type that it makes.
  std::vector<std::pair<std::string, Ty>> constructors;
};

// The cases that would complete a match.
struct MissedCases {
  Span span;  // That of the warning.
  std::uint32_t first_pattern;
  std::size_t columns;  // The patterns in each case.
  std::vector<MissedCase> cases;
};

class Observer {
 public:
  virtual ~Observer() = default;

  // The other calls come between these two, which nest. A project file has no tree.
  virtual void enter_file(std::shared_ptr<const syntax::Tree> tree) = 0;
  virtual void leave_file() = 0;

  // `part` counts the dots of a long name. The entry's id is kUnbound if the name is.
  virtual void name(Span whole, std::size_t part, Entry entry, Role role) = 0;
  virtual void type_variable(Span span, Symbol name, Ty variable) = 0;
  virtual void label(const syntax::Name& name, Ty record) = 0;
  virtual void type(Span span, Ty type) = 0;
  virtual void infix(Span name, Fixity fixity) = 0;
  // The right operand of the operator at `name` ends at `end`.
  virtual void operands(Span name, std::uint32_t end) = 0;
  // What is now in scope stays so from `position` up to the next position that is given.
  virtual void scope(std::uint32_t position, ScopeFrame& frame) = 0;
  virtual void pairing(const Pairing& pairing) = 0;
  virtual void missed_cases(MissedCases missed) = 0;
};

}  // namespace simile::elab
