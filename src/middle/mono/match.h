// Compiles patterns to tests. It builds a decision tree while that stays small, and otherwise lets
// a failed group of rows fall through to the next, so the code is linear in the patterns.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "front/core/core.h"
#include "middle/mono/emitter.h"

namespace simile::mono {

struct Typed {
  Leaves leaves;
  Type type;
};

// Where a rule's body starts. The label's arguments are the leaves of `variables`, in order.
struct MatchedRule {
  Label label;
  std::vector<core::VarId> variables;
};

class Matcher {
 public:
  using TagOf = std::function<Value(core::VarId)>;
  Matcher(const core::Program& core, Emitter& emitter, TagOf tag_of)
      : core_(core),
        emitter_(emitter),
        types_(emitter.types),
        code_(emitter.code()),
        tag_of_(std::move(tag_of)) {}

  std::vector<MatchedRule> run(std::span<const Typed> subjects, std::span<const core::Rule> rules,
                               Label no_match);

 private:
  enum class SubjectId : std::uint32_t {};
  enum class BindingId : std::uint32_t {};

  // A part of the matched value. It is read only where a test or a variable needs it.
  struct Subject {
    enum class Kind : std::uint8_t {
      Held,       // `leaves`
      Component,  // at `position` in the record `parent`
      Unwrapped,  // `parent`, without its erased constructor
      Contents,   // of the ref `parent`
      Unboxed,    // `leaves`: the argument that a constructor holds directly
      Inside,   // the fields of `layout` from `position` on, in the object `leaves[0]` of `parent`
      Element,  // at `position` in the vector `parent`
    };
    Kind kind;
    Type type;
    Leaves leaves;
    SubjectId parent = kNone<SubjectId>;
    std::uint32_t position = 0;
    ssa::LayoutId layout = kNone<ssa::LayoutId>;
    bool is_spread = false;  // Inside: the object holds the record's fields, not its leaves.
    SubjectId first_child = kNone<SubjectId>;
  };
  struct Test {
    SubjectId subject;
    core::PatId pat;
    std::uint32_t skipped = 0;  // Elements of a list pattern that are matched already.
  };
  struct Binding {
    core::VarId var;
    SubjectId subject;
    BindingId older;
  };
  struct Row {
    std::vector<Test> tests;
    BindingId bindings = kNone<BindingId>;
    std::uint32_t rule = 0;
  };
  using Rows = std::vector<Row>;
  // The rows that can match if the subject has one constructor, constant, length or tag.
  struct Branch {
    std::uint64_t key;
    Label label;
    Rows rows;
    SubjectId inner = kNone<SubjectId>;  // The constructor's argument, or the first element.
    ssa::Guard guard{};                  // What the test has shown, if `inner` is an argument.
  };

  // match_subjects.cpp
  Leaves read(SubjectId id);
  SubjectId child(SubjectId parent, std::size_t position);
  Subject component_of(SubjectId parent, std::uint32_t position);
  SubjectId open(SubjectId subject, const Leaves& value, const Test& test);
  void narrow(SubjectId inner, ssa::Guard guard);
  void push(Row& row, SubjectId subject, core::PatId pat);
  void push_inner(Row& row, const Test& test, SubjectId inner);
  core::ConId constructor_of(const Test& test) const;
  std::uint64_t key_of(const Test& test);

  // match.cpp
  void match(Rows rows, Label no_match);
  bool forces(const Test& test) const;
  void force(Rows& rows, SubjectId subject);
  void succeed(const Row& row);
  bool expand_alternatives(Rows& rows, SubjectId subject);
  std::size_t group_size(const Rows& rows, SubjectId subject);
  void test_group(std::span<Row> rows, SubjectId subject, Label no_match);

  // match_dispatch.cpp
  void dispatch(Value value, Type type, std::span<Branch> branches, Label otherwise);
  void dispatch_constructors(Value value, Type type, std::span<Branch> branches, Label otherwise);
  void dispatch_text(Value text, std::vector<ssa::Case> cases, std::size_t depth, Label otherwise);

  const core::Program& core_;
  Emitter& emitter_;
  Types& types_;
  ssa::Builder& code_;
  TagOf tag_of_;
  Store<SubjectId, Subject> subjects_;
  Store<BindingId, Binding> bindings_;
  std::vector<MatchedRule> rules_;
  std::size_t copy_budget_ = 0;  // Tests that may yet be copied into several branches.
};

}  // namespace simile::mono
