#include "apps/step/intinf.h"

#include "apps/step/halt.h"

namespace simile::step {

mpz_class to_mpz(const Value& value) {
  if (value.is(Value::Kind::Scalar)) {
    return value.type.kind == ScalarType::Kind::Int ? mpz_class(value.integer())
                                                    : mpz_class(value.bits);
  }
  const auto* limbs = reinterpret_cast<const mp_limb_t*>(value.object->bytes());
  const auto count = static_cast<mp_size_t>(value.object->size / sizeof(mp_limb_t));
  __mpz_struct view;
  return mpz_class(mpz_roinit_n(&view, limbs, value.id == 1 ? -count : count));
}

Value make_intinf(Heap& heap, const mpz_class& number) {
  if (bit_length(number) > kMaxIntInfBits) throw Halt{Halt::Reason::MemoryLimit};
  Object* limbs = heap.bytes(mpz_size(number.get_mpz_t()) * sizeof(mp_limb_t));
  std::memcpy(limbs->bytes(), mpz_limbs_read(number.get_mpz_t()), limbs->size);
  return Value::of(Value::Kind::IntInf, number < 0 ? 1 : 0, limbs, kIntInf);
}

std::uint64_t bit_length(const mpz_class& number) {
  return number == 0 ? 0 : mpz_sizeinbase(number.get_mpz_t(), 2);
}

}  // namespace simile::step
