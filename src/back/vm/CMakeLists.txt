find_library(FFI_LIBRARY NAMES ffi_pic ffi REQUIRED)  # A static one costs nothing at start-up.
simile_stage(vm simile_bytecode simile_lir ${FFI_LIBRARY})

# Each handler ends by calling the next, so in every kind of build that call must be a jump. A
# multiplication and an addition must round twice, as they do in native code.
set_source_files_properties(dispatch.cpp PROPERTIES COMPILE_OPTIONS
    "-O2;-foptimize-sibling-calls;-fno-sanitize=all;-fno-stack-protector;-fno-math-errno;-ffp-contract=off;-fno-tree-vectorize;-falign-functions=32")

set_source_files_properties(dispatch.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

add_executable(simile_vm_exe EXCLUDE_FROM_ALL exe/main.cpp ../../apps/cli/fmt_library.cpp)
target_link_libraries(simile_vm_exe PRIVATE simile_vm simile_runtime)
target_link_options(simile_vm_exe PRIVATE -pie -static-libstdc++ -static-libgcc
                    LINKER:--as-needed LINKER:--strip-debug)
