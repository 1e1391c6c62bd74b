find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(SIMILE_SANITIZE)
  list(FILTER sources EXCLUDE REGEX "allocation.cpp$")  # It would hide `new` from ASan.
endif()
add_executable(simile ${sources})
target_link_libraries(simile PRIVATE simile_bootstrap simile_driver simile_format simile_lsp simile_repl
                      simile_simplify simile_step simile_runtime CLI11::CLI11)
# Loading libstdc++ would take longer than compiling a small program.
target_link_options(simile PRIVATE -pie -static-libstdc++ -static-libgcc LINKER:--as-needed,-z,now)
simile_use_common_headers(simile)
# These hold a large library or replace `new`, so they are compiled alone.
set_source_files_properties(command_line.cpp fmt_library.cpp allocation.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
