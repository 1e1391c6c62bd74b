# The `simile` command as WebAssembly. `./x playground` configures this, through Emscripten.
cmake_minimum_required(VERSION 3.25)
project(SimileWeb LANGUAGES CXX)

cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH root)
set(native ${root}/build) # It has generated the embedded library and pages.
load_cache(${native} READ_WITH_PREFIX native_ CMAKE_PROJECT_VERSION XXHASH_INCLUDE_DIR)
set(gmp $ENV{SIMILE_WEB_HOME}/gmp)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 18)

# Pointers keep their 64 bits, but the module is lowered to 32-bit WebAssembly, which every browser has.
set(features -sMEMORY64=2 -fwasm-exceptions)
add_compile_options(${features} -ffile-prefix-map=${root}=. -Wno-deprecated-declarations)
add_compile_definitions(SIMILE_VERSION="${native_CMAKE_PROJECT_VERSION}" SIMILE_PROCESSOR="wasm32"
                        SIMILE_EXECUTABLE_OPTIONS="" _GNU_SOURCE
                        FMT_CONSTEVAL=) # The native build has checked the format strings.

# Only these of the system's headers may be seen, and none of its C library's.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(name CLI fmt nlohmann toml++ xxhash.h)
  file(CREATE_LINK ${native_XXHASH_INCLUDE_DIR}/${name} ${PROJECT_BINARY_DIR}/include/${name} SYMBOLIC)
endforeach()
foreach(name gmp.h gmpxx.h)
  file(CREATE_LINK ${gmp}/${name} ${PROJECT_BINARY_DIR}/include/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)
include_directories(${root}/src host/include ${native}/src/apps/step ${native}/src/apps/profile)

# The names of this C library's errors, for host/libc/error_names.cpp.
file(STRINGS ${EMSCRIPTEN_SYSROOT}/include/bits/errno.h errors REGEX "^#define E")
list(TRANSFORM errors REPLACE "#define (E[A-Z0-9]+).*" "{\\1, \"\\1\"},\n")
string(CONCAT errors ${errors})
file(CONFIGURE OUTPUT include/error_names.inc CONTENT "${errors}")

# Each file under host/ takes the place of the file under src/ that has the same path, if any.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${root}/src ${root}/src/*.cpp)
file(GLOB_RECURSE replacements CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/host host/*.cpp)
list(REMOVE_ITEM sources ${replacements})
list(FILTER sources EXCLUDE REGEX "/exe/|embed_main|huge_pages")
list(REMOVE_ITEM replacements back/vm/dispatch.cpp) # It is compiled with the runtime.
list(TRANSFORM sources PREPEND ${root}/src/)
list(TRANSFORM replacements PREPEND ${PROJECT_SOURCE_DIR}/host/)

# Moves the sources that match a pattern into the list `taken`.
macro(take_sources pattern)
  set(taken ${sources})
  list(FILTER taken INCLUDE REGEX "^${root}/src/${pattern}")
  list(REMOVE_ITEM sources ${taken})
endmacro()

include(${root}/src/runtime/add_function_table.cmake)
add_executable(simile ${replacements} ${native}/src/front/library/embedded.cpp)
target_compile_options(simile PRIVATE -Oz)

# Programs spend their time in the runtime and the interpreter. All the rest is made small.
take_sources(runtime/)
file(GLOB headers CONFIGURE_DEPENDS ${root}/src/runtime/*/*.h)
add_library(runtime OBJECT)
simile_function_table(runtime simile::runtime kRuntimeFunctions ${taken} ${headers})
target_sources(runtime PRIVATE host/back/vm/dispatch.cpp)
target_compile_options(runtime PRIVATE -O2 -fno-math-errno -ffp-contract=off)
target_link_libraries(simile PRIVATE runtime)

take_sources(apps/repl/hooks.cpp)
simile_function_table(simile simile::repl kTopLevelFunctions ${taken})
take_sources(".*/(command_line|fmt_library|toml_table|syntax/lexer).cpp") # No batch can hold these.
target_sources(simile PRIVATE ${taken})

file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
add_library(common_headers OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
target_compile_options(common_headers PRIVATE -Oz)
target_precompile_headers(common_headers PRIVATE <algorithm> <array> <deque> <filesystem> <functional>
    <map> <memory> <memory_resource> <optional> <set> <span> <string> <unordered_map> <unordered_set>
    <variant> <vector> <fmt/format.h>)

# As in the native build, a folder's files are compiled in batches.
while(sources)
  list(GET sources 0 first)
  cmake_path(GET first PARENT_PATH folder)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${root}/src)
  string(MAKE_C_IDENTIFIER ${folder} target)
  take_sources("${folder}/[^/]*$")
  add_library(${target} OBJECT ${taken})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  target_compile_options(${target} PRIVATE -Oz)
  target_precompile_headers(${target} REUSE_FROM common_headers)
  target_link_libraries(simile PRIVATE ${target})
endwhile()
# A page runs no machine code, and Clang cannot compile this for it.
target_compile_options(back_link PRIVATE "-D__builtin___clear_cache(begin,end)=")

target_link_libraries(simile PRIVATE ${gmp}/libgmp.a)
set_target_properties(simile PROPERTIES SUFFIX .mjs)
# Binaryen's optimiser would take minutes, so the link asks for none of it.
target_link_options(simile PRIVATE ${features} -O1 -g0 -sASSERTIONS=0
    LINKER:--wrap=mmap,--wrap=munmap,--wrap=madvise,--wrap=poll,--stack-first
    -sENVIRONMENT=web -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain
    -sDYNAMIC_EXECUTION=0 -sAUTO_NATIVE_LIBRARIES=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=16MB)
