// What each nested function needs from the functions around it. Functions that call each other in
// a cycle need the same things, and share an environment. No other functions do, so a function
// keeps alive only what it can reach.
#pragma once

#include <cstdint>
#include <vector>

#include "middle/passes/bundles.h"
#include "middle/ssa/lambda.h"
#include "middle/ssa/program.h"

namespace simile::lambda {

enum class EnvironmentId : std::uint32_t {};

// A captured value, or else the environment of a function that is mentioned.
enum class Need : std::uint32_t {};
inline constexpr std::uint32_t kEnvironmentBit = 1U << 31U;
inline Need need_of(CaptureId capture) { return id_at<Need>(index_of(capture)); }
inline Need need_of(EnvironmentId id) { return id_at<Need>(index_of(id) | kEnvironmentBit); }
inline bool is_environment(Need need) { return (index_of(need) & kEnvironmentBit) != 0; }
inline CaptureId capture_in(Need need) { return id_at<CaptureId>(index_of(need)); }
inline EnvironmentId environment_in(Need need) {
  return id_at<EnvironmentId>(index_of(need) & ~kEnvironmentBit);
}

struct Environment {
  ssa::FunctionId owner;    // Where its functions are declared.
  std::vector<Need> needs;  // In rising order. An environment among them is a packed one.
  bool is_recursive = false;
  // A long list that would be passed on and on is packed into one record of this layout.
  ssa::LayoutId packed = kNone<ssa::LayoutId>;

  bool is_packed() const { return packed != kNone<ssa::LayoutId>; }
};

class Environments {
 public:
  Environments(ssa::Program& program, const Nesting& nesting, const Bundles& bundles);

  IdRange<ssa::FunctionId> functions() const {  // Those of the unit.
    return {nesting_.first_function, program_.functions.size()};
  }
  EnvironmentId of(ssa::FunctionId function) const;  // kNone at top level.
  // Each comes after those that it needs.
  IdRange<EnvironmentId> declared_at(ScopeId scope) const { return declared_[scope]; }
  const Environment& operator[](EnvironmentId id) const { return environments_[id]; }

  // Appends what is passed to the environment's functions, as their first parameters.
  void add_passed(EnvironmentId id, std::vector<Need>& needs) const;
  ssa::Type type_of(Need need) const;
  ssa::FunctionId owner(Need need) const;

 private:
  // What some code takes from outside itself.
  struct Free {
    std::vector<CaptureId> captures;
    std::vector<ssa::FunctionId> functions;
  };
  struct Local {  // A function of the unit.
    ScopeId scope = kNone<ScopeId>;
    std::uint32_t place = 0;  // Among the functions of its scope.
    std::uint32_t mentions = 0;
    EnvironmentId environment = kNone<EnvironmentId>;
    Free free{};
  };

  const Local* find(ssa::FunctionId function) const;  // Null at top level.
  Local& local(ssa::FunctionId function);
  void gather(ssa::FunctionId function);
  void group(ScopeId scope);
  void settle(ssa::FunctionId owner, std::span<const ssa::FunctionId> members);

  ssa::Program& program_;
  const Nesting& nesting_;
  const Bundles& bundles_;
  std::vector<Local> locals_;
  Store<EnvironmentId, Environment> environments_;
  Store<ScopeId, IdRange<EnvironmentId>> declared_;
};

}  // namespace simile::lambda
