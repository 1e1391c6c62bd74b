// Making data and taking it apart.
#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdlib>
#include <string>

#include "abi/object.h"
#include "middle/mono/emitter.h"
#include "middle/mono/intinf.h"

namespace simile::mono {
namespace {

using core::TyNameKind;

std::uint64_t real_bits(const std::string& text, Rep rep) {
  if (rep == Rep::F32) return std::bit_cast<std::uint32_t>(std::strtof(text.c_str(), nullptr));
  return std::bit_cast<std::uint64_t>(std::strtod(text.c_str(), nullptr));
}

}  // namespace

Value Emitter::literal(std::string_view text, Type type) {
  const core::TyName& name = types.name(type);
  if (name.kind == TyNameKind::Vector) return bytes(text, types.rep(types.operand(type, 0)));
  const std::string terminated(text);
  if (name.kind == TyNameKind::IntInf) return IntInfs(*this).literal(terminated);
  const Rep rep = types.rep(type);
  if (name.kind == TyNameKind::Real) return number(rep, real_bits(terminated, rep));
  const std::uint64_t bits = std::strtoull(terminated.c_str(), nullptr, 0);
  return number(rep, bits & (UINT64_MAX >> (64U - name.bits)));
}

Value Emitter::bytes(std::string_view contents, Rep element) {
  const ssa::LayoutId layout = types.vector_of_numbers(element);
  return program.intern(
      ssa::Constant{.kind = ssa::ConstantKind::Bytes, .layout = layout, .bytes = contents});
}

Leaves Emitter::assemble(Type type, std::span<const Value> fields) {
  const Representation& held = types.representation(type);
  return held.is_boxed ? Leaves(code().make(types.box(type), fields)) : Leaves(fields);
}

void Emitter::spread(const Leaves& value, Type type, Values& fields) {
  const Representation& held = types.representation(type);
  for (std::size_t i = 0; i < held.fields.size(); ++i) {
    fields.push_back(held.is_boxed ? code().read(Op::Field, types.box(type), i, {value[0]})
                                   : value[i]);
  }
}

Leaves Emitter::component(const Leaves& record, Type type, std::size_t position) {
  const Representation& held = types.representation(type);
  const std::size_t first = held.offsets[position];
  const std::size_t count = held.offsets[position + 1] - first;
  if (held.is_boxed) return read_fields(record[0], types.box(type), first, count);
  return Leaves(std::span(record).subspan(first, count));
}

Leaves Emitter::read_fields(Value object, ssa::LayoutId layout, std::size_t first,
                            std::size_t count) {
  const Op op = program[layout].is_mutable ? Op::Load : Op::Field;
  Leaves leaves;
  for (std::size_t i = 0; i < count; ++i)
    leaves.push_back(code().read(op, layout, first + i, {object}));
  return leaves;
}

Leaves Emitter::construct(Type datatype, const ConRep& con, std::span<const Value> operands) {
  if (con.kind == ConKind::Nullary) {
    const Representation& held = types.representation(datatype);
    Leaves leaves;
    for (const Rep rep : held.leaves)
      leaves.push_back(number(rep, leaves.size() == held.discriminator ? con.number : 0));
    return leaves;
  }
  if (is_constructed_.size() <= index_of(datatype))
    is_constructed_.resize(2 * std::size_t{index_of(datatype)} + 1);
  is_constructed_[index_of(datatype)] = true;
  if (con.kind == ConKind::Boxed) return code().make(con.layout, operands);
  Leaves leaves(operands);
  if (con.kind == ConKind::Flagged) leaves.push_back(number(Rep::W8, con.number));
  return leaves;
}

Leaves Emitter::unboxed_argument(const Leaves& value, Type argument, ssa::Guard guard) {
  Leaves leaves;
  for (const ssa::Type leaf : types.leaves(argument))
    leaves.push_back(code().narrow(value[leaves.size()], leaf, guard));
  return leaves;
}

Value Emitter::constructor_tag(Value value, Type datatype, ssa::Guard is_object) {
  const ssa::Type object = ssa::Type::pointer(types.leaves(datatype)[0].object());
  return code().emit(Op::Tag, Rep::W32, {code().narrow(value, object, is_object)});
}

Value Emitter::vector(Type type, std::span<const Leaves> elements) {
  const Few<Rep>& reps = types.representation(types.operand(type, 0)).leaves;
  const auto is_known = [](const Leaves& element) { return ssa::is_constant(element[0]); };
  if (reps.size() == 1 && reps[0] != Rep::Ptr && std::ranges::all_of(elements, is_known)) {
    std::string contents;
    for (const Leaves& element : elements) {
      const auto raw = std::bit_cast<std::array<char, 8>>(program.constant(element[0]).bits);
      contents.append(raw.data(), bits_of(reps[0]) / 8);
    }
    return bytes(contents, reps[0]);
  }
  const ssa::LayoutId unfinished = program.as_mutable(types.container(type));
  const std::uint32_t layout = index_of(unfinished);
  const Value vector =
      code().emit({.op = Op::NewSequence, .type = program[unfinished].type(), .ref = layout},
                  {number(Rep::W64, elements.size())});
  for (std::size_t i = 0; i < elements.size(); ++i) {
    for (std::uint16_t field = 0; field < static_cast<std::uint16_t>(reps.size()); ++field) {
      code().emit({.op = Op::StoreElement, .field = field, .ref = layout},
                  {vector, number(Rep::W64, i), elements[i][field]});
    }
  }
  return vector;
}

Leaves Emitter::element(Value sequence, Type type, Value index) {
  const ssa::LayoutId layout = types.container(type);
  const Op op = types.is(type, TyNameKind::Array) ? Op::LoadElement : Op::Element;
  Leaves leaves;
  for (std::size_t field = 0; field < program[layout].fields.size(); ++field) {
    leaves.push_back(code().read(op, layout, field, {sequence, index}));
  }
  return leaves;
}

Value Emitter::text_word(Value text, std::size_t index) {
  if (!is_constant(text) || program.constant(text).kind != ssa::ConstantKind::Bytes) {
    return code().emit(Op::Peek, Rep::W64, {text, number(Rep::W64, index * sizeof(abi::Word))});
  }
  const std::string_view all = program.constant(text).bytes;
  const std::string_view part =
      all.substr(std::min(all.size(), index * sizeof(abi::Word)), sizeof(abi::Word));
  std::uint64_t word = 0;
  std::ranges::copy(part, reinterpret_cast<char*>(&word));
  return number(Rep::W64, word);
}

Value Emitter::is_nullary(Value discriminator, const DatatypeShape& datatype) {
  if (datatype.nullary == 0) return program.boolean(false);
  const Rep rep = code().rep_of(discriminator);
  if (datatype.nullary == 1) return code().test(Op::Equal, discriminator, number(rep, 0));
  if (rep == Rep::W8) return code().test(Op::Below, discriminator, number(rep, datatype.nullary));
  return code().emit(Op::IsImmediate, Rep::W8, {discriminator});
}

Value Emitter::static_cell(ssa::LayoutId layout, std::span<const Value> contents) {
  return program.intern(ssa::Constant{.kind = ssa::ConstantKind::Record,
                                      .layout = layout,
                                      .bits = ++static_cell_count_,
                                      .fields = contents});
}

Value Emitter::tag_of(Value exception) {
  const Few<ssa::Type> tag = program[types.tag_layout(/*is_new=*/false)].type();
  return code().read(Op::Field, program.intern(ssa::Layout{tag, ssa::ClassId::Exception}), 0,
                     {exception});
}

Value Emitter::constant_exception(Value tag) {
  return program.intern(ssa::Constant{.kind = ssa::ConstantKind::Record,
                                      .layout = types.exception_layout(types.unit()),
                                      .fields = std::span(&tag, 1)});
}

}  // namespace simile::mono
