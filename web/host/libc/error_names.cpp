#include <cerrno>
#include <cstring>
#include <utility>

const char* strerrorname_np(int error) {
  static constexpr std::pair<int, const char*> kNames[] = {
#include "error_names.inc"
  };
  for (const auto& [number, name] : kNames) {
    if (number == error) return name;
  }
  return nullptr;
}
