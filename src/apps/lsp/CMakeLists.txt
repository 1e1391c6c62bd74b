find_package(nlohmann_json REQUIRED)
simile_stage(lsp simile_format simile_project nlohmann_json::nlohmann_json)
# Each folder is compiled as one file, so that only `protocol` pays for the JSON library.
set_target_properties(simile_lsp PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(folder features protocol workspace)
  file(GLOB parts CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(simile_lsp PRIVATE ${parts})
  set_source_files_properties(${parts} PROPERTIES UNITY_GROUP ${folder})
endforeach()
