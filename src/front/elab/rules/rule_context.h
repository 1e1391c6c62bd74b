// What every rule is given, as `cx`. One lasts for one file, or for one elaboration of a functor's
// body.
#pragma once

#include <memory>

#include "front/elab/hints/slips.h"
#include "front/elab/hints/type_errors.h"
#include "front/elab/hints/unbound.h"
#include "front/elab/state/core_builder.h"
#include "front/elab/state/deferred.h"
#include "front/elab/state/file_context.h"
#include "front/elab/state/type_name_supply.h"
#include "front/elab/state/type_scope.h"
#include "support/small_vector.h"

namespace simile::elab {

struct Mode {
  bool makes_code;
  bool warns;  // It is false for the library, and when a functor's body is elaborated again.
  bool is_library;
};

struct RuleContext : FileContext {
  RuleContext(Context& context, std::shared_ptr<const syntax::Tree> file, BasisId basis, Mode how)
      : FileContext(context, *file, basis), tree_owner(std::move(file)), mode(how) {}

  std::shared_ptr<const syntax::Tree> tree_owner;  // A functor keeps its file's tree alive.
  Mode mode;
  Recorder recorder{mode.warns && !mode.is_library ? shared.observer : nullptr, scope,
                    shared.usage};
  bool finds_unused = mode.warns && !mode.is_library &&
                      (tree.language.warns_of_unused || shared.options.gives_remarks);
  CoreBuilder code{shared.program, recorder, mode.makes_code};
  TypeScope type_scope{shared};
  TypeNameSupply type_names{*this, mode.is_library};
  Deferred deferred{*this, mode.warns};
  UnboundReporter unbound;
  SlipFinder slips;
};

// Unifies the two types, or reports why the phrase `at` should have had the type `expected`.
inline bool expect(RuleContext& cx, Ty expected, Ty found, Span at, Site site, Span reason = {}) {
  if (cx.types.unify(expected, found, at)) return true;
  report_mismatch(cx, expected, found, at, site, reason);
  return false;
}

}  // namespace simile::elab
