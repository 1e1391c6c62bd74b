# An object library, because the driver also joins these objects into one, to link with users' C.
file(GLOB sources CONFIGURE_DEPENDS gc/*.cpp control/*.cpp debug/*.cpp basis/*.cpp os/*.cpp)
file(GLOB headers CONFIGURE_DEPENDS */*.h)
add_library(simile_runtime OBJECT ${sources})
simile_function_table(simile_runtime simile::runtime kRuntimeFunctions ${sources} ${headers})
target_compile_options(simile_runtime PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  # Generated code has no landing pads, so a program must not be marked as having them.
  target_compile_options(simile_runtime PRIVATE -mbranch-protection=none)
endif()
# That check reads the bytes before a function, and generated code has none.
target_compile_options(simile_runtime PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=function>)
set_property(GLOBAL APPEND PROPERTY simile_stages simile_runtime)
target_link_libraries(simile_runtime PUBLIC ${CMAKE_DL_LIBS}
                      "-Wl,--push-state,--no-as-needed,-lm,${GMP_LIBRARY},--pop-state")
# The C that defines a program's `_export`s calls this.
target_link_options(simile_runtime PUBLIC "LINKER:--export-dynamic-symbol=simile_call_back")

# `simile build` copies this executable.
add_executable(simile_runtime_exe EXCLUDE_FROM_ALL exe/main.cpp)
target_link_libraries(simile_runtime_exe PRIVATE simile_runtime)
target_link_options(simile_runtime_exe PRIVATE ${executable_options} -static-libstdc++ -static-libgcc
                    "LINKER:--strip-debug"
                    "LINKER:--build-id=none")  # Or perf would take all programs for the same one.
