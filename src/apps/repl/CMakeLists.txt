# A program's C shares the compiler's process. A shared libedit would capture that C's own uses of
# names such as `history` and `lines`, so the static one is preferred, with the archives that it needs.
find_library(LINE_EDITOR_LIBRARY NAMES libedit.a edit NAMES_PER_DIR REQUIRED)
simile_stage(repl simile_driver simile_profile simile_step ${LINE_EDITOR_LIBRARY})
if(LINE_EDITOR_LIBRARY MATCHES "[.]a$")
  target_link_libraries(simile_repl PRIVATE -l:libtinfo.a -l:libbsd.a)
endif()
simile_function_table(simile_repl simile::repl kTopLevelFunctions ${CMAKE_CURRENT_SOURCE_DIR}/hooks.cpp)
