// Reads the machine's state back as terms, for one row. What is too large to read is left out.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "apps/step/machine.h"
#include "apps/step/term.h"

namespace simile::step {

// What the rows of a trace have in common.
struct Labels {
  // The library's opaque values that the user names, such as `TextIO.stdOut`.
  std::unordered_map<const Object*, core::ExpId> library_values;
  // Refs and arrays are numbered in the order in which they come into view.
  std::unordered_map<std::uint64_t, std::size_t> refs;
  std::unordered_map<std::uint64_t, std::size_t> arrays;
};

class Reader {
 public:
  struct Facts {
    std::vector<Term> knowledge;
    std::vector<std::size_t> used;  // The places in `knowledge` of what Row::used describes.
    std::vector<Term> store;
  };

  Reader(const Code& code, const Machine& machine, Labels& labels, Names& names)
      : code_(code), machine_(machine), state_(machine.state()), labels_(labels), names_(names) {}

  // Highlights what the step, if there is one, will change. The frames below `unchanged` are as
  // they were in the last row.
  Term target(const Step* step, std::size_t unchanged);
  Term expression(core::ExpId id);  // At top level.
  // The definitions and cells that the target refers to, directly or not.
  Facts facts();

  // These read the parts that an action's sentence mentions.
  Term value(const Value& value);
  Term focus_alone();
  // The pattern of the chosen rule; or, given the function's name, the head of its clause.
  Term pattern_of(const Choice& choice, const Term* function);

 private:
  using Kind = Term::Kind;
  using Terms = std::vector<Term>;
  using Read = std::function<Term(std::size_t)>;

  // An environment, and whether the code is a top-level definition, in which nothing is replaced.
  struct Env {
    Binding* bindings;
    bool is_pristine = false;
  };
  struct Binder {
    core::VarId var;
    NameId name;
  };
  // Takes the binders that were opened during its life out of scope.
  class Scope {
   public:
    explicit Scope(Reader& reader) : binders_(reader.binders_), size_(binders_.size()) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { binders_.resize(size_); }

   private:
    std::vector<Binder>& binders_;
    std::size_t size_;
  };

  // reader.cpp: frames, names, and the limits on size.
  Term from_frame(std::size_t place);
  std::size_t next_shown(std::size_t place) const;
  std::size_t skip_middle(std::size_t place) const;
  Term focus();
  Term frame(std::size_t place);
  Term partial_record(const Frame& frame, const std::function<Term()>& hole);
  Term partial_elements(const Frame& frame, const std::function<Term()>& hole);
  Term unrolled_loop(const Frame& frame, Term hole);
  Term waiting_for(Term waiter, std::size_t place, Frame::Kind marker);
  Term thunk(const Value& value);
  Term shared_work(std::size_t place);
  bool spend();
  Term closed(std::size_t budget, const std::function<Term()>& read);
  Terms each(std::size_t first, std::size_t end, const Read& read);
  Term use(NameId name, std::size_t first_rival = 0);
  Term name(const Entity& entity, std::string_view spelling);
  Term bind(core::VarId var);
  std::optional<Term> bound_name(core::VarId var);
  Term known_name(const Binding& binding, std::string_view spelling);
  Term definition(const Binding& binding);

  // read_code.cpp
  Term code(core::ExpId id, Env env);
  Terms codes(std::span<const core::ExpId> ids, Env env);
  Term literal(core::TypeId type, const core::Literal& literal) const;
  Term variable(core::ExpId id, Env env);
  Term library_name(core::ExpId id, std::uint64_t serial);
  Term exception_name(core::VarId tag, std::string_view spelling, Env env);
  Term constructor_name(core::ConId con, std::string_view spelling = {});
  Term record(std::span<const Symbol> labels, const Read& read, bool is_flexible = false);
  Term with_rules(Term start, std::span<const core::Rule> rules, Env env);
  Term conditional(const core::exp::If& ladder, std::size_t arm, Term condition, Env env);
  Term let(const core::exp::Let& let, std::size_t first, const std::function<Term()>& operand,
           Env env);
  void add_declaration(core::DecId id, const std::function<Term()>& operand, Env env, Terms& out);
  Term clauses(const Term& name, core::ExpId fn, Env env);
  Term clause_head(Term name, const core::Rule& rule, Env env);
  Term whole_pattern(core::PatId id, Env env);
  Term pattern(core::PatId id, Env env);
  Term record_pattern(const core::pat::Record& node, core::TypeId type, Env env);
  std::string_view spelling_of(core::ExpId id) const;
  std::string_view spelling_of(core::VarId var) const;

  // read_value.cpp
  Term sealed_part(const Value& value);
  Term part(const Value& value);
  Term scalar(const Value& value) const;
  Term elements(Kind kind, const Value& sequence);
  Term constructed(const Value& value);
  Term suspension(const Value& cell);
  Term list(Value list);
  // Whether it is the import that `_address` and `_symbol` are given, which the source never shows.
  bool is_symbol_finder(core::ExpId id) const;
  Term application(const Value& value);
  Term function(const Value& value);
  Term cell(const Value& value);
  Term contents(const Value& cell);

  const Code& code_;
  const Machine& machine_;
  const State& state_;
  Labels& labels_;
  Names& names_;

  const Step* step_ = nullptr;
  const Binding* called_ = nullptr;  // The definition that the step substitutes.
  std::size_t unchanged_ = 0;
  std::size_t next_frame_ = 0;   // The frames below this one are being read.
  std::size_t frame_depth_ = 0;  // How many of those frames are shown.
  std::vector<std::size_t> shown_updates_;
  bool has_shown_focus_ = false;
  std::size_t budget_ = 0;  // How many more terms the current part may have.
  std::size_t total_ = 0;   // How many terms count towards the limit of a row.

  std::vector<Binder> binders_;
  std::size_t first_binder_ = 0;  // Earlier binders are out of scope, as they are inside a value.
  std::size_t first_of_pattern_ = 0;
  std::vector<const Binding*> needed_;  // The definitions that the row has named so far.
  std::vector<Value> cells_;            // The refs and arrays that it has named.
};

}  // namespace simile::step
