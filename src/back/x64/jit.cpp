// Until a function has code, whatever refers to it gets a stand-in, which has it generated. Then
// each such reference is pointed at the code. Only closures made in the meantime still lead to the
// stand-in, so that is replaced by code that corrects the closure.
#include "back/x64/jit.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <stdexcept>
#include <utility>

#include "back/link/live_image.h"
#include "back/x64/convention.h"
#include "back/x64/encode.h"
#include "back/x64/generator.h"

namespace simile::x64 {
namespace {

using lir::Address;
using lir::Reference;

constexpr std::uint32_t kMaxRoots = 1U << 22U;
constexpr Address kRootsBegin = abi::kDataEnd - kMaxRoots * sizeof(abi::Word);

abi::ImageHeader& header() { return *reinterpret_cast<abi::ImageHeader*>(abi::kDataBegin); }

}  // namespace

class Jit::Linker {
 public:
  Linker(const ssa::Program& program, const Sources& sources, Host host)
      : host_(std::move(host)),
        generator_(program, sources, {kRootsBegin, kMaxRoots}),
        compile_stub_(generator_.assembler.new_label()) {
    link::LiveImage::reserve(kRootsBegin, abi::kDataEnd - kRootsBegin);
    generator_.data.write_header(generator_.entry_points(), {});
    for (unsigned i = 0; i < kStubCount; ++i) announce(generator_.add(static_cast<Stub>(i)));
    announce(generator_.add(compile_stub_, "stub.compile", [this](Listing& out) {
      generator_.stubs.write_compile(out, reinterpret_cast<abi::Word>(&on_first_call),
                                     reinterpret_cast<abi::Word>(this));
    }));
    announce(generate(program.main));
    load();
    image_.seal();
  }

  abi::Word add_constant(ssa::Value constant) {
    generator_.shapes.catch_up(generator_.program);
    const abi::Word address = generator_.data.bits_of(constant);
    load();
    image_.seal();
    return address;
  }

 private:
  struct Awaited {
    Label stand_in = kNone<Label>;
    std::vector<Reference> references;
  };

  // The program may be about to read errno.
  static abi::Word on_first_call(Linker* linker, ssa::FunctionId function) noexcept try {
    const int error = errno;
    const Address code = linker->compile(function);
    errno = error;
    return code;
  } catch (const std::exception& error) {
    linker->host_.fail(error.what());
    return 0;
  }

  link::CodeSymbol generate(ssa::FunctionId function) {
    if (host_.prepare) host_.prepare(function);
    generator_.shapes.catch_up(generator_.program);
    return generator_.add(function);
  }

  Address compile(ssa::FunctionId function) {
    const link::CodeSymbol code = generate(function);
    announce(code);
    load();
    const Awaited awaited = std::exchange(awaited_[function], {});
    for (const Reference reference : awaited.references) patch(reference, code.address);
    if (std::ranges::any_of(awaited.references, [](Reference r) { return !r.is_relative; })) {
      forward_closures(generator_.assembler.address_of(awaited.stand_in), code.address);
    }
    image_.seal();
    return code.address;
  }

  void announce(const link::CodeSymbol& code) const {
    if (host_.on_code) host_.on_code(code);
  }

  // Moves what has been generated into the image.
  void load() {
    lir::Piece data = generator_.data.take();
    lir::Piece code = generator_.assembler.take();
    await_functions(data);
    await_functions(code);
    lir::Piece stand_ins = generator_.assembler.take();
    for (lir::Piece* piece : {&data, &code, &stand_ins}) {
      for (const Reference reference : piece->references)
        piece->resolve(reference, target(reference));
    }
    code.bytes.insert(code.bytes.end(), stand_ins.bytes.begin(), stand_ins.bytes.end());
    image_.write(data.begin, data.bytes);
    image_.write(code.begin, code.bytes);
    link_imports();
    header().call_sites = generator_.assembler.call_sites().data();
    header().call_site_count = generator_.assembler.call_sites().size();
    header().global_count = generator_.data.root_count();
  }

  // Each stand-in has an aligned stretch to itself, which is room enough for `forward_closures`.
  void await_functions(const lir::Piece& piece) {
    awaited_.resize(generator_.program.functions.size());
    Listing& out = generator_.listing;
    out.clear();
    for (const Reference reference : piece.references) {
      if (generator_.assembler.address_of(reference.label) != 0) continue;
      const ssa::FunctionId function = lir::function_of(reference.label);
      Awaited& awaited = awaited_[function];
      awaited.references.push_back(reference);
      if (awaited.stand_in != kNone<Label>) continue;
      awaited.stand_in = generator_.assembler.new_label();
      out.add(Mnemonic::Align, {}, {}, Generator::kFunctionAlignment);
      out.bind(awaited.stand_in);
      out.mov(reg(kCallScratch), immediate(index_of(function)));
      out.jump(compile_stub_);
    }
    generator_.assembler.assemble(out);
  }

  Address target(Reference reference) const {
    const Address address = generator_.assembler.address_of(reference.label);
    if (address != 0) return address;
    return generator_.assembler.address_of(awaited_[lir::function_of(reference.label)].stand_in);
  }

  void link_imports() {
    for (const auto imports = generator_.data.imports(); linked_ < imports.size(); ++linked_) {
      const std::string name(imports[linked_].name);
      void* const function = host_.find_import(name.c_str());
      if (function == nullptr)
        throw std::runtime_error("cannot find the C function `" + name + '`');
      *reinterpret_cast<void**>(abi::Word{imports[linked_].slot}) = function;
    }
  }

  void patch(Reference reference, Address target) {
    const std::uint32_t value = reference.value(target);
    image_.write(reference.at, {reinterpret_cast<const std::uint8_t*>(&value), sizeof value});
  }

  void forward_closures(Address stand_in, Address code) {
    std::array<std::uint8_t, kEncodingRoom> bytes{};
    std::uint8_t* end = encode(
        {.mnemonic = Mnemonic::Mov, .to = kClosureCode, .from = immediate(code)}, bytes.data());
    *end++ = kLongJump;
    image_.write(stand_in, {bytes.data(), end});
    patch({.at = static_cast<Address>(stand_in + (end - bytes.data())), .is_relative = true}, code);
  }

  Host host_;
  Generator generator_;
  Label compile_stub_;
  link::LiveImage image_;
  Store<ssa::FunctionId, Awaited> awaited_;
  std::size_t linked_ = 0;  // Imports.
};

Jit::Jit(const ssa::Program& program, const Sources& sources, Host host)
    : linker_(std::make_unique<Linker>(program, sources, std::move(host))) {}

Jit::~Jit() = default;

const abi::ImageHeader& Jit::image() { return header(); }

void* Jit::address_of(ssa::Value constant) {
  return reinterpret_cast<void*>(linker_->add_constant(constant));
}

}  // namespace simile::x64
