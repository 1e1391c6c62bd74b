#include "back/bytecode/declarations.h"

#include <algorithm>

#include "back/bytecode/ssa_types.h"
#include "support/internal_error.h"

namespace simile::bytecode {
namespace {

static_assert(ssa::Import::kIndirect == Import::kIndirect);

constexpr std::size_t kLongestLiteral = 60;  // A longer string is not repeated at each use.
constexpr std::size_t kMostFieldsInName = 4;

template <class Item>
std::uint32_t add(std::vector<Item>& items, Item item) {
  items.push_back(std::move(item));
  return static_cast<std::uint32_t>(items.size() - 1);
}

// Such as `w64_ptr_tag1`, so that code can be read without the declarations.
std::string describe(const Layout& layout) {
  std::string name = layout.is_sequence ? "each_" : "";
  if (layout.fields.empty() || layout.fields.size() > kMostFieldsInName) {
    name += "fields" + std::to_string(layout.fields.size());
  } else {
    for (const Type field : layout.fields) name.append(type_name(field)).append("_");
    name.pop_back();
  }
  return layout.tag == 0 ? name : name + "_tag" + std::to_string(layout.tag);
}

}  // namespace

// Equal names get the suffixes `.2`, `.3` and so on. Other dots are replaced, so that none clashes.
std::string Declarations::Namer::operator()(std::string_view wanted) {
  std::string name(wanted);
  std::ranges::replace_if(
      name, [](char c) { return !is_name_character(c) || c == '.'; }, '_');
  if (!is_name(name)) name.insert(name.begin(), '_');
  const std::uint32_t count = ++counts_[name];
  return count == 1 ? name : name + '.' + std::to_string(count);
}

Declarations::Declarations(const ssa::Program& program, const Sources& sources, Module& module)
    : program_(program), sources_(sources), module_(module) {
  declare_function(program.main, kEntryName);
}

std::uint32_t Declarations::function(ssa::FunctionId id) {
  if (const auto known = functions_.find(id); known != functions_.end()) return known->second;
  return declare_function(id, program_.functions[id].name);
}

std::uint32_t Declarations::declare_function(ssa::FunctionId id, std::string_view name) {
  bodiless_.push(id);
  return functions_[id] = add(
             module_.functions,
             {.name = function_namer_(name), .results = erased(program_.functions[id].results)});
}

std::optional<ssa::FunctionId> Declarations::take_bodiless() {
  fill_records();
  if (bodiless_.empty()) return std::nullopt;
  const ssa::FunctionId id = bodiless_.front();
  bodiless_.pop();
  return id;
}

std::uint32_t Declarations::layout(ssa::LayoutId id) {
  if (const auto known = layouts_.find(id); known != layouts_.end()) return known->second;
  const ssa::Layout& from = program_[id];
  Layout layout{.is_sequence = from.is_sequence, .tag = from.tag, .fields = erased(from.fields)};
  const auto [known, is_new] =
      layout_numbers_.try_emplace({layout.is_sequence, layout.tag, layout.fields});
  if (is_new) {
    layout.name = layout_namer_(describe(layout));
    known->second = add(module_.layouts, std::move(layout));
  }
  return layouts_[id] = known->second;
}

std::uint32_t Declarations::global(ssa::GlobalId id) {
  if (const auto known = globals_.find(id); known != globals_.end()) return known->second;
  const ssa::Global& global = program_.globals[id];
  return globals_[id] = add(module_.globals, {global_namer_(global.name), erased(global.type)});
}

std::uint32_t Declarations::import(const ssa::Body& body, const ssa::Instr& call) {
  std::vector<Type> types{erased(call.type)};
  for (const ssa::Value value : body.operands(call))
    types.push_back(erased(program_.type_of(body, value)));
  const auto [known, is_new] = import_numbers_.try_emplace({call.import(), types});
  if (!is_new) return known->second;
  const ssa::Import& from = program_[call.import()];
  Import import{import_namer_(from.name), std::string(from.name), {}, erased(call.type)};
  std::uint64_t payloads = from.payload_arguments;
  for (std::size_t i = 1; i < types.size(); ++i, payloads >>= 1U) {
    import.params.push_back({types[i], payloads % 2 == 1});
  }
  return known->second = add(module_.imports, std::move(import));
}

Operand Declarations::constant(ssa::Value value) {
  const ssa::Constant& known = program_.constant(value);
  if (known.kind == ssa::ConstantKind::Bits) return {Kind::Number, erased(known.type), known.bits};
  if (known.kind == ssa::ConstantKind::Code)
    return {Kind::Code, Type::Ptr, function(known.function)};
  const auto [object, is_new] = objects_.try_emplace(value);
  if (is_new) object->second = declare_object(value);
  return object->second;
}

std::uint32_t Declarations::place(std::uint32_t position) {
  if (!is_users(position)) return 0;
  const auto [known, is_new] = places_.try_emplace(position);
  if (is_new) {
    Place place;
    append_positions(position, place);
    known->second = module_.places.add(std::move(place));
  }
  return known->second;
}

void Declarations::append_positions(std::uint32_t position, Place& place) {
  if (place.size() == kMaxPositions) return;
  if (ssa::Places::is_inlined(position)) {
    append_positions(program_.places[position].inner, place);
    return append_positions(program_.places[position].call, place);
  }
  const Location location = sources_.locate(position);
  place.push_back({module_.source_names.add(location.file->name), location.line, location.column,
                   module_.source_names.add(std::string(program_.places.name_at(position)))});
}

Operand Declarations::declare_object(ssa::Value value) {
  const ssa::Constant& object = program_.constant(value);
  if (object.kind == ssa::ConstantKind::Closure) internal_error("bytecode", "an open closure");
  const std::span<const ssa::Type> fields = program_[object.layout].fields;
  if (object.kind == ssa::ConstantKind::Record) {
    unfilled_.push_back(value);
  } else if (fields.size() == 1 && fields[0] == ssa::Rep::W8 &&
             object.bytes.size() <= kLongestLiteral) {
    return module_.add_string(std::string(object.bytes));
  }
  Data data{'d' + std::to_string(module_.data.size()),
            layout(object.layout),
            {},
            std::string(object.bytes)};
  return {Kind::Data, Type::Ptr, add(module_.data, std::move(data))};
}

// A record's fields are declared here and not with it, so that a long list needs no deep recursion.
void Declarations::fill_records() {
  while (!unfilled_.empty()) {
    const ssa::Value record = unfilled_.back();
    unfilled_.pop_back();
    std::vector<Operand> fields;
    for (const ssa::Value field : program_.constant(record).fields)
      fields.push_back(constant(field));
    module_.data[constant(record).value].fields = std::move(fields);
  }
}

}  // namespace simile::bytecode
