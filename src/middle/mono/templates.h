// A function or a polymorphic value is a template, which is translated when it is first used at a
// type. This is the record of the templates, and of the instances made so far.
#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "middle/mono/conventions.h"
#include "middle/mono/variables.h"

namespace simile::mono {

enum class TemplateId : std::uint32_t {};

struct Template {
  enum class Kind : std::uint8_t {
    Function,  // `exp` is a `fn`.
    Alias,     // `exp` is a name, and is translated wherever the variable is used.
    Value,     // `pat` matches `exp`.
  };
  Kind kind;
  std::span<const core::TyVarId> variables;
  core::ExpId exp;
  core::PatId pat = kNone<core::PatId>;
  lambda::ScopeId scope = kNone<lambda::ScopeId>;  // None at top level.
  bool is_used = false;
};

// A template at some type arguments. Which member is filled depends on the template.
struct Instance {
  Worker* worker = nullptr;
  std::unordered_map<core::VarId, Binding> globals;  // Of a value at top level.
  std::map<core::VarId, ssa::FunctionId> makers;     // Of a local value: they compute it.
};

class Templates {
 public:
  void begin_unit(std::size_t variable_count) {
    template_of_.resize(variable_count, kNone<TemplateId>);
    new_instances_.clear();
  }
  // Says that the templates added from now on are the unit's own, and not the library's.
  void begin_own() { first_own_ = id_at<TemplateId>(templates_.size()); }
  bool is_own(TemplateId id) const { return id >= first_own_; }

  void add(const Template& source, std::span<const core::VarId> bound) {
    const TemplateId id = templates_.add(source);
    for (const core::VarId var : bound) template_of_[var] = id;
  }
  TemplateId binding(core::VarId var) const { return template_of_[var]; }  // Or kNone.
  Template& operator[](TemplateId id) { return templates_[id]; }

  // It starts empty, and the reference stays valid. `arguments` is a Types::key.
  Instance& instance(TemplateId id, Type arguments) {
    const std::uint64_t key = (std::uint64_t{index_of(id)} << 32U) | index_of(arguments);
    const auto [entry, is_new] = instances_.try_emplace(key);
    if (is_new) new_instances_.push_back(key);
    return entry->second;
  }
  Worker& keep(Worker worker) { return workers_.emplace_back(std::move(worker)); }

  // The instances of a unit that failed may be half made, and their initialisers will never run.
  void forget_new_instances() {
    for (const std::uint64_t key : new_instances_) instances_.erase(key);
  }

 private:
  Store<TemplateId, Template> templates_;
  Store<core::VarId, TemplateId> template_of_;
  TemplateId first_own_{};
  std::unordered_map<std::uint64_t, Instance> instances_;
  std::vector<std::uint64_t> new_instances_;
  std::deque<Worker> workers_;
};

}  // namespace simile::mono
