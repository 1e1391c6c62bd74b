simile_stage(driver simile_project simile_mono simile_passes simile_x64 simile_arm64 simile_link simile_vm simile_runtime)
string(REPLACE aarch64 arm64 processor ${CMAKE_SYSTEM_PROCESSOR})
string(REPLACE x86_64 amd64 processor ${processor})
list(JOIN executable_options " " options)
target_compile_definitions(simile_driver PUBLIC SIMILE_PROCESSOR="${processor}" PRIVATE SIMILE_EXECUTABLE_OPTIONS="${options}")

# `simile build` needs no files beside the compiler, which carries the runtime in two forms.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|aarch64)$")
  set(launcher simile_runtime_exe)
else()
  set(launcher simile_vm_exe)
  set(archives $<TARGET_FILE:simile_vm> $<TARGET_FILE:simile_bytecode> $<TARGET_FILE:simile_lir>
               $<TARGET_FILE:simile_support> ${FFI_LIBRARY})
endif()
set(executable ${PROJECT_BINARY_DIR}/${launcher})
set(object ${CMAKE_CURRENT_BINARY_DIR}/runtime.o)
add_custom_command(OUTPUT ${object} DEPENDS ${launcher} COMMAND_EXPAND_LISTS VERBATIM
                   COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib -Wl,--strip-debug -o ${object}
                           $<TARGET_OBJECTS:${launcher}> $<TARGET_OBJECTS:simile_runtime> ${archives}
                           -l:libstdc++.a)
set_source_files_properties(embedded_runtime.cpp PROPERTIES OBJECT_DEPENDS ${object}
    COMPILE_DEFINITIONS "SIMILE_RUNTIME_EXECUTABLE=\"${executable}\";SIMILE_RUNTIME_OBJECT=\"${object}\"")
