simile_stage(profile simile_support)

file(READ flame_graph.html page)
file(CONFIGURE OUTPUT flame_graph.html.inc CONTENT "R\"page(@page@)page\"" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS flame_graph.html)
target_include_directories(simile_profile PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
