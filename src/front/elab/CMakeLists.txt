simile_stage(elab simile_syntax simile_core simile_library)
file(GLOB parts CONFIGURE_DEPENDS */*.cpp)
target_sources(simile_elab PRIVATE ${parts})
