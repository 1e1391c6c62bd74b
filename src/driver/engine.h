// The two ways to run a program, and the processors that native code is for.
#pragma once

#include <array>
#include <cstdint>

#include "back/arm64/target.h"
#include "back/x64/target.h"

namespace simile::driver {

enum class Engine : std::uint8_t { Native, Vm };

inline constexpr std::array kTargets{&x64::kTarget, &arm64::kTarget};

// Where there is no native engine, the target serves only for `emit`.
#if defined(__aarch64__)
inline constexpr const lir::Target* kDefaultTarget = &arm64::kTarget;
#else
inline constexpr const lir::Target* kDefaultTarget = &x64::kTarget;
#endif
#if defined(__x86_64__) || defined(__aarch64__)
inline constexpr Engine kDefaultEngine = Engine::Native;
#else
inline constexpr Engine kDefaultEngine = Engine::Vm;
#endif
inline constexpr bool kHasNativeEngine = kDefaultEngine == Engine::Native;

// As ML Basis files know it.
inline constexpr const char* kArchitecture = SIMILE_PROCESSOR;

}  // namespace simile::driver
