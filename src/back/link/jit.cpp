// Until a function has code, whatever refers to it gets a stand-in, which has it generated. Then
// each such reference is pointed at the code. Only closures made in the meantime still lead to the
// stand-in, so that is replaced by code that corrects the closure.
#include "back/link/jit.h"

#include <algorithm>
#include <cerrno>
#include <stdexcept>
#include <utility>

#include "back/emit/generator.h"
#include "back/emit/stubs.h"
#include "back/link/linker.h"
#include "back/link/live_image.h"

namespace simile::link {

class Jit::Loader {
 public:
  Loader(const ssa::Program& program, const Sources& sources, emit::Options options, Host host)
      : program_(program),
        target_(*options.target),
        host_(std::move(host)),
        shapes_(program),
        generator_(program, shapes_, options),
        image_(host_.addresses, target_.reach),
        linker_(program, sources, shapes_, target_, image_.layout(),
                std::bind_front(&Loader::find_code, this)) {
    load_stubs();
    load(program.main);
    linker_.write_header(program.main, image_.layout().data_end);
    finish_loading();
  }

  abi::ImageHeader& header() const { return *reinterpret_cast<abi::ImageHeader*>(image_.at(0)); }

  void* add_constant(ssa::Value constant) {
    const ssa::Constant& known = program_.constant(constant);
    if (known.kind == ssa::ConstantKind::Bits) return reinterpret_cast<void*>(known.bits);
    shapes_.catch_up(program_);
    const Offset object = linker_.data.object(constant);
    finish_loading();
    return image_.at(object);
  }

 private:
  struct Entry {
    Offset code = 0;
    Offset stand_in = 0;
    std::vector<Reference> references;  // To the stand-in.
  };

  // Stub::Compile calls this. It preserves errno, which the program may be about to read.
  static const void* on_first_call(Loader* loader, ssa::FunctionId function) noexcept try {
    const int error = errno;
    // The tables are about to move, and a signal's handler may look at them meanwhile.
    loader->header().call_site_count = loader->header().stretch_count = 0;
    const Offset code = loader->load(function);
    loader->finish_loading();
    errno = error;
    return loader->image_.at(code);
  } catch (const std::exception& error) {
    loader->host_.fail(error.what());
    return nullptr;
  }

  // The stubs refer to each other, so all get their places before any is linked.
  void load_stubs() {
    std::vector<lir::Code> stubs;
    for (const lir::Stub stub : lir::kStubsOfEveryImage) stubs.push_back(generator_.generate(stub));
    stubs.push_back(generator_.assemble([this](emit::Listing& out) {
      emit::write_compile_stub(out, reinterpret_cast<abi::Word>(&on_first_call),
                               reinterpret_cast<abi::Word>(this));
    }));
    for (const lir::Code& code : stubs) stubs_.push_back(place(code));
    for (std::size_t i = 0; i < stubs.size(); ++i) {
      write(stubs[i], stubs_[i]);
      describe(id_at<lir::Stub>(i), stubs[i], stubs_[i]);
    }
  }

  Offset load(ssa::FunctionId function) {
    if (host_.prepare) host_.prepare(function);
    shapes_.catch_up(program_);
    const lir::Code& code = generator_.generate(function);
    const Offset start = place(code);
    const Entry awaited = std::exchange(entry_of(function), {.code = start});
    write(code, start);
    describe(function, code, start);
    for (const Reference& reference : awaited.references) redirect(reference, start);
    if (std::ranges::any_of(awaited.references, &Reference::takes_address)) {
      write(generator_.assemble([&](emit::Listing& out) { emit::write_forwarder(out, function); }),
            awaited.stand_in);
    }
    return start;
  }

  Entry& entry_of(ssa::FunctionId function) {
    entries_.resize(program_.functions.size());
    return entries_[function];
  }

  Offset find_code(const Reference& reference) {
    const lir::Symbol symbol = reference.code;
    if (symbol.is(lir::Symbol::Kind::Stub)) return stubs_[symbol.index()];
    Entry& entry = entry_of(symbol.function());
    if (entry.code != 0) return entry.code;
    if (entry.stand_in == 0) {
      entry.stand_in = place({.bytes = std::vector<std::uint8_t>(lir::kFunctionAlignment)});
      unwritten_.push_back(symbol.function());
    }
    entry.references.push_back(reference);
    return entry.stand_in;
  }

  void redirect(const Reference& reference, Offset code) {
    const Offset at = reference.at;
    if (at < 0) return target_.relocate(image_.open(at, 4), at, code + reference.addend);
    *reinterpret_cast<const void**>(image_.at(at)) = image_.at(code);
  }

  // Writes the data and the stand-ins that new code needs, and lets it run.
  void finish_loading() {
    DataPiece data = linker_.take_data();
    std::ranges::copy(data.bytes, image_.open(data.begin, data.bytes.size()));
    for (const Pointer pointer : data.pointers) {
      *reinterpret_cast<abi::Word*>(image_.at(pointer.at)) +=
          reinterpret_cast<abi::Word>(image_.at(0));
    }
    for (const ssa::FunctionId function : std::exchange(unwritten_, {})) {
      write(generator_.assemble([&](emit::Listing& out) { emit::write_stand_in(out, function); }),
            entries_[function].stand_in);
    }
    link_imports();
    image_.extend_globals(linker_.next_number(), linker_.next_root());
    header().call_sites = linker_.call_sites().data();
    header().call_site_count = linker_.call_sites().size();
    header().stretches = linker_.stretches().data();
    header().stretch_count = linker_.stretches().size();
    header().global_count = linker_.root_count();
    image_.seal();
  }

  void link_imports() {
    for (const auto imports = linker_.data.imports(); linked_ < imports.size(); ++linked_) {
      const std::string name(imports[linked_].name);
      void* const function = host_.find_import(name.c_str());
      if (function == nullptr)
        throw std::runtime_error("cannot find the C function `" + name + '`');
      *reinterpret_cast<void**>(image_.at(imports[linked_].slot)) = function;
    }
  }

  Offset place(const lir::Code& code) {
    return place_code(code, code_end_, image_.layout().code_end);
  }
  void write(const lir::Code& code, Offset start) {
    linker_.link(code, start, image_.open(start, code.bytes.size()));
  }
  void describe(lir::Symbol symbol, const lir::Code& code, Offset start) {
    linker_.describe(code, start);
    if (!host_.on_code) return;
    host_.on_code({lir::qualified_name_of(symbol, program_),
                   reinterpret_cast<std::int64_t>(image_.at(start)),
                   static_cast<std::uint32_t>(code.bytes.size())});
  }

  const ssa::Program& program_;
  const lir::Target& target_;
  Host host_;
  lir::Shapes shapes_;
  emit::Generator generator_;
  LiveImage image_;
  Linker linker_;
  Offset code_end_ = image_.layout().code;
  std::vector<Offset> stubs_;
  Store<ssa::FunctionId, Entry> entries_;
  std::vector<ssa::FunctionId> unwritten_;  // Their stand-ins have a place, but no code yet.
  std::size_t linked_ = 0;                  // How many imports have their addresses.
};

Jit::Jit(const ssa::Program& program, const Sources& sources, emit::Options options, Host host)
    : loader_(std::make_unique<Loader>(program, sources, options, std::move(host))) {}

Jit::~Jit() = default;

const abi::ImageHeader& Jit::image() const { return loader_->header(); }

void* Jit::address_of(ssa::Value constant) { return loader_->add_constant(constant); }

}  // namespace simile::link
