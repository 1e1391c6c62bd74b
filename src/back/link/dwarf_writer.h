// The forms that DWARF gives to numbers, names and lengths.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

#include "back/link/image.h"

namespace simile::link {

inline constexpr std::uint16_t kDwarfVersion = 4;

struct DwarfWriter : DebugBytes {
  template <class... Bytes>
  void put(Bytes... items) {
    (bytes.push_back(static_cast<char>(items)), ...);
  }
  template <class Number>
  void put_fixed(Number number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
  }
  void put_unsigned(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) put(number | 0x80U);
    put(number);
  }
  void put_signed(std::int64_t number) {
    for (; number < -0x40 || number >= 0x40; number >>= 7) put(number | 0x80);
    put(number & 0x7F);
  }
  void put_text(std::string_view text) { bytes.append(text).push_back('\0'); }
  void put_address(abi::Offset offset) {
    addresses.push_back(bytes.size());
    put_fixed<std::int64_t>(offset);
  }
  void put_reference(DebugSection section, std::size_t offset) {
    references.emplace_back(bytes.size(), section);
    put_fixed(static_cast<std::uint32_t>(offset));
  }

  // Appends what another writer has, with its addresses and references.
  void put_all(const DebugBytes& part) {
    for (const std::size_t at : part.addresses) addresses.push_back(bytes.size() + at);
    for (const auto& [at, section] : part.references) {
      references.emplace_back(bytes.size() + at, section);
    }
    bytes += part.bytes;
  }

  // Puts a 32-bit length, and then the bytes that it measures, which `write` puts.
  template <class Write>
  void put_measured(Write write) {
    const std::size_t at = bytes.size();
    put_fixed<std::uint32_t>(0);
    write();
    const auto length = static_cast<std::uint32_t>(bytes.size() - at - sizeof(std::uint32_t));
    std::memcpy(&bytes[at], &length, sizeof length);
  }
};

}  // namespace simile::link
