// Call frame information: section 6.4 of DWARF 4. The CFA is the address just above a frame's
// return address.
#include "back/link/dwarf.h"
#include "back/link/dwarf_writer.h"

namespace simile::link {
namespace {

using lir::FrameBase;
using lir::kWord;

// clang-format off
enum Rule : std::uint8_t {
  kNoRule = 0x00, kAdvance = 0x04, kOffset = 0x05, kUndefined = 0x07,
  kSameValue = 0x08, kCfa = 0x0C, kCfaExpression = 0x0F, kValueExpression = 0x16,
};
enum Operation : std::uint8_t {
  kDeref = 0x06, kDup = 0x12, kPick = 0x15, kMinus = 0x1C,
  kPlusConstant = 0x23, kBranch = 0x28, kSkip = 0x2F, kLiteral = 0x30,
  kRegisterPlus = 0x70,
};
// clang-format on

class UnwindWriter {
 public:
  // With a `place` in the image, it writes the form of .eh_frame, which needs no relocation.
  UnwindWriter(const lir::Target& target, std::optional<Offset> place)
      : target_(target), convention_(target.convention), place_(place) {
    put_entry([&] {
      out.put_fixed(place ? 0 : UINT32_MAX);
      place ? out.put(1, 'z', 'R', 0) : out.put(3, 0);  // The version and the augmentation.
      out.put(1);                                       // The unit of code.
      out.put_signed(-kWord);
      out.put_unsigned(target.dwarf_return_address);
      if (place) out.put(1, kRelativeAddresses);
    });
  }

  // A debugger looks just before a return address for its rules. No call lies before the barrier,
  // so its rules start there instead.
  void describe_all(std::span<const Compiled> parts) {
    const auto lead_of = [&](std::size_t i) {
      return i < parts.size() && parts[i].symbol == lir::Stub::ReturnBarrier ? 1 : 0;
    };
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const Compiled& part = parts[i];
      const Offset end = part.start + static_cast<Offset>(part.code.bytes.size()) - lead_of(i + 1);
      describe(part.code, part.start, end, lead_of(i));
    }
  }

  DwarfWriter out;
  std::vector<UnwindEntry> entries;

 private:
  static constexpr std::uint8_t kRelativeAddresses = 0x1B;

  Offset here() const { return place_.value_or(0) + static_cast<Offset>(out.bytes.size()); }

  void put_extent(Offset start, Offset end) {
    if (place_) {
      out.put_fixed(here() - *place_);
      out.put_fixed(start - here());
      out.put_fixed(end - start);
      out.put(0);
    } else {
      out.put_reference(DebugSection::Frames, 0);
      out.put_address(start);
      out.put_fixed<std::int64_t>(end - start);
    }
  }

  void describe(const lir::Code& code, Offset start, Offset end, std::uint32_t lead) {
    entries.push_back({start - static_cast<Offset>(lead), here()});
    put_entry([&] {
      put_extent(entries.back().code, end);
      std::optional<lir::Unwind> unwind;
      std::uint32_t reached = 0;
      for (const lir::Stretch& stretch : code.stretches) {
        if (stretch.unwind == unwind || start + static_cast<Offset>(stretch.offset) >= end)
          continue;
        if (stretch.offset != 0) {
          out.put(kAdvance);
          out.put_fixed(stretch.offset + lead - std::exchange(reached, stretch.offset + lead));
        }
        put_rules(unwind.emplace(stretch.unwind));
      }
    });
  }

  template <class Write>
  void put_entry(Write write) {
    out.put_measured([&] {
      write();
      while (out.bytes.size() % kWord != 0) out.put(kNoRule);
    });
  }

  void put_rules(lir::Unwind unwind) {
    const std::int64_t size = (unwind.words + 1) * kWord;
    switch (unwind.base) {
      case FrameBase::Stack:
        if (unwind.words != 0 || convention_.least_frame == 0)
          return put_frame(convention_.stack, size);
        put_cfa(convention_.stack, 0);
        return put_rule(kSameValue, target_.dwarf_return_address);
      case FrameBase::Kept: return put_frame(convention_.kept, size);
      case FrameBase::Enter: put_frame(convention_.stack, size); return put_preserved(unwind.words);
      case FrameBase::Entered: {
        DwarfWriter cfa;
        load_from(cfa, convention_.stack, 0);
        cfa.put(kPlusConstant);
        cfa.put_unsigned(size);
        out.put(kCfaExpression);
        put_expression(cfa);
        return put_preserved(unwind.words);
      }
      case FrameBase::Barrier:
        put_cfa(convention_.stack, 0);
        put_rule(kValueExpression, target_.dwarf_return_address);
        return put_expression(watermark_search());
      case FrameBase::None:
        put_cfa(convention_.stack, 0);
        return put_rule(kUndefined, target_.dwarf_return_address);
    }
  }

  void put_rule(Rule rule, unsigned number) {
    out.put(rule);
    out.put_unsigned(number);
  }
  void put_cfa(lir::Reg base, std::int64_t offset) {
    put_rule(kCfa, target_.dwarf_number(base));
    out.put_unsigned(offset);
  }
  void put_saved(unsigned number, std::uint32_t words_below_cfa) {
    put_rule(kOffset, number);
    out.put_unsigned(words_below_cfa);
  }
  void put_frame(lir::Reg base, std::int64_t size) {
    put_cfa(base, size);
    put_saved(target_.dwarf_return_address, 1);
  }
  // Slot i holds register i.
  void put_preserved(std::uint32_t words) {
    for (const lir::Reg reg : convention_.preserved_by_c)
      put_saved(target_.dwarf_number(reg), words + 1 - reg);
  }
  void put_expression(const DwarfWriter& expression) {
    out.put_unsigned(expression.bytes.size());
    out.bytes += expression.bytes;
  }

  void load_from(DwarfWriter& expression, lir::Reg base, std::size_t offset) const {
    expression.put(kRegisterPlus + target_.dwarf_number(base));
    expression.put_signed(static_cast<std::int64_t>(offset));
    expression.put(kDeref);
  }

  // From the CFA, it gives the return address of the newest watermark for the slot below, or 0.
  DwarfWriter watermark_search() const {
    DwarfWriter step;  // The stack holds the slot, and the end of the entries that remain.
    step.put(kLiteral + sizeof(abi::Watermark), kMinus, kDup, kDeref, kPick, 2, kMinus, kBranch);
    DwarfWriter found;
    found.put(kPlusConstant, offsetof(abi::Watermark, return_address), kDeref);
    DwarfWriter test;
    test.put(kDup);
    load_from(test, convention_.context, offsetof(abi::State, watermarks));
    test.put(kMinus, kBranch, 4, 0, kLiteral, kSkip);
    test.put_fixed(static_cast<std::int16_t>(step.bytes.size() + 2 + found.bytes.size()));
    step.put_fixed(static_cast<std::int16_t>(-(test.bytes.size() + step.bytes.size() + 2)));

    DwarfWriter code;
    code.put(kLiteral + kWord, kMinus);
    load_from(code, convention_.context, offsetof(abi::State, watermarks_end));
    code.bytes += test.bytes + step.bytes + found.bytes;
    return code;
  }

  const lir::Target& target_;
  const lir::Convention& convention_;
  std::optional<Offset> place_;
};

}  // namespace

DebugBytes write_unwind_rules(const lir::Target& target, std::span<const Compiled> parts) {
  UnwindWriter writer(target, std::nullopt);
  writer.describe_all(parts);
  return std::move(writer.out);
}

std::vector<UnwindEntry> append_unwind_rules(const lir::Target& target,
                                             std::span<const Compiled> parts,
                                             std::vector<std::uint8_t>& data) {
  data.resize(lir::round_up(data.size(), kWord));
  UnwindWriter writer(target, static_cast<Offset>(data.size()));
  writer.describe_all(parts);
  data.insert(data.end(), writer.out.bytes.begin(), writer.out.bytes.end());
  return std::move(writer.entries);
}

}  // namespace simile::link
