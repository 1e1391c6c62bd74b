// Values as the expressions that would make them.
#include <fmt/format.h>

#include <algorithm>

#include "apps/step/constants.h"
#include "apps/step/intinf.h"
#include "apps/step/reader.h"
#include "apps/step/suspensions.h"

namespace simile::step {
namespace {

constexpr std::size_t kMaxText = 120;
constexpr std::uint64_t kMaxBits = 4096;

}  // namespace

// Reads a value that stands in code. It shares the code's budget, since values and code can nest to
// any depth, but a third is held back so that a long list cannot use it all.
Term Reader::sealed_part(const Value& value) {
  const std::size_t outer = std::exchange(first_binder_, binders_.size());
  const std::size_t reserve = budget_ / 3;
  budget_ -= reserve;
  Term term = part(value);
  budget_ += reserve;
  first_binder_ = outer;
  return term;
}

Term Reader::part(const Value& given) {
  if (!spend()) return Term::ellipsis();
  const Value& value = given.resolved();
  if (!value.is(Value::Kind::Scalar) && !value.is(Value::Kind::Function)) {
    const auto named = labels_.library_values.find(value.object);
    if (named != labels_.library_values.end()) return code(named->second, {});
  }
  switch (value.kind) {
    case Value::Kind::Scalar:
    case Value::Kind::IntInf: return scalar(value);
    case Value::Kind::Record:
      if (value.object == nullptr) return {Kind::Tuple};
      return record(code_.program.types[core::TypeId{value.id}].labels,
                    [&](std::size_t i) { return part(value.fields()[i]); });
    case Value::Kind::Constructed: return constructed(value);
    case Value::Kind::Tag:
      return name({Entity::Kind::Object, value.object->serial}, spelling_of(core::VarId{value.id}));
    case Value::Kind::Exception:
      if (value.fields().size() == 1) return part(value.fields()[0]);
      return application(value);
    case Value::Kind::Partial: return function(value);
    case Value::Kind::Ref:
    case Value::Kind::Array: return cell(value);
    case Value::Kind::Vector:
      return value.type.kind == ScalarType::Kind::Char ? scalar(value)
                                                       : elements(Kind::Vector, value);
    case Value::Kind::Function: return function(value);
    case Value::Kind::Thunk: return thunk(value);
    case Value::Kind::Continuation: break;
  }
  return Term::of_text("⟨continuation⟩");
}

Term Reader::scalar(const Value& value) const {
  if (value.is(Value::Kind::IntInf)) {
    const std::uint64_t bits = bit_length(to_mpz(value));
    if (bits > kMaxBits) return Term::of_text(fmt::format("⟨an integer of {} bits⟩", bits));
  }
  if (!value.is_sequence()) return Term::of_text(spell(value));
  Value start = value;
  start.id = std::min<std::size_t>(value.id, kMaxText);
  std::string text =
      value.type == kChar8
          ? spell_bytes({reinterpret_cast<const char*>(value.object->bytes()), start.id})
          : spell(start);
  if (start.id != value.id) text.insert(text.size() - 1, "…");
  return Term::of_text(text);
}

Term Reader::elements(Kind kind, const Value& sequence) {
  return Term::of(kind,
                  each(0, sequence.id, [&](std::size_t i) { return part(sequence.element(i)); }));
}

Term Reader::constructed(const Value& value) {
  const core::ConId con{value.id};
  const core::TyNameId datatype = code_.program.types.constructors[con].datatype;
  if (datatype == code_.program.builtins.list_name) return list(value);
  if (is_suspension(code_, datatype)) return suspension(cell_of(value));
  if (code_.is_private(datatype)) {
    const Symbol type = code_.program.types.names[datatype].name;
    return Term::of_text(fmt::format("⟨{}⟩", code_.subject.symbols.text(type)));
  }
  Term constructor = constructor_name(con);
  if (value.object == nullptr) return constructor;
  return Term::of(Kind::Apply, std::move(constructor), part(value.fields()[0]));
}

Term Reader::suspension(const Value& cell) {
  const Value& held = held_in(cell).resolved();
  const auto marked = [](Term term) {
    return Term::of(Kind::Apply, Term::of_text("$"), std::move(term));
  };
  if (is_forced(code_.program, cell)) {
    const bool is_bare =
        held.is(Value::Kind::Constructed) &&
        is_of_lazy_datatype(code_.program, code_.subject.symbols, core::ConId{held.id});
    return is_bare ? part(held) : marked(part(held));
  }
  for (std::size_t place = next_frame_; place < state_.stack.size(); ++place) {
    const Frame& frame = state_.stack[place];
    if (frame.kind == Frame::Kind::Update && frame.value.object == cell.object)
      return marked(shared_work(place));
  }
  const core::ExpId body = suspended_code(code_, cell);
  if (body != kNone<core::ExpId>) return marked(code(body, {held.env()}));
  return marked(Term::of(Kind::Apply, part(held), Term{Kind::Tuple}));
}

// In brackets if its end is known, and otherwise with `::`.
Term Reader::list(Value list) {
  const core::ConId cons{list.id};
  Terms heads;
  while (list.is(Value::Kind::Constructed) && list.object != nullptr) {
    if (budget_ == 0) {
      heads.push_back(Term::ellipsis());
      return Term::of(Kind::List, std::move(heads));
    }
    const Value& cell = list.fields()[0].resolved();
    if (cell.is(Value::Kind::Thunk)) break;
    heads.push_back(part(cell.fields()[0]));
    list = cell.fields()[1].resolved();
  }
  if (list.object == nullptr) return Term::of(Kind::List, std::move(heads));
  Term term = list.is(Value::Kind::Thunk)
                  ? part(list)
                  : Term::of(Kind::Apply, constructor_name(cons), part(list.fields()[0]));
  for (auto head = heads.rbegin(); head != heads.rend(); ++head) {
    term = Term::of(Kind::Apply, constructor_name(cons),
                    Term::of(Kind::Tuple, std::move(*head), std::move(term)));
  }
  return term;
}

Term Reader::application(const Value& value) {
  Term function = part(value.fields()[0]);
  const Value& argument = value.fields()[1].resolved();
  if (argument.is(Value::Kind::Function) && is_symbol_finder(argument.exp())) return function;
  return Term::of(Kind::Apply, std::move(function), part(value.fields()[1]));
}

Term Reader::function(const Value& value) {
  Value head = value;
  while (head.is(Value::Kind::Partial)) head = head.fields()[0];
  if (!code_.is_visible(head.exp())) return Term::of_text("⟨function⟩");
  if (value.is(Value::Kind::Partial)) return application(value);
  const core::VarId name = code_.name_of(value.exp());
  if (name == kNone<core::VarId>) return code(value.exp(), {value.env()});
  return known_name(*machine_.globals().find(name, value.env()), spelling_of(name));
}

Term Reader::cell(const Value& value) {
  const auto is_same = [&](const Value& other) { return other.object == value.object; };
  if (std::ranges::none_of(cells_, is_same)) cells_.push_back(value);
  const bool is_ref = value.is(Value::Kind::Ref);
  auto& numbers = is_ref ? labels_.refs : labels_.arrays;
  const std::size_t number =
      numbers.emplace(value.object->serial, numbers.size() + 1).first->second;
  return Term::of_text((is_ref ? "ref" : "array") + subscript(number));
}

Term Reader::contents(const Value& cell) {
  Term name = this->cell(cell);
  return Term::of(Kind::Holds, std::move(name),
                  cell.is(Value::Kind::Ref) ? part(cell.fields()[0]) : elements(Kind::Array, cell));
}

}  // namespace simile::step
