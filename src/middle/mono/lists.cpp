#include "middle/mono/lists.h"

#include <algorithm>
#include <array>

namespace simile::mono {
namespace {

constexpr std::size_t kMaxWaiting = 64;

}  // namespace

ListMaker::ListMaker(Emitter& emitter, Type type)
    : emitter_(emitter),
      type_(type),
      cons_(emitter.types.sole_unary(type)),
      nil_(emitter.number(Rep::Ptr, 0)),
      reversed_(nil_) {
  cell_ = cons_.kind == ConKind::Boxed ? cons_.layout : emitter.types.box(cons_.argument);
}

Value ListMaker::cons(std::span<const Value> element, Value rest) {
  Values fields(element.begin(), element.end());
  fields.push_back(rest);
  if (cons_.kind == ConKind::Boxed) return emitter_.construct(type_, cons_, fields)[0];
  return emitter_.construct(type_, cons_, emitter_.assemble(cons_.argument, fields))[0];
}

void ListMaker::add(const Leaves& element) {
  waiting_.push_back(element);
  if (std::ranges::all_of(element, ssa::is_constant) || ++computed_ <= kMaxWaiting) return;
  for (const Leaves& waiting : waiting_) reversed_ = cons(waiting, reversed_);
  waiting_.clear();
  computed_ = 0;
}

Value ListMaker::finish() {
  Value rest = nil_;
  for (auto item = waiting_.rbegin(); item != waiting_.rend(); ++item) rest = cons(*item, rest);
  return reversed_ == nil_ ? rest : reverse_onto(rest);
}

Value ListMaker::reverse_onto(Value rest) {
  ssa::Builder& code = emitter_.code();
  const ssa::Type list = emitter_.types.leaves(type_)[0];
  const Label loop = code.new_label();
  const Label done = code.new_label();
  Values lists{reversed_, rest};
  code.jump(loop, lists);
  if (!code.begin_loop(loop, &lists, std::array{list, list})) return rest;
  const Value is_empty = code.test(Op::Equal, lists[0], nil_);
  code.require(code.negation(is_empty), done);
  const ssa::Layout layout = emitter_.program[cell_];
  const Value cell = code.narrow(lists[0], layout.type(), {is_empty, 0});
  const std::size_t last = layout.fields.size() - 1;
  const Value longer = cons(emitter_.read_fields(cell, cell_, 0, last), lists[1]);
  code.jump(loop, std::array{code.read(Op::Field, cell_, last, {cell}), longer});
  code.begin(done);
  return lists[1];
}

}  // namespace simile::mono
