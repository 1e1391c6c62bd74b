// The code that tells a value's constructor, constant, length or tag.
#include <algorithm>
#include <map>

#include "middle/mono/intinf.h"
#include "middle/mono/match.h"

namespace simile::mono {

using core::TyNameKind;

void Matcher::dispatch(Value value, Type type, std::span<Branch> branches, Label otherwise) {
  if (types_.is(type, TyNameKind::Datatype))
    return dispatch_constructors(value, type, branches, otherwise);
  const auto test_one = [&](Value matches, Label label) {
    code_.require(code_.negation(matches), label);
  };
  if (types_.is(type, TyNameKind::Exn)) {
    const Value tag = emitter_.tag_of(value);
    for (Branch& branch : branches) {
      branch.guard = {code_.test(Op::Equal, tag, tag_of_(id_at<core::VarId>(branch.key))), 1};
      test_one(branch.guard.subject, branch.label);
    }
    return code_.jump(otherwise);
  }

  std::vector<ssa::Case> cases;
  std::vector<ssa::Case> texts;
  const bool is_vector = types_.is(type, TyNameKind::Vector);
  for (const Branch& branch : branches) {
    const auto constant = id_at<Value>(branch.key);
    if (is_vector) {
      (is_constant(constant) ? texts : cases).push_back({branch.key, branch.label});
    } else if (emitter_.program.constant(constant).kind == ssa::ConstantKind::Bits) {
      cases.push_back({emitter_.program.constant(constant).bits, branch.label});
    } else {  // Only a large IntInf is a constant of another kind.
      test_one(IntInfs(emitter_).equal(value, constant), branch.label);
    }
  }
  if (!texts.empty()) return dispatch_text(value, std::move(texts), 0, otherwise);
  code_.dispatch(is_vector ? emitter_.length(value) : value, cases, otherwise);
}

void Matcher::dispatch_constructors(Value value, Type type, std::span<Branch> branches,
                                    Label otherwise) {
  const DatatypeShape& datatype = types_.shape(types_[type].name);
  std::vector<ssa::Case> nullary;
  std::vector<ssa::Case> unary;
  for (const Branch& branch : branches) {
    const core::Con& con = core_.types.constructors[id_at<core::ConId>(branch.key)];
    (con.argument == kNone<core::TypeId> ? nullary : unary)
        .push_back({datatype.numbers[con.index], branch.label});
  }
  // With every constructor present, the last needs no test.
  const Label last_nullary =
      !nullary.empty() && nullary.size() == datatype.nullary ? nullary.back().label : otherwise;
  const Label last_unary =
      !unary.empty() && unary.size() == datatype.unary ? unary.back().label : otherwise;
  if (types_.is_bool(type)) {
    const Label second = nullary.size() == 2 ? nullary[1].label : otherwise;
    const Value is_first = nullary[0].value == 1 ? value : code_.negation(value);
    return code_.branch(is_first, nullary[0].label, second);
  }
  if (datatype.unary == 0) return code_.dispatch(value, nullary, last_nullary);
  if (unary.empty()) return code_.dispatch(value, nullary, otherwise);

  const Label immediates =
      datatype.nullary <= 1 || nullary.empty() ? last_nullary : code_.new_label();
  const Label objects = datatype.unary == 1 ? last_unary : code_.new_label();
  const ssa::Guard is_object{emitter_.is_nullary(value, datatype), 0};
  for (Branch& branch : branches) branch.guard = is_object;
  code_.branch(is_object.subject, immediates, objects);
  if (immediates != last_nullary && code_.begin(immediates))
    code_.dispatch(value, nullary, last_nullary);
  if (objects == last_unary || !code_.begin(objects)) return;
  const Value tag = emitter_.constructor_tag(value, type, is_object);
  for (Branch& branch : branches) {
    const core::Con& con = core_.types.constructors[id_at<core::ConId>(branch.key)];
    branch.guard = {tag, static_cast<std::uint16_t>(datatype.numbers[con.index])};
  }
  code_.dispatch(tag, unary, last_unary);
}

// Switches on the text's length at depth 0, and on one more word of it at each further depth. The
// `value` of each case is a string constant, as a Value.
void Matcher::dispatch_text(Value text, std::vector<ssa::Case> cases, std::size_t depth,
                            Label otherwise) {
  const auto part_of = [&](Value whole) {
    return depth == 0 ? emitter_.length(whole) : emitter_.text_word(whole, depth - 1);
  };
  const ssa::Program& program = emitter_.program;
  if (depth > 0 && 8 * (depth - 1) >= program.constant(id_at<Value>(cases[0].value)).bytes.size()) {
    return code_.jump(cases[0].label);
  }
  std::map<std::uint64_t, std::vector<ssa::Case>> groups;
  for (const ssa::Case& one : cases) {
    const Value part = part_of(id_at<Value>(one.value));
    groups[program.constant(part).bits].push_back(one);
  }
  cases.clear();
  for (const auto& group : groups) cases.push_back({group.first, code_.new_label()});
  code_.dispatch(part_of(text), cases, otherwise);
  for (const ssa::Case& one : cases) {
    if (code_.begin(one.label))
      dispatch_text(text, std::move(groups[one.value]), depth + 1, otherwise);
  }
}

}  // namespace simile::mono
