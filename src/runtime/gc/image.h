// The running program's image: its code, its static objects and its tables.
#pragma once

#include "abi/machine.h"
#include "runtime/os/memory.h"

namespace simile::runtime {

inline const abi::ImageHeader* running_image = nullptr;
inline const abi::ImageHeader& image() { return *running_image; }

template <class T>
const T* at_offset(abi::Offset offset) {
  return reinterpret_cast<const T*>(image().base + offset);
}

// Whether a slot's value is the address of an object, rather than an immediate or a closure's code.
inline bool is_object(Word value) {
  const bool is_code = value >= image().code_begin && value < image().code_end;
  return value >= abi::kImmediateLimit && value % 2 == 0 && !is_code;
}

inline bool is_static(Word object) {
  return object >= image().data_begin && object < image().data_end;
}

}  // namespace simile::runtime
