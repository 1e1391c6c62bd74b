find_library(FFI_LIBRARY NAMES ffi_pic ffi REQUIRED)
simile_stage(step simile_elab ${FFI_LIBRARY} ${GMP_LIBRARY})

file(READ page.html page)
file(CONFIGURE OUTPUT page.html.inc CONTENT "R\"page(@page@)page\"" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.html)
target_include_directories(simile_step PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
