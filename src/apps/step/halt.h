// The ways in which evaluation is cut short.
#pragma once

#include <cstdint>
#include <string>

namespace simile::step {

// Thrown by a primitive, for the machine to raise the built-in exception of the same name.
enum class Fault : std::uint8_t { Overflow, Div, Subscript, Size };

// Thrown to end evaluation.
struct Halt {
  enum class Reason : std::uint8_t { Exit, StepLimit, WorkLimit, MemoryLimit, Unsupported };
  Reason reason;
  int status = 0;       // Exit
  std::string feature;  // Unsupported
};

}  // namespace simile::step
