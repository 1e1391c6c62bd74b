#include "back/link/linker.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "support/internal_error.h"
#include "support/limit_error.h"

namespace simile::link {

Linker::Linker(const ssa::Program& program, const Sources& sources, const lir::Shapes& shapes,
               const lir::Target& target, Layout layout, FindCode find_code,
               std::vector<DataSection::Item>* items)
    : data(program, shapes, layout.data_end, items),
      places(program.places, sources, data),
      program_(program),
      target_(target),
      layout_(layout),
      find_code_(std::move(find_code)) {}

void Linker::link(const lir::Code& code, Offset start, std::uint8_t* bytes) {
  std::ranges::copy(code.bytes, bytes);
  for (const lir::Relocation& relocation : code.relocations) {
    target_.relocate(bytes + relocation.offset, std::int64_t{start} + relocation.offset,
                     std::int64_t{find(relocation, start)} + relocation.addend);
  }
}

Offset Linker::find(const lir::Relocation& relocation, Offset start) {
  using enum lir::Symbol::Kind;
  const lir::Symbol symbol = relocation.symbol;
  switch (symbol.kind()) {
    case Label: return start;
    case Function:
    case Stub:
      return find_code_({symbol, start + static_cast<Offset>(relocation.offset), relocation.addend,
                         relocation.takes_address});
    case Object: return data.object(symbol.constant());
    case Global: return global(id_at<ssa::GlobalId>(symbol.index()));
    case Import:
    case Service: return data.import(symbol);
    case None: break;
  }
  internal_error("link", "a reference has no symbol");
}

void Linker::describe(const lir::Code& code, Offset start) {
  const Offset trees = code.slot_trees.empty() ? 0 : data.slot_trees(code.slot_trees);
  for (const lir::CallSite& site : code.call_sites) {
    abi::Frame frame{};
    std::memcpy(&frame, &code.frames[site.frame], sizeof frame);
    if (frame.extra > abi::kSavesRegisters) frame.extra += trees;
    const auto slots =
        std::span(code.frames).subspan(site.frame + sizeof frame / 4, frame.pointer_count);
    call_sites_.push_back({start + static_cast<Offset>(site.offset), data.frame(frame, slots),
                           places.place(site.position)});
  }
  for (const lir::Stretch& stretch : code.stretches) {
    const bool is_plain = stretch.unwind.base == lir::FrameBase::Stack;
    const abi::Stretch added{start + static_cast<Offset>(stretch.offset),
                             places.place(stretch.position),
                             is_plain ? stretch.unwind.words : abi::Stretch::kUnknownFrame};
    if (stretches_.empty() || added.place != stretches_.back().place ||
        added.frame_words != stretches_.back().frame_words) {
      stretches_.push_back(added);
    }
  }
}

Offset Linker::global(ssa::GlobalId id) {
  globals_.resize(program_.globals.size());
  if (globals_[id] != 0) return globals_[id];
  const bool is_root = program_.globals[id].type.is_pointer();
  Offset& next = is_root ? next_root_ : next_number_;
  if (next == (is_root ? layout_.roots_end : layout_.roots)) {
    throw LimitError({}, "the program has too many variables");
  }
  return globals_[id] = std::exchange(next, next + Offset{lir::kWordBytes});
}

DataPiece Linker::take_data() {
  DataPiece piece = data.take();
  for (const Pointer pointer : piece.pointers) {
    if (pointer.function == kNone<ssa::FunctionId>) continue;
    piece.write(pointer.at, find_code_({pointer.function, pointer.at}));
  }
  return piece;
}

void Linker::write_header(ssa::FunctionId main, Offset data_end) {
  const auto write_code = [&](Offset field, lir::Symbol code) {
    data.write_pointer(field, find_code_({code, field}));
  };
  write_code(SIMILE_HEADER(enter), lir::Stub::Enter);
  write_code(SIMILE_HEADER(main), main);
  write_code(SIMILE_HEADER(return_barrier), lir::Stub::ReturnBarrier);
  write_code(SIMILE_HEADER(raise_barrier), lir::Stub::RaiseBarrier);
  data.write_pointer(SIMILE_HEADER(base), 0);
  data.write_pointer(SIMILE_HEADER(code_begin), layout_.code);
  data.write_pointer(SIMILE_HEADER(code_end), layout_.code_end);
  data.write_pointer(SIMILE_HEADER(data_begin), 0);
  data.write_pointer(SIMILE_HEADER(data_end), data_end);
  data.write_pointer(SIMILE_HEADER(globals), layout_.roots);
  data.write_number(SIMILE_HEADER(global_count), root_count());
}

Offset place_code(const lir::Code& code, Offset& end, Offset limit) {
  const Offset start = end + static_cast<Offset>(static_cast<std::uint32_t>(-end) % code.alignment);
  if (std::ssize(code.bytes) > limit - start) throw LimitError({}, "the program has too much code");
  end = start + static_cast<Offset>(code.bytes.size());
  return start;
}

}  // namespace simile::link
