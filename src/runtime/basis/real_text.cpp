// Reals to and from text. libc finds the digits, exactly; this file lays them out as the Basis
// does. The locale's decimal point is skipped on the way out, and never written on the way in.
#include <algorithm>
#include <cfenv>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>

#include "runtime/export.h"

namespace simile::runtime {
namespace {

// No double has a digit other than zero this far after its point, in either notation.
constexpr std::int64_t kMostPlaces = 1080;
constexpr int kTextSize = kMostPlaces + std::numeric_limits<double>::max_exponent10 + 32;

class ScopedRoundingMode {
 public:
  explicit ScopedRoundingMode(int mode) : outer_(std::fegetround()), differs_(mode != outer_) {
    if (differs_) std::fesetround(mode);
  }
  ~ScopedRoundingMode() {
    if (differs_) std::fesetround(outer_);
  }
  ScopedRoundingMode(const ScopedRoundingMode&) = delete;
  ScopedRoundingMode& operator=(const ScopedRoundingMode&) = delete;

 private:
  int outer_;
  bool differs_;
};

// The digits that printf writes, without sign or point, and the exponent if it writes one.
struct Digits {
  enum class Notation : std::uint8_t { Scientific, Fixed };

  Digits(double value, Notation notation, std::int64_t places) {
    const int printed = static_cast<int>(std::min(places, kMostPlaces));
    std::snprintf(text, sizeof text, notation == Notation::Fixed ? "%.*f" : "%.*e", printed, value);
    const char* next = text;
    for (; *next != '\0' && *next != 'e'; ++next) {
      if ('0' <= *next && *next <= '9') text[count++] = *next;
    }
    if (*next == 'e') exponent = static_cast<int>(std::strtol(next + 1, nullptr, 10));
  }

  void drop_trailing_zeros() {
    while (count > 1 && text[count - 1] == '0') --count;
  }

  char text[kTextSize];
  int count = 0;
  int exponent = 0;
};

class Writer {
 public:
  Writer(char* buffer, bool negative) : begin_(buffer), next_(buffer) {
    if (negative) put('~');
  }

  void put(char c) { *next_++ = c; }

  // The digits at positions `from` up to `to`, where those outside the text are zeros.
  void put_digits(const Digits& digits, std::int64_t from, std::int64_t to) {
    for (std::int64_t i = from; i < to; ++i) put(0 <= i && i < digits.count ? digits.text[i] : '0');
  }

  // `whole` digits, or a zero if there are none, and then `places` more after a point.
  void put_number(const Digits& digits, std::int64_t whole, std::int64_t places) {
    if (whole <= 0) put('0');
    put_digits(digits, 0, whole);
    if (places > 0) put('.');
    put_digits(digits, whole, whole + places);
  }

  void put_exponent(int exponent) {
    put('E');
    if (exponent < 0) put('~');
    const int magnitude = std::abs(exponent);
    for (const int unit : {100, 10, 1}) {
      if (magnitude >= unit || unit == 1) put(static_cast<char>('0' + magnitude / unit % 10));
    }
  }

  std::int64_t size() const { return next_ - begin_; }

 private:
  char* begin_;
  char* next_;
};

double parse(const char* text, bool single) {
  return single ? std::strtof(text, nullptr) : std::strtod(text, nullptr);
}

double value_of(const Digits& digits, bool single) {
  char text[32];
  std::snprintf(text, sizeof text, "%.*se%d", digits.count, digits.text,
                digits.exponent - digits.count + 1);
  return parse(text, single);
}

// The fewest digits that read back as `magnitude`.
template <class Real>
Digits shortest(Real magnitude) {
  constexpr bool kSingle = sizeof(Real) == sizeof(float);
  const ScopedRoundingMode mode(FE_TONEAREST);
  // A normal number starts at digits10 digits: if fewer would do, the rest come out as zeros.
  for (int count = std::isnormal(magnitude) ? std::numeric_limits<Real>::digits10 : 1;; ++count) {
    Digits digits(magnitude, Digits::Notation::Scientific, count - 1);
    const double value = value_of(digits, kSingle);
    if (value == magnitude) return digits;
    // The gap above a power of two is twice that below, so a farther text may read back too.
    if (value < magnitude && digits.text[count - 1] != '9') {
      ++digits.text[count - 1];
      if (value_of(digits, kSingle) == magnitude) return digits;
    }
  }
}

}  // namespace

// Each of these four writes a finite value, into a buffer 320 bytes longer than the digits asked
// for, and returns the length.

SIMILE_EXPORT std::int64_t simile_real_scientific(double value, std::int64_t places, char* buffer) {
  const Digits digits(value, Digits::Notation::Scientific, places);
  Writer out(buffer, value < 0);
  out.put_number(digits, 1, places);
  out.put_exponent(digits.exponent);
  return out.size();
}

SIMILE_EXPORT std::int64_t simile_real_fixed(double value, std::int64_t places, char* buffer) {
  const Digits digits(value, Digits::Notation::Fixed, places);
  Writer out(buffer, value < 0);
  out.put_number(digits, digits.count - std::min(places, kMostPlaces), places);
  return out.size();
}

// The shorter of the two notations, and the fixed one in a tie. An exponent counts as one digit, so
// that 1.23456789012E15 prints as it does in other implementations.
SIMILE_EXPORT std::int64_t simile_real_adaptive(double value, std::int64_t most, char* buffer) {
  Digits digits(value, Digits::Notation::Scientific, most - 1);
  digits.drop_trailing_zeros();
  const int whole = digits.exponent + 1;
  const int places = std::max(digits.count - whole, 0);
  const int fixed_width = std::max(whole, 1) + (places > 0) + places;
  const int scientific_width = digits.count + (digits.count > 1) + (digits.exponent < 0 ? 3 : 2);
  Writer out(buffer, value < 0);
  if (fixed_width <= scientific_width) {
    out.put_number(digits, whole, places);
  } else {
    out.put_number(digits, 1, digits.count - 1);
    out.put_exponent(digits.exponent);
  }
  return out.size();
}

SIMILE_EXPORT std::int64_t simile_real_exact(double value, int single, char* buffer) {
  const double magnitude = std::fabs(value);
  Digits digits = single ? shortest(static_cast<float>(magnitude)) : shortest(magnitude);
  digits.drop_trailing_zeros();
  Writer out(buffer, std::signbit(value));
  out.put_number(digits, 0, digits.count);
  if (value != 0 && digits.exponent != -1) out.put_exponent(digits.exponent + 1);
  return out.size();
}

SIMILE_EXPORT double simile_real_parse(const char* text, int single, int rounding_mode) {
  const ScopedRoundingMode mode(rounding_mode);
  return std::copysign(parse(text, single),
                       text[0] == '-' ? -1.0 : 1.0);  // musl drops a NaN's sign.
}

SIMILE_EXPORT float simile_real_narrow(double value, int rounding_mode) {
  const ScopedRoundingMode mode(rounding_mode);
  // Both are volatile so that the conversion stays between the two changes of mode.
  const volatile double wide = value;
  const volatile auto narrow = static_cast<float>(wide);
  // WebAssembly ignores the mode, and so may have passed the value on the wrong side.
  const bool is_wrong = (rounding_mode == FE_DOWNWARD && narrow > value) ||
                        (rounding_mode == FE_UPWARD && narrow < value) ||
                        (rounding_mode == FE_TOWARDZERO && std::fabs(narrow) > std::fabs(value));
  return is_wrong ? std::nexttowardf(narrow, value) : narrow;
}

// The index is that of a constructor of IEEEReal.rounding_mode.
SIMILE_EXPORT int simile_rounding_mode(int index) {
  constexpr int kModes[] = {FE_TONEAREST, FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO};
  return kModes[index];
}

}  // namespace simile::runtime
