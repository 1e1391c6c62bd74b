cmake_minimum_required(VERSION 3.25)
project(Simile VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -g1")
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# Clang 19 blames libstdc++ 12 for its own std::stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
# GCC otherwise spends a sixth of its time collecting its own garbage.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-expand=400;--param=ggc-min-heapsize=400000>")
# So that a build does not depend on its folder.
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}=. -ffile-prefix-map=${PROJECT_BINARY_DIR}=build)
add_compile_definitions(SIMILE_VERSION="${PROJECT_VERSION}")
include_directories(src)

option(SIMILE_SANITIZE "Instrument everything for ASan and UBSan" OFF)
option(SIMILE_FUZZ "Likewise, and for libFuzzer; see tools/fuzz" OFF)
if(SIMILE_SANITIZE OR SIMILE_FUZZ)
  add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  # The VM calls C by the processor's convention, not by its C++ type.
  add_compile_options($<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=function>)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SIMILE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(fmt REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)

# Most of a small file's compile time goes on its headers, so files are compiled a few at a time. A
# name in an unnamed namespace must therefore be unique within its folder.
option(CMAKE_UNITY_BUILD "Compile several source files as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 18 CACHE STRING "How many source files are compiled as one")

# The standard headers that most files use are parsed once for each level of optimisation.
file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
foreach(target simile_common_headers simile_quick_headers)
  add_library(${target} OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
  target_link_libraries(${target} PRIVATE fmt::fmt)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <deque> <filesystem> <functional>
      <map> <memory> <memory_resource> <optional> <set> <span> <string> <unordered_map>
      <unordered_set> <variant> <vector> <fmt/format.h>)
endforeach()
target_compile_options(simile_quick_headers PRIVATE $<$<CONFIG:Release>:-O1>)
# These only direct the other stages, or work on small inputs, so they are built for a quick build.
set(quickly_built simile simile_bootstrap simile_driver simile_lsp simile_project simile_repl simile_simplify simile_step)
function(simile_use_common_headers target)
  target_link_libraries(${target} PRIVATE fmt::fmt)
  if(target IN_LIST quickly_built)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    target_precompile_headers(${target} REUSE_FROM simile_quick_headers)
  else()
    target_precompile_headers(${target} REUSE_FROM simile_common_headers)
  endif()
endfunction()

# A stage is the static library simile_<folder>, made of every source file in its folder.
function(simile_stage name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(simile_${name} STATIC ${sources})
  target_link_libraries(simile_${name} PUBLIC ${ARGN})
  simile_use_common_headers(simile_${name})
  set_property(GLOBAL APPEND PROPERTY simile_stages simile_${name})
endfunction()

include(src/runtime/add_function_table.cmake)

# For linking a built program's runtime. The addresses only give each placeholder a segment.
set(executable_options -pie -Wl,-z,relro,-z,now -Wl,--section-start=.simile_globals=0x50000000
    -Wl,--section-start=.simile_text=0x60000000 -Wl,--section-start=.simile_data=0x70000000)

file(GLOB stages CONFIGURE_DEPENDS src/*/CMakeLists.txt src/*/*/CMakeLists.txt)
foreach(stage ${stages})
  cmake_path(GET stage PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

add_subdirectory(packaging)

if(SIMILE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

option(BUILD_TESTING "Configure the tests, which need GoogleTest and RapidCheck" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
