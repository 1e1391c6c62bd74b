// The heap's objects, as compiled code and the collector both see them.
//
// A pointer slot holds the address of an object's header, or an immediate: a nullary constructor
// (below kImmediateLimit) or a small IntInf (odd). Objects are aligned to, and sized in, words.
#pragma once

#include <cstddef>
#include <cstdint>

namespace simile::abi {

using Word = std::uint64_t;

inline constexpr Word kImmediateLimit = 1U << 20U;
inline constexpr Word kMaxSequenceLength = (1U << 31U) - 1;

// Bit 0 of a header is set, which tells it from a forwarding address. Bits 1 to 3 are the kind.
enum class ObjectKind : std::uint8_t {
  // Pointer fields, then raw words. Bits 4-9 and 32-47: the low and high parts of the number of
  // pointers; bits 10-15 and 48-63: the same for raw words; bits 16-31: the constructor's tag.
  // The counts are split so that the usual header is one 32-bit immediate.
  Record,
  // Elements, each with its pointers first. Bits 4-15: pointers in an element; bits 16-31: bytes
  // in an element; bits 32-63: the length. The bytes that pad the last word are zero.
  Sequence,
  // Only the runtime looks inside these.
  Stack,
  Weak,
};

constexpr Word kind_bits(ObjectKind kind) { return 1U | (static_cast<Word>(kind) << 1U); }

constexpr Word record_header(Word pointers, Word raw_words, Word tag) {
  return kind_bits(ObjectKind::Record) | ((pointers & 63U) << 4U) | ((raw_words & 63U) << 10U) |
         (tag << 16U) | ((pointers >> 6U) << 32U) | ((raw_words >> 6U) << 48U);
}

constexpr Word sequence_header(Word element_pointers, Word element_bytes, Word length) {
  return kind_bits(ObjectKind::Sequence) | (element_pointers << 4U) | (element_bytes << 16U) |
         (length << 32U);
}

inline constexpr int kTagOffset = 2;     // In bytes from the header. A tag has 16 bits.
inline constexpr int kLengthOffset = 4;  // A length has 32 bits.
inline constexpr int kPayloadOffset = 8;

inline constexpr unsigned kPointerField = 2 * sizeof(Word);

// In a record or an element, pointers come first and then the other fields from the widest down, so
// only the end is padded. `size_of(i)` gives field i's bytes, or kPointerField. This calls
// `place(i, offset)` for each field, and returns the bytes that they take.
template <class SizeOf, class Place>
unsigned lay_out_fields(std::size_t count, SizeOf size_of, Place place) {
  unsigned bytes = 0;
  for (unsigned size = kPointerField; size != 0; size /= 2) {
    for (std::size_t i = 0; i < count; ++i) {
      if (size_of(i) != size) continue;
      place(i, kPayloadOffset + bytes);
      bytes += size == kPointerField ? sizeof(Word) : size;
    }
  }
  return bytes;
}

// An exception is a record: its tag, then its argument. A tag is a record of two strings: the name,
// and a description (abi/description.h) of the argument, which is empty if there is none.

// An IntInf n in [-2^62, 2^62) is the immediate 2n + 1. Any other is a sequence of 64-bit words:
// 1 if it is negative and 0 if not, then the limbs of its magnitude, lowest first, the last not 0.

}  // namespace simile::abi
