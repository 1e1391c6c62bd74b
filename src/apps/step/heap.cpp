#include "apps/step/heap.h"

#include <algorithm>
#include <memory>
#include <new>

#include "apps/step/halt.h"

namespace simile::step {

using Layout = Object::Layout;

Heap::~Heap() {
  for (Object* object : objects_) ::operator delete(object);
}

template <class T>
T* Heap::allocate(Layout layout, std::size_t bytes) {
  if (bytes > kMaxBytes) throw Halt{Halt::Reason::MemoryLimit};
  T* object = new (::operator new(bytes)) T;
  object->layout = layout;
  object->size = static_cast<std::uint32_t>(bytes - sizeof(Object));
  object->serial = tick();
  objects_.push_back(object);
  used_ += bytes;
  return object;
}

Object* Heap::bytes(std::size_t count) {
  auto* object = allocate<Object>(Layout::Bytes, sizeof(Object) + count);
  std::memset(object->bytes(), 0, count);
  return object;
}

Object* Heap::fields(std::size_t count) {
  auto* object = allocate<Object>(Layout::Fields, sizeof(Object) + count * sizeof(Value));
  std::uninitialized_value_construct_n(object->fields().data(), count);
  return object;
}

Object* Heap::fields(std::initializer_list<Value> values) {
  Object* object = fields(values.size());
  std::ranges::copy(values, object->fields().begin());
  object->holds_thunks = std::ranges::any_of(values, &Value::is_lazy);
  return object;
}

Value Heap::sequence(Value::Kind kind, ScalarType element, std::size_t length) {
  // The spare byte is a NUL, for a C function that takes a string.
  Object* object = element.is_fixed() ? bytes(length * element.bytes() + 1) : fields(length);
  return Value::of(kind, static_cast<std::uint32_t>(length), object, element);
}

Value Heap::text(ScalarType element, std::string_view bytes) {
  const Value text = sequence(Value::Kind::Vector, element, bytes.size() / element.bytes());
  std::ranges::copy(bytes, reinterpret_cast<char*>(text.object->bytes()));
  return text;
}

Binding* Heap::binding(Binding::Key key, const Value& value, Binding* outer) {
  auto* binding = allocate<Binding>(Layout::Binding, sizeof(Binding));
  binding->key = key;
  binding->value = value;
  binding->outer = outer;
  binding->entered_at = outer == nullptr ? 0 : outer->entered_at;
  binding->replaced_at = 0;
  return binding;
}

Value Heap::thunk(core::ExpId exp, Binding* env) {
  auto* thunk = allocate<Thunk>(Layout::Thunk, sizeof(Thunk));
  thunk->exp = exp;
  thunk->frame = UINT32_MAX;
  thunk->env = env;
  return Value::of(Value::Kind::Thunk, 0, thunk);
}

void Heap::mark(Object* object) {
  if (object == nullptr || object->is_marked) return;
  object->is_marked = true;
  unscanned_.push_back(object);
}

void Heap::mark_parts(Object& object) {
  switch (object.layout) {
    case Layout::Fields:
      for (const Value& field : object.fields()) mark(field);
      break;
    case Layout::Bytes: break;
    case Layout::Binding:
      mark(static_cast<Binding&>(object).value);
      mark(static_cast<Binding&>(object).outer);
      break;
    case Layout::Thunk:
      mark(static_cast<Thunk&>(object).value);
      mark(static_cast<Thunk&>(object).env);
      break;
  }
}

void Heap::sweep(std::size_t root_bytes) {
  while (!unscanned_.empty()) {
    Object* object = unscanned_.back();
    unscanned_.pop_back();
    mark_parts(*object);
  }
  std::size_t kept = 0;
  for (Object* object : objects_) {
    if (object->is_marked) {
      object->is_marked = false;
      objects_[kept++] = object;
    } else {
      used_ -= sizeof(Object) + object->size;
      ::operator delete(object);
    }
  }
  objects_.resize(kept);
  const std::size_t live = used_ + root_bytes;
  if (live > kMaxBytes) throw Halt{Halt::Reason::MemoryLimit};
  threshold_ = used_ + std::clamp(live, kMinGrowth, kMaxBytes / 4);
}

}  // namespace simile::step
