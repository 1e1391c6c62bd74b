// The parts of a matched value, and the tests that a pattern puts on them.
#include "middle/mono/match.h"
#include "support/internal_error.h"

namespace simile::mono {

Leaves Matcher::read(SubjectId id) {
  const Subject subject = subjects_[id];
  const std::size_t count = types_.leaves(subject.type).size();
  switch (subject.kind) {
    case Subject::Kind::Held:
    case Subject::Kind::Unboxed: return subject.leaves;
    case Subject::Kind::Component:
      return emitter_.component(read(subject.parent), subjects_[subject.parent].type,
                                subject.position);
    case Subject::Kind::Unwrapped: return read(subject.parent);
    case Subject::Kind::Contents:
      return emitter_.read_fields(read(subject.parent)[0],
                                  types_.container(subjects_[subject.parent].type), 0, count);
    case Subject::Kind::Inside: {
      const Value object = subjects_[subject.parent].leaves[0];
      // A constructor's object has the same fields as the boxed record, so it serves as that.
      if (subject.is_spread && types_.representation(subject.type).is_boxed)
        return code_.cast(object, types_.leaves(subject.type)[0]);
      return emitter_.read_fields(object, subject.layout, subject.position, count);
    }
    case Subject::Kind::Element:
      return emitter_.element(subject.leaves[0], subjects_[subject.parent].type,
                              emitter_.number(Rep::W64, subject.position));
  }
  internal_error("mono", "corrupt subject");
}

Matcher::Subject Matcher::component_of(SubjectId parent, std::uint32_t position) {
  const Subject& whole = subjects_[parent];
  const Type type = types_.operand(whole.type, position);
  const Representation& held = types_.representation(whole.type);
  if (whole.kind != Subject::Kind::Inside || (held.is_boxed && !whole.is_spread)) {
    return {.kind = Subject::Kind::Component, .type = type, .parent = parent, .position = position};
  }
  return {.kind = Subject::Kind::Inside,
          .type = type,
          .parent = whole.parent,
          .position = whole.position + held.offsets[position],
          .layout = whole.layout};
}

// A part that needs no test to reach: of a record, a ref or an erased constructor.
Matcher::SubjectId Matcher::child(SubjectId parent, std::size_t position) {
  if (subjects_[parent].first_child == kNone<SubjectId>) {
    const Type type = subjects_[parent].type;
    subjects_[parent].first_child = id_at<SubjectId>(subjects_.size());
    if (types_.is_record(type)) {
      for (std::uint32_t i = 0; i < types_.operand_count(type); ++i)
        subjects_.add(component_of(parent, i));
    } else if (types_.is(type, core::TyNameKind::Ref)) {
      subjects_.add(
          {.kind = Subject::Kind::Contents, .type = types_.operand(type, 0), .parent = parent});
    } else {
      const Type wrapped = types_.sole_unary(type).argument;
      subjects_.add({.kind = Subject::Kind::Unwrapped, .type = wrapped, .parent = parent});
    }
  }
  return id_at<SubjectId>(index_of(subjects_[parent].first_child) + position);
}

// The parts that `value` has once it has passed the test.
Matcher::SubjectId Matcher::open(SubjectId subject, const Leaves& value, const Test& test) {
  const Type type = subjects_[subject].type;
  const core::Pat& pat = core_.pats[test.pat];
  const auto first = id_at<SubjectId>(subjects_.size());
  if (const auto* vector = std::get_if<core::pat::Vector>(&pat.node)) {
    for (std::uint32_t i = 0; i < vector->elements.size(); ++i) {
      subjects_.add({Subject::Kind::Element, types_.operand(type, 0), value, subject, i});
    }
    return first;
  }
  if (const auto* exception = std::get_if<core::pat::Exception>(&pat.node)) {
    if (exception->argument == kNone<core::PatId>) return kNone<SubjectId>;
    const Type argument = types_.of(core_.pats[exception->argument].type);
    return subjects_.add(
        {Subject::Kind::Inside, argument, value, first, 1, types_.exception_layout(argument)});
  }
  if (std::holds_alternative<core::Literal>(pat.node)) return kNone<SubjectId>;
  const ConRep con = types_.constructor(type, constructor_of(test));
  if (con.argument == kNone<Type>) return kNone<SubjectId>;
  if (con.kind != ConKind::Boxed)
    return subjects_.add({Subject::Kind::Unboxed, con.argument, value});
  return subjects_.add({Subject::Kind::Inside, con.argument, value, first, 0, con.layout, true});
}

// Gives what `open` made its narrower type, on the branch where the test has passed.
void Matcher::narrow(SubjectId inner, ssa::Guard guard) {
  Subject& subject = subjects_[inner];
  if (subject.kind == Subject::Kind::Unboxed) {
    subject.leaves = emitter_.unboxed_argument(subject.leaves, subject.type, guard);
  } else {
    subject.leaves =
        code_.narrow(subject.leaves[0], emitter_.program[subject.layout].type(), guard);
  }
}

void Matcher::push(Row& row, SubjectId subject, core::PatId pat) {
  if (pat == kNone<core::PatId>) return;
  const auto& node = core_.pats[pat].node;
  if (std::holds_alternative<core::pat::Wildcard>(node)) return;
  if (const auto* bind = std::get_if<core::pat::Bind>(&node)) {
    row.bindings = bindings_.add({bind->var, subject, row.bindings});
    return push(row, subject, bind->inner);
  }
  if (const auto* ref = std::get_if<core::pat::Ref>(&node); ref != nullptr && !ref->forces)
    return push(row, child(subject, 0), ref->contents);
  if (const auto* record = std::get_if<core::pat::Record>(&node)) {
    std::size_t next = 0;
    for (const core::pat::Field& field : record->fields) {
      const std::size_t position = types_.position_of(field.label, subjects_[subject].type, next);
      push(row, child(subject, position), field.pat);
      next = position + 1;
    }
    return;
  }
  const auto* construct = std::get_if<core::pat::Construct>(&node);
  if (construct != nullptr &&
      types_.shape(core_.types.constructors[construct->con].datatype).is_erased) {
    return push(row, child(subject, 0), construct->argument);
  }
  row.tests.push_back({subject, pat});
}

void Matcher::push_inner(Row& row, const Test& test, SubjectId inner) {
  const auto& node = core_.pats[test.pat].node;
  if (const auto* construct = std::get_if<core::pat::Construct>(&node)) {
    push(row, inner, construct->argument);
  } else if (const auto* exception = std::get_if<core::pat::Exception>(&node)) {
    push(row, inner, exception->argument);
  } else if (const auto* vector = std::get_if<core::pat::Vector>(&node)) {
    for (std::size_t i = 0; i < vector->elements.size(); ++i) {
      push(row, id_at<SubjectId>(index_of(inner) + i), vector->elements[i]);
    }
  } else if (const auto* list = std::get_if<core::pat::List>(&node);
             list != nullptr && inner != kNone<SubjectId>) {
    push(row, child(inner, 0), list->elements[test.skipped]);
    row.tests.push_back({child(inner, 1), test.pat, test.skipped + 1});
  }
}

core::ConId Matcher::constructor_of(const Test& test) const {
  const auto& node = core_.pats[test.pat].node;
  if (const auto* construct = std::get_if<core::pat::Construct>(&node)) return construct->con;
  const bool is_nil = test.skipped == std::get<core::pat::List>(node).elements.size();
  return core_.types.names[core_.builtins.list_name].constructors[is_nil ? 0 : 1];
}

// A constant, a length, an exception's variable or a constructor, by the subject's type.
std::uint64_t Matcher::key_of(const Test& test) {
  const auto& node = core_.pats[test.pat].node;
  if (const auto* literal = std::get_if<core::Literal>(&node)) {
    return index_of(emitter_.literal(literal->text, subjects_[test.subject].type));
  }
  if (const auto* vector = std::get_if<core::pat::Vector>(&node)) return vector->elements.size();
  if (const auto* exception = std::get_if<core::pat::Exception>(&node))
    return index_of(exception->tag);
  return index_of(constructor_of(test));
}

}  // namespace simile::mono
