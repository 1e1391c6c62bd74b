add_library(simile_library_index STATIC index.cpp)
target_link_libraries(simile_library_index PUBLIC simile_syntax)
simile_use_common_headers(simile_library_index)

add_executable(simile_embed embed_main.cpp)
simile_use_common_headers(simile_embed)
target_link_libraries(simile_embed PRIVATE simile_library_index)

# The list is a dependency too, so that removing a file makes the table again.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/*.sml)
file(CONFIGURE OUTPUT sources.txt CONTENT "${sources}" @ONLY)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND simile_embed ${PROJECT_SOURCE_DIR}/lib embedded.cpp
  DEPENDS simile_embed ${sources} ${CMAKE_CURRENT_BINARY_DIR}/sources.txt
  COMMENT "Embedding lib/"
  VERBATIM)
add_library(simile_library STATIC embedded.cpp)
target_link_libraries(simile_library PUBLIC simile_library_index)
