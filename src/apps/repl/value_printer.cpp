#include "apps/repl/value_printer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "apps/repl/scalar_text.h"
#include "front/elab/context.h"
#include "front/elab/interactive.h"

namespace simile::repl {
namespace {

using core::TyNameKind;
using core::TypeKind;

constexpr unsigned kArgumentLevel = 12;  // Precedence p is level p + 1.
// These limits hold under any settings, since a value with sharing may be exponentially longer
// when it is written out.
constexpr std::int64_t kMaxDepth = 10'000;
constexpr std::int64_t kMaxParts = 2'000'000;

const char* bytes_at(abi::Word object) { return reinterpret_cast<const char*>(object); }

// An array that an abstract type hides may have unfilled elements, which are null.
abi::Word load(abi::Word object, std::ptrdiff_t offset, std::size_t size) {
  abi::Word bits = 0;
  if (object != 0) std::memcpy(&bits, bytes_at(object) + offset, size);
  return bits;
}

std::size_t length_of(abi::Word sequence) { return load(sequence, abi::kLengthOffset, 4); }

core::TypeId with_operands(core::Types& types, const core::Type& type,
                           std::span<const core::TypeId> operands) {
  if (type.kind == TypeKind::Arrow) return types.arrow(operands[0], operands[1]);
  return type.kind == TypeKind::Record ? types.record(type.labels, operands)
                                       : types.named(type.name, operands);
}

core::TypeId substitute(core::Types& types, core::TypeId id, std::span<const core::TyVarId> from,
                        std::span<const core::TypeId> to) {
  const core::Type type = types[id];
  if (!type.has_variables) return id;
  if (type.kind == TypeKind::Var) return to[std::ranges::find(from, type.variable) - from.begin()];
  std::vector<core::TypeId> operands;
  for (const core::TypeId operand : type.operands)
    operands.push_back(substitute(types, operand, from, to));
  return with_operands(types, type, operands);
}

bool is_tuple(const core::Type& type, const Symbols& symbols) {
  return type.kind == TypeKind::Record && type.labels.size() != 1 &&
         (type.labels.empty() ||
          symbols.text(type.labels.back()) == std::to_string(type.labels.size()));
}

}  // namespace

void ValuePrinter::write_next(core::VarId variable) {
  const core::TypeId type = world_.core.vars[variable].type;
  const ssa::LayoutId layout = world_.types.shown_layout(mono_type(type));
  const Words leaves = read(chain_, layout, 1);
  chain_ = read(chain_, layout, 0)[0];
  labels_ = 0;
  parts_written_ = 0;
  write(from_leaves(leaves, type), 0);
}

void ValuePrinter::write_contents(Word ref, mono::Type type) {
  const core::TypeId contents = core_type(type);
  const core::TypeId cell = world_.core.types.named(world_.elab.builtins.ref, {&contents, 1});
  write(from_leaves(read(ref, world_.types.container(mono_type(cell)), 0), contents), 0);
}

core::TypeId ValuePrinter::core_type(mono::Type type) {
  if (const auto known = core_types_.find(type); known != core_types_.end()) return known->second;
  std::vector<core::TypeId> operands;
  for (std::size_t i = 0; i < world_.types.operand_count(type); ++i)
    operands.push_back(core_type(world_.types.operand(type, i)));
  return core_types_[type] = with_operands(world_.core.types, world_.types[type], operands);
}

mono::Type ValuePrinter::mono_type(core::TypeId type) {
  world_.types.grow();
  return world_.types.of(type);
}

bool ValuePrinter::is_abstract(core::TyNameId name) {
  const auto [known, is_new] = are_abstract_.try_emplace(name);
  if (is_new) known->second = elab::is_abstract(world_.elab, world_.basis, name);
  return known->second;
}

// Puts the arguments of `named` in place of its name's parameters in `definition`.
core::TypeId ValuePrinter::instance(core::TypeId definition, const core::Type& named) {
  core::Types& types = world_.core.types;
  return substitute(types, definition, types.names[named.name].parameters, named.operands);
}

// Reads the fields from `first` on, of a record or of element `index` of a sequence.
ValuePrinter::Words ValuePrinter::read(Word object, ssa::LayoutId layout, std::size_t first,
                                       std::size_t index) {
  world_.shapes.catch_up(world_.program);
  const std::span<const ssa::Type> types = world_.program[layout].fields;
  const auto start = static_cast<std::ptrdiff_t>(index * world_.shapes[layout].bytes);
  Words fields;
  for (std::size_t i = first; i < types.size(); ++i)
    fields.push_back(
        load(object, start + world_.shapes.offset(layout, i), lir::bytes_of(types[i].rep())));
  return fields;
}

ValuePrinter::Value ValuePrinter::from_leaves(Words leaves, core::TypeId type) {
  const mono::Type held = mono_type(type);
  return {world_.types.representation(held).is_boxed ? read(leaves[0], world_.types.box(held), 0)
                                                     : std::move(leaves),
          type};
}

ValuePrinter::Value ValuePrinter::component(const Value& record, std::size_t position) {
  const std::vector<std::uint32_t>& offsets =
      world_.types.representation(mono_type(record.type)).offsets;
  const auto first = record.fields.begin();
  return from_leaves({first + offsets[position], first + offsets[position + 1]},
                     world_.core.types[record.type].operands[position]);
}

// Finds a value's constructor and its argument, as the inverse of mono::Emitter::construct.
core::ConId ValuePrinter::take_apart(const Value& value, Value& argument) {
  mono::Types& types = world_.types;
  const mono::Type type = mono_type(value.type);
  const mono::DatatypeShape& shape = types.shape(types[type].name);
  const Word mark = shape.is_erased ? 0 : value.fields[types.representation(type).discriminator];
  const bool is_nullary = mark < shape.nullary;
  const Word number = is_nullary ? mark : shape.unary == 1 ? 0 : load(mark, abi::kTagOffset, 2);
  const core::Types& declared = world_.core.types;
  const core::ConId con = *std::ranges::find_if(types.name(type).constructors, [&](core::ConId id) {
    const core::Con& candidate = declared.constructors[id];
    return (candidate.argument == kNone<core::TypeId>) == is_nullary &&
           shape.numbers[candidate.index] == number;
  });
  argument.type = kNone<core::TypeId>;
  if (is_nullary) return con;
  const mono::ConRep held = types.constructor(type, con);
  const core::TypeId inner = instance(declared.constructors[con].argument, declared[value.type]);
  Words leaves = value.fields;
  leaves.resize(types.leaves(held.argument).size());
  argument = held.kind == mono::ConKind::Boxed ? Value{read(mark, held.layout, 0), inner}
                                               : from_leaves(leaves, inner);
  return con;
}

void ValuePrinter::write(const Value& value, Level level) {
  if (depth_ >= std::min(limits_.depth, kMaxDepth) || ++parts_written_ > kMaxParts)
    return out_.text("#");
  switch (world_.core.types[value.type].kind) {
    case TypeKind::Var: return out_.text("-");
    case TypeKind::Arrow: return out_.text("fn");
    case TypeKind::Record: return write_record(value);
    case TypeKind::Named: return write_named(value, level);
  }
}

void ValuePrinter::write_named(const Value& value, Level level) {
  const core::Type type = world_.core.types[value.type];
  const core::TyName& name = world_.core.types.names[type.name];
  // A suspension is not forced for the sake of showing it.
  const bool is_suspension =
      name.constructors.size() == 1 && !is_users(world_.elab.types[type.name].declared.begin) &&
      world_.symbols.text(world_.core.types.constructors[name.constructors[0]].name) == "$";
  if (is_suspension) return out_.text("$$");
  if (is_abstract(type.name)) return out_.text("-");
  const Word word = value.fields.empty() ? 0 : value.fields[0];
  const auto text_of = [&](Word string, std::size_t bits) {
    return Characters{bytes_at(string) + abi::kPayloadOffset, length_of(string), bits / 8};
  };
  switch (name.kind) {
    case TyNameKind::Int: return out_.text(int_text(word, name.bits));
    case TyNameKind::Word: return out_.text(fmt::format("0wx{:X}", word));
    case TyNameKind::Real: return out_.text(real_text(word, name.bits));
    case TyNameKind::IntInf: return out_.text(word == 0 ? "-" : intinf_text(word));
    case TyNameKind::Char:
      return out_.text("#" + string_text({reinterpret_cast<const char*>(&word), 1, 4}, 1));
    case TyNameKind::Object: return out_.text("-");
    case TyNameKind::Exn: {
      const Word tag = load(word, abi::kPayloadOffset, sizeof(Word));
      const Characters spelling = text_of(load(tag, abi::kPayloadOffset, sizeof(Word)), 8);
      return out_.text(std::string(spelling.bytes, spelling.count) + "(-)");
    }
    case TyNameKind::Vector: {
      const core::Type& element = world_.core.types[type.operands[0]];
      const core::TyName* of =
          element.kind == TypeKind::Named ? &world_.core.types.names[element.name] : nullptr;
      if (of == nullptr || of->kind != TyNameKind::Char) return write_sequence(value, "#[", "]");
      return out_.text(string_text(text_of(word, of->bits), limits_.string_length));
    }
    case TyNameKind::Array:
    case TyNameKind::Ref: return write_mutable(value, level);
    case TyNameKind::Sealed: return write_sealed(value, level);
    case TyNameKind::Datatype: {
      if (type.name == world_.core.builtins.list_name) return write_list(value);
      Value argument;
      const core::ConId con = take_apart(value, argument);
      return write_constructed(con, argument, level);
    }
  }
}

// `next(i)` says whether there is an item i, and if it is also given true, writes it.
template <class Next>
void ValuePrinter::write_items(std::string_view open, std::string_view close, std::int64_t most,
                               Next next) {
  ++depth_;
  out_.text(open);
  const auto aligned = out_.align();
  for (std::int64_t i = 0; next(i, false); ++i) {
    if (i > 0) out_.text(",");
    const auto item = out_.group();
    if (i > 0) out_.cut();
    if (i >= most || parts_written_ > kMaxParts) {
      out_.text("...");
      break;
    }
    next(i, true);
  }
  out_.text(close);
  --depth_;
}

void ValuePrinter::write_record(const Value& value) {
  const core::Type type = world_.core.types[value.type];
  const bool has_labels = !is_tuple(type, world_.symbols);
  const auto field = [&](std::size_t i, bool writes) {
    if (writes && has_labels) out_.text(std::string(world_.symbols.text(type.labels[i])) + "=");
    if (writes) write(component(value, i), 0);
    return i < type.labels.size();
  };
  write_items(has_labels ? "{" : "(", has_labels ? "}" : ")", INT64_MAX, field);
}

void ValuePrinter::write_list(Value list) {
  Value cell;
  write_items("[", "]", limits_.length, [&](std::size_t, bool writes) {
    if (writes) {
      write(component(cell, 0), 0);
      list = component(cell, 1);
    } else {
      take_apart(list, cell);
    }
    return cell.type != kNone<core::TypeId>;
  });
}

void ValuePrinter::write_sequence(const Value& value, std::string_view open,
                                  std::string_view close) {
  const Word sequence = value.fields[0];
  const ssa::LayoutId layout = world_.types.container(mono_type(value.type));
  const core::TypeId element = world_.core.types[value.type].operands[0];
  write_items(open, close, limits_.length, [&](std::size_t i, bool writes) {
    if (writes) write(from_leaves(read(sequence, layout, 0, i), element), 0);
    return i < length_of(sequence);
  });
}

// Only a ref or an array can close a cycle, which is written `ref (Next %0) as %0`.
void ValuePrinter::write_mutable(const Value& value, Level level) {
  const Word object = value.fields[0];
  if (const auto outer = std::ranges::find(open_, object, &Open::object); outer != open_.end()) {
    if (outer->label < 0) outer->label = labels_++;
    return out_.text(fmt::format("%{}", outer->label));
  }
  const mono::Type type = mono_type(value.type);
  const bool is_ref = world_.types.is(type, TyNameKind::Ref);
  const bool has_parentheses = is_ref && level == kArgumentLevel;
  if (has_parentheses) out_.text("(");
  open_.push_back({object});
  if (is_ref) {
    const core::TypeId contents = world_.core.types[value.type].operands[0];
    write_application("ref", from_leaves(read(object, world_.types.container(type), 0), contents),
                      0);
  } else {
    write_sequence(value, "[|", "|]");
  }
  if (open_.back().label >= 0) out_.text(fmt::format(" as %{}", open_.back().label));
  open_.pop_back();
  if (has_parentheses) out_.text(")");
}

// The datatype that the signature hides says how the value is held. The signature says what type
// its argument has, which may be abstract there.
void ValuePrinter::write_sealed(const Value& value, Level level) {
  core::Types& types = world_.core.types;
  Value hidden = value;
  while (types.names[types[hidden.type].name].kind == TyNameKind::Sealed)
    hidden.type = instance(types.names[types[hidden.type].name].hidden, types[hidden.type]);
  Value argument;
  const core::ConId con = take_apart(hidden, argument);
  const core::Type sealed = types[value.type];
  const auto [known, is_new] = specified_types_.try_emplace({sealed.name, con});
  if (is_new)
    known->second = elab::specified_type(world_.elab, sealed.name, types.constructors[con].name);
  if (known->second == kNone<core::TypeId>) return out_.text("-");
  if (argument.type != kNone<core::TypeId>) {
    const core::Type arrow = types[known->second];
    std::vector<core::TyVarId> parameters;
    for (const core::TypeId operand : types[arrow.operands[1]].operands)
      parameters.push_back(types[operand].variable);
    argument.type = substitute(types, arrow.operands[0], parameters, sealed.operands);
  }
  write_constructed(con, argument, level);
}

void ValuePrinter::write_constructed(core::ConId con, const Value& argument, Level level) {
  const Symbol symbol = world_.core.types.constructors[con].name;
  const std::string_view name = world_.symbols.text(symbol);
  if (argument.type == kNone<core::TypeId>) return out_.text(name);
  const std::optional<elab::Infix> infix = elab::infix_status(world_.elab, world_.basis, symbol);
  const core::Type& type = world_.core.types[argument.type];
  if (!infix || !is_tuple(type, world_.symbols) || type.operands.size() != 2)
    return write_application(name, argument, level);

  const Level own = infix->precedence + 1;
  ++depth_;
  if (level > own) out_.text("(");
  write(component(argument, 0), infix->is_right ? own + 1 : own);
  out_.text(fmt::format(" {}", name));
  const auto group = out_.group();
  out_.line();
  write(component(argument, 1), infix->is_right ? own : own + 1);
  if (level > own) out_.text(")");
  --depth_;
}

void ValuePrinter::write_application(std::string_view name, const Value& argument, Level level) {
  const bool has_parentheses = level == kArgumentLevel;
  if (has_parentheses) out_.text("(");
  const auto aligned = out_.align(2);
  const auto group = out_.group();
  out_.text(name);
  out_.line();
  // A tuple adds its own level of depth.
  const int added = world_.core.types[argument.type].kind == TypeKind::Record ? 0 : 1;
  depth_ += added;
  write(argument, kArgumentLevel);
  depth_ -= added;
  if (has_parentheses) out_.text(")");
}

}  // namespace simile::repl
