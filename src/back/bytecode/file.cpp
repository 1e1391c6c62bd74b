// A module has one encoding, and the reader accepts no other, so that the text form loses nothing.
#include "back/bytecode/file.h"

#define XXH_INLINE_ALL
#include <fmt/format.h>
#include <xxhash.h>

#include <bit>
#include <cstring>
#include <unordered_map>

namespace simile::bytecode {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::size_t kVersionAt = kMagic.size();
constexpr std::size_t kLengthAt = kVersionAt + 4;
constexpr std::size_t kChecksumAt = kLengthAt + 8;

// An operand is one number, with its kind in the low bits. A number's bits or a string's text come
// after it.
constexpr unsigned kKindBits = 3;
constexpr std::uint8_t kPayloadParameter = 8;

int suffix_count(Op op) {
  const Suffix suffix = form_of(op).suffix;
  return suffix == Suffix::None ? 0 : (suffix == Suffix::Two ? 2 : 1);
}

class Writer {
 public:
  explicit Writer(const Module& module) : module_(module) {}

  std::string run() {
    put(module_.layouts, module_.imports, module_.globals, module_.data, module_.overflow,
        module_.functions);
    return std::move(out_);
  }

 private:
  template <class First, class Second, class... Rest>
  void put(const First& first, const Second& second, const Rest&... rest) {
    put(first);
    put(second, rest...);
  }

  template <class Item>
  void put(std::span<const Item> items) {
    put(items.size());
    for (const Item& item : items) put(item);
  }
  template <class Item>
  void put(const std::vector<Item>& items) {
    put(std::span(items));
  }

  void put(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) out_ += static_cast<char>(number | 0x80U);
    out_ += static_cast<char>(number);
  }
  void put(const std::string& text) {
    put(text.size());
    out_ += text;
  }
  void put(Type type) { put(static_cast<std::uint64_t>(type)); }
  void put(Parameter param) {
    put(param.is_payload ? kPayloadParameter : static_cast<std::uint64_t>(param.type));
  }
  void put(const Layout& it) { put(it.name, it.is_sequence ? 1U : 0U, it.tag, it.fields); }
  void put(const Import& it) { put(it.name, it.symbol, it.params, it.result); }
  void put(const Global& it) { put(it.name, it.type); }
  void put(const Data& it) { put(it.name, it.layout, it.fields, it.bytes); }
  void put(const Register& it) { put(it.name, it.type); }

  void put(const Operand& operand) {
    const auto head = [&](std::uint64_t index) {
      return (index << kKindBits) | static_cast<std::uint64_t>(operand.kind);
    };
    if (operand.kind == Kind::Number) {
      put(head(static_cast<std::uint64_t>(operand.type)), operand.value);
    } else if (operand.kind == Kind::String) {
      put(head(0), module_.strings[operand.value]);
    } else {
      put(head(operand.value));
    }
  }

  void put_source_name(std::uint32_t index) {
    const auto [known, is_new] = source_names_.try_emplace(index, source_names_.size());
    put(known->second);
    if (is_new) put(module_.source_names[index]);
  }

  void put(const Position& it) {
    put_source_name(it.file);
    put(it.line, it.column);
    put_source_name(it.function);
  }

  void put(const Function& it) {
    put(it.name, it.param_count, it.results, it.registers, it.labels, it.code.size());
    for (const Instr& instr : it.code) {
      put(static_cast<std::uint64_t>(instr.op));
      if (suffix_count(instr.op) >= 1) put(instr.type);
      if (suffix_count(instr.op) == 2) put(instr.to);
      put(it.operands_of(instr), it.results_of(instr));
      if (can_have_place(instr.op)) put(module_.places[instr.place]);
    }
  }

  const Module& module_;
  std::string out_;
  std::unordered_map<std::uint32_t, std::uint64_t> source_names_{
      {0, 0}};  // Their numbers in the file.
};

class Reader {
 public:
  Reader(std::string_view contents, std::uint32_t version) : rest_(contents), version_(version) {}

  Module run() {
    get(module_.layouts, module_.imports, module_.globals, module_.data, module_.overflow,
        module_.functions);
    if (!rest_.empty()) fail("bytes follow the last function");
    return std::move(module_);
  }

 private:
  [[noreturn]] static void fail(std::string_view reason) {
    throw Error(fmt::format("it is malformed: {}", reason));
  }

  std::uint64_t number(std::uint64_t limit = UINT64_MAX) {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
      if (rest_.empty()) fail("it ends too soon");
      const auto byte = static_cast<std::uint8_t>(rest_[0]);
      rest_.remove_prefix(1);
      if (shift != 0 && (byte == 0 || (shift == 63 && byte > 1))) fail("a number is badly encoded");
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) break;
    }
    if (value > limit) fail("a number is out of range");
    return value;
  }

  // Reads a list's length. Every item takes a byte at least, so a longer list cannot be there.
  std::uint32_t count() {
    const std::uint64_t items = number(UINT32_MAX);
    if (items > rest_.size()) fail("it ends too soon");
    return static_cast<std::uint32_t>(items);
  }

  template <class First, class Second, class... Rest>
  void get(First& first, Second& second, Rest&... rest) {
    get(first);
    get(second, rest...);
  }

  template <class Item>
  void get(std::vector<Item>& items) {
    const std::uint32_t size = count();
    items.reserve(size);
    for (std::uint32_t i = 0; i < size; ++i) get(items.emplace_back());
  }

  void get(bool& flag) { flag = number(1) != 0; }
  void get(std::uint16_t& value) { value = static_cast<std::uint16_t>(number(UINT16_MAX)); }
  void get(std::uint32_t& value) { value = static_cast<std::uint32_t>(number(UINT32_MAX)); }
  void get(std::string& text) {
    const std::uint32_t size = count();
    if (size != 0) text = rest_.substr(0, size);
    rest_.remove_prefix(size);
  }
  void get(Type& type) { type = static_cast<Type>(number(static_cast<std::uint64_t>(Type::Ptr))); }
  void get(Parameter& param) {
    const std::uint64_t code = number(kPayloadParameter);
    param.is_payload = code == kPayloadParameter;
    param.type = param.is_payload ? Type::Ptr : static_cast<Type>(code);
  }
  void get(Layout& it) { get(it.name, it.is_sequence, it.tag, it.fields); }
  void get(Import& it) { get(it.name, it.symbol, it.params, it.result); }
  void get(Global& it) { get(it.name, it.type); }
  void get(Data& it) { get(it.name, it.layout, it.fields, it.bytes); }
  void get(Register& it) { get(it.name, it.type); }

  void get(Operand& operand) {
    const std::uint64_t head = number();
    const std::uint64_t index = head >> kKindBits;
    operand = {static_cast<Kind>(head % (1U << kKindBits)), Type::Ptr, index};
    switch (operand.kind) {
      case Kind::Register:
        if (index >= registers_.size()) fail("there is no such register");
        operand.type = registers_[index].type;
        return;
      case Kind::Number:
        if (index > static_cast<std::uint64_t>(Type::Ptr)) break;
        operand = {Kind::Number, static_cast<Type>(index), number()};
        return;
      case Kind::String:
        if (index != 0) break;
        operand = module_.add_string({});
        return get(module_.strings.back());
      case Kind::Name: operand.type = Type::Void; return;
      case Kind::Data:
      case Kind::Code: return;
    }
    fail("an operand is of no known kind");
  }

  std::uint32_t get_source_name(std::uint64_t known) {
    if (known < source_names_.size()) return source_names_[known];
    std::string name;
    get(name);
    const std::size_t earlier = module_.source_names.all().size();
    const bool may_be_empty = version_ == 2 && name.empty();
    source_names_.push_back(module_.source_names.add(std::move(name)));
    if (source_names_.back() < earlier && !may_be_empty)
      fail("a name in the source is stored twice");
    return source_names_.back();
  }

  void get(Position& it) {
    it.file = get_source_name(number(source_names_.size()));
    get(it.line, it.column);
    it.function = get_source_name(number(source_names_.size()));
  }

  // Version 2 has at most one position, and no function.
  std::uint32_t get_place() {
    Place place;
    if (version_ != 2) {
      get(place);
      if (place.size() > kMaxPositions) fail("a place has too many positions");
    } else if (const std::uint64_t file = number(source_names_.size())) {
      Position& only = place.emplace_back(Position{.file = get_source_name(file)});
      get(only.line, only.column);
    }
    return place.empty() ? 0 : module_.places.add(std::move(place));
  }

  std::uint32_t append_operands(Function& function) {
    const std::uint32_t size = count();
    for (std::uint32_t i = 0; i < size; ++i) get(function.pool.emplace_back());
    return size;
  }

  void get(Function& it) {
    get(it.name, it.param_count, it.results, it.registers, it.labels);
    registers_ = it.registers;
    it.code.resize(count());
    it.pool.reserve(3 * it.code.size());
    for (Instr& instr : it.code) {
      instr.op = static_cast<Op>(number(forms().size() - 1));
      const int suffixes = suffix_count(instr.op);
      if (suffixes >= 1) get(instr.type);
      if (suffixes == 2) get(instr.to);
      instr.first = static_cast<std::uint32_t>(it.pool.size());
      instr.operand_count = append_operands(it);
      instr.result_count = append_operands(it);
      if (version_ == 2 ? can_raise(instr.op) : can_have_place(instr.op)) instr.place = get_place();
    }
  }

  std::string_view rest_;
  std::uint32_t version_;
  Module module_;
  std::vector<std::uint32_t> source_names_{0};  // By their numbers in the file.
  std::span<const Register> registers_;         // Of the function at hand.
};

template <class Number>
Number read_fixed(std::string_view file, std::size_t at) {
  Number number = 0;
  std::memcpy(&number, file.data() + at, sizeof number);
  return number;
}

template <class Number>
void append_fixed(std::string& file, Number number) {
  file.append(reinterpret_cast<const char*>(&number), sizeof number);
}

// The version comes first, since a later one may lay out the rest in another way.
std::string_view unseal(std::string_view file) {
  if (!kMagic.starts_with(file.substr(0, kMagic.size()))) throw Error("it is not Simile bytecode");
  if (file.size() < kHeaderSize) throw Error("it is truncated: the header is incomplete");
  const auto version = read_fixed<std::uint32_t>(file, kVersionAt);
  if (version < kOldestVersion || version > kVersion) {
    throw Error(fmt::format("it has format version {}, and this Simile reads versions {} to {}{}",
                            version, kOldestVersion, kVersion,
                            version > kVersion ? "; a newer Simile made it" : ""));
  }
  const std::string_view contents = file.substr(kHeaderSize);
  if (const auto length = read_fixed<std::uint64_t>(file, kLengthAt); length != contents.size()) {
    throw Error(fmt::format("it is {}: {} bytes follow the header, which promises {}",
                            length > contents.size() ? "truncated" : "damaged", contents.size(),
                            length));
  }
  if (read_fixed<std::uint64_t>(file, kChecksumAt) != checksum(contents)) {
    throw Error("it is damaged: the checksum is wrong");
  }
  return contents;
}

}  // namespace

std::uint64_t checksum(std::string_view bytes) { return XXH64(bytes.data(), bytes.size(), 0); }

std::string seal(std::string_view contents) {
  std::string file(kMagic);
  append_fixed(file, kVersion);
  append_fixed<std::uint64_t>(file, contents.size());
  append_fixed(file, checksum(contents));
  return file.append(contents);
}

std::string encode(const Module& module) { return seal(Writer(module).run()); }

Module decode(std::string_view file) {
  const std::string_view contents = unseal(file);
  return Reader(contents, read_fixed<std::uint32_t>(file, kVersionAt)).run();
}

}  // namespace simile::bytecode
