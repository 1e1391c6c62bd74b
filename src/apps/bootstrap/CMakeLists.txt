# Neither is loaded as a shared library, which would slow the start of every `simile` command.
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
find_library(MD_LIBRARY NAMES libmd.a md REQUIRED)
simile_stage(bootstrap simile_driver ${MD_LIBRARY})
target_include_directories(simile_bootstrap SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
set_source_files_properties(toml_table.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # It holds toml++.
