// The stepper's own heap, which is collected by marking and sweeping. Nothing moves, and nothing
// is freed until the machine asks, between two transitions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "apps/step/value.h"

namespace simile::step {

class Heap {
 public:
  static constexpr std::size_t kMaxBytes = std::size_t{1} << 30U;

  Heap() = default;
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;
  ~Heap();

  // Both are filled with zeros.
  Object* bytes(std::size_t count);
  Object* fields(std::size_t count);
  Object* fields(std::initializer_list<Value> values);
  Value sequence(Value::Kind kind, ScalarType element, std::size_t length);
  Value text(ScalarType element, std::string_view bytes);
  Binding* binding(Binding::Key key, const Value& value, Binding* outer);
  Value thunk(core::ExpId exp, Binding* env);

  std::uint64_t tick() { return ++clock_; }

  // To collect, mark each root and then sweep.
  bool wants_collection() const { return used_ > threshold_; }
  void mark(const Value& value) {
    if (!value.is(Value::Kind::Scalar)) mark(value.object);
  }
  void mark(Object* object);
  // `root_bytes` count towards the limit.
  void sweep(std::size_t root_bytes);

 private:
  static constexpr std::size_t kMinGrowth = std::size_t{1} << 20U;

  template <class T>
  T* allocate(Object::Layout layout, std::size_t bytes);
  void mark_parts(Object& object);

  std::vector<Object*> objects_;
  std::vector<Object*> unscanned_;
  std::size_t used_ = 0;
  std::size_t threshold_ = kMinGrowth;
  std::uint64_t clock_ = 0;
};

}  // namespace simile::step
