#include "back/vm/program.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <new>
#include <utility>

#include "back/bytecode/compile.h"
#include "back/bytecode/ssa_types.h"
#include "back/vm/interpreter.h"
#include "back/vm/load.h"
#include "back/vm/translator.h"
#include "runtime/control/failure.h"
#include "runtime/os/memory.h"

namespace simile::vm {
namespace {

using bytecode::Kind;
using bytecode::Type;
using runtime::bytes_at;
using runtime::words_at;

constexpr lir::Shape kStringShape{.header = abi::sequence_header(0, 1, 0), .bytes = 1};

Program* running = nullptr;

bytecode::Import runtime_function(const char* name, std::size_t param_count) {
  return {name, name, std::vector(param_count, bytecode::Parameter{Type::W64}), Type::Ptr};
}

}  // namespace

void load(bytecode::Module module) {
  running = new Program(*new bytecode::Module(std::move(module)), Growth::Closed);
}

std::function<void*(ssa::Value)> load_open(const ssa::Program& program, const Sources& sources) {
  auto* const compiler = new bytecode::Compiler(program, sources);
  running = new Program(compiler->module(), Growth::Open);
  return [compiler](ssa::Value constant) {
    const bytecode::Operand added = compiler->add(constant);
    running->grow();
    return words_at(running->bits_of(added));
  };
}

const abi::ImageHeader& image() { return running->header(); }

// This preserves errno, which the program may be about to read.
Word translate_function(std::uint32_t index) try {
  const int error = errno;
  const Word address = running->translate(index);
  errno = error;
  return address;
} catch (const std::bad_alloc&) {
  runtime::fail("out of memory: the system has no more for the program's code");
}

Program::Program(const bytecode::Module& loaded, Growth growth)
    : module(loaded),
      memory(reserve_memory(loaded, growth)),
      allocate(runtime_function("simile_allocate", 1)),
      copy_elements(runtime_function("simile_copy_elements", 5)) {
  const Word base = memory.code.region().begin;
  header_ = {.enter = interpret,
             .return_barrier = base + offset_of(Stub::ReturnBarrier),
             .raise_barrier = base + offset_of(Stub::RaiseBarrier),
             .base = base,
             .code_begin = base,
             .code_end = memory.code.region().end(),
             .data_begin = memory.data.region().begin,
             .data_end = memory.data.region().end(),
             .globals = words_at(memory.roots.region().begin)};
  write_stubs();
  grow();
}

void Program::grow() {
  for (const bytecode::Layout& layout : std::span(module.layouts).subspan(shape_count_)) {
    ssa::Types fields;
    for (const bytecode::Type field : layout.fields) fields.emplace_back(rep_of(field));
    shapes_.add({.fields = fields, .tag = layout.tag, .is_sequence = layout.is_sequence});
  }
  shape_count_ = module.layouts.size();
  check_runtime_calls(module, imports_.size());
  while (imports_.size() < module.imports.size()) {
    imports_.emplace_back(module.imports[imports_.size()]);
  }
  while (globals_.size() < module.globals.size()) {
    globals_.push_back(place_global(module.globals[globals_.size()].type));
  }
  for (const std::string& name : module.source_names.all().subspan(source_names_.size())) {
    const Word address = reserve(name.size() + 1);
    name.copy(reinterpret_cast<char*>(address), name.size());
    source_names_.push_back(to_offset(address));
  }
  places_.resize(module.places.all().size());
  write_entries();
  place_data();
}

Word Program::reserve(Word bytes) {
  return memory.data.take(runtime::round_up(bytes, sizeof(Word)));
}

abi::Offset Program::to_offset(Word address) const {
  return address == 0 ? 0 : static_cast<abi::Offset>(address - header_.base);
}

Word Program::place_global(Type type) {
  if (type != Type::Ptr) return reserve(sizeof(Word));
  ++header_.global_count;
  return memory.roots.take(sizeof(Word));
}

Word Program::place_sequence(const lir::Shape& shape, std::string_view bytes) {
  const Word length = bytes.empty() ? 0 : bytes.size() / shape.bytes;
  const Word address = reserve(shape.sequence_size(length));
  *words_at(address) = shape.sequence_header(length);
  bytes.copy(reinterpret_cast<char*>(address + abi::kPayloadOffset), bytes.size());
  return address;
}

void Program::place_data() {
  const std::size_t first = data_.size();
  for (const bytecode::Data& data : std::span(module.data).subspan(first)) {
    data_.push_back(module.layouts[data.layout].is_sequence
                        ? place_sequence(shape(data.layout), data.bytes)
                        : reserve(shape(data.layout).record_size()));
  }
  for (std::size_t i = first; i < data_.size(); ++i) {
    const bytecode::Data& data = module.data[i];
    *words_at(data_[i]) |= shape(data.layout).header;
    for (std::size_t k = 0; k < data.fields.size(); ++k) {
      const Word bits = bits_of(data.fields[k]);
      std::memcpy(bytes_at(data_[i] + offset(data.layout, k)), &bits,
                  lir::bytes_of(rep_of(data.fields[k].type)));
    }
  }
}

Word Program::bits_of(const bytecode::Operand& constant) {
  if (constant.kind == Kind::Data) return data_[constant.value];
  if (constant.kind == Kind::Code) return runtime::address_of(entries_[constant.value].code);
  if (constant.kind != Kind::String) return constant.value;
  const std::string& text = module.strings[constant.value];
  Word& address = strings_[text];
  if (address == 0) address = place_sequence(kStringShape, text);
  return address;
}

void Program::write_stubs() {
  code.add_stub(Opcode::Collect);
  code.add_stub(Opcode::Resume, 1);
  code.add_stub(Opcode::RememberedFull);
  code.add_stub(Opcode::StackOverflow);
  code.add_stub(Opcode::ReturnBarrier);
  code.add_stub(Opcode::RaiseBarrier);
  code.add_stub(Opcode::Exit);
  code.add_stub(Opcode::Uncaught);
  add_call_site(header_.base + offset_of(Stub::Resume), add_frame({}, {}), {});
  add_call_site(header_.base + offset_of(Stub::Exit), add_frame({.words = kExitFrameWords}, {}),
                {});
}

void Program::write_entries() {
  for (const bytecode::Function& function : std::span(module.functions).subspan(entries_.size())) {
    const Word stub = code.here();
    code.add(Opcode::Translate, static_cast<Cell>(entries_.size()));
    if (function.name == bytecode::kEntryName) header_.main = code.here();
    entries_.push_back({code.append_link()});
    set_word(entries_.back().code, stub);
  }
  code.fuse();
}

void Program::link(Cell* link, std::size_t function) {
  Entry& entry = entries_[function];
  set_word(link, word_in(entry.code));
  if (!entry.is_translated) entry.links.push_back(link);
}

Word Program::translate(std::size_t function) {
  Entry& entry = entries_[function];
  const Word address = code.here();
  set_word(entry.code, address);
  entry.is_translated = true;
  for (Cell* const link : std::exchange(entry.links, {})) set_word(link, address);
  Translator(*this, module.functions[function]).run();
  code.fuse();
  return address;
}

abi::Offset Program::add_frame(abi::Frame frame, std::span<const std::uint32_t> pointer_slots) {
  const Word address = reserve(sizeof frame + pointer_slots.size_bytes());
  frame.pointer_count = static_cast<std::uint32_t>(pointer_slots.size());
  auto* const placed = new (words_at(address)) abi::Frame(frame);
  std::ranges::copy(pointer_slots, reinterpret_cast<std::uint32_t*>(placed + 1));
  return to_offset(address);
}

std::uint32_t Program::add_slot_tree(std::span<const std::uint32_t> words) {
  const Word address = reserve(words.size_bytes());
  std::memcpy(bytes_at(address), words.data(), words.size_bytes());
  return static_cast<std::uint32_t>(to_offset(address));
}

abi::Offset Program::add_place(std::uint32_t place) {
  if (place == 0) return 0;
  abi::Offset& innermost = places_[place];
  if (innermost != 0) return innermost;
  const bytecode::Place& positions = module.places[place];
  for (auto each = positions.rbegin(); each != positions.rend(); ++each) {
    const Word address = reserve(sizeof(abi::Place));
    new (words_at(address)) abi::Place{source_names_[each->function], source_names_[each->file],
                                       each->line, each->column, innermost};
    innermost = to_offset(address);
  }
  return innermost;
}

void Program::add_call_site(Word return_address, abi::Offset frame, std::uint32_t place) {
  call_sites_.push_back({to_offset(return_address), frame, add_place(place)});
  header_.call_sites = call_sites_.data();
  header_.call_site_count = call_sites_.size();
}

}  // namespace simile::vm
