// From Core to Lambda: instances on demand, data representation, match compilation and equality.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "front/core/core.h"
#include "middle/mono/import_check.h"
#include "middle/ssa/lambda.h"
#include "middle/ssa/program.h"
#include "support/symbol.h"

namespace simile::mono {

struct Context;
class Types;

// What becomes of the user's functions that nothing calls. A listing shows them.
enum class Uncalled : std::uint8_t { Drop, Keep };

// Gives C the program's exports, which are listed as the imports that stand for them
// (abi/export.h). Returns whether it could, or throws LimitError.
using LinkExports = std::function<bool(std::span<const std::string> exports)>;

// Adds what each unit can reach to `program`. It keeps templates and instances for later units.
class Monomorphiser {
 public:
  Monomorphiser(const core::Program& core, const Symbols& symbols, ssa::Program& program,
                ImportCheck check_import);
  Monomorphiser(const Monomorphiser&) = delete;
  Monomorphiser& operator=(const Monomorphiser&) = delete;
  ~Monomorphiser();

  // The first unit. Sets the program's `main`. Throws LimitError.
  lambda::Nesting add_main(const core::Unit& unit, Uncalled uncalled = Uncalled::Drop);

  // A later unit of an open program. If it has exports, it calls `link` while the unit can still
  // be abandoned. If that fails it returns nothing. Then, or if it throws LimitError, it leaves
  // nothing of the unit in use.
  //
  // Sets the program's `entry`, of type `unit -> unit -> object`. The first application sets up
  // what other units will share even if this one fails; it cannot raise. The second evaluates the
  // declarations, and gives the values of `shown` as a chain of Types::shown_layout records.
  std::optional<lambda::Nesting> add_input(const core::Unit& unit,
                                           std::span<const core::VarId> shown,
                                           const LinkExports& link);

  Types& types();

 private:
  std::unique_ptr<Context> context_;
};

}  // namespace simile::mono
