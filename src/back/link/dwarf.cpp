// One unit describes all the code: its functions, the calls that were inlined into them, and its
// lines. It is made from the image's own abi::Places, so a debugger agrees with a backtrace.
#include "back/link/dwarf.h"

#include <filesystem>
#include <map>
#include <unordered_map>

#include "back/link/dwarf_lines.h"
#include "back/link/dwarf_writer.h"

namespace simile::link {
namespace {

// clang-format off
enum Tag : std::uint8_t { kUnitTag = 0x11, kInlinedTag = 0x1D, kFunctionTag = 0x2E };
enum Attribute : std::uint8_t {
  kName = 0x03, kLineTable = 0x10, kLowPc = 0x11, kHighPc = 0x12, kFolder = 0x1B, kInline = 0x20,
  kProducer = 0x25, kOrigin = 0x31, kRanges = 0x55, kCallFile = 0x58, kCallLine = 0x59,
};
enum Form : std::uint8_t {
  kAddress = 0x01, kString = 0x08, kByte = 0x0B, kNumber = 0x0F, kWithinUnit = 0x13, kInSection = 0x17,
};
enum Abbreviation : std::uint8_t {
  kEndOfChildren, kUnit, kAbstractFunction,
  kFunction, kInlinedCall = kFunction + 2,  // Add 1 to either for an entry that has children.
};
// clang-format on

DwarfWriter write_abbreviations() {
  DwarfWriter out;
  out.put(kUnit, kUnitTag, 1, kProducer, kString, kName, kString, kFolder, kString, kLowPc,
          kAddress, kHighPc, kNumber, kLineTable, kInSection, 0, 0);
  out.put(kAbstractFunction, kFunctionTag, 0, kName, kString, kInline, kByte, 0, 0);
  for (const int has_children : {0, 1}) {
    out.put(kFunction + has_children, kFunctionTag, has_children, kName, kString, kLowPc, kAddress,
            kHighPc, kNumber, 0, 0);
    out.put(kInlinedCall + has_children, kInlinedTag, has_children, kOrigin, kWithinUnit, kRanges,
            kInSection, kCallFile, kNumber, kCallLine, kNumber, 0, 0);
  }
  out.put(0);
  return out;
}

class UnitWriter {
 public:
  UnitWriter(const ssa::Program& program, WholeProgram& whole) : program_(program), whole_(whole) {}

  void add(const Compiled& part) {
    const std::string name = lir::qualified_name_of(part.symbol, program_);
    const Offset end = part.start + static_cast<Offset>(part.code.bytes.size());
    scopes_.assign(1, {});
    const std::vector<lir::Stretch>& stretches = part.code.stretches;
    for (auto stretch = stretches.begin(); stretch != stretches.end(); ++stretch) {
      const Offset start = part.start + static_cast<Offset>(stretch->offset);
      const Offset place =
          is_users(stretch->position) ? whole_.linker.places.place(stretch->position) : 0;
      lines_.add_row(start, read(place));
      add_range(place, name, start,
                stretch + 1 == stretches.end()
                    ? end
                    : part.start + static_cast<Offset>(stretch[1].offset));
    }
    lines_.end_sequence(end);
    put_abbreviation(kFunction, scopes_[0]);
    functions_.put_text(name);
    functions_.put_address(part.start);
    functions_.put_unsigned(part.code.bytes.size());
    put_children(0);
  }

  DebugInfo finish() {
    return {write_info(), write_abbreviations(), lines_.write(), std::move(ranges_)};
  }

 private:
  // The function itself, or a call that was inlined.
  struct Scope {
    Offset function = 0;
    Offset call = 0;
    std::vector<std::pair<Offset, Offset>> ranges;
    std::map<std::pair<Offset, Offset>, std::size_t> children;  // By their functions and calls.
  };

  abi::Place read(Offset offset) const {
    abi::Place place{};
    if (offset != 0) std::memcpy(&place, whole_.data.at(offset), sizeof place);
    return place;
  }
  std::string_view text(Offset offset) const { return whole_.data.text_at(offset); }

  // Adds the range to the place's scope and to each one around it, and returns the innermost. A
  // tail call that was inlined has left no place, so the function's latest own place stands in for
  // it.
  std::size_t add_range(Offset place_offset, std::string_view function, Offset start, Offset end) {
    const abi::Place place = read(place_offset);
    if (place.file == 0) return 0;
    if (place.caller == 0 && (text(place.function) == function || text(place.function).empty())) {
      scopes_[0].call = place_offset;
      return 0;
    }
    const std::size_t parent = add_range(place.caller, function, start, end);
    const std::size_t index =
        scopes_[parent]
            .children.try_emplace({place.function, place.caller}, scopes_.size())
            .first->second;
    const Offset stand_in = scopes_[0].call != 0 ? scopes_[0].call : place_offset;
    if (index == scopes_.size())
      scopes_.push_back({place.function, place.caller != 0 ? place.caller : stand_in});
    auto& ranges = scopes_[index].ranges;
    if (ranges.empty() || ranges.back().second != start) ranges.emplace_back(start, end);
    ranges.back().second = end;
    return index;
  }

  void put_abbreviation(Abbreviation plain, const Scope& scope) {
    functions_.put(plain + (scope.children.empty() ? 0 : 1));
  }

  void put_children(std::size_t parent) {
    for (const auto& [key, index] : scopes_[parent].children) {
      const Scope& scope = scopes_[index];
      const abi::Place call = read(scope.call);
      put_abbreviation(kInlinedCall, scope);
      origins_.emplace_back(functions_.bytes.size(), scope.function);
      functions_.put_fixed<std::uint32_t>(0);
      functions_.put_reference(DebugSection::Ranges, ranges_.bytes.size());
      functions_.put_unsigned(lines_.file_number(call.file));
      functions_.put_unsigned(call.line);
      for (const auto& [start, end] : scope.ranges) {
        for (const Offset each : {start, end})
          ranges_.put_fixed<std::int64_t>(each - whole_.layout.code);
      }
      ranges_.bytes.append(2 * lir::kWord, '\0');
      put_children(index);
    }
    if (!scopes_[parent].children.empty()) functions_.put(kEndOfChildren);
  }

  DwarfWriter write_info() {
    DwarfWriter out;
    out.put_measured([&] {
      out.put_fixed(kDwarfVersion);
      out.put_reference(DebugSection::Abbreviations, 0);
      out.put(lir::kWord, kUnit);
      out.put_text("Simile " SIMILE_VERSION);
      out.put_text(lines_.files().empty() ? "program" : text(lines_.files().back()));
      std::error_code ignored;  // If the working folder has been removed, the unit names none.
      out.put_text(std::filesystem::current_path(ignored).native());
      out.put_address(whole_.layout.code);
      out.put_unsigned(whole_.layout.code_end - whole_.layout.code);
      out.put_reference(DebugSection::Lines, 0);
      put_abstract_functions(out);
      out.put_all(functions_);
      out.put(kEndOfChildren);
    });
    return out;
  }

  // DWARF gives an inlined call its name through an abstract function. This writes one for each
  // name, and fills in the calls' references to them.
  void put_abstract_functions(DwarfWriter& out) {
    std::unordered_map<Offset, std::uint32_t> written;
    for (const auto& [at, name] : origins_) {
      const auto [known, is_new] = written.try_emplace(name, out.bytes.size());
      std::memcpy(&functions_.bytes[at], &known->second, sizeof known->second);
      if (!is_new) continue;
      out.put(kAbstractFunction);
      out.put_text(text(name));
      out.put(1);
    }
  }

  const ssa::Program& program_;
  WholeProgram& whole_;
  std::vector<Scope> scopes_;  // Of the function at hand.
  DwarfWriter functions_;
  // For each inlined call: where `functions_` refers to its abstract function, and that one's name.
  std::vector<std::pair<std::size_t, Offset>> origins_;
  DwarfWriter ranges_;
  LineTable lines_{whole_.data};
};

}  // namespace

DebugInfo write_dwarf(const ssa::Program& program, const lir::Target& target,
                      std::span<const Compiled> parts, WholeProgram& whole) {
  UnitWriter unit(program, whole);
  for (const Compiled& part : parts) unit.add(part);
  DebugInfo info = unit.finish();
  info[static_cast<std::size_t>(DebugSection::Frames)] = write_unwind_rules(target, parts);
  return info;
}

}  // namespace simile::link
